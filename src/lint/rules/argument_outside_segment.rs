use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::segment_size;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "argument-outside-segment",
    level: Severity::Warning,
    doc: "An argument ends beyond the kernarg segment.

HIP allocates and copies no more than `.kernarg_segment_size` bytes, so the rest of the argument never reaches the
kernel. The fix raises the size.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
-.kernarg_segment_size: 8
+.kernarg_segment_size: 16
 .args: [{.offset: 8, .size: 8, .value_kind: global_buffer}]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (arguments, entry, kernel) in context.argument_lists() {
        let Some((node, size)) = entry.get(Key::KernargSegmentSize).and_then(|node| Some((node, node.as_number()?)))
        else {
            continue;
        };
        let Some(last) = arguments.iter().max_by_key(|argument| argument.end()).filter(|last| last.end() > size) else {
            continue;
        };
        let finding = findings.add(
            last.span_of(Key::Offset),
            format_args!("{last} ends at byte {} of a kernarg segment of {size} bytes", last.end()),
        );
        let needed = segment_size(entry);
        match kernel.filter(|_| node.is_derived()) {
            Some(kernel) => finding
                .setting(kernel, Directive::KernargSize)
                .fix(|| context.set(kernel, Directive::KernargSize, needed.try_into().ok()?)),
            None => finding.label(node.span, "the segment's size").fix(|| context.set_value(node, needed)),
        };
    }
}
