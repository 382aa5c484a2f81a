//! The writes of a register that reach a place. One register is asked for at a time, so this searches back from there.

use std::collections::BTreeMap;

use super::Graph;
use crate::isa::Register;

/// A bit for each dword of the register that was asked for.
type Dwords = u64;

#[derive(Default)]
pub struct Reaching {
    /// By node.
    pub writes: BTreeMap<usize, Dwords>,
    /// What some path from an entry has not written.
    pub unwritten: Dwords,
    /// Some path leads back to code that is not seen, or that picks its registers at run time.
    pub has_gaps: bool,
}

/// The dwords of `register` that `other` has.
pub fn shared_dwords(register: Register, other: Register) -> Dwords {
    let shared = register.dwords().zip(0..Dwords::BITS).filter(|(dword, _)| dword.overlaps(other));
    shared.fold(0, |dwords, (_, index)| dwords | 1 << index)
}

impl Graph<'_> {
    /// Those that reach the start of any of some nodes. A vector write counts for all lanes, whatever EXEC is.
    pub fn reaching_writes(&self, nodes: &[usize], register: Register) -> Reaching {
        let all = shared_dwords(register, register);
        let mut pending: Vec<_> = nodes.iter().map(|&node| (self.block_of(node), node, all)).collect();
        let (mut found, mut sought) = (Reaching::default(), vec![0; self.nodes.len()]);
        while let Some((index, end, mut dwords)) = pending.pop() {
            let block = &self.blocks[index];
            for node in (block.nodes.start..end).rev() {
                dwords &= !sought[node];
                if dwords == 0 {
                    break;
                }
                sought[node] |= dwords;
                dwords = self.pass_back(node, register, dwords, &mut found);
            }
            if dwords == 0 {
                continue;
            }
            match self.entries.contains(&index) {
                true => found.unwritten |= dwords,
                false => found.has_gaps |= block.predecessors.is_empty() || self.resumes_at(index),
            }
            pending.extend(block.predecessors.iter().map(|&before| (before, self.blocks[before].nodes.end, dwords)));
        }
        found
    }

    /// Records what a node writes of some dwords, and gives those that it leaves, in whole or in part.
    fn pass_back(&self, node: usize, register: Register, mut dwords: Dwords, found: &mut Reaching) -> Dwords {
        found.has_gaps |= self.writes_unnamed(node);
        for used in self.registers(node).iter().filter(|used| used.access.writes() && used.register.overlaps(register))
        {
            let half = used.register.half.or(self.instruction(node).loaded_half());
            let is_other_half = half.zip(register.half).is_some_and(|(written, sought)| written != sought);
            let written = if is_other_half { 0 } else { shared_dwords(register, used.register) & dwords };
            if written != 0 {
                *found.writes.entry(node).or_default() |= written;
            }
            if half.is_none() || half == register.half {
                dwords &= !written;
            }
        }
        dwords
    }
}
