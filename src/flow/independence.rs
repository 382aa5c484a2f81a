//! Whether the branches of a path can all go the way that it takes.

use rustc_hash::FxHashMap;

use super::Graph;
use crate::isa::{Class, File, Register};

/// True if each branch tests inputs that no other has tested, so that none of them contradicts another.
///
/// An input is a loaded dword, or what a register holds at the start. Each has one of 64 bits. Inputs that share a bit
/// can only turn the answer to no.
pub fn are_independent(graph: &Graph, path: &[usize]) -> bool {
    let mut inputs: FxHashMap<(File, u16), u64> = FxHashMap::with_capacity_and_hasher(256, Default::default());
    let (mut last, mut tested) = (1_u64, 0);
    let mut new_input = || {
        last = last.rotate_left(1);
        last
    };
    for block in path[..path.len() - 1].iter().map(|&block| &graph.blocks[block]) {
        for node in block.nodes.clone() {
            let it = graph.dependences(node);
            let (mut read, mut reads_exec) = (0, false);
            it.all_sources(|source| {
                reads_exec |= source.registers.file == File::Exec;
                for register in source.registers.dwords() {
                    read |= *inputs.entry((register.file, register.first)).or_insert_with(&mut new_input);
                }
            });
            if node + 1 == block.nodes.end && block.successors.len() > 1 {
                // A test of constants has one outcome, and lanes that are off write nothing on either way.
                if read == 0 || read & tested != 0 || reads_exec || it.instruction.class() != Class::ConditionalBranch {
                    return false;
                }
                tested |= read;
            }
            let is_input = matches!(it.instruction.class(), Class::Load | Class::Atomic | Class::GetRegister);
            for result in it.results().flat_map(Register::dwords) {
                inputs.insert((result.file, result.first), if is_input { new_input() } else { read });
            }
        }
    }
    true
}
