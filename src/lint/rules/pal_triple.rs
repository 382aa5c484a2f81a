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
    example: r#"
-.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
+.amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [3, 0]
 amdpal.pipelines: [{.type: Cs}]
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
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
