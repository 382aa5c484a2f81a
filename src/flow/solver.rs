//! The solver for all analyses. It keeps a state for each block, and replays a block to give that of a node.

use std::collections::BTreeSet;

use super::Graph;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// A domain, a join and a transfer function. Joins must come to an end.
pub trait Analysis {
    type State: Clone;

    const DIRECTION: Direction = Direction::Forward;

    /// What holds where the analysis starts: at each entry or, going backward, at the end of every block.
    fn boundary(&self, block: usize) -> Self::State;

    /// Adds what holds on another path, and tells whether that changed the state.
    fn join(&self, state: &mut Self::State, other: &Self::State) -> bool;

    fn step(&self, state: &mut Self::State, node: usize);

    /// Whether a state that has passed one block can flow into another.
    fn admits(&self, _state: &Self::State, _from: usize, _to: usize) -> bool {
        true
    }
}

/// The state on entering each block, in the direction of the analysis. `None` where no path leads.
pub struct Solution<S>(pub Vec<Option<S>>);

impl Graph<'_> {
    pub fn solve<A: Analysis>(&self, analysis: &A) -> Solution<A::State> {
        self.solve_with(analysis, |_, _| {})
    }

    /// As [`Graph::solve`], and shows the state after each pass through a block. The last for a block is final.
    /// A block that leads to no other is not passed.
    pub fn solve_with<A: Analysis>(
        &self,
        analysis: &A,
        mut passed: impl FnMut(usize, &A::State),
    ) -> Solution<A::State> {
        let is_forward = A::DIRECTION == Direction::Forward;
        let starts = |block| !is_forward || self.entries.contains(&block);
        let mut states: Vec<_> =
            (0..self.blocks.len()).map(|block| starts(block).then(|| analysis.boundary(block))).collect();
        // Taking blocks in the order of the code settles a loop before what follows it.
        let mut pending: BTreeSet<_> = (0..self.blocks.len()).filter(|&block| starts(block)).collect();
        while let Some(from) = if is_forward { pending.pop_first() } else { pending.pop_last() } {
            let block = &self.blocks[from];
            let neighbors = if is_forward { &block.successors } else { &block.predecessors };
            let Some(mut state) = states[from].as_ref().filter(|_| !neighbors.is_empty()).cloned() else { continue };
            self.pass::<A>(from, |node| analysis.step(&mut state, node));
            passed(from, &state);
            for &to in neighbors.iter().filter(|&&to| analysis.admits(&state, from, to)) {
                let has_changed = match &mut states[to] {
                    Some(known) => analysis.join(known, &state),
                    unknown => unknown.replace(state.clone()).is_none(),
                };
                if has_changed {
                    pending.insert(to);
                }
            }
        }
        Solution(states)
    }

    /// Visits each node that has a state, with that which holds before its step.
    pub fn replay<A: Analysis>(
        &self,
        analysis: &A,
        solution: &Solution<A::State>,
        mut visit: impl FnMut(&mut A::State, usize),
    ) {
        for (block, state) in solution.0.iter().enumerate() {
            let Some(mut state) = state.clone() else { continue };
            self.pass::<A>(block, |node| {
                visit(&mut state, node);
                analysis.step(&mut state, node);
            });
        }
    }

    fn pass<A: Analysis>(&self, block: usize, visit: impl FnMut(usize)) {
        let nodes = self.blocks[block].nodes.clone();
        match A::DIRECTION {
            Direction::Forward => nodes.for_each(visit),
            Direction::Backward => nodes.rev().for_each(visit),
        }
    }
}
