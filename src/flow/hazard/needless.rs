//! Finds the `s_nop` that no hazard needs.

use super::rows::Mask;
use super::search::Search;
use super::step;
use crate::flow::Graph;
use crate::isa::{Class, Unit};
use crate::spec::hazard::Standing;
use crate::spec::instruction_set::Sets;

/// More instructions than any hazard lasts for.
const REACH: usize = 24;

/// The nops that can all go together. One that stands shortly before a branch is taken to be needed.
pub fn needless_nops(graph: &Graph, set: Sets) -> Vec<usize> {
    let (rows, steps) = step::summarize(graph, set, Standing::Precaution);
    let mut search = Search::new(graph, rows, steps);
    let mut needless = Vec::new();
    for (index, block) in graph.blocks.iter().enumerate().filter(|(_, block)| block.is_reachable) {
        let is_last = block.successors.is_empty() && block.exit == Some(crate::flow::Exit::End);
        for nop in block.nodes.clone().filter(|nop| is_last || nop + REACH < block.nodes.end) {
            let instruction = graph.instruction(nop);
            if (instruction.unit(), instruction.class()) != (Unit::Scalar, Class::Nop) {
                continue;
            }
            let ticks = std::mem::take(&mut search.steps.own(nop).ticks);
            if (nop + 1..block.nodes.end).take(REACH).any(|consumer| search.run(index, consumer, Mask::MAX).is_some()) {
                search.steps.own(nop).ticks = ticks;
            } else {
                needless.push(nop);
            }
        }
    }
    needless
}
