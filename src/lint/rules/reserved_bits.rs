use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "reserved-bits",
    level: Severity::Warning,
    doc: "A descriptor in a binary, or written as data, has bits set that no directive of its processor can set.

Such bits are reserved, or are the firmware's to fill in, and must be 0. The descriptor may have been written for
another processor, or edited by hand. On gfx10 and later the field of the SGPR count is reserved too, but ROCm's own
builds fill it in, so it is not reported.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
 .globl k, k.kd
 .p2align 8
 k: s_endpgm
 .rodata
 .p2align 6
 .type k.kd, @object
 k.kd:
   .quad 0, 0, k@rel64 - k.kd, 0, 0, 0
-  .long 0x40000000, 0, 0, 0    // MEM_ORDERED is for gfx10 and later
+  .long 0, 0, 0, 0
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for kernel in context.kernels().filter(|kernel| kernel.block().is_none()) {
        for bits in kernel.descriptor.iter().flat_map(|descriptor| descriptor.reserved_bits(context.module.target)) {
            let (name, span) = (quoted(&kernel.name), kernel.span_of_bytes(bits.bytes.clone()));
            findings.add(span, format_args!("{name} has reserved bits set: {bits}"));
        }
    }
}
