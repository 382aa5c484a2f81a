//! What rules look at.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::code::Scanned;
use super::silence::Silences;
use crate::asm::{KernelBlock, Outline};
use crate::diagnostic::{Fix, Severity};
use crate::edit;
use crate::flow::Graph;
use crate::image::{Address, Section};
use crate::metadata::{self, Argument, Node, Value};
use crate::module::{Binary, Form, Kernel, Module, Placement, SourceText};
use crate::options::{MetadataMode, Options};
use crate::source::{Sources, Span};
use crate::spec::directive::Directive;
use crate::spec::elf::COMPILER_SECTIONS;
use crate::spec::metadata::{Key, Scope};
use crate::spec::pal::Layout;
use crate::spec::processor::{Features, Processor};

pub struct Context<'a> {
    pub module: &'a Module,
    pub sources: &'a Sources,
    pub options: &'a Options,
    /// The written items of `amdhsa.kernels`, each with the kernel that it describes.
    pub entries: Vec<(&'a Node, Option<&'a Kernel>)>,
    /// The first of those for each kernel.
    entry_of: FxHashMap<*const Kernel, &'a Node>,
    /// The kernels that no written entry describes.
    pub without_entry: Vec<&'a Kernel>,
    /// Those of each of `entries`.
    arguments: Vec<Vec<Argument<'a>>>,
    /// That of each of the module's kernels.
    pub(super) codes: Vec<Option<Rc<Scanned<'a>>>>,
    /// The graphs of the functions that are no kernels.
    pub(super) subroutines: OnceCell<Vec<Graph<'a>>>,
    /// By the address of a graph, the offsets at which no fix may insert code.
    pub(super) fixed_distances: RefCell<FxHashMap<usize, Vec<Range<usize>>>>,
    /// What a patched module was before.
    pub original: Option<&'a Module>,
    pub silences: Silences<'a>,
    /// Made only if there is PAL metadata.
    pub pal_layout: Option<Layout>,
}

#[derive(Clone, Copy)]
pub struct MapInScope<'a> {
    pub map: &'a Node,
    pub scope: Scope,
}

impl<'a> Context<'a> {
    pub fn new(module: &'a Module, original: Option<&'a Module>, sources: &'a Sources, options: &'a Options) -> Self {
        let entries: Vec<_> = module.described().collect();
        let entry_of: FxHashMap<_, _> =
            entries.iter().rev().filter_map(|&(entry, kernel)| Some((std::ptr::from_ref(kernel?), entry))).collect();
        let without_entry =
            module.kernels.iter().filter(|&kernel| !entry_of.contains_key(&std::ptr::from_ref(kernel))).collect();
        let pal_layout = module.pal.as_ref().map(|_| Layout::new(module.target.processor));
        let arguments = entries.iter().map(|(entry, _)| metadata::arguments(entry).collect()).collect();
        let silences = module.text().map_or_default(|_| Silences::find(sources));
        let codes = super::code::scan(module);
        Self {
            arguments,
            codes,
            subroutines: OnceCell::new(),
            fixed_distances: RefCell::default(),
            original,
            module,
            sources,
            options,
            pal_layout,
            entries,
            entry_of,
            without_entry,
            silences,
        }
    }

