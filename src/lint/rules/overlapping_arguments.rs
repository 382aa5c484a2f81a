use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Argument;
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "overlapping-arguments",
    level: Severity::Error,
    doc: "Two arguments share bytes of the kernarg segment.

HIP copies the arguments one by one to their offsets, so the later one overwrites part of the earlier.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args:
   - {.offset: 0, .size: 8, .value_kind: global_buffer}
-  - {.offset: 4, .size: 4, .value_kind: by_value}
+  - {.offset: 8, .size: 4, .value_kind: by_value}
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let mut sorted: Vec<&Argument> = Vec::new();
    for (arguments, ..) in context.argument_lists() {
        sorted.clear();
        sorted.extend(arguments.iter().filter(|argument| argument.size > 0));
        sorted.sort_by_key(|argument| argument.offset);
        if let Some([first, second]) = sorted.array_windows().find(|[first, second]| second.offset < first.end()) {
            findings
                .add(
                    second.span_of(Key::Offset),
                    format_args!("{second} starts at byte {}, inside {first}", second.offset),
                )
                .label(
                    first.span_of(Key::Size),
                    format_args!("this takes bytes {} to {}", first.offset, first.end() - 1),
                )
                .help("leave `.offset` out, and `assemble` or `check --fix` lays the arguments out");
        }
    }
}
