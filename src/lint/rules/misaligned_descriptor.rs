use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule, alignment};
use crate::spec::field::DESCRIPTOR_ALIGNMENT;

pub static RULE: Rule = Rule {
    name: "misaligned-descriptor",
    level: Severity::Error,
    doc: "A kernel descriptor does not lie at a multiple of 64 bytes.

llvm-mc puts the descriptor wherever its block stands. If it starts its section but no `.p2align 6` tells the linker,
this is a warning.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .globl k
 .p2align 8
 k: s_endpgm
 .rodata
 scale: .float 0.5
+.p2align 6
 .amdhsa_kernel k
   .amdhsa_next_free_vgpr 8
   .amdhsa_next_free_sgpr 8
 .end_amdhsa_kernel
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, placement) in context.placements() {
        let what = format_args!("the descriptor of {}", quoted(&kernel.name));
        alignment::check_binary(findings, &what, (placement.position, kernel.span), DESCRIPTOR_ALIGNMENT);
    }
    for (name, block) in context.placed_blocks() {
        let what = || format!("the descriptor of {}", quoted(name));
        alignment::check(context, findings, &what, (block.place, block.span), DESCRIPTOR_ALIGNMENT);
    }
}
