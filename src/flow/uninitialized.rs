//! Reads of registers that nothing has written, where the value has an effect.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::independence::are_independent;
use super::needed::{Needed, Trace};
use super::{Analysis, Graph, RegisterSet};
use crate::isa::{File, Register};

/// Each takes a search of the graph, so only so many are examined in one kernel.
const MOST_READS: usize = 24;

pub struct UninitializedRead {
    pub node: usize,
    /// The operand that is read.
    pub operand: Register,
    /// The register that is read there, and those after it that are read in the same way.
    pub registers: Register,
    pub paths: Paths,
    pub trace: Trace,
}

/// The paths on which a register is unwritten when it is first read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    All,
    /// One whose branches are independent. This branch leads it past the write.
    Feasible {
        branch: usize,
    },
    /// One that may contradict its own conditions.
    Doubtful {
        branch: Option<usize>,
    },
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Some block that comes earlier in the code writes the register on the way.
    follows_write: bool,
    block: usize,
    node: usize,
    operand: Register,
    registers: Register,
}

struct Search<'a> {
    needed: &'a Needed<'a>,
    graph: &'a Graph<'a>,
}

/// `initial` has the registers that a wave starts with. The surest findings come first, and at most one is doubtful.
pub fn find(needed: &Needed, initial: &RegisterSet, mut wants_doubtful: bool) -> Vec<UninitializedRead> {
    let mut suspects = needed.at_entry();
    suspects.subtract(initial);
    if suspects.is_empty() {
        return Vec::new();
    }
    let search = Search { needed, graph: needed.graph };
    let runs = merge(search.candidates(&suspects)).into_iter().take(MOST_READS);
    let reads = runs.filter_map(|run| {
        let read = search.examine(run, wants_doubtful)?;
        wants_doubtful &= !matches!(read.paths, Paths::Doubtful { .. });
        Some(read)
    });
    reads.collect()
}

/// Its state is the suspects that some path leaves unwritten, as long as they are needed.
struct Unwritten<'a> {
    needed: &'a Needed<'a>,
    suspects: &'a RegisterSet,
}

impl Analysis for Unwritten<'_> {
    type State = RegisterSet;

    fn boundary(&self, _: usize) -> RegisterSet {
        *self.suspects
    }

    fn join(&self, state: &mut RegisterSet, other: &RegisterSet) -> bool {
        state.union(other)
    }

    fn step(&self, state: &mut RegisterSet, node: usize) {
        self.needed.graph.dependences(node).results().for_each(|result| state.remove(result));
    }

    fn pass(&self, state: &mut RegisterSet, graph: &Graph, block: usize) {
        state.intersect(&self.needed.at_start[block]);
        state.subtract(graph.written_in(block));
    }
}

/// Those of some registers that a block reads before it writes them.
fn first_reads(graph: &Graph, block: usize, mut unwritten: RegisterSet) -> RegisterSet {
    let mut read = RegisterSet::default();
    for node in graph.blocks[block].nodes.clone() {
        let (links, results) = graph.links().of(graph, node);
        links.iter().for_each(|link| read.insert_dwords(link.source, unwritten.dwords(link.source)));
        if graph.writes_unnamed(node) {
            break;
        }
        results.iter().for_each(|&result| unwritten.remove(result));
    }
    read
}

/// Joins neighbouring registers that one block reads, such as an accumulator's.
fn merge(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_unstable_by_key(|it| (it.registers.file as u8, it.registers.first));
    let mut runs: Vec<Candidate> = Vec::new();
    for next in candidates {
        match runs.last_mut() {
            Some(run)
                if (run.follows_write, run.block) == (next.follows_write, next.block)
                    && (run.registers.file, run.registers.indices().end)
                        == (next.registers.file, next.registers.first) =>
            {
                run.registers.count += 1;
            }
            _ => runs.push(next),
        }
    }
    runs.sort_by_key(|run| (run.follows_write, run.node));
    runs
}

