use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::pal::Remark;

pub static RULE: Rule = Rule {
    name: "pal-repeated-register",
    level: Severity::Warning,
    doc: "A block gives one PAL register twice, under keys that are spelt differently.

Only the legacy directive combines a register's values with OR. In YAML, llvm-mc keeps the value whose key sorts last
and drops the other.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [2, 6]
 amdpal.pipelines:
   - .registers:
-      0x2e13: 0x80
-      0x2e13 (COMPUTE_PGM_RSRC2): 0x100
+      0x2e13 (COMPUTE_PGM_RSRC2): 0x180
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for remark in context.pal_remarks() {
        let Remark::Repeated { number, lost, kept } = remark else { continue };
        let combined = lost
            .value
            .as_number()
            .zip(kept.value.as_number())
            .map(|(lost, kept)| format!(", which would be {:#x} with OR", lost | kept));
        findings
            .add(lost.key.span, format_args!("register {number:#x} is given twice, and this value is dropped"))
            .label(kept.key.span, "this one is kept")
            .help(format_args!("write one value{}", combined.unwrap_or_default()));
    }
}
