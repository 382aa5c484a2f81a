use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "lds-limit",
    level: Severity::Error,
    doc: "A work-group asks for more LDS than the processor has.

llvm-mc takes any 32-bit size, and the launch fails. `amdhsa explain PROCESSOR` shows the limit.",
    example: "
-.amdhsa_group_segment_fixed_size 131072
+.amdhsa_group_segment_fixed_size 65536
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let (processor, limit) = (context.processor().name, context.processor().family.lds);
    for (kernel, entry) in context.kernels_and_entries() {
        let (span, size) = kernel.larger_copy(Directive::GroupSegmentFixedSize, entry);
        if size > limit.into() {
            findings.add(
                span,
                format_args!("{} asks for {size} bytes of LDS, but {processor} has {limit}", quoted(&kernel.name)),
            );
        }
    }
}
