//! What a source or a code object holds, with where each value came from.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};

use rustc_hash::FxHashMap;

use crate::asm::{KernelBlock, MetadataBlock, Outline, Setting};
use crate::code::{Code, Function, Functions, SecondEntry};
use crate::descriptor::{Descriptor, Settings};
use crate::flow::Graph;
use crate::image::{Address, EntryTarget, Image, SymbolKind};
use crate::metadata::{self, Conflict, Declared, Node};
use crate::pal::{PalMetadata, PalText};
use crate::source::Span;
use crate::spec::directive::{Directive, TargetProperty};
use crate::spec::metadata::Key;
use crate::spec::processor::Features;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

/// The kernels and the metadata for one target.
#[derive(Debug)]
pub struct Module {
    /// What the kernels are built for.
    pub target: Target,
    /// The version of the code object format.
    pub version: CodeObjectVersion,
    /// The kernels, in the order of their descriptors.
    pub kernels: Kernels,
    /// The PAL metadata, if there is any. A module for [`Os::Pal`](crate::Os::Pal) has no kernels and no other note.
    pub pal: Option<PalMetadata>,
    /// One document for each HSA note.
    pub(crate) metadata: Vec<Node>,
    pub(crate) input: Input,
}

/// A module's kernels, as a slice. They are read-only, because the module's note repeats their values.
///
/// ```compile_fail
/// fn raise_lds(module: &mut amdhsa::Module) {
///     module.kernels[0].settings.set(amdhsa::Directive::GroupSegmentFixedSize, 1024);
/// }
/// ```
///
/// ```compile_fail
/// fn drop_all(module: &mut amdhsa::Module) {
///     module.kernels.retain(|_| false);
/// }
/// ```
#[derive(Debug)]
pub struct Kernels(Vec<Kernel>);

impl Deref for Kernels {
    type Target = [Kernel];

    fn deref(&self) -> &[Kernel] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Kernels {
    type Item = &'a Kernel;
    type IntoIter = std::slice::Iter<'a, Kernel>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// What a module was made from.
#[derive(Debug)]
pub enum Input {
    Source(Box<SourceText>),
    Binary(Binary),
    /// The modules of several sources.
    Combined,
}

/// What only a binary has.
#[derive(Debug)]
pub struct Binary {
    pub form: Form,
    /// The metadata's note records, as the file has them.
    pub note: Vec<u8>,
    pub abi: Abi,
    /// Whether a compiler left its mark in the file. False in a summary.
    pub is_compiled: bool,
    /// The loaded sections of an ELF file. Empty in a summary, and for raw descriptors and notes.
    pub image: Image,
    /// Empty in a summary.
    pub load_time_fixups: Vec<LoadTimeFixup>,
}

impl Binary {
    /// With only what a summary has.
    pub fn new(form: Form, note: Vec<u8>, abi: Abi) -> Self {
        Self { form, note, abi, is_compiled: false, image: Image::default(), load_time_fixups: Vec::new() }
    }
}

/// Something that a linked file asks its loader to fill in.
#[derive(Debug)]
pub enum LoadTimeFixup {
    /// An entry of a `SHT_RELA` table, with the number of its type.
    Relocation { number: u32, span: Span },
    /// A table of relocations in another format.
    OtherTable(Span),
}

/// The runtime that a binary is for.
#[derive(Debug)]
pub enum Abi {
    Hsa,
    /// `None` if the file has no PAL metadata.
    Pal(Option<PalNote>),
}

/// Where a binary's PAL metadata lies, and the symbols that it may name.
#[derive(Debug)]
pub struct PalNote {
    pub record: Range<u64>,
    /// `None` for a note with nothing around it.
    pub symbols: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Relocatable,
    Loadable {
        is_stripped: bool,
        has_section_headers: bool,
    },
    /// Descriptors with nothing around them.
    Descriptors,
    /// Note records with nothing around them.
    Notes,
}

/// Where a descriptor and its code lie in a code object.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub position: Position,
    /// Whether the descriptor's symbol is one that the loader takes for a kernel.
    pub is_exported: bool,
    pub entry: EntryPoint,
    /// The address of the function with the kernel's name, once the object is linked.
    pub function: Option<u64>,
    /// The size that the symbol of that function states, or else the bytes up to the next function.
    pub code_size: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Until the object is linked, an offset in a section.
    pub address: u64,
    /// All that the linker will keep of that section's place. `None` once the object is linked.
    pub section_alignment: Option<u64>,
}

/// What a descriptor's entry offset leads to.
#[derive(Clone, Copy, Debug)]
pub enum EntryPoint {
    Code(Position),
    /// An address outside all code.
    NoCode(u64),
    /// A symbol that another object defines.
    Elsewhere,
    /// The offset is 0, and no relocation will change it.
    Unset,
}

/// What only source has.
#[derive(Debug)]
pub struct SourceText {
    pub outline: Outline,
    /// With zeros for descriptors, and without notes.
    pub image: Image,
    pub blocks: Vec<MetadataBlock>,
    pub conflicts: Vec<Conflict>,
    /// The document of each block before they were merged, if there are several and LLVM is to read them.
    pub unmerged: Vec<Node>,
    pub pal: PalText,
    /// Some block could not be read or laid out, so the documents may lack what it says.
    pub metadata_has_gaps: bool,
}

impl SourceText {
    /// Whether an error hid some of the source, so that nothing may be called missing.
    pub fn has_gaps(&self) -> bool {
        self.outline.has_gaps || self.metadata_has_gaps
    }
}

/// One kernel.
#[derive(Debug)]
pub struct Kernel {
    /// The name of its code's symbol.
    pub name: String,
    /// Its directives, without any that were in error.
    pub settings: Settings,
    /// `None` if the directives have errors.
    pub descriptor: Option<Descriptor>,
    /// Where its descriptor is declared.
    pub(crate) span: Span,
    /// Whether `settings` has every value that the processor knows, so that lints can rely on it.
    pub(crate) is_sound: bool,
    pub(crate) declaration: Declaration,
}

/// How a kernel's descriptor is given.
#[derive(Debug)]
pub enum Declaration {
    /// By an `.amdhsa_kernel` block.
    Block(Box<KernelBlock>),
    /// In source, as data under a `.kd` label.
    Data(Placement),
    /// By 64 bytes of a binary. Raw descriptors have no placement.
    Binary(Option<Placement>),
    /// As a copy of another module's kernel.
    Copy,
}

impl Module {
    pub(crate) fn new(
        target: Target,
        version: CodeObjectVersion,
        kernels: Vec<Kernel>,
        metadata: Vec<Node>,
        input: Input,
    ) -> Self {
        Self { target, version, kernels: Kernels(kernels), pal: None, metadata, input }
    }

