use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "duplicate-kernel-name",
    level: Severity::Error,
    doc: "Two metadata entries have the same `.name`.

HIP looks kernels up by this name and keeps the last entry, so the other kernel cannot be launched. A name that only
differs from the kernel's symbol is a note.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .irp name, add, sub
   .amdhsa_kernel \name
     .amdhsa_next_free_vgpr 8
     .amdhsa_next_free_sgpr 8
   .end_amdhsa_kernel
 .endr
 .amdgpu_metadata
 amdhsa.kernels:
   - {.name: add, .symbol: add.kd}
-  - {.name: add, .symbol: sub.kd}
+  - {.name: sub, .symbol: sub.kd}
 .end_amdgpu_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let mut seen = rustc_hash::FxHashMap::default();
    for &(entry, kernel) in &context.entries {
        let Some((node, name)) = entry.get(Key::Name).and_then(|node| Some((node, node.as_str()?))) else { continue };
        if let Some(first) = seen.insert(name, node.span) {
            findings
                .add(node.span, format_args!("two entries are named {}", quoted(name)))
                .label(first, "HIP drops this one");
        } else if let Some(kernel) = kernel.filter(|kernel| kernel.name != name) {
            let message = format_args!("HIP finds {} under the name {}", quoted(&kernel.name), quoted(name));
            findings.add_as(Severity::Note, node.span, message).label(kernel.span, "the kernel");
        }
    }
}