impl Search<'_> {
    /// One read for each register: the first that follows no write, or else the first.
    fn candidates(&self, suspects: &RegisterSet) -> Vec<Candidate> {
        let mut best: FxHashMap<(File, u16), Candidate> = FxHashMap::default();
        let mut written_before = vec![RegisterSet::default(); self.graph.blocks.len()];
        // The registers that have a candidate, and those whose candidate follows no write.
        let (mut found, mut settled) = (RegisterSet::default(), RegisterSet::default());
        for (block, unwritten) in self.graph.solve(&Unwritten { needed: self.needed, suspects }).into_iter().enumerate()
        {
            let Some(mut unwritten) = unwritten else { continue };
            unwritten.intersect(&self.needed.at_start[block]);
            let mut written_after = written_before[block];
            written_after.union(self.graph.written_in(block));
            self.graph.blocks[block]
                .successors
                .iter()
                .copied()
                .filter(|&next| next > block)
                .for_each(|next| _ = written_before[next].union(&written_after));
            let mut no_better = found;
            no_better.intersect(&written_before[block]);
            no_better.union(&settled);
            unwritten.subtract(&no_better);
            let read = if unwritten.is_empty() { unwritten } else { first_reads(self.graph, block, unwritten) };
            if read.is_empty() {
                continue;
            }
            self.needed.reads(block, &read, |node, registers, operand| {
                let follows_write = written_before[block].overlaps(registers);
                found.insert(registers);
                if !follows_write {
                    settled.insert(registers);
                }
                let candidate = Candidate { follows_write, block, node, operand, registers };
                let kept = best.entry((registers.file, registers.first)).or_insert(candidate);
                if (follows_write, node) < (kept.follows_write, kept.node) {
                    *kept = candidate;
                }
            });
        }
        best.into_values().collect()
    }

    fn examine(&self, candidate: Candidate, wants_doubtful: bool) -> Option<UninitializedRead> {
        let (graph, Candidate { block, node, operand, registers, .. }) = (self.graph, candidate);
        let writes = |block: usize| self.graph.written_in(block).overlaps(registers.dword(0));
        let path = self.path_to(block, writes)?;
        let leads_to_write = self.leading_to_writes(block, writes);
        let is_certain = graph.is_whole() && !graph.entries.iter().any(|&entry| leads_to_write[entry]);
        if !is_certain && !wants_doubtful && !are_independent(graph, &path) {
            return None;
        }
        let trace = self.needed.trace(block, node, registers.dword(0), |_| false)?;
        let skips = |&&[from, to]: &&[usize; 2]| {
            graph.blocks[from].successors.iter().any(|&other| other != to && leads_to_write[other])
        };
        let branch = path.array_windows().rfind(skips).map(|&[from, _]| graph.blocks[from].last());
        let paths = match branch {
            _ if is_certain => Paths::All,
            Some(branch) if are_independent(graph, &[&path, &trace.blocks[1..]].concat()) => Paths::Feasible { branch },
            _ => wants_doubtful.then_some(Paths::Doubtful { branch })?,
        };
        Some(UninitializedRead { node, operand, registers, paths, trace })
    }

    /// The shortest way from an entry to a block that passes no write.
    fn path_to(&self, goal: usize, writes: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let mut after = vec![None; self.graph.blocks.len()];
        let mut pending = VecDeque::from([goal]);
        while let Some(block) = pending.pop_front() {
            if self.graph.entries.contains(&block) {
                return Some(std::iter::successors(Some(block), |&block| after[block]).collect());
            }
            for earlier in self.graph.blocks[block]
                .predecessors
                .iter()
                .copied()
                .filter(|&earlier| earlier != goal && !writes(earlier))
            {
                if after[earlier].is_none() {
                    after[earlier] = Some(block);
                    pending.push_back(earlier);
                }
            }
        }
        None
    }

    /// The blocks from which a wave can pass a write before it first comes to `goal`.
    fn leading_to_writes(&self, goal: usize, writes: impl Fn(usize) -> bool) -> Vec<bool> {
        let leading_to = |mut pending: Vec<usize>| {
            let mut leads = vec![false; self.graph.blocks.len()];
            while let Some(block) = pending.pop() {
                if block != goal && !std::mem::replace(&mut leads[block], true) {
                    pending.extend(self.graph.blocks[block].predecessors.iter().copied());
                }
            }
            leads
        };
        let earlier = leading_to(self.graph.blocks[goal].predecessors.to_vec());
        leading_to((0..earlier.len()).filter(|&block| earlier[block] && writes(block)).collect())
    }
}
