use crate::diagnostic::Severity;
use crate::flow::hazard::needless_nops;
use crate::flow::{Exit, Waits};
use crate::lint::{Context, Findings, Rule};
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "needless-wait",
    level: Severity::Note,
    doc: "A wait or an `s_nop` protects nothing. This rule runs only when it is named, as in `--warn needless-wait`.

A wait is reported if, on every path, its counters are already as low as it asks. An `s_nop` is reported, up to gfx950,
if no hazard needs it. It may still serve to align code, or to break a clause for XNACK, so there is no fix.
Kernels that call other functions or have an unknown jump are not checked.",
    example: "
 ds_load_b32 v1, v0
 s_waitcnt lgkmcnt(0)
 v_mov_b32 v2, v1
-s_waitcnt lgkmcnt(0)
 $ amdhsa check k.s --mcpu gfx1100 --warn needless-wait",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if !context.options.levels.names(RULE.name) {
        return;
    }
    for (kernel, graph) in context.graphs() {
        let is_whole = ![Exit::Call, Exit::Jump, Exit::Undecoded].into_iter().any(|exit| graph.has_exit(exit));
        let Some(waits) = Waits::new(graph).filter(|_| kernel.is_some() && is_whole) else { continue };
        for wait in waits.needless() {
            findings.add(context.node(graph, wait), "no operation that this waits for can be in flight");
        }
        if !context.has(Features::WAVE32) {
            for nop in needless_nops(graph, context.processor().instructions) {
                findings.add(context.node(graph, nop), "no hazard needs these wait states");
            }
        }
    }
}
