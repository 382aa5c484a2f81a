use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::{Directive};
use crate::spec::processor::{Features};
use crate::expand::{Marks};

pub static RULE: Rule = Rule {
    name: "wave64-code",
    level: Severity::Error,
    doc: "Code written for 64 lanes runs under a wave32 descriptor.

From gfx10 a descriptor defaults to wave32, whatever the code was written for. A comparison into all of `vcc`, or a
64-bit `saveexec`, shows that the code expects 64 lanes. If it only names all of `exec`, this is a warning.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, code) in context.with_code().filter(|(kernel, _)| kernel.settings.wave_size() == 32) {
        let certain = code.usage.first(Marks::WIDE_MASK).map(|span| (span, Severity::Error));
        if let Some((span, severity)) = certain.or(code.usage.first(Marks::WIDE_EXEC).map(|span| (span, Severity::Warning))) {
            findings
                .add_as(severity, span, format_args!("{} runs in wave32, but uses a 64-bit lane mask", quoted(&kernel.name)))
                .setting(kernel, Directive::WavefrontSize32)
                .help("add `.amdhsa_wavefront_size32 0` if the code is written for wave64; else use `exec_lo`, `vcc_lo` and `_b32`")
                .fix(|| context.set(kernel, Directive::WavefrontSize32, 0).filter(|_| severity == Severity::Error && context.has(Features::WAVE64)));
        }
    }
}
