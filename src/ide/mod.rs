//! What an editor asks about a source, answered in byte offsets and plain structs.
//!
//! Answers draw on the analysis, on the [`Index`] of values, and on an [`outline`] of the text alone. The outline also
//! covers what the assembler never reads: half-typed blocks, inactive branches and macros that nothing calls.

mod completion;
mod cursor;
#[cfg(test)]
mod generated;
mod hints;
mod hover;
mod kernel;
mod markdown;
mod metadata;
mod navigation;
mod outline;
mod pal;
mod snippet;
mod statements;
mod yaml;

pub use completion::{Completion, CompletionKind};
pub use outline::{Item, ItemKind};

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;

use crate::analyze::{Analysis, analyze};
use crate::asm::Index;
use crate::diagnostic::{Diagnostic, Fault};
use crate::module::{Kernel, Module};
use crate::options::Options;
use crate::recognize;
use crate::source::{File, Loader, Location, Memory, Span};

/// How much of a source that passes the limits is read again for its index.
const RUNAWAY_MIB: u16 = 16;

/// A source with all that it includes.
pub struct Unit {
    pub analysis: Analysis,
    pub options: Options,
    /// Made on demand, so that diagnostics do not wait for it.
    index: OnceCell<Index>,
}

/// One file of a unit.
pub struct View<'a> {
    pub unit: &'a Unit,
    pub file: &'a File,
    outline: OnceCell<Vec<Item>>,
}

/// A range of bytes in a file.
#[derive(Clone, Debug)]
pub struct Place<'a> {
    pub file: &'a File,
    pub range: Range<usize>,
}

impl<'a> From<Location<'a>> for Place<'a> {
    fn from(location: Location<'a>) -> Self {
        Self { file: location.file, range: location.range() }
    }
}

impl Unit {
    pub fn new(path: &Path, text: Vec<u8>, options: Options, loader: &dyn Loader) -> Self {
        Self { analysis: analyze(path, text, &options, loader), options, index: OnceCell::new() }
    }

    /// Each file once, the root first.
    pub fn views(&self) -> impl Iterator<Item = View<'_>> {
        let mut seen = FxHashSet::default();
        let files = self.analysis.sources.files().filter(move |file| seen.insert(file.path()));
        files.map(|file| View { unit: self, file, outline: OnceCell::new() })
    }

    /// The diagnostics, as far as the source is known to be for an AMD GPU. Editors send every `.s` file.
    pub fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        let (all, is_marked) = (&self.analysis.diagnostics, recognize::is_marked(&self.analysis));
        let is_foreign = !is_marked
            && all.iter().any(|finding| finding.rule == Fault::UnknownInstruction.name())
            && !self.analysis.sources.files().any(statements::has_instruction);
        all.iter().filter(move |finding| is_marked || !is_foreign && !recognize::is_idle(finding))
    }

    /// Drops an index that a cancellation may have cut short.
    pub fn forget_index(&mut self) {
        self.index.take();
    }

    pub fn place(&self, span: Span) -> Place<'_> {
        self.analysis.sources.locate(span).into()
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let (root, mut options) = (self.analysis.sources.root(), self.options.clone());
            if self.analysis.diagnostics.iter().any(|finding| finding.rule == Fault::Limit.name()) {
                options.limits.expansion_mib = RUNAWAY_MIB;
            }
            let included = self.views().map(|view| (view.file.path().to_owned(), view.file.bytes().to_vec()));
            Index::new(&File::new(root.path(), root.bytes().to_vec()), &options, &Memory(included.collect()))
        })
    }

    pub fn module(&self) -> Option<&Module> {
        self.analysis.module.as_ref()
    }

    fn kernels(&self) -> &[Kernel] {
        self.module().map_or_default(|module| &module.kernels[..])
    }
}

impl<'a> View<'a> {
    /// The blocks and definitions, in the order that they start.
    pub fn items(&self) -> &[Item] {
        self.outline.get_or_init(|| outline::of(self.file))
    }

    fn text(&self, range: &Range<usize>) -> &'a [u8] {
        &self.file.bytes()[range.clone()]
    }

    fn place(&self, range: Range<usize>) -> Place<'a> {
        Place { file: self.file, range }
    }

    /// Where a span was written, if that is in this file.
    fn range_of(&self, span: Span) -> Option<Range<usize>> {
        Some(self.unit.place(span)).filter(|place| place.file.path() == self.file.path()).map(|place| place.range)
    }

    fn is_at(&self, span: Span, offset: usize) -> bool {
        self.range_of(span).is_some_and(|range| touches(&range, offset))
    }
}

/// A cursor at either end of a range is on it.
fn touches(range: &Range<usize>, offset: usize) -> bool {
    (range.start..=range.end).contains(&offset)
}
