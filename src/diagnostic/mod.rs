//! Findings, with their labels and fixes. How they are shown is decided elsewhere.

mod fault;
mod report;
mod suggest;
mod wording;

pub use fault::Fault;
pub use report::Report;
pub use suggest::{list, nearest, quoted};
pub use wording::for_library;

use crate::source::Span;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Harmless, but worth knowing.
    Note,
    /// Probably wrong, or wrong under some runtime or assembler.
    Warning,
    /// The input cannot be assembled, or the kernel cannot work.
    Error,
}

impl Severity {
    /// `note`, `warning` or `error`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// One finding about the input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The name of the hard error or lint.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// Where it is wrong.
    pub span: Span,
    /// Other places that take part.
    pub related: Vec<Label>,
    /// Remedies and background.
    pub help: Vec<String>,
    /// Edits that mend it.
    pub fix: Option<Fix>,
    /// Fixes of which only the user can know the right one. Nothing applies them unasked.
    pub alternatives: Vec<Fix>,
    /// How many more times a macro or loop gave the same finding at this place.
    pub repeats: usize,
    /// How many more findings of this rule the file has, past the cap. One finding of the rule has the count.
    pub left_out: usize,
}

/// A place, and what it has to do with a finding.
#[derive(Clone, Debug)]
pub struct Label {
    /// The place.
    pub span: Span,
    /// Its part in the finding.
    pub message: String,
}

/// Edits that mend a finding. They apply together or not at all.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What the edits do.
    pub title: String,
    /// False if the edits may change the output of some build, a macro's body or an included file.
    pub safe: bool,
    /// The edits.
    pub edits: Vec<Edit>,
}

/// New text for a span. Its lines end in LF, whatever the file uses.
#[derive(Clone, Debug)]
pub struct Edit {
    /// What is replaced.
    pub span: Span,
    /// What replaces it.
    pub text: String,
}

impl Diagnostic {
    pub(crate) fn new(rule: &'static str, severity: Severity, span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            rule,
            severity,
            message,
            span,
            related: Vec::new(),
            help: Vec::new(),
            fix: None,
            alternatives: Vec::new(),
            repeats: 0,
            left_out: 0,
        }
    }

    /// The fix, and then the alternatives.
    pub(crate) fn fixes(&self) -> impl Iterator<Item = &Fix> {
        self.fix.iter().chain(&self.alternatives)
    }

    pub(crate) fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.related.push(Label { span, message: message.into() });
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Proposes another spelling for the text at the finding's own span.
    pub(crate) fn suggest(self, spelling: Option<impl std::fmt::Display>) -> Self {
        let Some(spelling) = spelling else { return self };
        let edits = vec![Edit { span: self.span, text: spelling.to_string() }];
        let fix = Fix { title: format!("write `{spelling}`"), safe: false, edits };
        Self { fix: Some(fix), ..self.help(format!("did you mean `{spelling}`?")) }
    }
}
