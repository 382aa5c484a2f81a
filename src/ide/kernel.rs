//! Finding the kernel at a place, the summary that its name shows, and its code lens.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::markdown::{code, paragraphs, table};
use super::{Item, ItemKind, Unit, View, registers};
use crate::code::Counts;
use crate::descriptor::{Descriptor, Limit, Settings};
use crate::diagnostic::Fix;
use crate::edit;
use crate::flow::{Graph, Usage};
use crate::metadata::{self, Node};
use crate::module::{Kernel, Module};
use crate::source::Span;
use crate::spec::field::{SYMBOL_SUFFIX, Word};
use crate::spec::metadata::Key;
use crate::spec::processor::Features;

pub fn label_of(kernel: &Kernel) -> Option<Span> {
    Some(kernel.block()?.entry.as_ref()?.span)
}

/// The written entries, by the names of the kernels that they describe.
pub fn entries_by_kernel(module: &Module) -> FxHashMap<&str, &Node> {
    module.described().filter_map(|(entry, kernel)| Some((&*kernel?.name, entry))).collect()
}

impl Unit {
    /// The entry that is written for a kernel, with what completion added.
    pub(super) fn entry_of(&self, kernel: &Kernel) -> Option<&Node> {
        let mut described = self.module()?.described();
        described.find(|(_, owner)| owner.is_some_and(|owner| std::ptr::eq(owner, kernel))).map(|(entry, _)| entry)
    }
}

impl<'a> View<'a> {
    /// A line about each kernel, at its label or else its block. Where a macro or an include has that, at the line that
    /// leads there.
    pub fn lenses(&self) -> Vec<(Range<usize>, String)> {
        let Some(module) = self.unit.module() else { return Vec::new() };
        let entries = entries_by_kernel(module);
        let kernels = module.kernels.iter().zip(module.functions());
        let lenses = kernels.filter_map(|(kernel, function)| {
            let range =
                label_of(kernel).into_iter().chain([kernel.span]).find_map(|span| self.outermost_range(span))?;
            let usage = function.map(|function| Graph::new(function, kernel.second_entry()).usage());
            let name =
                (self.text(&range) != kernel.name.as_bytes()).then(|| format!("{}: ", kernel.name.escape_debug()));
            Some((range, name.unwrap_or_default() + &lens(kernel, entries.get(&*kernel.name).copied(), usage)?))
        });
        lenses.collect()
    }

    fn outermost_range(&self, span: Span) -> Option<Range<usize>> {
        let sources = &self.unit.analysis.sources;
        let spans: Vec<_> = [span].into_iter().chain(sources.calls(span)).collect();
        let includes = std::iter::successors(spans.last().copied(), |&span| sources.included_at(span));
        spans.iter().rev().copied().chain(includes).find_map(|span| self.range_of(span))
    }

    /// The kernel with this name or descriptor symbol, or the first one that a macro made of it.
    pub(super) fn kernel_named(&self, name: &Range<usize>) -> Option<&'a Kernel> {
        let (text, kernels) = (self.text(name), self.unit.kernels());
        let stem = text.strip_suffix(SYMBOL_SUFFIX.as_bytes()).unwrap_or(text);
        let is_here = |span: Span| self.range_of(span).as_ref() == Some(name);
        let by_entry = || {
            let mut described = self.unit.module()?.described();
            described.find(|(entry, _)| entry.get(Key::Name).is_some_and(|name| is_here(name.span)))?.1
        };
        let by_place = |kernel: &&Kernel| is_here(kernel.span) || label_of(kernel).is_some_and(is_here);
        let by_name = kernels.iter().find(|kernel| kernel.name.as_bytes() == stem);
        by_name.or_else(|| kernels.iter().find(by_place)).or_else(by_entry)
    }

    /// Those of the block whose name is at an offset or, for a block that is never read, the target's defaults.
    pub(super) fn settings_at(&self, offset: usize) -> Option<Settings> {
        match self.unit.kernels().iter().find(|kernel| self.is_at(kernel.span, offset)) {
            Some(kernel) => Some(kernel.settings.clone()),
            None => self.unit.module().map(|module| Settings::new(module.target)),
        }
    }

    /// The fix that writes or completes the metadata, from a kernel's code or block, or from the metadata itself.
    pub fn metadata_fix(&self, offset: usize) -> Option<Fix> {
        let (module, sources) = (self.unit.module()?, &self.unit.analysis.sources);
        let is_about_kernel = |item: &Item| match item.kind {
            ItemKind::Kernel | ItemKind::Metadata => true,
            kind => kind == ItemKind::Label && self.kernel_named(&item.name).is_some(),
        };
        let line = self.file.line(self.file.line_index(offset));
        let mut around =
            self.items().iter().filter(|item| item.range().start <= line.end && line.start <= item.range().end);
        let fix =
            around.any(is_about_kernel).then(|| edit::complete_metadata(module, sources, &self.unit.options))??;
        (!fix.edits.is_empty() && !module.kernels.is_empty()).then_some(fix)
    }

    pub(super) fn kernel_summary(&self, kernel: &Kernel) -> String {
        let (settings, entry) = (&kernel.settings, self.unit.entry_of(kernel));
        let title = format!(
            "Kernel {} on {}, wave{}",
            code(&kernel.name),
            settings.target().processor.name,
            settings.wave_size()
        );
        // The figures below assume values that fit their fields.
        if settings
            .iter()
            .any(|(directive, value)| settings.written(directive).is_some() && value > settings.largest(directive))
        {
            return format!("{title}\n\nA value in its block is out of range, so it has no descriptor.");
        }
        let registers = settings
            .initial_registers(entry.is_some_and(metadata::has_clusters))
            .map(|at| [code(at.register), at.content.to_owned()]);
        paragraphs([
            Some(title),
            Some(occupancy(settings, workgroup_size(settings, entry))),
            Some(table(["Register", "At the start"], registers)),
            entry.and_then(arguments),
            Some(
                kernel
                    .descriptor
                    .as_ref()
                    .map_or("Its block has errors, so it has no descriptor yet.".to_owned(), words),
            ),
        ])
    }
}

