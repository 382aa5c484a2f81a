use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "misaligned-argument",
    level: Severity::Note,
    doc: "A pointer argument is not aligned to its size.

Kernels with packed arguments ship, and scalar loads need only 4 bytes. But a C struct on the host puts padding before
such a pointer, and then no longer matches. An offset that is not even a multiple of 4 is a warning, since scalar loads
ignore the low two bits.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args:
   - {.offset: 0, .size: 4, .value_kind: by_value}
-  - {.offset: 4, .size: 8, .value_kind: global_buffer}
+  - {.offset: 8, .size: 8, .value_kind: global_buffer}
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for argument in context
        .arguments()
        .filter(|argument| argument.kind.size == Some(argument.size) && argument.offset % argument.size != 0)
    {
        let severity = if argument.offset % argument.size.min(4) == 0 { Severity::Note } else { Severity::Warning };
        let message = format_args!("{argument} has {} bytes, but starts at byte {}", argument.size, argument.offset);
        findings.add_as(severity, argument.span_of(Key::Offset), message);
    }
}
