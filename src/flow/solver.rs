//! The solver for all analyses. Only loops are passed more than once, and a state is kept only until its block is done.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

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

    /// What a forward analysis takes to hold after a statement that could not be read. `None` starts no path there.
    fn resumption(&self) -> Option<Self::State> {
        None
    }

    /// Whether it starts at a block that is no entry, too.
    fn starts_at(&self, _block: usize) -> bool {
        false
    }

    /// Adds what holds on another path, and tells whether that changed the state.
    fn join(&self, state: &mut Self::State, other: &Self::State) -> bool;

    fn step(&self, state: &mut Self::State, node: usize);

    /// Takes a state through a block. A loop is passed many times, so an analysis may know a quicker way.
    fn pass(&self, state: &mut Self::State, graph: &Graph, block: usize) {
        graph.each_node(block, Self::DIRECTION, |node| self.step(state, node));
    }

    /// Whether a state that has passed one block can flow into another.
    fn admits(&self, _state: &Self::State, _from: usize, _to: usize) -> bool {
        true
    }
}

struct Solver<'a, A: Analysis> {
    graph: &'a Graph<'a>,
    analysis: &'a A,
    /// On entering each block, by its rank: its place in the order of the analysis.
    states: Vec<Option<Box<A::State>>>,
}

impl Graph<'_> {
    /// The state on entering each block, in the direction of the analysis. `None` where no path leads.
    pub fn solve<A: Analysis>(&self, analysis: &A) -> Vec<Option<A::State>> {
        let mut states = vec![None; self.blocks.len()];
        self.replay_blocks(analysis, |state, block| {
            states[block] = Some(state.clone());
            analysis.pass(state, self, block);
        });
        states
    }

    /// Visits once each node that a path leads to, with the state that holds before its step.
    pub fn replay<A: Analysis>(&self, analysis: &A, mut visit: impl FnMut(&mut A::State, usize)) {
        self.replay_blocks(analysis, |state, block| {
            self.each_node(block, A::DIRECTION, |node| {
                visit(state, node);
                analysis.step(state, node);
            });
        });
    }

    /// Has `pass` take the final state of each block through that block, in the place of [`Analysis::step`].
    pub fn replay_blocks<A: Analysis>(&self, analysis: &A, mut pass: impl FnMut(&mut A::State, usize)) {
        let mut solver = Solver { graph: self, analysis, states: vec![None; self.blocks.len()] };
        let mut loops = solver.loops().into_iter().peekable();
        let mut settled = 0;
        for rank in 0..self.blocks.len() {
            if let Some(ranks) = loops.next_if(|ranks| ranks.start == rank) {
                settled = ranks.end;
                solver.settle(ranks);
            } else if rank >= settled {
                solver.start(rank);
            }
            let Some(mut state) = solver.states[rank].take() else { continue };
            pass(&mut state, solver.block(rank));
            if rank >= settled {
                solver.spread(state, rank, |_| {});
            }
        }
    }

    #[inline]
    fn each_node(&self, block: usize, direction: Direction, visit: impl FnMut(usize)) {
        let nodes = self.blocks[block].nodes.clone();
        match direction {
            Direction::Forward => nodes.for_each(visit),
            Direction::Backward => nodes.rev().for_each(visit),
        }
    }
}

impl<A: Analysis> Solver<'_, A> {
    const IS_FORWARD: bool = matches!(A::DIRECTION, Direction::Forward);

    /// Turns a position in the graph's order into a rank, and back.
    fn turn(&self, index: usize) -> usize {
        if Self::IS_FORWARD { index } else { self.states.len() - 1 - index }
    }

    fn block(&self, rank: usize) -> usize {
        self.graph.order.blocks[self.turn(rank)]
    }

    fn loops(&self) -> Vec<Range<usize>> {
        let loops = self.graph.order.loops.iter();
        match A::DIRECTION {
            Direction::Forward => loops.cloned().collect(),
            Direction::Backward => loops.rev().map(|it| self.turn(it.end - 1)..self.turn(it.start) + 1).collect(),
        }
    }

    /// Adds what holds where the analysis starts.
    fn start(&mut self, rank: usize) {
        let block = self.block(rank);
        let boundary = match !Self::IS_FORWARD || self.graph.entries.contains(&block) || self.analysis.starts_at(block)
        {
            true => Some(self.analysis.boundary(block)),
            false => self.graph.resumes_at(block).then(|| self.analysis.resumption()).flatten(),
        };
        let Some(boundary) = boundary else { return };
        match &mut self.states[rank] {
            Some(known) => _ = self.analysis.join(known, &boundary),
            unknown => *unknown = Some(Box::new(boundary)),
        }
    }

    /// Sweeps over a loop until no state in it changes. What a back edge brings waits for the next sweep.
    fn settle(&mut self, ranks: Range<usize>) {
        ranks.clone().for_each(|rank| self.start(rank));
        let mut is_pending: Vec<_> = self.states[ranks.clone()].iter().map(Option::is_some).collect();
        let entered = ranks.clone().filter(|rank| is_pending[rank - ranks.start]);
        let mut pending: BinaryHeap<_> = entered.map(|rank| Reverse((0_usize, rank))).collect();
        while let Some(Reverse((sweep, rank))) = pending.pop() {
            is_pending[rank - ranks.start] = false;
            let Some(mut state) = self.states[rank].clone() else { continue };
            self.analysis.pass(&mut state, self.graph, self.block(rank));
            self.spread(state, rank, |changed| {
                if ranks.contains(&changed) && !std::mem::replace(&mut is_pending[changed - ranks.start], true) {
                    pending.push(Reverse((sweep + usize::from(changed <= rank), changed)));
                }
            });
        }
    }

    /// Hands the state that has passed a block to its neighbours, and shows the ranks whose states that changes.
    fn spread(&mut self, state: Box<A::State>, rank: usize, mut changed: impl FnMut(usize)) {
        let (graph, from) = (self.graph, self.block(rank));
        let neighbors =
            if Self::IS_FORWARD { &graph.blocks[from].successors } else { &graph.blocks[from].predecessors };
        // The last neighbour that has no state yet takes this one, which saves a copy.
        let mut heir = None;
        for &to in neighbors.iter().filter(|&&to| self.analysis.admits(&state, from, to)) {
            let to = self.turn(graph.order.positions[to]);
            let has_changed = match &mut self.states[to] {
                Some(known) => self.analysis.join(known, &state),
                None => {
                    if let Some(earlier) = heir.replace(to) {
                        self.states[earlier] = Some(state.clone());
                    }
                    true
                }
            };
            if has_changed {
                changed(to);
            }
        }
        if let Some(heir) = heir {
            self.states[heir] = Some(state);
        }
    }
}