    /// `None` unless the module was read from source.
    pub(crate) fn text(&self) -> Option<&SourceText> {
        if let Input::Source(text) = &self.input { Some(text) } else { None }
    }

    /// `None` unless the module was read from a binary.
    pub(crate) fn binary(&self) -> Option<&Binary> {
        if let Input::Binary(binary) = &self.input { Some(binary) } else { None }
    }

    /// Its sections and symbols. Empty if it was not read from source or from a whole ELF file.
    pub(crate) fn image(&self) -> Option<&Image> {
        self.text().map(|text| &text.image).or(self.binary().map(|binary| &binary.image))
    }

    /// The code of each kernel, where the module has it.
    pub(crate) fn functions(&self) -> Vec<Option<Function<'_>>> {
        let Some(image) = self.image() else { return vec![None; self.kernels.len()] };
        let entries = self.entry_points(image);
        let functions = Functions::new(image, self.target, entries.iter().flatten().copied());
        let kernels = self.kernels.iter().zip(entries);
        kernels.map(|(kernel, entry)| functions.at(entry?, kernel.settings.wave_size() == 64)).collect()
    }

    /// The functions that are no kernels. They run in the wave size of the first kernel, or else in the target's.
    pub(crate) fn subroutines(&self) -> Vec<Function<'_>> {
        let Some(image) = self.image() else { return Vec::new() };
        let entries: BTreeSet<_> = self.entry_points(image).into_iter().flatten().collect();
        let symbols = image.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function);
        let starts: BTreeSet<_> = symbols.filter_map(|symbol| symbol.address()).collect();
        let wave64 = match self.kernels.first() {
            Some(kernel) => kernel.settings.wave_size() == 64,
            None => !TargetProperty::Wave32.holds(&self.target),
        };
        let functions = Functions::new(image, self.target, entries.iter().copied());
        starts.difference(&entries).filter_map(|&start| functions.at(start, wave64)).collect()
    }

    /// Where each kernel starts.
    pub(crate) fn entry_points(&self, image: &Image) -> Vec<Option<Address>> {
        let descriptors: FxHashMap<_, _> = image.descriptors().map(|(name, at, _)| (name, at)).collect();
        let entry = |kernel: &Kernel| match kernel.block() {
            Some(block) => Some(block.entry.as_ref()?.place),
            None => {
                match image.entry_target(*descriptors.get(kernel.name.as_bytes())?, kernel.descriptor?.entry_offset()) {
                    EntryTarget::Section(address) => Some(address),
                    EntryTarget::Elsewhere | EntryTarget::Unset => None,
                }
            }
        };
        self.kernels.iter().map(entry).collect()
    }

    /// Where the PAL metadata lies, if the module was read from a binary that has it.
    pub(crate) fn pal_note(&self) -> Option<&PalNote> {
        if let Abi::Pal(note) = &self.binary()?.abi { note.as_ref() } else { None }
    }

    /// The ELF note records with the metadata: header, owner and MessagePack. Empty if there is no metadata.
    pub fn note(&self) -> Vec<u8> {
        if let Some(binary) = self.binary() {
            return binary.note.clone();
        }
        let mut records = Vec::new();
        self.metadata.iter().for_each(|document| metadata::write_note(document, &mut records));
        records.extend(self.pal.iter().flat_map(PalMetadata::to_note));
        records
    }

    /// The metadata as YAML that llvm-mc reads, with one document for each note.
    pub fn metadata_yaml(&self) -> String {
        self.metadata.iter().map(metadata::to_yaml).chain(self.pal.iter().map(PalMetadata::to_yaml)).collect()
    }

    /// The bytes of code that the kernel with this index has, if that is known.
    pub fn code_size(&self, kernel: usize) -> Option<u64> {
        let kernel = self.kernels.get(kernel)?;
        match kernel.block() {
            Some(block) => block.code_size.map(u64::from),
            None => kernel.placement()?.code_size,
        }
    }

    /// The items of `amdhsa.kernels` in every note, written or derived.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Node> {
        self.metadata.iter().flat_map(|document| document.list(Key::Kernels))
    }

    /// Each entry that is written, with the kernel that it describes.
    pub(crate) fn described(&self) -> impl Iterator<Item = (&Node, Option<&Kernel>)> {
        let names = self.kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect();
        let written = self.entries().filter(|entry| !entry.is_derived());
        written.map(move |entry| (entry, metadata::owner(entry, &names).map(|index| &self.kernels[index])))
    }
}

