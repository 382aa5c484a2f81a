use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::module::EntryPoint;
use crate::spec::field::{ENTRY_OFFSET, SYMBOL_SUFFIX};

pub static RULE: Rule = Rule {
    name: "entry-offset",
    level: Severity::Error,
    doc: "The entry offset of a descriptor does not lead to the kernel's code.

A wave starts at the descriptor's address plus this offset, and no loader checks it. It goes wrong when the bytes of a
descriptor are copied in from elsewhere. If it leads to code, but not to the function of the kernel's name, this is a
warning.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
 .globl k, k.kd
 .p2align 8
 k: s_endpgm
 .rodata
 .p2align 6
 .type k.kd, @object
 k.kd:
-  .quad 0, 0, 0x1100, 0, 0, 0, 0, 0
+  .quad 0, 0, k@rel64 - k.kd, 0, 0, 0, 0, 0
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, placement) in context.placements() {
        let (name, span) = (quoted(&kernel.name), kernel.span_of_bytes(ENTRY_OFFSET));
        let finding = match placement.entry {
            EntryPoint::Unset => {
                findings.add(span, format_args!("the entry offset of {name} is 0, so it would run its own descriptor"))
            }
            EntryPoint::NoCode(address) => findings
                .add(span, format_args!("the entry offset of {name} leads to {address:#x}, where there is no code")),
            EntryPoint::Code(start) if placement.function.is_some_and(|function| function != start.address) => findings
                .add_as(
                    Severity::Warning,
                    span,
                    format_args!(
                        "the entry offset of {name} leads to {:#x}, which is not where its function starts",
                        start.address
                    ),
                ),
            EntryPoint::Code(_) | EntryPoint::Elsewhere => continue,
        };
        if let Some(function) = placement.function {
            let offset = function.wrapping_sub(placement.position.address) as i64;
            finding.help(format_args!("its function is at {function:#x}, which is an offset of {offset}"));
        } else if context.form().is_none() {
            finding.help(format_args!("write bytes 16 to 23 as `.quad {0}@rel64 - {0}{SYMBOL_SUFFIX}`", kernel.name));
        }
    }
}
