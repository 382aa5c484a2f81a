//! Looks back from an instruction, along every path, for as long as a hazard can last.

use super::Breach;
use super::relation::Pair;
use super::rows::{Mask, Rows, Ticks, add};
use super::step::Steps;
use crate::flow::{Exit, Graph};

/// How far a search has come on one path.
#[derive(Clone, Copy)]
struct Cursor {
    /// The rows that are not over.
    live: Mask,
    /// The rows for which the path has what must stand between the two sides.
    bridged: Mask,
    ticks: Ticks,
}

/// A search's entry into a block.
#[derive(Clone, Copy)]
struct Visit {
    block: usize,
    /// The node before which it starts.
    end: usize,
    cursor: Cursor,
    /// The visit that it came from.
    parent: Option<usize>,
    /// The previous visit to the same block.
    sibling: Option<usize>,
}

pub struct Search<'a> {
    graph: &'a Graph<'a>,
    pub rows: Rows,
    pub steps: Steps,
    /// Those of the current search, which are also its queue.
    visits: Vec<Visit>,
    /// For each block, the index of its latest visit. Entries of earlier searches are left, and told by their block.
    latest: Vec<usize>,
    /// Whether a wave may get to blocks that no edge leads to.
    has_gaps: bool,
}

impl Cursor {
    /// Whether it would find all that the other can find.
    fn covers(self, other: Self) -> bool {
        other.live & !self.live == 0
            && other.bridged & other.live & !self.bridged == 0
            && self.ticks.iter().zip(other.ticks).all(|(&own, other)| own <= other)
    }
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph<'a>, rows: Rows, steps: Steps) -> Self {
        let has_gaps = [Exit::Jump, Exit::Call, Exit::Undecoded].into_iter().any(|exit| graph.has_exit(exit));
        let has_gaps = has_gaps || !graph.resumptions.is_empty();
        Self { graph, rows, steps, visits: Vec::new(), latest: vec![0; graph.blocks.len()], has_gaps }
    }

    fn can_run(&self, block: usize) -> bool {
        self.has_gaps || self.graph.blocks[block].is_reachable
    }

    /// The worst hazard among some rows of which a node is the consumer.
    #[inline]
    pub fn run(&mut self, block: usize, consumer: usize, rows: Mask) -> Option<Breach> {
        let live = self.steps[consumer].roles.consumes & rows;
        (live != 0 && self.can_run(block)).then(|| self.look_back(block, consumer, live))?
    }

    fn look_back(&mut self, block: usize, consumer: usize, live: Mask) -> Option<Breach> {
        let cursor = Cursor { live, bridged: self.rows.direct, ticks: Ticks::default() };
        self.visits.clear();
        self.visits.push(Visit { block, end: consumer, cursor, parent: None, sibling: None });
        let mut worst = None;
        let mut next = 0;
        while next < self.visits.len() {
            if let Some(cursor) = self.scan(next, consumer, &mut worst) {
                for &predecessor in &self.graph.blocks[self.visits[next].block].predecessors {
                    // What a called function runs is not seen, so no path is known through it.
                    if self.can_run(predecessor) && self.graph.blocks[predecessor].exit != Some(Exit::Call) {
                        self.enter(predecessor, cursor, next);
                    }
                }
            }
            next += 1;
        }
        worst
    }

    /// Goes back to the start of a visit's block. `None` if every hazard is over before that.
    fn scan(&self, visit: usize, consumer: usize, worst: &mut Option<Breach>) -> Option<Cursor> {
        let Visit { block, end, mut cursor, .. } = self.visits[visit];
        let (start, later) = (self.graph.blocks[block].nodes.start, self.steps[consumer]);
        for producer in (start..end).rev() {
            let step = &self.steps[producer];
            let related = if step.may_conflict(&later) { Mask::MAX } else { self.rows.unrelated };
            let candidates = step.roles.produces & cursor.live & cursor.bridged & related;
            if candidates != 0 {
                self.judge(
                    candidates,
                    Pair { graph: self.graph, producer, consumer, passes: step.passes },
                    cursor.ticks,
                    visit,
                    worst,
                );
            }
            cursor.ticks = add(cursor.ticks, step.ticks);
            cursor.bridged |= step.roles.bridges;
            cursor.live &= !step.roles.ends & self.rows.within(cursor.ticks);
            if cursor.live == 0 {
                return None;
            }
        }
        Some(cursor)
    }

    fn enter(&mut self, block: usize, cursor: Cursor, parent: usize) {
        // The first visit starts within its block, so it covers no other.
        let sibling = Some(self.latest[block]).filter(|&index| index > 0);
        let sibling = sibling.filter(|&index| self.visits.get(index).is_some_and(|visit| visit.block == block));
        let mut earlier = std::iter::successors(sibling, |&index| self.visits[index].sibling);
        if earlier.any(|index| self.visits[index].cursor.covers(cursor)) {
            return;
        }
        self.latest[block] = self.visits.len();
        self.visits.push(Visit {
            block,
            end: self.graph.blocks[block].nodes.end,
            cursor,
            parent: Some(parent),
            sibling,
        });
    }

    fn judge(&self, candidates: Mask, pair: Pair, ticks: Ticks, visit: usize, worst: &mut Option<Breach>) {
        for hazard in self.rows.iter(candidates) {
            let Some(breach) = pair.breach(hazard, ticks, || self.between(visit, pair.producer)) else { continue };
            if worst.as_ref().is_none_or(|worst| breach.gravity() > worst.gravity()) {
                *worst = Some(breach);
            }
        }
    }

    /// The nodes after a producer, up to the consumer.
    fn between(&self, visit: usize, producer: usize) -> Vec<usize> {
        let Visit { end, parent, .. } = self.visits[visit];
        let later = std::iter::successors(parent, |&index| self.visits[index].parent).map(|index| self.visits[index]);
        (producer + 1..end)
            .chain(later.flat_map(|visit| self.graph.blocks[visit.block].nodes.start..visit.end))
            .collect()
    }
}
