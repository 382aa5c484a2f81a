use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::spec::pal::WGP_MODE;

pub static RULE: Rule = Rule {
    name: "pal-wgp-mode",
    level: Severity::Warning,
    doc: "A PAL shader runs in WGP mode, but its code is built with `+cumode`.

Code for CU mode may assume that a work-group shares one L0 cache, and leave out the waits and invalidations that two
compute units need. Under PAL the front end owns WGP mode, so it stays as written whatever the target's features are.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [3, 0]
 amdpal.pipelines:
-  - .hardware_stages: {.cs: {.wgp_mode: true}}
+  - .hardware_stages: {.cs: {.wgp_mode: false}}
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s --mattr=+cumode"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(pipeline) = context.pal().filter(|pipeline| pipeline.target.cu_mode) else { return };
    for field in pipeline.layout.fields.iter().filter(|field| field.name() == WGP_MODE) {
        let mut places = pipeline.at(&field.path).cloned().into_iter().chain(pipeline.decoded(field));
        if let Some((on, stage)) = places.find(|node| node.as_number() == Some(1)).zip(field.stage) {
            findings
                .add(on.span, format_args!("`{stage}` runs in WGP mode, but the code is built with `+cumode`"))
                .help(format_args!(
                    "turn off `{WGP_MODE}`, which is bit {} of RSRC1, or build without `+cumode`",
                    field.bits()
                ));
        }
    }
}
