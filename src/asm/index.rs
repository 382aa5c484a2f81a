//! What editors ask of the pass: the values that symbols have at each place, and the branches that are taken.
//!
//! It is recorded by a pass of its own, under the place where the text is written. So its size follows the files,
//! however often loops and macros run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::register_names::RegisterSymbol;
use super::symbols::{Definition, Formula, SymbolId, Symbols};
use crate::expand::{self, Session};
use crate::options::Options;
use crate::source::{File, Loader, Location, SourceId, Sources, Span};
use crate::syntax::register::is_register;
use crate::syntax::{Input, Kind, Token};

/// How many different values are kept for one place.
const MOST_VALUES: usize = 8;

/// A file, by its number, and an offset in it.
type Written = (usize, u32);

pub struct Index {
    record: Recorder,
    sources: Sources,
    symbols: Symbols,
}

#[derive(Default)]
pub struct Recorder {
    numbers: FxHashMap<PathBuf, usize>,
    files: FxHashMap<SourceId, usize>,
    uses: FxHashMap<Written, Use>,
    /// Whether the branch after a conditional directive was ever taken.
    branches: FxHashMap<Written, bool>,
    /// Where each variable was last assigned.
    assignments: FxHashMap<SymbolId, Option<Span>>,
}

#[derive(Default)]
struct Use {
    values: SmallVec<Definition, 1>,
    has_more: bool,
    assigned_at: Option<Span>,
}

/// The numbers that the symbol at one place stood for, in the order that they came.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Values {
    pub first: Vec<i64>,
    pub has_more: bool,
}

impl Values {
    /// Adds the values that are new, as far as there is room.
    pub fn extend(&mut self, other: Self) {
        for value in other.first {
            if !self.first.contains(&value) {
                self.has_more |= self.first.len() == MOST_VALUES;
                self.first.extend((!self.has_more).then_some(value));
            }
        }
        self.has_more |= other.has_more;
    }
}

impl fmt::Display for Values {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let values = self.first.iter().map(i64::to_string).chain(self.has_more.then(|| "…".to_owned()));
        out.write_str(&values.collect::<Vec<_>>().join(", "))
    }
}

impl Index {
    pub fn new(file: &Arc<File>, options: &Options, loader: &dyn Loader) -> Self {
        let (mut assembler, cx) = super::read(options, loader, |cx, assembler| {
            assembler.index = Some(Box::default());
            expand::expand(file, cx, assembler);
        });
        let mut record = assembler.index.take().map_or_default(|record| *record);
        for value in record.uses.values_mut().flat_map(|used| &mut used.values) {
            *value = assembler.symbols.resolve(value).map_or_else(Definition::Unknown, Definition::Known);
        }
        Self { record, sources: cx.sources, symbols: assembler.symbols }
    }

    fn written(&self, path: &Path, offset: usize) -> Option<Written> {
        Some((*self.record.numbers.get(path)?, offset as u32))
    }

    /// The values of the name that starts at an offset. A name that is being assigned has its new value.
    pub fn values(&self, path: &Path, offset: usize) -> Values {
        let mut values = Values::default();
        if let Some(used) = self.written(path, offset).and_then(|at| self.record.uses.get(&at)) {
            values.extend(Values { first: used.values.iter().filter_map(integer).collect(), has_more: used.has_more });
        }
        values
    }

    /// Whether the branch after the directive at an offset was reached, and never taken.
    pub fn is_inactive(&self, path: &Path, offset: usize) -> bool {
        self.written(path, offset).and_then(|at| self.record.branches.get(&at)) == Some(&false)
    }

    /// The definition that a name at an offset refers to, and then the macro calls that led to it.
    pub fn definition(&self, name: &[u8], path: &Path, offset: usize) -> Vec<Location<'_>> {
        let assigned = self.written(path, offset).and_then(|at| self.record.uses.get(&at)?.assigned_at);
        let span = assigned.or_else(|| self.symbols[self.symbols.find(name)?].defined_at);
        let spans = span.into_iter().flat_map(|span| [span].into_iter().chain(self.sources.calls(span)));
        spans.map(|span| self.sources.locate(span)).collect()
    }

    pub fn register_symbols(&self) -> impl Iterator<Item = RegisterSymbol<'_>> {
        self.symbols.register_symbols()
    }

    /// Every symbol that is defined, with its last value if that is a number.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        let value = |name: &str| integer(self.symbols.definition(self.symbols.find(name.as_bytes())?));
        self.symbols.defined_names().map(move |name| (name, value(name)))
    }
}

fn integer(definition: &Definition) -> Option<i64> {
    if let Definition::Known(value) = definition { value.integer().ok() } else { None }
}

impl Recorder {
    fn written(&mut self, place: Location) -> Written {
        let number = self.files.entry(place.span.source).or_insert_with(|| {
            let next = self.numbers.len();
            *self.numbers.entry(place.file.path().to_owned()).or_insert(next)
        });
        (*number, place.span.start)
    }

    #[cold]
    pub fn record_operands(&mut self, cx: &Session, symbols: &mut Symbols, operands: Input) {
        for &token in operands.tokens().iter().filter(|token| token.kind == Kind::Name) {
            self.record_name(cx, symbols, operands.slice(token), token);
        }
    }

    #[cold]
    pub fn record_assignment(&mut self, cx: &Session, symbols: &mut Symbols, id: SymbolId, text: &[u8], name: Token) {
        let span = Span::new(cx.source, name.range());
        // Keeping a span in an expansion would keep the expansion, so a pasted name leads to its first definition.
        let written = (!cx.sources.is_substituted(span)).then(|| cx.sources.locate(span).span);
        self.assignments.insert(id, written);
        self.record_name(cx, symbols, &text[name.range()], name);
    }

    #[cold]
    pub fn record_name(&mut self, cx: &Session, symbols: &mut Symbols, name: &[u8], token: Token) {
        let id = symbols.find(name);
        if id.is_none() && is_register(name) {
            return;
        }
        let written = self.written(cx.sources.locate(Span::new(cx.source, token.range())));
        let used = self.uses.entry(written).or_default();
        let known = id.and_then(|id| integer(symbols.definition(id)));
        used.assigned_at = used.assigned_at.or_else(|| *self.assignments.get(&id?)?);
        if known.is_some() && used.values.iter().any(|value| integer(value) == known) {
            return;
        }
        used.has_more |= used.values.len() == MOST_VALUES;
        if !used.has_more {
            let id = symbols.intern(name);
            used.values.push(match symbols.definition(id).clone() {
                known @ Definition::Known(_) => known,
                _ => Definition::Formula { formula: Formula::from_iter([symbols.capture(id, None)]), waits_for: None },
            });
        }
    }

    #[cold]
    pub fn record_branch(&mut self, cx: &Session, directive: Token, is_active: bool) {
        let written = self.written(cx.sources.locate(Span::new(cx.source, directive.range())));
        *self.branches.entry(written).or_default() |= is_active;
    }
}
