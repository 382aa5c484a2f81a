use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule, check_name};

pub static RULE: Rule = Rule {
    name: "unknown-rule",
    level: Severity::Warning,
    doc: "An `amdhsa: allow` comment names no lint.

The comment then silences nothing. Hard errors cannot be silenced.",
    example: "
-// amdhsa: allow-file(flushed-denormal)
+// amdhsa: allow-file(flushed-denormals)
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for place in &context.silences.names {
        if let Err(problem) = check_name(&String::from_utf8_lossy(place.text())) {
            findings.add(place.span, problem);
        }
    }
}
