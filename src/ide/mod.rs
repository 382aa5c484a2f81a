//! What an editor asks about a source, answered in byte offsets and plain structs.
//!
//! Answers draw on the analysis and its decoded [`program`], on the [`Index`] of values, and on an [`outline`] of the
//! text alone. The outline also covers what the assembler never reads: half-typed blocks, inactive branches and macros
//! that nothing calls.

mod arguments;
mod completion;
mod cursor;
#[cfg(test)]
mod generated;
mod hints;
mod hover;
mod instruction;
mod kernel;
mod macros;
mod markdown;
mod metadata;
mod navigation;
mod operand_completion;
mod operands;
mod outline;
mod pal;
mod program;
mod registers;
mod rename;
mod signature;
mod snippet;
mod statements;
mod typed;
mod yaml;

pub use completion::{Completion, CompletionKind};
pub use markdown::plain_text;
pub use navigation::Role;
pub use outline::{Item, ItemKind, first_definitions};
pub use rename::Subject;
pub use signature::Signature;

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use outline::Outline;

use crate::analyze::{Analysis, analyze};
use crate::asm::Index;
use crate::diagnostic::{Diagnostic, Fault};
use crate::isa::Isa;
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
    /// Each file once, by a span in it, with its outline. That too is made on demand.
    files: Vec<(Span, OnceCell<Outline>)>,
}

/// One file of a unit.
pub struct View<'a> {
    pub unit: &'a Unit,
    pub file: &'a File,
    outline: &'a OnceCell<Outline>,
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

impl PartialEq for Place<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.is_in(other.file)
    }
}

impl<'a> Place<'a> {
    /// A file that is included twice is read twice, so its path tells.
    pub fn is_in(&self, file: &File) -> bool {
        std::ptr::eq(self.file, file) || self.file.path() == file.path()
    }

    /// Its line in words, for a reader of some file.
    pub fn line_from(&self, file: &File) -> String {
        if self.is_in(file) { format!("line {}", self.line_number()) } else { self.line_in_file() }
    }

    fn line_in_file(&self) -> String {
        format!("{}:{}", self.file.path().file_name().unwrap_or_default().display(), self.line_number())
    }

    fn line_number(&self) -> usize {
        self.file.line_index(self.range.start) + 1
    }

    fn text(&self) -> &'a [u8] {
        &self.file.bytes()[self.range.clone()]
    }

    /// A range of its text.
    fn part(&self, range: Range<usize>) -> Self {
        Self { file: self.file, range: self.range.start + range.start..self.range.start + range.end }
    }
}

impl Unit {
    pub fn new(path: &Path, text: Vec<u8>, options: Options, loader: &dyn Loader) -> Self {
        let analysis = analyze(path, text, &options, loader);
        let mut seen = FxHashSet::default();
        let files = analysis.sources.whole_files().filter(move |whole| seen.insert(whole.file.path()));
        let files = files.map(|whole| (whole.span, OnceCell::new())).collect();
        Self { analysis, options, index: OnceCell::new(), files }
    }

    /// Each file once, the root first.
    pub fn views(&self) -> impl Iterator<Item = View<'_>> {
        self.files.iter().map(|(span, outline)| View { unit: self, file: self.place(*span).file, outline })
    }

    fn view(&self, file: &File) -> Option<View<'_>> {
        self.views().find(|view| view.file.path() == file.path())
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
        self.index.get_or_init(|| self.read_again(Index::new))
    }

    /// Gives a further reading the files and options that the analysis had.
    fn read_again<T>(&self, read: impl FnOnce(&Arc<File>, &Options, &dyn Loader) -> T) -> T {
        let root = self.analysis.sources.root();
        let included =
            self.analysis.sources.inclusions().map(|(file, _)| (file.path().to_owned(), file.bytes().to_vec()));
        read(&File::new(root.path(), root.bytes().to_vec()), &self.rereading_options(), &Memory(included.collect()))
    }

    fn rereading_options(&self) -> Options {
        let mut options = self.options.clone();
        if self.analysis.diagnostics.iter().any(|finding| finding.rule == Fault::Limit.name()) {
            options.limits.expansion_mib = RUNAWAY_MIB;
        }
        options
    }

    fn isa(&self) -> Option<Isa> {
        self.module().map(|module| Isa::new(&module.target))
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
    pub fn items(&self) -> &'a [Item] {
        &self.outline().items
    }

    fn outline(&self) -> &'a Outline {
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
        Some(self.unit.place(span)).filter(|place| place.is_in(self.file)).map(|place| place.range)
    }

    fn is_at(&self, span: Span, offset: usize) -> bool {
        self.range_of(span).is_some_and(|range| touches(&range, offset))
    }
}

/// A cursor at either end of a range is on it.
fn touches(range: &Range<usize>, offset: usize) -> bool {
    (range.start..=range.end).contains(&offset)
}

/// Whether a name has some letters in their order, in any case. Editors match what is typed in this way.
pub fn has_letters(name: &[u8], letters: &[u8]) -> bool {
    let mut rest = name.iter();
    letters.iter().all(|letter| rest.any(|byte| byte.eq_ignore_ascii_case(letter)))
}
