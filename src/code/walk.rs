//! Visits a function's instructions by following its branches, so that data among them is never taken for code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::decoded::Decoder;
use super::{Decoded, Function};
use crate::image::{Content, Origin};
use crate::isa::{Class, Instruction};

pub const WORD: usize = 4;

/// The target of a branch, a jump or a call.
#[derive(Clone, Copy)]
pub enum Transfer {
    /// An offset within the function.
    To(usize),
    Outside,
    /// Registers hold it, or a linker will fill it in.
    Unknown,
}

struct Walk<'a> {
    function: Function<'a>,
    decoder: Decoder<'a>,
    /// One for each word of the function.
    is_seen: Vec<bool>,
    /// Branch targets that are still to be followed. Taking the lowest first leaves little to sort.
    pending: BinaryHeap<Reverse<usize>>,
    /// The offsets after instructions that do not fall through.
    after_ends: Vec<usize>,
    /// Some instruction has an unknown target, so code that no branch names may run too.
    has_jump: bool,
}

impl<'a> Function<'a> {
    /// Decodes what a wave may reach, and all that source wrote as an instruction. Bytes that are no instruction have
    /// no known size, so the walk does not pass them. `second_entry` counts from the function's start.
    pub fn walk(self, second_entry: Option<usize>) -> Decoded<'a> {
        self.follow_branches(second_entry).decoder.finish()
    }

    /// As [`Function::walk`], and then decodes whatever else it can, in the order of the bytes. That may be data, and
    /// may overlap what the walk found.
    pub fn sweep(self, second_entry: Option<usize>) -> Decoded<'a> {
        let mut walk = self.follow_branches(second_entry);
        let mut offset = self.start;
        while offset < self.end {
            let is_new = walk.enter(offset) && !self.is_filler(offset);
            offset += is_new.then(|| walk.decoder.add(offset)).flatten().map_or(WORD, Instruction::size);
        }
        walk.decoder.finish()
    }

    fn follow_branches(self, second_entry: Option<usize>) -> Walk<'a> {
        let mut walk = Walk {
            function: self,
            decoder: Decoder::new(self),
            is_seen: vec![false; (self.end - self.start).div_ceil(WORD)],
            pending: BinaryHeap::new(),
            after_ends: Vec::new(),
            has_jump: false,
        };
        let origins = self.origins();
        let written = |content| origins.iter().filter(move |it| it.content == content).map(|it| it.offset as usize);
        written(Content::Unknown).for_each(|offset| _ = walk.enter(offset));
        walk.pending.extend(second_entry.map(|offset| Reverse(self.start + offset)));
        // In this order, the instructions of a source need no sorting.
        [self.start].into_iter().chain(written(Content::Instruction)).for_each(|offset| walk.run(offset));
        while let Some(offset) = walk.pending.pop().map(|Reverse(offset)| offset).or_else(|| walk.next_after_end()) {
            walk.run(offset);
        }
        walk
    }

    /// Where the instruction at an offset may go, other than on to the next.
    #[inline]
    pub fn transfer(&self, offset: usize, instruction: &Instruction) -> Option<Transfer> {
        steers(instruction.class()).then(|| self.target(offset, instruction))?
    }

    fn target(&self, offset: usize, instruction: &Instruction) -> Option<Transfer> {
        let Some(distance) = instruction.branch_offset() else {
            return matches!(instruction.class(), Class::Jump | Class::Call).then_some(Transfer::Unknown);
        };
        if self.section.relocations.binary_search_by_key(&(offset as u64), |it| it.offset).is_ok() {
            return Some(Transfer::Unknown);
        }
        let target = (offset + instruction.size()).checked_add_signed(distance as isize);
        Some(target.filter(|target| (self.start..self.end).contains(target)).map_or(Transfer::Outside, Transfer::To))
    }

    /// The origins that start within the function.
    pub fn origins(&self) -> &[Origin] {
        let count_before = |offset| self.section.origins.partition_point(|origin| (origin.offset as usize) < offset);
        &self.section.origins[count_before(self.start)..count_before(self.end)]
    }

    /// Whether a word is 0, as linkers and `.zero` fill gaps. On some processors that would decode.
    pub(super) fn is_filler(&self, offset: usize) -> bool {
        self.section.bytes.get(offset..offset + WORD).is_none_or(|word| word == [0; WORD])
    }
}

impl Walk<'_> {
    /// Marks a word, and tells whether it is in the function and new.
    fn enter(&mut self, offset: usize) -> bool {
        let seen = offset.checked_sub(self.function.start).and_then(|distance| self.is_seen.get_mut(distance / WORD));
        seen.is_some_and(|seen| !std::mem::replace(seen, true))
    }

    /// The next place that only a jump with an unknown target could lead to.
    fn next_after_end(&mut self) -> Option<usize> {
        let mut places = std::iter::from_fn(|| self.after_ends.pop_if(|_| self.has_jump));
        places.find(|&offset| !self.function.is_filler(offset))
    }

    /// Decodes from an offset on, for as long as the instructions are new and fall through.
    #[inline]
    fn run(&mut self, start: usize) {
        let mut next = Some(start);
        while let Some(offset) = next.filter(|&offset| self.enter(offset)) {
            next = self.step(offset);
        }
    }

    /// Decodes one instruction, and gives the offset to which it falls through.
    fn step(&mut self, offset: usize) -> Option<usize> {
        let instruction = self.decoder.add(offset)?;
        let (end, class) = (offset + instruction.size(), instruction.class());
        match self.function.transfer(offset, instruction) {
            Some(Transfer::To(target)) => self.pending.push(Reverse(target)),
            Some(Transfer::Unknown) => self.has_jump = true,
            Some(Transfer::Outside) | None => {}
        }
        let [first, after] = [offset, end].map(|place| (place - self.function.start) / WORD);
        self.is_seen[first + 1..after].iter_mut().for_each(|is_seen| *is_seen = true);
        if !falls_through(class) {
            self.after_ends.push(end);
            return None;
        }
        Some(end)
    }
}

/// Whether an instruction may go anywhere but on to the next.
#[inline]
pub fn steers(class: Class) -> bool {
    matches!(class, Class::ConditionalBranch | Class::Call) || !falls_through(class)
}

pub fn falls_through(class: Class) -> bool {
    !matches!(class, Class::Branch | Class::Jump | Class::End | Class::Illegal)
}
