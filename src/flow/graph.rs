//! A function's instructions, and the ways that lead from one to another.

use std::ops::Range;

use smallvec::SmallVec;

use crate::code::Function;
use crate::isa::{Class, Instruction, NamedRegister};

/// Nodes and blocks are named by their indices, which rise with their offsets.
pub struct Graph<'a> {
    pub function: Function<'a>,
    pub nodes: Vec<Node>,
    pub blocks: Vec<Block>,
    /// The blocks where a wave may start.
    pub entries: SmallVec<usize, 2>,
    /// The first node that paths reach with different banks of VGPRs selected. Its operands are taken as written.
    pub mixed_banks: Option<usize>,
    pub(super) registers: Vec<NamedRegister>,
}

pub struct Node {
    pub instruction: Instruction,
    pub offset: usize,
    /// Where its registers lie in those of the graph, and how many of them its operands name.
    pub(super) first_register: u32,
    pub(super) named: u8,
    pub(super) used: u8,
}

/// Instructions that always run one after another.
pub struct Block {
    pub nodes: Range<usize>,
    pub successors: SmallVec<usize, 2>,
    pub predecessors: SmallVec<usize, 2>,
    /// Where its last instruction may go, other than to a successor.
    pub exit: Option<Exit>,
    /// Whether edges lead to it from an entry.
    pub is_reachable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The wave ends.
    End,
    /// It calls code that the graph does not have, which returns to the successor.
    Call,
    /// It leaves the function, or goes to a target that is not known. A return is such a jump.
    Jump,
    /// It runs into something that was not decoded.
    Undecoded,
    /// It runs past the function's end.
    FallsOff,
}

impl Block {
    pub fn last(&self) -> usize {
        self.nodes.end - 1
    }
}

impl Node {
    pub fn end(&self) -> usize {
        self.offset + self.instruction.size()
    }
}

impl Graph<'_> {
    /// The registers of a node's operands, with their banks, then those that it uses without naming them.
    #[inline]
    pub fn registers(&self, node: usize) -> &[NamedRegister] {
        let node = &self.nodes[node];
        &self.registers[node.first_register as usize..][..node.used.into()]
    }

    /// Those of [`Graph::registers`] that operands name.
    #[inline]
    pub fn named_registers(&self, node: usize) -> &[NamedRegister] {
        &self.registers(node)[..self.nodes[node].named.into()]
    }

    pub fn node_at(&self, offset: usize) -> Option<usize> {
        self.nodes.binary_search_by_key(&offset, |node| node.offset).ok()
    }

    pub fn block_of(&self, node: usize) -> usize {
        self.blocks.partition_point(|block| block.nodes.end <= node)
    }

    /// Whether a wave may leave in this way.
    pub fn has_exit(&self, exit: Exit) -> bool {
        self.blocks.iter().any(|block| block.is_reachable && block.exit == Some(exit))
    }

    /// Whether a node may write registers that it does not name, by indexing or in a call to code elsewhere.
    #[inline]
    pub fn writes_unnamed(&self, node: usize) -> bool {
        let instruction = &self.nodes[node].instruction;
        match instruction.class() {
            Class::Call => self.blocks[self.block_of(node)].exit == Some(Exit::Call),
            _ => instruction.offsets_registers(),
        }
    }

    /// The index in the section of the relocation that fills in a part of a node.
    pub fn relocation(&self, node: usize) -> Option<usize> {
        let (node, relocations) = (&self.nodes[node], &self.function.section.relocations);
        let index = relocations.partition_point(|it| (it.offset as usize) < node.offset);
        relocations.get(index).filter(|it| (it.offset as usize) < node.end()).map(|_| index)
    }

    /// Whether the graph has every way that a wave can take through the function.
    pub fn is_whole(&self) -> bool {
        !self.has_exit(Exit::Jump) && !self.has_exit(Exit::Undecoded)
    }
}
