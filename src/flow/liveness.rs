//! How many registers hold a value at each instruction.
//!
//! A register is live if some path to here has written it, and some path from here reads it before the next write.
//! But a vector write leaves the lanes that EXEC masks. So where EXEC may change, a vector result that nothing has
//! read yet also counts if any read follows: it is the other arm's part of a value.

use std::ops::Range;

use super::{Analysis, Direction, Graph, RegisterSet};
use crate::code::Counts;
use crate::isa::{File, Register};

/// What the paths to a place have done.
#[derive(Clone, Default)]
struct Past {
    written: RegisterSet,
    /// Vector results that nothing has read.
    unread: RegisterSet,
}

/// What the paths from a place will do.
#[derive(Clone, Default)]
struct Future {
    read_before_write: RegisterSet,
    read: RegisterSet,
}

struct Writes<'a> {
    graph: &'a Graph<'a>,
    initial: RegisterSet,
    changes_exec: bool,
}

struct Reads<'a>(&'a Graph<'a>);

impl Analysis for Writes<'_> {
    type State = Past;

    fn boundary(&self, _: usize) -> Past {
        Past { written: self.initial, ..Past::default() }
    }

    fn join(&self, past: &mut Past, other: &Past) -> bool {
        past.written.union(&other.written) | past.unread.union(&other.unread)
    }

    fn step(&self, past: &mut Past, node: usize) {
        reads(self.graph, node).for_each(|register| past.unread.remove(register));
        for register in writes(self.graph, node) {
            past.written.insert(register);
            if self.changes_exec && register.file.is_vector() {
                past.unread.insert(register);
            }
        }
    }
}

impl Analysis for Reads<'_> {
    type State = Future;

    const DIRECTION: Direction = Direction::Backward;

    fn boundary(&self, _: usize) -> Future {
        Future::default()
    }

    fn join(&self, future: &mut Future, other: &Future) -> bool {
        future.read_before_write.union(&other.read_before_write) | future.read.union(&other.read)
    }

    fn step(&self, future: &mut Future, node: usize) {
        let whole_writes = writes(self.0, node).filter(|register| register.half.is_none());
        whole_writes.for_each(|register| future.read_before_write.remove(register));
        for register in reads(self.0, node) {
            future.read_before_write.insert(register);
            future.read.insert(register);
        }
    }
}

impl Graph<'_> {
    /// For each node, the registers that are live before it or, if those are more, its results and those that are live
    /// after it. `initial` are the first registers of each file, which the launch fills.
    pub fn live_counts(&self, initial: Counts) -> Vec<Counts> {
        self.live_in(0..self.blocks.len(), first(initial))
    }

    /// One of [`Graph::live_counts`]. Without `initial`, any register may hold a value at the start.
    pub fn live_at(&self, node: usize, initial: Option<Counts>) -> Counts {
        let block = self.block_of(node);
        self.live_in(block..block + 1, initial.map_or(RegisterSet::ALL, first))[node]
    }

    /// The counts for the nodes of some blocks, and 0 for the others.
    fn live_in(&self, blocks: Range<usize>, initial: RegisterSet) -> Vec<Counts> {
        let mut results = (0..self.nodes.len()).flat_map(|node| writes(self, node));
        let changes_exec = results.any(|register| register.file == File::Exec);
        let (forward, backward) = (Writes { graph: self, initial, changes_exec }, Reads(self));
        let states = self.solve(&forward).into_iter().zip(self.solve(&backward));
        let mut counts = vec![Counts::default(); self.nodes.len()];
        let mut pasts = Vec::new();
        for (block, (past, future)) in self.blocks.iter().zip(states).take(blocks.end).skip(blocks.start) {
            // Nothing is known of what ran before a block that no edge leads to.
            let mut past = past.unwrap_or(Past { written: RegisterSet::ALL, ..Past::default() });
            let mut future = future.unwrap_or_default();
            pasts.push(past.clone());
            for node in block.nodes.clone() {
                forward.step(&mut past, node);
                pasts.push(past.clone());
            }
            for (node, [past_before, past_after]) in block.nodes.clone().zip(pasts.array_windows()).rev() {
                let mut after = live(past_after, &future);
                writes(self, node).for_each(|register| after.insert(register));
                backward.step(&mut future, node);
                counts[node] = live(past_before, &future).counts().max(after.counts());
            }
            pasts.clear();
        }
        counts
    }
}

fn live(past: &Past, future: &Future) -> RegisterSet {
    let Past { written: mut live, mut unread } = *past;
    live.intersect(&future.read_before_write);
    unread.intersect(&future.read);
    live.union(&unread);
    live
}

fn reads(graph: &Graph, node: usize) -> impl Iterator<Item = Register> {
    graph.registers(node).iter().filter(|used| used.access.reads()).map(|used| used.register)
}

fn writes(graph: &Graph, node: usize) -> impl Iterator<Item = Register> {
    graph.registers(node).iter().filter(|used| used.access.writes()).map(|used| used.register)
}

fn first(counts: Counts) -> RegisterSet {
    let mut set = RegisterSet::default();
    for file in [File::Vgpr, File::Sgpr] {
        Register::new(file, 0, counts.get(file) as u16).dwords().for_each(|register| set.insert(register));
    }
    set
}
