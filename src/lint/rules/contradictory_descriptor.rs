use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "contradictory-descriptor",
    level: Severity::Error,
    doc: "The fields of a descriptor in a binary, or written as data, contradict each other.

For example, it enables more user SGPRs than it counts, or its AGPRs start beyond its VGPRs. In a block, the same values
are a hard error.",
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
-  .long 0, 0, 8, 0    // the kernarg pointer, but no user SGPRs
+  .long 0, 2 << 1, 8, 0
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for kernel in context.kernels().filter(|kernel| kernel.block().is_none()) {
        for error in
            kernel.settings.iter().filter_map(|(directive, value)| kernel.settings.admit(directive, value.into()).err())
        {
            findings.add(kernel.span_of(error.directive), format_args!("in {}, {error}", quoted(&kernel.name)));
        }
    }
}
