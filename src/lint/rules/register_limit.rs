use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "register-limit",
    level: Severity::Error,
    doc: "A descriptor asks for more registers than a wave can have.

The VGPR field holds more than the 256 that a wave32 can address on gfx10 to gfx12. The user SGPR field holds more
than the 16, or on gfx125x 32, that the hardware fills. There are three work-item ids, so the value 3 is reserved. From
gfx10 the SGPR count is not stored, so one above the limit is a warning.",
    example: "
-.amdhsa_system_vgpr_workitem_id 3
+.amdhsa_system_vgpr_workitem_id 2    // X, Y and Z
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let processor = context.processor();
    let limits = [
        (Directive::NextFreeVgpr, processor.family.vgprs, "VGPRs", Severity::Error),
        (Directive::UserSgprCount, processor.family.user_sgprs, "user SGPRs", Severity::Error),
        (Directive::NextFreeSgpr, processor.family.sgprs, "SGPRs", Severity::Warning),
        (Directive::SystemVgprWorkitemId, 2, "work-item ids besides X", Severity::Error),
    ];
    for kernel in context.kernels() {
        for (directive, limit, noun, severity) in limits {
            let count = kernel.settings.get(directive);
            if count > limit {
                let cause = if kernel.settings.written(directive).is_some() {
                    directive
                } else {
                    Directive::UserSgprKernargPreloadLength
                };
                let message = format_args!(
                    "{} asks for {count} {noun}, but {} has {limit}",
                    quoted(&kernel.name),
                    processor.name
                );
                findings.add_as(severity, kernel.span_of(cause), message);
            }
        }
    }
}
