use crate::diagnostic::{Severity, quoted};
use crate::flow::{IdRead, Needed};
use crate::isa::Operation;
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "workitem-id-not-enabled",
    level: Severity::Warning,
    doc: "The code reads a Y or Z work-item id that the wave does not start with.

`.amdhsa_system_vgpr_workitem_id` defaults to X alone. The ids arrive in v0, v1 and v2, except on gfx90a and its
successors and from gfx11, where they are 10-bit fields of v0. A read counts if no path writes the register
before it. Many kernels unpack all three fields and use only X, which is a note.",
    example: "
 ds_write_b32 v0, v1    // v1 is to hold the Y id
+.amdhsa_system_vgpr_workitem_id 1
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const ID: Directive = Directive::SystemVgprWorkitemId;
    let is_packed = context.has(Features::PACKED_WORKITEM_IDS);
    for kernel in context.kernels() {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let (name, enabled) = (quoted(&kernel.name), kernel.settings.get(ID));
        // A compiler inserts bits into a register that holds nothing yet.
        let is_insertion =
            |read: &IdRead| context.is_compiled() && !read.packed && graph.instruction(read.node).narrows();
        let reads = || uses.id_reads.iter().rev().filter(|read| !is_insertion(read));
        let span_of = |read: &IdRead| match read.packed {
            true => context.node(graph, read.node),
            false => context.node_operand(graph, read.node, read.operand),
        };
        let axis = |dimension| if dimension == 1 { 'Y' } else { 'Z' };
        if let Some(read) = reads()
            .filter(|read| read.packed == is_packed && read.dimension > enabled)
            .max_by_key(|read| read.dimension)
        {
            let is_discarded = read.packed && context.needed(kernel).is_some_and(|it| is_discarded(&it, read.node));
            findings
                .add_as(
                    if is_discarded { Severity::Note } else { Severity::Warning },
                    span_of(read),
                    format_args!("{name} reads the {} work-item id, which is not enabled", axis(read.dimension)),
                )
                .setting(kernel, ID)
                .help(format_args!("`{ID}` must be at least {}", read.dimension))
                .fix(|| context.set(kernel, ID, read.dimension));
        } else if let Some(read) = reads().rfind(|read| read.packed != is_packed && read.dimension <= enabled) {
            let home = if is_packed {
                format!("bits {0}0-{0}9 of v0", read.dimension)
            } else {
                format!("v{}", read.dimension)
            };
            findings
                .add(
                    span_of(read),
                    format_args!(
                        "{name} looks for the {} work-item id here, but {} has it in {home}",
                        axis(read.dimension),
                        context.processor().name
                    ),
                )
                .setting(kernel, ID);
        }
    }
}

/// Whether a node's result has no effect, and is only unpacked further or overwritten.
fn is_discarded(needed: &Needed, node: usize) -> bool {
    let graph = needed.graph;
    let Some(result) = graph.dependences(node).results().next() else { return false };
    let discards = |later: usize| {
        let mut uses = graph.named_registers(later).iter().filter(|it| it.register.overlaps(result)).peekable();
        uses.peek().is_some()
            && (graph.instruction(later).operation() == Some(Operation::ShiftRight)
                || uses.all(|it| !it.access.reads()))
    };
    (node + 1..graph.nodes.len()).any(discards)
        && needed.trace(graph.block_of(node), node + 1, result, |_| false).is_none()
}
