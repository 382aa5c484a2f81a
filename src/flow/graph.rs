//! A function's instructions, and the ways that lead from one to another.

use std::cell::OnceCell;
use std::ops::{Deref, Range};

use smallvec::SmallVec;

use super::computation::Computation;
use super::links::Links;
use super::order::Order;
use crate::code::Decoded;
use crate::isa::Class;

/// Blocks are named by their indices, which rise with their offsets. Each VGPR counts in the bank that is selected for it.
pub struct Graph<'a> {
    pub(super) decoded: Decoded<'a>,
    pub blocks: Vec<Block>,
    /// The blocks where a wave may start.
    pub entries: SmallVec<usize, 2>,
    /// The blocks that follow a statement which could not be read, in order. Nothing is known of what runs before one.
    pub resumptions: Vec<usize>,
    /// The first node that paths reach with different banks of VGPRs selected. Its operands are taken as written.
    pub mixed_banks: Option<usize>,
    /// Whether any instruction calls, or offsets registers.
    pub(super) may_write_unnamed: bool,
    pub(super) order: Order,
    /// For each encoding.
    pub(super) computations: Vec<OnceCell<Box<Computation>>>,
    pub(super) links: OnceCell<Links>,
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

impl<'a> Deref for Graph<'a> {
    type Target = Decoded<'a>;

    #[inline]
    fn deref(&self) -> &Decoded<'a> {
        &self.decoded
    }
}

impl Graph<'_> {
    pub fn block_of(&self, node: usize) -> usize {
        self.blocks.partition_point(|block| block.nodes.end <= node)
    }

    pub fn resumes_at(&self, block: usize) -> bool {
        self.resumptions.binary_search(&block).is_ok()
    }

    /// Whether a wave may leave in this way.
    pub fn has_exit(&self, exit: Exit) -> bool {
        self.blocks.iter().any(|block| block.is_reachable && block.exit == Some(exit))
    }

    /// Whether a node may write registers that it does not name, by indexing or in a call to code elsewhere.
    #[inline]
    pub fn writes_unnamed(&self, node: usize) -> bool {
        self.may_write_unnamed
            && match self.instruction(node).class() {
                Class::Call => self.blocks[self.block_of(node)].exit == Some(Exit::Call),
                _ => self.instruction(node).offsets_registers(),
            }
    }

    /// Whether the graph has every way that a wave can take through the function.
    pub fn is_whole(&self) -> bool {
        !self.has_exit(Exit::Jump) && !self.has_exit(Exit::Undecoded) && self.resumptions.is_empty()
    }
}
