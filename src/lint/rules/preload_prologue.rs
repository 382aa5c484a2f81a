use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::field::ENTRY_ALIGNMENT;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "preload-prologue",
    level: Severity::Warning,
    doc: "A kernel preloads arguments, but has no 256-byte prologue.

Firmware that preloads enters the kernel 256 bytes after its label. Older firmware enters at the label, where the
code must load the same SGPRs itself. So a kernel starts with those loads, an `s_branch` to its body, and `.p2align 8`.
gfx125x needs none of this.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const PRELOAD: Directive = Directive::UserSgprKernargPreloadLength;
    for (kernel, code) in context
        .with_code()
        .filter(|(kernel, _)| kernel.settings.is_on(PRELOAD) && context.has(Features::PRELOAD_PROLOGUE))
    {
        if let Some(prologue) = code.usage.prologue().filter(|it| !it.has_second_entry || it.early_body.is_some()) {
            let problem = match prologue.early_body {
                Some(offset) => format!("its prologue ends after {offset}"),
                None => "has no prologue of that size".to_owned(),
            };
            let message = format_args!(
                "{} is entered {ENTRY_ALIGNMENT} bytes after its label, but {problem}",
                quoted(&kernel.name)
            );
            findings
                .add(kernel.span_of(PRELOAD), message)
                .label(code.span, "the code starts here")
                .help("start with loads of the preloaded SGPRs, `s_waitcnt lgkmcnt(0)`, `s_branch .Lbody` and `.p2align 8`, and put `.Lbody:` after them");
        }
    }
}
