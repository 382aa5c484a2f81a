use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "warning-directive",
    level: Severity::Warning,
    doc: "The source reached a `.warning` directive.

The message is the source's own.",
    example: r#"
 .if TILE > 64
   .warning "tiles above 64 are not tuned"
 .endif
-$ amdhsa check k.s --mcpu gfx1100 --defsym TILE=128
+$ amdhsa check k.s --mcpu gfx1100 --defsym TILE=64"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (span, message) in context.outline().iter().flat_map(|outline| &outline.remarks.warnings) {
        findings.add(*span, message);
    }
}