    pub fn processor(&self) -> &'static Processor {
        self.module.target.processor
    }

    pub fn has(&self, features: Features) -> bool {
        self.processor().has(features)
    }

    /// `None` for a code object.
    pub fn outline(&self) -> Option<&'a Outline> {
        self.module.text().map(|text| &text.outline)
    }

    /// The section of a source that an address lies in.
    pub fn section(&self, address: Address) -> Option<&'a Section> {
        self.module.text().map(|text| &text.image[address.section])
    }

    /// Whether a compiler wrote the input.
    pub fn is_compiled(&self) -> bool {
        let is_marked = |text: &SourceText| text.image.sections.iter().any(|it| it.name.starts_with(COMPILER_SECTIONS));
        self.module.text().is_some_and(is_marked) || self.module.binary().is_some_and(|binary| binary.is_compiled)
    }

    /// The level of an error that a compiler can pass on from its input, where no edit here would mend it.
    pub fn error_unless_compiled(&self) -> Severity {
        if self.is_compiled() { Severity::Warning } else { Severity::Error }
    }

    /// `None` for source.
    pub fn form(&self) -> Option<Form> {
        self.module.binary().map(|binary| binary.form)
    }

    /// `None` for anything but a linked code object.
    pub fn linked(&self) -> Option<&'a Binary> {
        self.module.binary().filter(|binary| matches!(binary.form, Form::Loadable { .. }))
    }

    /// The kernels whose descriptors are given as bytes, with where they lie.
    pub fn placements(&self) -> impl Iterator<Item = (&'a Kernel, &'a Placement)> {
        self.module.kernels.iter().filter_map(|kernel| Some((kernel, kernel.placement()?)))
    }

    /// Whether an error hid some of the source, so that no rule may call anything missing.
    pub fn has_gaps(&self) -> bool {
        self.module.text().is_some_and(SourceText::has_gaps)
    }

    /// Whether the note that runtimes get is the source's metadata as it stands.
    pub fn note_is_as_written(&self) -> bool {
        self.options.built_with_llvm || self.options.metadata == MetadataMode::AsWritten
    }

    /// The kernels whose directives can be relied on.
    pub fn kernels(&self) -> impl Iterator<Item = &'a Kernel> {
        self.module.kernels.iter().filter(|kernel| kernel.is_sound)
    }

    /// Those of [`Context::kernels`] that have a written entry, with it.
    pub fn described(&self) -> impl Iterator<Item = (&'a Kernel, &'a Node)> {
        self.entries.iter().filter_map(|&(entry, kernel)| Some((kernel.filter(|kernel| kernel.is_sound)?, entry)))
    }

    /// Every one of [`Context::kernels`], with its written entry if it has one.
    pub fn kernels_and_entries(&self) -> impl Iterator<Item = (&'a Kernel, Option<&'a Node>)> {
        let undescribed = self.without_entry.iter().copied().filter(|kernel| kernel.is_sound);
        self.described().map(|(kernel, entry)| (kernel, Some(entry))).chain(undescribed.map(|kernel| (kernel, None)))
    }

    /// Each written entry's arguments, with the entry and its kernel.
    pub fn argument_lists(&self) -> impl Iterator<Item = (&[Argument<'a>], &'a Node, Option<&'a Kernel>)> {
        self.arguments.iter().zip(&self.entries).map(|(list, &(entry, kernel))| (&list[..], entry, kernel))
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Argument<'a>> {
        self.arguments.iter().flatten()
    }

    /// Visits every written key of the maps that the schema knows.
    pub fn each_entry(&self, mut visit: impl FnMut(MapInScope<'a>, &'a metadata::Entry)) {
        let roots = self.module.metadata.iter().map(|map| (Scope::Root, map));
        let kernels = self
            .entries
            .iter()
            .flat_map(|&(map, _)| std::iter::once((Scope::Kernel, map)).chain(map.nested(Scope::Kernel)));
        for (scope, map) in roots.chain(kernels) {
            map.entries()
                .iter()
                .filter(|entry| !entry.key.is_derived())
                .for_each(|entry| visit(MapInScope { map, scope }, entry));
        }
    }

    /// The names and blocks of a source that has code. One with none is built into an object by other means.
    pub fn placed_blocks(&self) -> impl Iterator<Item = (&'a str, &'a KernelBlock)> {
        let has_code = self.outline().is_some_and(|outline| outline.has_code && !outline.has_gaps);
        self.module.kernels.iter().filter(move |_| has_code).filter_map(|kernel| Some((&*kernel.name, kernel.block()?)))
    }

    /// Whether text stands for this place alone, and not for other kernels too by way of a macro.
    pub fn is_unshared(&self, span: Span) -> bool {
        self.module.text().is_some() && (self.module.kernels.len() <= 1 || !self.sources.is_expanded(span))
    }

    /// An expression in an included file gives other values to the other files that include it.
    fn is_replaceable(&self, value: Span) -> bool {
        let place = self.sources.locate(value);
        place.file.path() == self.sources.root().path()
            || place.text().first().is_some_and(u8::is_ascii_digit)
                && place.text().iter().all(u8::is_ascii_alphanumeric)
    }

    /// The fix that gives a directive a value, if the descriptor can hold it and the code does not contradict it.
    pub fn set(&self, kernel: &Kernel, directive: Directive, value: u32) -> Option<Fix> {
        self.set_all(kernel, &[(directive, value)])
    }

    pub fn set_all(&self, kernel: &Kernel, values: &[(Directive, u32)]) -> Option<Fix> {
        kernel.settings.with_all(values).pack().ok()?;
        let block = kernel.block().filter(|block| self.is_unshared(block.end))?;
        let contradicts = |directive, value| {
            let other_size = if value == 0 { 32 } else { 64 };
            directive == Directive::WavefrontSize32 && self.written_for(kernel, other_size).is_some()
        };
        let is_kept =
            |directive| block.settings.get(directive).is_some_and(|setting| !self.is_replaceable(setting.value_span));
        if values.iter().any(|&(directive, value)| contradicts(directive, value) || is_kept(directive)) {
            return None;
        }
        let mut changed = values.to_vec();
        changed.retain(|&(directive, value)| kernel.settings.written(directive) != Some(value));
        let entry = self.entry_of.get(&std::ptr::from_ref(kernel)).copied();
        let workgroup_size = entry.and_then(written_workgroup_size);
        changed.first()?;
        Some(edit::set_directives(block, &kernel.settings, &changed, workgroup_size, self.sources))
    }

    /// The fix that gives a written metadata value another.
    pub fn set_value(&self, node: &Node, value: impl Into<Value>) -> Option<Fix> {
        (!node.is_derived()
            && self.is_unshared(node.span)
            && (node.as_number().is_none() || self.is_replaceable(node.span)))
        .then(|| edit::set_value(node, value))
    }
}

/// A derived size follows the registers, so it would change with a fix.
fn written_workgroup_size(entry: &Node) -> Option<u32> {
    let is_written = |key| entry.get(key).is_some_and(|node| !node.is_derived());
    metadata::stated_workgroup_size(entry)
        .filter(|_| is_written(Key::ReqdWorkgroupSize) || is_written(Key::MaxFlatWorkgroupSize))
}
