use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Value;
use crate::pal;
use crate::spec::pal::{SCRATCH_ENABLE, SCRATCH_SIZE};

pub static RULE: Rule = Rule {
    name: "pal-mismatch",
    level: Severity::Warning,
    doc: "A key of PAL metadata and a register say different things.

The wave size, the LDS size and the work-group's size can stand in both. PAL takes the wave size from the key, and the
others from the register. This rule also finds a stage that has a scratch size while its scratch memory is off.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [2, 6]
 amdpal.pipelines:
   - .hardware_stages: {.cs: {.lds_size: 1024}}
     .registers:
-      0x2e13 (COMPUTE_PGM_RSRC2): 0
+      0x2e13 (COMPUTE_PGM_RSRC2): 0x10000    // two blocks of LDS
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(pipeline) = context.pal() else { return };
    for (field, stated) in pipeline.stated().filter(|(field, _)| !field.is_count() && field.mask() != 0) {
        let Some(((bits, _), stored)) = pipeline.bits(field).zip(pipeline.decoded(field)) else { continue };
        if pipeline.codec(field).encode(field, stated).is_some_and(|needed| needed != bits) {
            findings.add(stated.span, pal::disagreement(field, stated, &stored)).label(stored.span, field.place());
        }
    }
    for (stage, _) in pipeline.stages() {
        let size = pipeline.key(stage, SCRATCH_SIZE).filter(|size| size.as_number() > Some(0));
        if let Some((size, enable)) =
            size.zip(pipeline.effective(stage, SCRATCH_ENABLE)).filter(|(_, it)| it.value == Value::Boolean(false))
        {
            findings
                .add(
                    size.span,
                    format_args!("`{stage}` has {} bytes of scratch memory, but that is not enabled", size.value),
                )
                .label(enable.span, "`.scratch_en`, which is bit 0 of RSRC2, is off");
        }
    }
}
