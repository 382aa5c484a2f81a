use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "unsupported-wave-size",
    level: Severity::Error,
    doc: "A descriptor asks for wave64 on a processor that runs only wave32.

llvm-mc clears the bit on gfx125x without a word, while clang refuses. Shared VGPRs, which only wave64 has, are a warning
in a kernel that defaults to wave32.",
    example: "
-.amdhsa_wavefront_size32 0
+.amdhsa_wavefront_size32 1
 $ amdhsa check k.s --mcpu gfx1250",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for kernel in context.kernels() {
        if kernel.settings.wave_size() == 64 && !context.has(Features::WAVE64) {
            let message = format_args!(
                "{} asks for wave64, but {} runs only wave32",
                quoted(&kernel.name),
                context.processor().name
            );
            findings
                .add(kernel.span_of(Directive::WavefrontSize32), message)
                .help("port the code to wave32, and write `.amdhsa_wavefront_size32 1`");
        } else if kernel.settings.wave_size() == 32 && kernel.settings.is_on(Directive::SharedVgprCount) {
            let message = format_args!("{} runs in wave32, which has no shared VGPRs", quoted(&kernel.name));
            findings
                .add_as(Severity::Warning, kernel.span_of(Directive::SharedVgprCount), message)
                .setting(kernel, Directive::WavefrontSize32);
        }
    }
}
