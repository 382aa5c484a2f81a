use crate::code::Behavior;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "wave64-code",
    level: Severity::Error,
    doc: "Code written for 64 lanes runs under a wave32 descriptor.

From gfx10 a descriptor defaults to wave32, whatever the code was written for. A lane mask that is assembled under
`+wavefrontsize64` is an error. A 64-bit `saveexec` is one too if nothing states the wave size. If only the metadata does, or the code
only names all of `exec`, this is a warning. Under `.amdhsa_wavefront_size32 1`, and in a binary, both are notes: they
work, and kernels that ship have them.",
    example: "
 s_mov_b64 s[4:5], 1
 s_and_saveexec_b64 s[6:7], s[4:5]
+.amdhsa_wavefront_size32 0
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const WAVE32: Directive = Directive::WavefrontSize32;
    for (kernel, entry) in context.kernels_and_entries().filter(|(kernel, _)| kernel.settings.wave_size() == 32) {
        let Some(code) = context.code(kernel) else { continue };
        let in_metadata = || {
            entry
                .and_then(|entry| entry.get(Key::WavefrontSize))
                .is_some_and(|size| !size.is_derived() && size.as_number() == Some(32))
        };
        let first = |behavior| context.first(code, behavior);
        let (span, severity) =
            match [context.written_for(kernel, 64), first(Behavior::WideSave), first(Behavior::WideExec)] {
                [Some(span), ..] => (span, Severity::Error),
                [_, Some(span), _] | [.., Some(span)] if kernel.settings.written(WAVE32).is_some() => {
                    (span, Severity::Note)
                }
                [_, Some(span), _] if !in_metadata() => (span, Severity::Error),
                [_, Some(span), _] | [.., Some(span)] => (span, Severity::Warning),
                _ => continue,
            };
        findings
            .add_as(
                severity,
                span,
                format_args!("{} runs in wave32, but uses a 64-bit lane mask", quoted(&kernel.name)),
            )
            .setting(kernel, WAVE32)
            .help(
                "write `.amdhsa_wavefront_size32 0` if the code is for wave64; else use `exec_lo`, `vcc_lo` and `_b32`",
            )
            .fix(|| {
                context.set(kernel, WAVE32, 0).filter(|_| severity == Severity::Error && context.has(Features::WAVE64))
            });
    }
}
