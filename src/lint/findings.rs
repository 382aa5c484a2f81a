//! Collects one rule's findings. Past a cap they are only counted, and their text is never built.

use std::fmt::Display;

use super::{Context, Filter, Rule};
use crate::diagnostic::{Diagnostic, Fix, Label, Severity};
use crate::module::Kernel;
use crate::source::Span;
use crate::spec::directive::Directive;

/// For each rule and severity, in one file.
pub const MOST_FINDINGS: usize = 500;
/// Each round of fixes reads the whole source, so few rounds must do.
const MOST_FOR_FIXING: usize = 100_000;

pub struct Findings<'a> {
    context: &'a Context<'a>,
    rule: &'static Rule,
    /// The user's choice, which holds for all of the rule's findings.
    level: Option<Severity>,
    kept: Vec<Diagnostic>,
    cap: Cap,
}

/// The findings of each severity so far.
struct Cap {
    counts: [usize; 3],
    most: usize,
}

impl Cap {
    fn admits(&mut self, severity: Severity) -> bool {
        self.counts[severity as usize] += 1;
        self.counts[severity as usize] <= self.most
    }

    fn left_out(&self) -> usize {
        self.counts.iter().map(|count| count.saturating_sub(self.most)).sum()
    }
}

/// A finding that can be added to, unless it is past the cap.
pub struct Draft<'a>(Option<&'a mut Diagnostic>);

impl<'a> Findings<'a> {
    pub fn new(rule: &'static Rule, level: Option<Severity>, context: &'a Context<'a>) -> Self {
        let most = if context.options.is_fixing { MOST_FOR_FIXING } else { MOST_FINDINGS };
        Self { context, rule, level, kept: Vec::new(), cap: Cap { counts: [0; _], most } }
    }

    /// Adds a finding at the rule's own level.
    pub fn add(&mut self, span: Span, message: impl Display) -> Draft<'_> {
        self.add_as(self.rule.level, span, message)
    }

    pub fn add_as(&mut self, severity: Severity, span: Span, message: impl Display) -> Draft<'_> {
        if self.is_silenced(span) {
            return Draft(None);
        }
        let severity = match self.level.unwrap_or(severity) {
            Severity::Warning if self.context.options.levels.denies_warnings() => Severity::Error,
            severity => severity,
        };
        if severity == Severity::Note && self.context.options.skips_notes {
            return Draft(None);
        }
        // A baseline must see every finding, so the cap then applies to what it leaves.
        if self.context.options.baseline.is_none() && !self.cap.admits(severity) {
            return Draft(None);
        }
        Draft(Some(self.kept.push_mut(Diagnostic::new(self.rule.name, severity, span, message.to_string()))))
    }

    fn is_silenced(&self, span: Span) -> bool {
        self.context.silences.covers(self.rule.name, span, self.context.sources)
    }

    pub fn finish(mut self, baseline: Option<&mut Filter>) -> Vec<Diagnostic> {
        let mut kept = std::mem::take(&mut self.kept);
        kept.retain(|finding| !finding.related.iter().any(|label| self.is_silenced(label.span)));
        if let Some(baseline) = baseline {
            kept = baseline.new_findings(kept);
            kept.retain(|finding| self.cap.admits(finding.severity));
        }
        if let Some(worst) = kept.iter_mut().min_by_key(|finding| std::cmp::Reverse(finding.severity)) {
            worst.left_out = self.cap.left_out();
        }
        kept
    }
}

impl Draft<'_> {
    fn with(mut self, change: impl FnOnce(&mut Diagnostic)) -> Self {
        self.0.as_deref_mut().map(change);
        self
    }

    pub fn label(self, span: Span, message: impl Display) -> Self {
        self.with(|finding| finding.related.push(Label { span, message: message.to_string() }))
    }

    /// Shows where a directive gets its value, which may be by default.
    pub fn setting(self, kernel: &Kernel, directive: Directive) -> Self {
        let (span, value) = (kernel.span_of(directive), kernel.settings.get(directive));
        match (kernel.setting(directive), kernel.block()) {
            (Some(_), _) => self.label(span, format_args!("this is {value}")),
            (None, Some(_)) => self.label(
                span,
                format_args!("{} defaults to `{directive} {value}`", kernel.settings.target().processor.name),
            ),
            (None, None) => self.label(span, format_args!("the descriptor has `{directive} {value}`")),
        }
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    pub fn help(self, help: impl Display) -> Self {
        self.with(|finding| finding.help.push(help.to_string()))
    }

    /// Proposes another spelling for the text at the finding's own span.
    pub fn suggest(self, spelling: Option<impl Display>) -> Self {
        self.with(|finding| *finding = finding.clone().suggest(spelling))
    }

    pub fn fix(self, fix: impl FnOnce() -> Option<Fix>) -> Self {
        self.with(|finding| finding.fix = fix())
    }
}
