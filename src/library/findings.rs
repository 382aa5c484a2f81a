//! The findings of one call.

use std::fmt;
use std::ops::Deref;

use crate::analyze::Analysis;
use crate::diagnostic::{Diagnostic, Severity, for_library};
use crate::finding::Finding;
use crate::render::{Cap, render_one};
use crate::source::Sources;

/// A slice of findings, by file and place. They print as the command prints them.
///
/// As an `Err`, they hold at least one error.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Findings {
    list: Vec<Finding>,
    text: String,
}

impl Findings {
    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.iter().any(|finding| finding.severity == Severity::Error)
    }

    pub(crate) fn of<'a>(analyses: impl IntoIterator<Item = &'a Analysis>) -> Self {
        let mut findings = Self::default();
        analyses.into_iter().for_each(|analysis| findings.add(&analysis.diagnostics, &analysis.sources));
        findings
    }

    /// Adds the findings of one source or code object.
    pub(super) fn add<'a>(&mut self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
        let mut cap = Cap::default();
        for mut diagnostic in diagnostics.into_iter().cloned() {
            diagnostic.reword_for_library();
            let rendered = render_one(&diagnostic, sources, false);
            if cap.admits(&diagnostic) {
                self.text += &String::from_utf8_lossy(&rendered);
            }
            self.list.push(Finding::new(&diagnostic, sources, rendered));
        }
        self.text += &for_library(&cap.left_out());
    }

    /// An error if they hold one.
    pub(super) fn into_result(self) -> Result<Self, Self> {
        if self.has_errors() { Err(self) } else { Ok(self) }
    }
}

impl Deref for Findings {
    type Target = [Finding];

    fn deref(&self) -> &[Finding] {
        &self.list
    }
}

impl IntoIterator for Findings {
    type Item = Finding;
    type IntoIter = std::vec::IntoIter<Finding>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter()
    }
}

impl<'a> IntoIterator for &'a Findings {
    type Item = &'a Finding;
    type IntoIter = std::slice::Iter<'a, Finding>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.iter()
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text.trim_end())
    }
}

/// The printed form, which is what `unwrap` and an error from `main` should show.
impl fmt::Debug for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { out.write_str("[]") } else { write!(out, "\n{self}\n") }
    }
}

impl std::error::Error for Findings {}
