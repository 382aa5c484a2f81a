//! Collects findings, so that a mistake in a macro or loop is reported once.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Diagnostic, Edit, Fault, Severity};
use crate::source::{SourceId, Sources, Span};

#[derive(Debug, Default)]
pub struct Report {
    findings: Vec<Diagnostic>,
    errors: usize,
}

impl Report {
    /// Reading stops after this many errors, repeats included.
    pub const MAX_ERRORS: usize = 10_000;

    pub fn push(&mut self, finding: Diagnostic) {
        self.errors += usize::from(finding.severity == Severity::Error);
        self.findings.push(finding);
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether to look for near spellings. That takes time, and nobody reads far into a flood of errors.
    pub fn suggests(&self) -> bool {
        self.errors < 100
    }

    /// The findings by file and place. Those that one piece of text gave several times are merged.
    pub fn finish(mut self, sources: &Sources) -> Vec<Diagnostic> {
        let is_limit = |finding: &Diagnostic| finding.rule == Fault::Limit.name();
        if self.errors >= Self::MAX_ERRORS && !self.findings.iter().any(is_limit) {
            self.push(Fault::Limit.at(Span::default(), format!("checking stops after {} errors", Self::MAX_ERRORS)));
        }
        let mut merged: Vec<Diagnostic> = Vec::new();
        let mut seen = FxHashMap::<(&Path, usize, &str, String), usize>::default();
        for finding in self.findings {
            let place = sources.locate(finding.span);
            // Rounds of a loop differ in their numbers, while two mistakes in one place differ in their words.
            let wording = finding.message.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "");
            let index =
                *seen.entry((place.file.path(), place.range().start, finding.rule, wording)).or_insert(merged.len());
            match merged.get_mut(index) {
                Some(first) => {
                    first.repeats += 1;
                    first.left_out += finding.left_out;
                    first.severity = first.severity.max(finding.severity);
                }
                None => merged.push(with_fix_for_files(finding, sources)),
            }
        }
        merged.sort_by_cached_key(|finding| sources.locate(finding.span).span);
        merged
    }
}

/// A fix cannot replace a macro's argument, nor last in the preprocessor's output. One
/// in a macro or an included file may change other code too.
fn with_fix_for_files(mut finding: Diagnostic, sources: &Sources) -> Diagnostic {
    let is_unwritten = |edit: &Edit| sources.is_substituted(edit.span) || sources.is_preprocessed(edit.span);
    finding.fix.take_if(|fix| fix.edits.iter().any(is_unwritten));
    finding.alternatives.retain(|fix| !fix.edits.iter().any(is_unwritten));
    for fix in finding.fix.iter_mut().chain(&mut finding.alternatives) {
        fix.safe &= !sources.is_expanded(finding.span);
        for edit in &mut fix.edits {
            edit.span = sources.locate(edit.span).span;
            fix.safe &= edit.span.source == SourceId::ROOT;
        }
    }
    finding
}
