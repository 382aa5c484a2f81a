use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::source::Span;
use crate::spec::pal::OPENER;
use crate::spec::target::Os;

pub static RULE: Rule = Rule {
    name: "pal-triple",
    level: Severity::Warning,
    doc: "A source for HSA has PAL metadata.

llvm-mc takes the block, and writes its note beside any for HSA. The triple is HSA's unless `.amdgcn_target` or
`--triple` says otherwise.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let first = context.module.text().and_then(|text| text.pal.blocks.first());
    if let Some(&block) = first.filter(|_| context.module.target.os != Os::Pal) {
        let opener = Span { end: block.start + OPENER.len() as u32, ..block };
        findings
            .add(opener, format_args!("this is PAL metadata, but the triple is `{}`", context.module.target.os))
            .help(format_args!("give `{}` in `.amdgcn_target` or with `--triple`", Os::Pal));
    }
}
