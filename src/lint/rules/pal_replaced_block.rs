use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::pal::Remark;

pub static RULE: Rule = Rule {
    name: "pal-replaced-block",
    level: Severity::Warning,
    doc: "PAL metadata replaces what the source gave before it.

An object has one PAL note. An `.amdgpu_pal_metadata` block drops all earlier PAL metadata. The legacy directive keeps
an earlier block's registers, and drops its other keys.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
-.amd_amdgpu_pal_metadata 0x2e13, 0x80
 .amdgpu_pal_metadata
 amdpal.version: [2, 6]
 amdpal.pipelines:
   - .registers:
       0x2e12: 0
+      0x2e13: 0x80
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for remark in context.pal_remarks() {
        let &Remark::Replaced { lost, by, keeps_registers } = remark else { continue };
        let (message, label) = match keeps_registers {
            true => ("this directive makes the note a legacy one", "only the registers of this block are kept"),
            false => ("this block replaces the PAL metadata before it", "none of this reaches the note"),
        };
        findings.add(by, message).label(lost, label).help("put all of it in one block");
    }
}
