//! What editors ask of the pass: the values that symbols have at each place, and the branches that are taken.
//!
//! It is recorded by a pass of its own, under the place where the text is written. So its size follows the files,
//! however often loops and macros run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::conditional::Condition;
use super::engine::Expander;
use super::interrupt::Step;
use super::symbols::{Definition, SymbolId, Symbols};
use crate::options::Options;
use crate::source::{File, Loader, Location, SourceId, Sources, Span};
use crate::syntax::expression::{Reference, Term};
use crate::syntax::keyword::{Conditional, Keyword, Test};
use crate::syntax::register::OperandName;
use crate::syntax::{Input, Kind, Reader, Token};

/// How many different values are kept for one place.
const MOST_VALUES: usize = 8;

/// A file, by its number, and an offset in it.
type Written = (usize, u32);

pub struct Index {
    record: Record,
    sources: Sources,
    symbols: Symbols,
}

#[derive(Default)]
pub struct Record {
    numbers: FxHashMap<PathBuf, usize>,
    files: FxHashMap<SourceId, usize>,
    uses: FxHashMap<Written, Use>,
    /// Whether the branch after a conditional directive was ever taken.
    branches: FxHashMap<Written, bool>,
    /// Where each variable was last assigned.
    assignments: FxHashMap<SymbolId, Option<Span>>,
    /// The depth of a condition whose test failed with an error, so that nothing is known of its branches.
    undecided: Option<usize>,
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
        let mut expander = super::read(file, options, loader, true);
        let mut record = expander.index.take().map(|record| *record).unwrap_or_default();
        for value in record.uses.values_mut().flat_map(|used| &mut used.values) {
            *value = expander.symbols.resolve(value.clone()).map_or_else(Definition::Unknown, Definition::Known);
        }
        Self { record, sources: expander.sources, symbols: expander.symbols }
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

    /// Every symbol that is defined, with its last value if that is a number.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        let value = |name: &str| integer(self.symbols.definition(self.symbols.find(name.as_bytes())?));
        self.symbols.defined_names().map(move |name| (name, value(name)))
    }
}

fn integer(definition: &Definition) -> Option<i64> {
    if let Definition::Known(value) = definition { value.integer().ok() } else { None }
}

impl Record {
    fn written(&mut self, place: Location) -> Written {
        let number = self.files.entry(place.span.source).or_insert_with(|| {
            let next = self.numbers.len();
            *self.numbers.entry(place.file.path().to_owned()).or_insert(next)
        });
        (*number, place.span.start)
    }
}

impl Expander<'_> {
    /// Does what the main loop does with a statement, and records what came of it.
    #[cold]
    pub fn indexed_statement(&mut self, statement: Input, reader: &mut Reader) -> Step {
        let is_live = self.conditions.last().is_none_or(Condition::is_taken);
        let was_sought = self.conditions.last().is_some_and(Condition::is_sought);
        let mut input = statement;
        while is_live && input.second() == Kind::Colon {
            input = input.skip(2);
        }
        let keyword = self.words.keyword(input.slice(input.peek()));
        let is_tested = match keyword {
            Some(Keyword::Conditional(Conditional::ElseIf)) => was_sought,
            Some(Keyword::Conditional(Conditional::If(..))) => is_live,
            _ => false,
        };
        let assigned = match keyword {
            _ if !is_live => None,
            _ if input.second() == Kind::Assign => Some(input),
            Some(Keyword::Set { .. }) => Some(input.skip(1)),
            _ => None,
        };
        // What `.ifdef` asks about does not wait for a later definition, as other names do.
        let asks_in_vain = matches!(keyword, Some(Keyword::Conditional(Conditional::If(Test::Defined, _))))
            && self.symbols.find(input.slice(input.skip(1).peek())).is_none_or(|id| !self.symbols.is_defined(id));
        if (is_live || is_tested) && !asks_in_vain {
            self.index_operands(assigned.unwrap_or(input));
        }
        let outcome = if is_live { self.statement(statement, reader) } else { self.skipped_statement(statement) };
        match (assigned, keyword) {
            (Some(name), _) if outcome.is_ok() => self.index_assignment(name),
            (_, Some(Keyword::Conditional(conditional))) => self.index_branch(conditional, input.peek(), is_tested),
            _ => {}
        }
        outcome
    }

    /// Records the names after a statement's first token, if an index is being made.
    #[inline]
    pub fn index_operands(&mut self, statement: Input) {
        if self.index.is_some() {
            for &token in statement.tokens().iter().skip(1).filter(|token| token.kind == Kind::Name) {
                self.index_name(statement.text, token);
            }
        }
    }

    fn index_assignment(&mut self, input: Input) {
        let span = Span::new(self.source, input.peek().range());
        // Keeping a span in an expansion would keep the expansion, so a pasted name leads to its first definition.
        let written = (!self.sources.is_substituted(span)).then(|| self.sources.locate(span).span);
        if let (Some(record), Some(id)) = (&mut self.index, self.symbols.find(input.slice(input.peek()))) {
            record.assignments.insert(id, written);
            self.index_name(input.text, input.peek());
        }
    }

    #[cold]
    fn index_name(&mut self, text: &[u8], token: Token) {
        let (Some(record), name) = (&mut self.index, &text[token.range()]) else { return };
        let id = self.symbols.find(name);
        if id.is_none() && OperandName::of(name) != OperandName::Other {
            return;
        }
        let written = record.written(self.sources.locate(Span::new(self.source, token.range())));
        let used = record.uses.entry(written).or_default();
        let known = id.and_then(|id| integer(self.symbols.definition(id)));
        used.assigned_at = used.assigned_at.or_else(|| *record.assignments.get(&id?)?);
        if known.is_some() && used.values.iter().any(|value| integer(value) == known) {
            return;
        }
        used.has_more |= used.values.len() == MOST_VALUES;
        if !used.has_more {
            let term = Term::Symbol(Reference::Named(token.start, token.end));
            used.values.push(self.symbols.bind(&[term], text, self.sections.here()));
        }
    }

    fn index_branch(&mut self, conditional: Conditional, directive: Token, is_tested: bool) {
        let Some(record) = &mut self.index else { return };
        record.undecided = record.undecided.filter(|&depth| depth <= self.conditions.len());
        let Some(condition) = self.conditions.last().filter(|_| conditional != Conditional::EndIf) else { return };
        if is_tested && !condition.is_taken() && !condition.is_sought() {
            record.undecided = Some(self.conditions.len());
        }
        let written = record.written(self.sources.locate(Span::new(self.source, directive.range())));
        *record.branches.entry(written).or_default() |= condition.is_taken() || record.undecided.is_some();
    }
}
