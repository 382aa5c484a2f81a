use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "wave32-code",
    level: Severity::Error,
    doc: "Code written for 32 lanes runs under a wave64 descriptor.

In wave64 a lane mask takes two SGPRs, so a comparison or carry into one also overwrites the next, and code that tests
the mask misses half of the lanes. Dual-issue instructions do not exist in wave64 at all. An assembler takes the wave size
of instructions from `--mattr`, and never compares it with the descriptor.",
    example: "
 v_cmp_eq_u32 vcc_lo, 0, v0
-.amdhsa_wavefront_size32 0
+.amdhsa_wavefront_size32 1
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const WAVE32: Directive = Directive::WavefrontSize32;
    for kernel in context.kernels().filter(|kernel| kernel.settings.wave_size() == 64) {
        let Some(span) = context.written_for(kernel, 32) else { continue };
        findings
            .add(span, format_args!("{} runs in wave64, but this is written for 32 lanes", quoted(&kernel.name)))
            .setting(kernel, WAVE32)
            .help("write `.amdhsa_wavefront_size32 1` if the code is for wave32")
            .help("else use `vcc` or a pair of SGPRs, and build with `--mattr=+wavefrontsize64`")
            .fix(|| context.set(kernel, WAVE32, 1));
    }
}
