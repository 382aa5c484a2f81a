use crate::diagnostic::Severity;
use crate::flow::{Overwrite, scc_overwrites};
use crate::isa::{Class, Scalar};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "overwritten-scc",
    level: Severity::Warning,
    doc: "A comparison or a carry is lost, because another instruction writes SCC before it is used.

Most scalar arithmetic writes SCC in passing, so the branch, select or `s_addc_u32` then takes that instead. Moves and
multiplications leave SCC alone.",
    example: "
-s_cmp_eq_u32 s0, 0
 s_lshl_b32 s1, s0, 2
+s_cmp_eq_u32 s0, 0
 s_cselect_b32 s2, s1, 1
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (_, graph) in context.graphs() {
        for Overwrite { producer, overwriter, consumer } in scc_overwrites(graph) {
            let is_comparison = graph.instruction(producer).class() == Class::Compare;
            // A compiler puts the halves of a sum in any registers, so the later sum may well be the low half.
            let is_sum = matches!(graph.instruction(overwriter).scalar(), Some(Scalar::Add | Scalar::Subtract));
            if context.is_compiled() && is_sum && !is_comparison {
                continue;
            }
            let lost = if is_comparison { "comparison" } else { "carry" };
            findings
                .add(context.node(graph, overwriter), format_args!("this overwrites SCC before a {lost} in it is used"))
                .label(context.node(graph, producer), format_args!("nothing reads this {lost}"))
                .label(context.node(graph, consumer), "this reads SCC")
                .help(format_args!("move the instruction before the {lost}, or after its use"));
        }
    }
}
