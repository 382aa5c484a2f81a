//! The registers whose values reach an address, stored data or a branch, and the way that one takes there.

use std::cell::RefCell;
use std::collections::VecDeque;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::dependence::{Sink, Source};
use super::links::Link;
use super::register_set::Place;
use super::{Analysis, Direction, Graph, RegisterSet};
use crate::isa::{Instruction, MAX_OPERANDS, Register};

/// Each source of an instruction may decide each of its few results.
const MOST_LINKS: usize = 4 * MAX_OPERANDS;

pub struct Needed<'a> {
    pub graph: &'a Graph<'a>,
    /// At the start of each block.
    pub at_start: &'a [RegisterSet],
}

/// The way from a read to the instruction where its value has an effect.
pub struct Trace {
    /// From that of the read to that of the sink.
    pub blocks: Vec<usize>,
    /// The first instruction that reads the value.
    pub read: usize,
    pub node: usize,
    pub sink: Sink,
}

impl<'a> Needed<'a> {
    /// Gives [`Needed::at_start`].
    pub fn solve(graph: &Graph) -> Vec<RegisterSet> {
        let analysis = Backward { graph, passes: RefCell::new(vec![None; graph.blocks.len()]) };
        let mut at_start = vec![RegisterSet::default(); graph.blocks.len()];
        graph.replay_blocks(&analysis, |needed, block| {
            analysis.pass(needed, graph, block);
            analysis.passes.borrow_mut()[block] = None;
            at_start[block] = *needed;
        });
        at_start
    }

    /// Where a wave starts.
    pub fn at_entry(&self) -> RegisterSet {
        self.at_any(&self.graph.entries)
    }

    fn at_any(&self, blocks: &[usize]) -> RegisterSet {
        let mut needed = RegisterSet::default();
        blocks.iter().for_each(|&block| _ = needed.union(&self.at_start[block]));
        needed
    }

    /// Goes through a block from its end, and visits each needed read of one of some registers, with its operand.
    pub fn reads(&self, block: usize, among: &RegisterSet, mut visit: impl FnMut(usize, Register, Register)) {
        let (graph, block) = (self.graph, &self.graph.blocks[block]);
        let mut needed = self.at_any(&block.successors);
        for node in block.nodes.clone().rev() {
            if graph.links().of(graph, node).0.iter().any(|link| among.overlaps(link.source)) {
                graph.dependences(node).each_link(|Source { registers, operand }, result| {
                    let link = Link { source: registers.into(), result: result.map(Into::into) };
                    let dwords = link.demand(&needed) & among.dwords(link.source);
                    let indices = (0..dwords.bit_width() as u16).filter(|index| dwords >> index & 1 == 1);
                    indices.for_each(|index| visit(node, registers.dword(index), operand));
                });
            }
            step_back(graph, node, &mut needed);
        }
    }

    /// Follows the value that a register has before a node. It is dropped at the instructions that `stops` picks.
    pub fn trace(
        &self,
        block: usize,
        node: usize,
        register: Register,
        stops: impl Fn(&Instruction) -> bool,
    ) -> Option<Trace> {
        let graph = self.graph;
        let mut seen = FxHashMap::<usize, RegisterSet>::default();
        // Each visit has its block, the visit before it, and the first read so far.
        let mut visits = vec![(block, None, None)];
        let mut holders = RegisterSet::default();
        holders.insert(register);
        let mut pending = VecDeque::from([(0, node, holders)]);
        while let Some((visit, start, mut holders)) = pending.pop_front() {
            let (block, _, mut read) = visits[visit];
            for node in start..graph.blocks[block].nodes.end {
                if let Some(sink) = step_forward(graph, node, &mut holders, &stops, &mut read) {
                    let back = std::iter::successors(Some(visit), |&visit| visits[visit].1);
                    let mut blocks: Vec<_> = back.map(|visit| visits[visit].0).collect();
                    blocks.reverse();
                    return Some(Trace { blocks, read: read.unwrap_or(node), node, sink });
                }
            }
            for &next in &graph.blocks[block].successors {
                let mut new = holders;
                new.intersect(&self.at_start[next]);
                let seen = seen.entry(next).or_default();
                if !new.subtract(seen).is_empty() {
                    seen.union(&new);
                    pending.push_back((visits.len(), graph.blocks[next].nodes.start, new));
                    visits.push((next, Some(visit), read));
                }
            }
        }
        None
    }
}

struct Backward<'a> {
    graph: &'a Graph<'a>,
    /// For each block, what was needed at its end and at its start when it was last passed.
    passes: RefCell<Vec<Option<Box<[RegisterSet; 2]>>>>,
}

impl Analysis for Backward<'_> {
    type State = RegisterSet;

    const DIRECTION: Direction = Direction::Backward;

    fn boundary(&self, _: usize) -> RegisterSet {
        RegisterSet::default()
    }

    fn join(&self, state: &mut RegisterSet, other: &RegisterSet) -> bool {
        state.union(other)
    }

    #[inline]
    fn step(&self, state: &mut RegisterSet, node: usize) {
        step_back(self.graph, node, state);
    }

    /// In a loop, most blocks only hand on what is newly needed, since they do not write it.
    fn pass(&self, needed: &mut RegisterSet, graph: &Graph, block: usize) {
        let (last, at_end) = (&mut self.passes.borrow_mut()[block], *needed);
        let mut new = at_end;
        match last.as_deref() {
            Some([last_at_end, at_start]) if !new.subtract(last_at_end).meets(graph.written_in(block)) => {
                *needed = *at_start;
                needed.union(&new);
            }
            _ => graph.blocks[block].nodes.clone().rev().for_each(|node| self.step(needed, node)),
        }
        **last.get_or_insert_default() = [at_end, *needed];
    }
}

#[inline]
fn step_back(graph: &Graph, node: usize, needed: &mut RegisterSet) {
    let (links, results) = graph.links().of(graph, node);
    let mut demands = ArrayVec::<_, MOST_LINKS>::new();
    links.iter().for_each(|link| demands.push(link.demand(needed)));
    overwrite(graph, node, results, needed);
    links.iter().zip(&demands).for_each(|(link, &dwords)| needed.insert_dwords(link.source, dwords));
}

/// Removes what a node writes.
#[inline]
fn overwrite(graph: &Graph, node: usize, results: &[Place], registers: &mut RegisterSet) {
    if graph.writes_unnamed(node) {
        *registers = RegisterSet::default();
    }
    results.iter().for_each(|&result| registers.remove(result));
}

/// Moves the holders of a value past a node, unless the value has an effect there.
fn step_forward(
    graph: &Graph,
    node: usize,
    holders: &mut RegisterSet,
    stops: impl Fn(&Instruction) -> bool,
    first_read: &mut Option<usize>,
) -> Option<Sink> {
    let (links, results) = graph.links().of(graph, node);
    let mut derived = ArrayVec::<_, MOST_LINKS>::new();
    if links.iter().any(|link| holders.overlaps(link.source)) && !stops(graph.instruction(node)) {
        first_read.get_or_insert(node);
        if let Some(sink) = graph.dependences(node).sink() {
            return Some(sink);
        }
        derived.extend(links.iter().filter_map(|link| Some((link.result?, link.supply(holders)))));
    }
    overwrite(graph, node, results, holders);
    derived.iter().for_each(|&(result, dwords)| holders.insert_dwords(result, dwords));
    None
}
