//! The registers that a graph names, and the places behind which it may use more.

use super::{Exit, Graph, RegisterSet};
use crate::code::Counts;
use crate::isa::{File, Operation};

pub struct Usage {
    /// How many different registers are named.
    pub used: Counts,
    /// One more than the highest.
    pub extent: Counts,
    /// The first of each kind, with its offset.
    pub gaps: Vec<(Gap, usize)>,
}

/// Why a function may use registers that its graph does not show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Call,
    Jump,
    Undecoded,
    FallsOff,
    /// Registers are picked at run time.
    Indexing,
}

impl Graph<'_> {
    pub fn usage(&self) -> Usage {
        let (mut named, mut extent) = (RegisterSet::default(), Counts::default());
        for used in (0..self.nodes.len()).flat_map(|node| self.named_registers(node)) {
            named.insert(used.register);
            let end = |file: File| if file == used.register.file { used.register.indices().end.into() } else { 0 };
            extent = extent.max(Counts::from_fn(end));
        }
        Usage { used: named.counts(), extent, gaps: self.gaps() }
    }

    fn gaps(&self) -> Vec<(Gap, usize)> {
        let mut gaps: Vec<_> = (0..self.blocks.len()).filter_map(|block| self.gap_after(block)).collect();
        if self.node_at(self.function.start).is_none() {
            gaps.push((Gap::Undecoded, self.function.start));
        }
        let indexing = self.nodes.iter().position(|node| {
            node.instruction.operation() == Some(Operation::IndexRegisters)
                && node.instruction.selected_banks().is_none()
        });
        gaps.extend(indexing.or(self.mixed_banks).map(|node| (Gap::Indexing, self.nodes[node].offset)));
        gaps.sort_unstable();
        gaps.dedup_by_key(|&mut (gap, _)| gap);
        gaps
    }

    /// The way in which a wave may leave a block for code that is not seen.
    pub fn gap_after(&self, block: usize) -> Option<(Gap, usize)> {
        let block = &self.blocks[block];
        let last = &self.nodes[block.last()];
        match block.exit.filter(|_| block.is_reachable)? {
            Exit::End => None,
            Exit::Call => Some((Gap::Call, last.offset)),
            Exit::Jump => Some((Gap::Jump, last.offset)),
            Exit::FallsOff => Some((Gap::FallsOff, last.offset)),
            Exit::Undecoded => Some((Gap::Undecoded, last.offset)),
        }
    }
}

impl RegisterSet {
    pub fn counts(&self) -> Counts {
        Counts::from_fn(|file| self.count(file))
    }
}
