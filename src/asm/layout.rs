//! Sizes that depend on what comes later: `.space end - start` above `end`, say, or the start of a subsection.
//!
//! Hardly any source has one. Such a size is assumed, and if the end of the source proves that wrong, the source is read
//! again with the value that was found.

use super::sections::{Sections, Start};
use super::symbols::{Formula, Symbols};
use super::value::{Unknown, Value};
use crate::diagnostic::Fault;
use crate::expand::Session;
use crate::image::SectionId;
use crate::source::Span;

/// Each reading fixes at least one size of a chain in which each depends on the next.
const MOST_READINGS: usize = 16;

#[derive(Default)]
pub struct Layout {
    /// What the last reading found for each assumption, in the order that they came.
    values: Vec<i64>,
    /// What it found for the start of each subsection.
    starts: Vec<Start>,
    readings: usize,
    assumptions: Vec<Assumption>,
}

struct Assumption {
    assumed: i64,
    formula: Formula,
    /// An address in this section counts as its offset, as it does for `.org`.
    offset_in: Option<SectionId>,
    span: Span,
}

impl Layout {
    /// The value to go on with, for a formula that has none yet.
    pub fn assume(&mut self, formula: Formula, offset_in: Option<SectionId>, span: Span) -> i64 {
        let assumed = self.values.get(self.assumptions.len()).copied().unwrap_or(0);
        self.assumptions.push(Assumption { assumed, formula, offset_in, span });
        assumed
    }

    pub fn subsection_start(&self, index: usize) -> Start {
        self.starts.get(index).copied().unwrap_or_default()
    }

    /// The layout for another reading, if this one assumed anything wrongly.
    pub fn revised(&self, cx: &mut Session, symbols: &mut Symbols, sections: &Sections) -> Option<Self> {
        let mut next = Self { readings: self.readings + 1, ..Self::default() };
        let mut first_wrong = None;
        for Assumption { assumed, formula, offset_in, span } in &self.assumptions {
            let value = symbols.resolve_formula(formula).and_then(|value| as_number(value, *offset_in));
            let value = value.map_err(|unknown| symbols.report(cx, unknown, *span)).unwrap_or(*assumed);
            first_wrong = first_wrong.or((value != *assumed).then_some(*span));
            next.values.push(value);
        }
        for [assumed, start] in sections.subsection_starts() {
            first_wrong = first_wrong.or((start != assumed).then(Span::default));
            next.starts.push(start);
        }
        let span = first_wrong?;
        if next.readings < MOST_READINGS {
            return Some(next);
        }
        let error =
            Fault::UnknownValue.at(span, "the layout does not settle, since a size keeps changing what it depends on");
        cx.report.push(error.help("compute the size from symbols and labels above it"));
        None
    }
}

pub fn as_number(value: Value, offset_in: Option<SectionId>) -> Result<i64, Unknown> {
    match value {
        Value::Address(address) if Some(address.section) == offset_in => Ok(address.offset),
        value => value.integer(),
    }
}