impl Kernel {
    /// A kernel that has no block.
    pub(crate) fn new(
        name: String,
        settings: Settings,
        descriptor: Descriptor,
        span: Span,
        declaration: Declaration,
    ) -> Self {
        Self { name, settings, descriptor: Some(descriptor), span, is_sound: true, declaration }
    }

    pub(crate) fn block(&self) -> Option<&KernelBlock> {
        if let Declaration::Block(block) = &self.declaration { Some(block) } else { None }
    }

    /// Where a descriptor that is given as bytes lies.
    pub(crate) fn placement(&self) -> Option<&Placement> {
        match &self.declaration {
            Declaration::Data(placement) | Declaration::Binary(Some(placement)) => Some(placement),
            _ => None,
        }
    }

    pub(crate) fn declared(&self) -> Declared<'_> {
        Declared { name: &self.name, settings: &self.settings, span: self.span }
    }

    /// Decodes its code, from each place where a wave may start.
    pub(crate) fn scan<'a>(&self, function: Function<'a>) -> Code<'a> {
        Code::scan(&Graph::new(function, self.second_entry()))
    }

    pub(crate) fn second_entry(&self) -> Option<usize> {
        self.has_second_entry().then_some(SecondEntry::OFFSET)
    }

    /// Whether firmware that preloads its arguments enters it past a prologue.
    pub(crate) fn has_second_entry(&self) -> bool {
        self.settings.is_on(Directive::UserSgprKernargPreloadLength)
            && self.settings.target().has(Features::PRELOAD_PROLOGUE)
    }

    /// The larger of a directive's value and the copy in the kernel's entry, with its place.
    pub(crate) fn larger_copy(&self, directive: Directive, entry: Option<&Node>) -> (Span, u64) {
        let own = self.settings.get(directive).into();
        let copy = entry.zip(directive.row().key).and_then(|(entry, key)| entry.get(key));
        let copy = copy.and_then(|node| Some((node.span, node.as_number()?))).filter(|&(_, value)| value > own);
        copy.unwrap_or_else(|| (self.span_of(directive), own))
    }

    /// The bytes of arguments that some runtime provides.
    pub(crate) fn kernarg_size(&self, entry: Option<&Node>) -> u64 {
        self.larger_copy(Directive::KernargSize, entry).1
    }

    /// The line of the block that sets a directive.
    pub(crate) fn setting(&self, directive: Directive) -> Option<Setting> {
        self.block()?.settings.get(directive)
    }

    /// A directive's value or, where it is left to its default, the kernel's name. In a binary, the word that holds it.
    pub(crate) fn span_of(&self, directive: Directive) -> Span {
        match (self.block(), directive.field(self.settings.target().processor)) {
            (None, Some(field)) => self.span_of_bytes(field.word.bytes()),
            _ => self.setting(directive).map_or(self.span, |setting| setting.value_span),
        }
    }

    /// Some bytes of a descriptor in a binary. In source, its label stands for them.
    pub(crate) fn span_of_bytes(&self, bytes: Range<usize>) -> Span {
        if !matches!(self.declaration, Declaration::Binary(_)) {
            return self.span;
        }
        let start = self.span.range().start;
        Span::new(self.span.source, start + bytes.start..start + bytes.end)
    }
}
