use crate::code::Behavior;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "scratch-not-enabled",
    level: Severity::Warning,
    doc: "A kernel needs scratch memory, but the descriptor does not set it up.

A size alone gives a wave no scratch: the private segment must be enabled too. Where scratch is not architected,
`scratch_*` instructions also need the flat scratch SGPRs. And they need a size, unless the stack is dynamic.",
    example: "
 scratch_store_b32 off, v0, off
 .amdhsa_private_segment_fixed_size 4
+.amdhsa_enable_private_segment 1
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    use Directive::*;
    let is_architected = context.has(Features::ARCHITECTED_SCRATCH);
    let enable = if is_architected { EnablePrivateSegment } else { SystemSgprPrivateSegmentWavefrontOffset };
    for kernel in context.kernels() {
        let is_on = |directive| kernel.settings.is_on(directive);
        let access = context.code(kernel).and_then(|code| context.first(code, Behavior::UsesScratch));
        let size = [PrivateSegmentFixedSize, UsesDynamicStack].into_iter().find(|&directive| is_on(directive));
        let Some(span) = size.map(|directive| kernel.span_of(directive)).or(access) else { continue };
        let name = quoted(&kernel.name);
        if !is_on(enable) {
            findings
                .add(
                    span,
                    format_args!(
                        "{name} {} scratch memory, but does not enable it",
                        if access.is_some() { "uses" } else { "asks for" }
                    ),
                )
                .setting(kernel, enable)
                .fix(|| context.set(kernel, enable, 1));
        } else if let Some(access) = access.filter(|_| !is_architected && !is_on(UserSgprFlatScratchInit)) {
            findings
                .add(access, format_args!("{name} uses flat scratch, but gets no values to set it up from"))
                .setting(kernel, UserSgprFlatScratchInit);
        } else if size.is_none() {
            findings
                .add(span, format_args!("{name} uses scratch memory, but its size is 0"))
                .setting(kernel, PrivateSegmentFixedSize);
        }
    }
}
