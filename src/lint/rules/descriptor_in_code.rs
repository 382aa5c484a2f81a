use crate::diagnostic::{Severity, quoted};
use crate::edit;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "descriptor-in-code",
    level: Severity::Warning,
    doc: "A kernel descriptor lies in an executable section.

Descriptors belong in `.rodata`. Among code, disassemblers and profilers take one for instructions, and so does a wave
that runs on into it.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .globl k
 .p2align 8
 k: s_endpgm
+.rodata
 .p2align 6
 .amdhsa_kernel k
   .amdhsa_next_free_vgpr 8
   .amdhsa_next_free_sgpr 8
 .end_amdhsa_kernel
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (name, block) in context.placed_blocks() {
        if let Some(section) = context.section(block.place).filter(|section| section.is_executable()) {
            findings
                .add(
                    block.span,
                    format_args!("the descriptor of {} is in {}, among the code", quoted(name), quoted(&section.name)),
                )
                .help("put `.rodata` and `.p2align 6` before the block, and `.text` before any code after it")
                .fix(|| Some(edit::move_to_rodata(block, context.sources)));
        }
    }
}