/// `usage` is `None` if the source does not have the kernel's code.
fn lens(kernel: &Kernel, entry: Option<&Node>, usage: Option<Usage>) -> Option<String> {
    let used = usage.as_ref().map_or_default(|usage| usage.used);
    let settings = (kernel.is_sound && kernel.descriptor.is_some()).then_some(&kernel.settings);
    let allocated = settings.map(|settings| used.allocated(settings));
    let least = if usage.as_ref().is_some_and(|usage| !usage.gaps.is_empty()) { "at least " } else { "" };
    let shown = allocated
        .filter(|_| kernel.settings.target().has(Features::UNIFIED_AGPRS))
        .map_or(used, |it| Counts::max(it, used));
    let files = registers::files(shown).map(|(file, name)| match (usage.is_some(), allocated) {
        (true, Some(allocated)) => Some(format!("{name}: {least}{} used of {}", used.get(file), allocated.get(file))),
        (true, None) => Some(format!("{name}: {least}{} used", used.get(file))),
        (false, allocated) => Some(format!("{name}: {} allocated", allocated?.get(file))),
    });
    let occupancy = settings.map(|settings| {
        let occupancy = settings.occupancy(workgroup_size(settings, entry));
        format!("{}, {}", waves(occupancy.waves_per_simd), limit(occupancy.limited_by))
    });
    Some(files.chain(occupancy.map(Some)).collect::<Option<Vec<_>>>()?.join(" · "))
}

fn workgroup_size(settings: &Settings, entry: Option<&Node>) -> u32 {
    entry.and_then(metadata::stated_workgroup_size).unwrap_or(settings.largest_workgroup())
}

fn waves(count: u32) -> String {
    format!("{count} wave{} per SIMD", if count == 1 { "" } else { "s" })
}

fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Hardware => "the most that the hardware holds",
        Limit::Vgprs => "limited by VGPRs",
        Limit::Sgprs => "limited by SGPRs",
        Limit::Lds => "limited by LDS",
        Limit::WorkgroupSize => "limited by the work-group size",
    }
}

fn occupancy(settings: &Settings, workgroup_size: u32) -> String {
    let occupancy = settings.occupancy(workgroup_size);
    let (waves, limit) = (waves(occupancy.waves_per_simd), limit(occupancy.limited_by));
    let next = settings.next_wave(workgroup_size).map_or_default(|next| format!("\nIt would have {next}."));
    format!("**Occupancy: {waves}** in work-groups of {workgroup_size}, {limit}.{next}")
}

fn arguments(entry: &Node) -> Option<String> {
    let rows = metadata::arguments(entry).map(|argument| {
        let name = argument.node.text(Key::ArgName).map_or_default(code);
        [argument.offset.to_string(), argument.size.to_string(), name, code(argument.kind.name)]
    });
    rows.clone().next().map(|_| table(["Offset", "Size", "Argument", "Kind"], rows))
}

fn words(descriptor: &Descriptor) -> String {
    let value = |word: Word| format!("`{:#0width$x}`", descriptor.word(word), width = 2 + 2 * word.bytes().len());
    table(["Descriptor word", "Value"], Word::ALL.map(|word| [code(word.name()), value(word)]))
}
