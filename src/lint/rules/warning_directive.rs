use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "warning-directive",
    level: Severity::Warning,
    doc: "The source reached a `.warning` directive.

The message is the source's own.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (span, message) in context.outline().iter().flat_map(|outline| &outline.remarks.warnings) {
        findings.add(*span, message);
    }
}
