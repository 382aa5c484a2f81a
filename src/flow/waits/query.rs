//! What an editor asks about one instruction: where it is counted, and what it waits for.

use std::collections::BTreeSet;

use super::{Guard, Waits};
use crate::flow::Analysis;
use crate::spec::counter::Queue;

/// The nodes whose operations may be in flight at a wait, on the counters that it names.
#[derive(Default)]
pub struct Awaited {
    /// Those that have surely ended after it.
    pub retired: BTreeSet<usize>,
    pub left: BTreeSet<usize>,
    /// Whether a path from an entry is known to lead there.
    pub is_reached: bool,
}

impl Waits<'_> {
    /// The queues that a node puts an operation into.
    pub fn queues(&self, node: usize) -> Vec<Queue> {
        let events = self.effect(node, false).into_iter().flat_map(|effect| &effect.events);
        events.filter_map(|&event| self.counting.queues[event as usize]).collect()
    }

    pub fn awaited(self, wait: usize) -> Awaited {
        let (waits, mut awaited) = (Self { follows_all: true, ..self }, Awaited::default());
        let block = waits.graph.block_of(wait);
        let Some(mut state) = waits.graph.solve(&waits).swap_remove(block) else { return awaited };
        (waits.graph.blocks[block].nodes.start..wait).for_each(|node| waits.step(&mut state, node));
        let before = state.pending.clone();
        waits.step(&mut state, wait);
        // Every operation has one entry that guards nothing.
        let operations = before.iter().filter(|pending| pending.guard == Guard::Nothing);
        for pending in operations.filter(|pending| waits.count_at(wait, pending.queue.counter).is_some()) {
            let is_left = state.pending.iter().any(|kept| kept.key() == pending.key());
            if is_left { &mut awaited.left } else { &mut awaited.retired }.insert(pending.node as usize);
        }
        awaited.retired.retain(|node| !awaited.left.contains(node));
        Awaited { is_reached: true, ..awaited }
    }
}
