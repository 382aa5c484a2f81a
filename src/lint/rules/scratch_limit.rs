use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "scratch-limit",
    level: Severity::Error,
    doc: "A wave asks for more scratch memory than the processor can give it.

The size is stated for one work-item, and the limit holds for all the lanes of a wave together.",
    example: "
 .amdhsa_enable_private_segment 1
-.amdhsa_private_segment_fixed_size 1048576
+.amdhsa_private_segment_fixed_size 16384
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let processor = context.processor();
    for (kernel, entry) in context.kernels_and_entries() {
        let (span, size) = kernel.larger_copy(Directive::PrivateSegmentFixedSize, entry);
        let limit = processor.family.scratch_per_lane(kernel.settings.wave_size());
        if size > limit.into() {
            let name = quoted(&kernel.name);
            findings.add(
                span,
                format_args!(
                    "{name} asks for {size} bytes of scratch per work-item, but {} allows {limit}",
                    processor.name
                ),
            );
        }
    }
}
