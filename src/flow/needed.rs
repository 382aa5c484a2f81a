//! The registers whose values reach an address, stored data or a branch, and the way that one takes there.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::dependence::{Link, Sink, Source};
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
        let mut at_start = vec![RegisterSet::default(); graph.blocks.len()];
        graph.replay_blocks(&Backward(graph), |needed, block| {
            graph.blocks[block].nodes.clone().rev().for_each(|node| step_back(graph, node, needed));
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
            for link @ &Link { source: Source { registers, operand }, .. } in graph.links(node) {
                let dwords = link.demand(&needed) & among.dwords(registers);
                let indices = (0..dwords.bit_width() as u16).filter(|index| dwords >> index & 1 == 1);
                indices.for_each(|index| visit(node, registers.dword(index), operand));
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
        let mut seen = vec![RegisterSet::default(); graph.blocks.len()];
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
                new.subtract(&seen[next]);
                if !new.is_empty() {
                    seen[next].union(&new);
                    pending.push_back((visits.len(), graph.blocks[next].nodes.start, new));
                    visits.push((next, Some(visit), read));
                }
            }
        }
        None
    }
}

struct Backward<'a>(&'a Graph<'a>);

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
        step_back(self.0, node, state);
    }
}

#[inline]
fn step_back(graph: &Graph, node: usize, needed: &mut RegisterSet) {
    let links = graph.links(node);
    let mut demands = ArrayVec::<_, MOST_LINKS>::new();
    links.iter().for_each(|link| demands.push(link.demand(needed)));
    overwrite(graph, node, needed);
    links.iter().zip(&demands).for_each(|(link, &dwords)| needed.insert_dwords(link.source.registers, dwords));
}

/// Removes what a node writes.
#[inline]
fn overwrite(graph: &Graph, node: usize, registers: &mut RegisterSet) {
    if graph.writes_unnamed(node) {
        *registers = RegisterSet::default();
    }
    graph.dependences(node).results().for_each(|result| registers.remove(result));
}

/// Moves the holders of a value past a node, unless the value has an effect there.
fn step_forward(
    graph: &Graph,
    node: usize,
    holders: &mut RegisterSet,
    stops: impl Fn(&Instruction) -> bool,
    first_read: &mut Option<usize>,
) -> Option<Sink> {
    let it = graph.dependences(node);
    let mut is_read = false;
    it.all_sources(|source| is_read |= holders.overlaps(source.registers));
    let mut derived = ArrayVec::<_, MOST_LINKS>::new();
    if is_read && !stops(it.instruction) {
        first_read.get_or_insert(node);
        if let Some(sink) = it.sink() {
            return Some(sink);
        }
        derived.extend(graph.links(node).iter().filter_map(|link| Some((link.result?, link.supply(holders)))));
    }
    overwrite(graph, node, holders);
    derived.iter().for_each(|&(result, dwords)| holders.insert_dwords(result, dwords));
    None
}
