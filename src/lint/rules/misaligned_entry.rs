use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule, alignment};
use crate::module::EntryPoint;
use crate::spec::field::{ENTRY_ALIGNMENT, ENTRY_OFFSET};

pub static RULE: Rule = Rule {
    name: "misaligned-entry",
    level: Severity::Error,
    doc: "A kernel's code does not start at a multiple of 256 bytes, or not in a section for code.

The hardware drops the low bits of the address, and starts in whatever lies before the kernel. The assembler, the
linker and the loader all let this through. If the kernel starts its section but no `.p2align 8` tells the linker,
this is a warning.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 helper: s_setpc_b64 s[30:31]
 .globl k
+.p2align 8
 k: s_endpgm
 .rodata
 .p2align 6
 .amdhsa_kernel k
   .amdhsa_next_free_vgpr 8
   .amdhsa_next_free_sgpr 8
 .end_amdhsa_kernel
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, placement) in context.placements() {
        if let EntryPoint::Code(start) = placement.entry {
            let what = format_args!("the code of {}", quoted(&kernel.name));
            alignment::check_binary(findings, &what, (start, kernel.span_of_bytes(ENTRY_OFFSET)), ENTRY_ALIGNMENT);
        }
    }
    for (name, entry) in context.placed_blocks().filter_map(|(name, block)| Some((name, block.entry.as_ref()?))) {
        match context.section(entry.place) {
            Some(section) if !section.is_executable() => {
                let message = format_args!(
                    "the code of {} is in {}, which is not executable",
                    quoted(name),
                    quoted(&section.name)
                );
                findings.add(entry.span, message).help("put `.text` before it");
            }
            _ => alignment::check(
                context,
                findings,
                &|| format!("the code of {}", quoted(name)),
                (entry.place, entry.span),
                ENTRY_ALIGNMENT,
            ),
        }
    }
}
