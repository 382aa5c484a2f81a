//! The distances that one instruction must keep from those shortly before it, whether or not it keeps them.

use super::relation::Pair;
use super::rows::{Ticks, add};
use super::{Breach, step};
use crate::flow::Graph;
use crate::spec::hazard::{HAZARDS, Hazard, Standing};
use crate::spec::instruction_set::Sets;

/// More instructions than any count of wait states.
const REACH: usize = 24;

/// The nearest producer for each row that a distance cures, in the code that falls through to a node.
/// A shortfall's `given` may be enough.
pub fn nearby(graph: &Graph, set: Sets, consumer: usize) -> Vec<Breach> {
    let traits = |node: usize| graph.instruction(node).traits(graph.registers(node));
    let (own, mut ticks, mut found) = (traits(consumer), Ticks::default(), Vec::new());
    let applies = |it: &&Hazard| it.sets.contains(set) && it.standing > Standing::Precaution && it.across.is_empty();
    let mut rows: Vec<_> = HAZARDS.iter().filter(applies).filter(|hazard| hazard.consumer.matches(own)).collect();
    let falls_through = |&node: &usize| {
        let (block, next) = (graph.block_of(node), graph.block_of(node + 1));
        block == next || graph.blocks[block].successors.contains(&next)
    };
    for producer in (0..consumer).rev().take(REACH).take_while(falls_through) {
        let (instruction, earlier) = (graph.instruction(producer), traits(producer));
        let pair = Pair { graph, producer, consumer, passes: instruction.passes(graph.registers(producer)) };
        rows.retain(|&hazard| {
            let breach = || pair.breach(hazard, Ticks::default(), || (producer + 1..consumer).collect());
            let Some(mut breach) = hazard.producer.matches(earlier).then(breach).flatten() else {
                return !hazard.ended_by.iter().any(|&ending| earlier.contains(ending));
            };
            breach.shortfall.iter_mut().for_each(|shortfall| shortfall.given = ticks[shortfall.clock as usize]);
            found.push(breach);
            false
        });
        ticks = add(ticks, step::ticks(earlier, instruction.wait_states()));
    }
    found
}
