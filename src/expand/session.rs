//! What the expander and its sink share while a source is read: the texts, the findings and the limits.

use std::cell::Cell;
use std::ops::Range;

use super::Step;
use crate::diagnostic::Report;
use crate::options::Options;
use crate::source::{Loader, SourceId, Sources, Span};

pub struct Session<'a> {
    pub options: &'a Options,
    pub loader: &'a dyn Loader,
    pub sources: Sources,
    pub report: Report,
    pub remarks: Remarks,
    /// An error hid some of the source, so what seems to be missing may not be.
    pub has_gaps: bool,
    /// The text being read.
    pub source: SourceId,
    /// The newest text that a span was made in. Later expansions are forgotten when they end.
    newest_in_use: Cell<SourceId>,
    /// The bytes that are left of the limit on expansion.
    budget: usize,
}

/// What expansion saw that is no error, for lints and outputs.
#[derive(Debug, Default)]
pub struct Remarks {
    pub end_directive: Option<Span>,
    /// Lines such as `#define`, which are comments to an assembler.
    pub preprocessor_lines: Vec<Span>,
    /// The first few `.elif` and `.elsif` in skipped branches.
    pub misspelt_branches: Vec<Span>,
    /// `.warning` directives and their messages.
    pub warnings: Vec<(Span, String)>,
    /// The operands of `.print`.
    pub printed: Vec<String>,
}

impl<'a> Session<'a> {
    pub fn new(options: &'a Options, loader: &'a dyn Loader) -> Self {
        Self {
            options,
            loader,
            sources: Sources::default(),
            report: Report::default(),
            remarks: Remarks::default(),
            has_gaps: false,
            source: SourceId::ROOT,
            newest_in_use: Cell::new(SourceId::ROOT),
            budget: usize::from(options.limits.expansion_mib) << 20,
        }
    }

    /// How deep texts and brackets may nest.
    #[inline]
    pub fn nesting(&self) -> usize {
        self.options.limits.nesting.into()
    }

    /// A span in the text being read, whose record is then kept.
    #[inline]
    pub fn span(&self, range: Range<usize>) -> Span {
        let span = Span::new(self.source, range);
        self.keep(span);
        span
    }

    /// Keeps the record of the expansion that a span lies in.
    #[inline]
    pub fn keep(&self, span: Span) {
        self.newest_in_use.set(self.newest_in_use.get().max(span.source));
    }

    /// Whether any span may lead into a text.
    #[inline]
    pub(super) fn is_in_use(&self, source: SourceId) -> bool {
        self.newest_in_use.get() >= source
    }

    /// Charges bytes of text or memory to the limit on expansion.
    #[inline]
    pub fn spend(&mut self, bytes: usize, cause: Range<usize>) -> Step {
        self.afford(bytes, cause)?;
        self.budget -= bytes;
        Ok(())
    }

    /// Checks that so many bytes are left of the limit on expansion.
    #[inline]
    pub fn afford(&self, bytes: usize, cause: Range<usize>) -> Step {
        if bytes <= self.budget { Ok(()) } else { Err(self.over_budget(cause)) }
    }
}
