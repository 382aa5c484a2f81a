use crate::diagnostic::{Severity, quoted};
use crate::flow::{Block, Exit, Graph};
use crate::isa::Class;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "missing-endpgm",
    level: Severity::Warning,
    doc: "A path through a kernel reaches the end of its code, or its padding, without `s_endpgm`.

The wave then runs whatever lies there: another kernel, padding or data. A path that ends in a trap or a call is not
reported, since those need not return. Compiler output ends so where its source cannot be reached, and is reported
only if it has branches and stores but no end at all.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .globl k
 .p2align 8
 k: v_mov_b32 v0, 0
+   s_endpgm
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
    if context.has_gaps() {
        return;
    }
    for (kernel, graph) in context.graphs() {
        let Some(kernel) = kernel else { continue };
        if context.is_compiled() && !has_lost_its_end(graph) {
            continue;
        }
        let ends = graph.blocks.iter().filter(|block| block.is_reachable && runs_on(graph, block));
        let Some(last) = ends.filter_map(|block| last_work(graph, block)).next() else { continue };
        findings
            .add(context.node(graph, last), format_args!("a wave can run past the end of {}", quoted(&kernel.name)))
            .help("end the path that leads on from here with `s_endpgm`, or branch to one");
    }
}

/// A compiled kernel that stores results under a condition, and has no end at all, has been edited.
fn has_lost_its_end(graph: &Graph) -> bool {
    let has = |class| graph.has_instruction(|it| it.class() == class);
    has(Class::Store) && has(Class::ConditionalBranch) && !has(Class::End) && !has(Class::Trap)
}

fn runs_on(graph: &Graph, block: &Block) -> bool {
    block.exit == Some(Exit::FallsOff) || graph.instruction(block.last()).class() == Class::Illegal
}

/// The last instruction before the padding, unless it need not return.
fn last_work(graph: &Graph, block: &Block) -> Option<usize> {
    let class = |node: usize| graph.instruction(node).class();
    let last = block.nodes.clone().rfind(|&node| !matches!(class(node), Class::Nop | Class::Illegal | Class::Wait));
    let last = last.or_else(|| Some(graph.blocks[*block.predecessors.first()?].last())).unwrap_or(block.nodes.start);
    (!matches!(class(last), Class::Trap | Class::Call)).then_some(last)
}
