//! The registers that a graph names, and the places behind which it may use more.

use super::{Exit, Graph, RegisterSet};
use crate::code::Counts;
use crate::isa::{File, Instruction, Operation};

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
        for used in self.encodings.iter().flat_map(|encoding| self.named_registers_of(encoding)) {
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
        let indexes =
            |it: &Instruction| it.operation() == Some(Operation::IndexRegisters) && it.selected_banks().is_none();
        let indexing = self.encodings.iter().filter(|it| indexes(&it.instruction)).map(|it| it.first_offset as usize);
        let unknown = indexing.chain(self.mixed_banks.map(|node| self.offset(node)));
        gaps.extend(unknown.map(|offset| (Gap::Indexing, offset)));
        gaps.sort_unstable();
        gaps.dedup_by_key(|&mut (gap, _)| gap);
        gaps
    }

    /// The way in which a wave may leave a block for code that is not seen.
    pub fn gap_after(&self, block: usize) -> Option<(Gap, usize)> {
        let block = &self.blocks[block];
        let gap = match block.exit.filter(|_| block.is_reachable)? {
            Exit::End => return None,
            Exit::Call => Gap::Call,
            Exit::Jump => Gap::Jump,
            Exit::FallsOff => Gap::FallsOff,
            Exit::Undecoded => Gap::Undecoded,
        };
        Some((gap, self.offset(block.last())))
    }
}

impl RegisterSet {
    pub fn counts(&self) -> Counts {
        Counts::from_fn(|file| self.count(file))
    }
}
