use crate::asm::Marks;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "wave32-code",
    level: Severity::Error,
    doc: "Code written for 32 lanes runs under a wave64 descriptor.

In wave64 a lane mask takes two SGPRs, so a comparison or carry into one also overwrites the next, and code that tests
the mask misses half of the lanes. From gfx10, llvm-mc assembles such code whatever the descriptor says.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const WAVE32: Directive = Directive::WavefrontSize32;
    for (kernel, code) in context.with_code().filter(|(kernel, _)| kernel.settings.wave_size() == 64) {
        let Some(span) = code.usage.first(Marks::NARROW_MASK) else { continue };
        let finding =
            findings.add(span, format_args!("{} runs in wave64, but uses a 32-bit lane mask", quoted(&kernel.name)));
        if WAVE32.exists_on(context.processor()) {
            finding
                .setting(kernel, WAVE32)
                .help("write `.amdhsa_wavefront_size32 1` if the code is for wave32; else use `vcc` or a pair of SGPRs")
                .fix(|| context.set(kernel, WAVE32, 1));
        } else {
            finding.help(format_args!("{} runs only wave64; use `vcc` or a pair of SGPRs", context.processor().name));
        }
    }
}
