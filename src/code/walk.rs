//! Visits a function's instructions by following its branches, so that data among them is never taken for code.

use super::Function;
use crate::image::{Content, Origin};
use crate::isa::{Class, Instruction, NamedRegister};

pub const WORD: usize = 4;

/// What lies at an offset that a wave may reach.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    /// With the registers that its operands name.
    Instruction(&'a Instruction, &'a [NamedRegister]),
    /// Bytes that are no instruction of this processor. Their size is not known, so the walk does not pass them.
    Undecoded,
}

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
    function: &'a Function<'a>,
    /// One for each word of the function.
    is_seen: Vec<bool>,
    /// Branch targets that are still to be followed.
    pending: Vec<usize>,
    /// The offsets after instructions that do not fall through.
    after_ends: Vec<usize>,
    /// Some instruction has an unknown target, so code that no branch names may run too.
    has_jump: bool,
    /// Those of the current instruction.
    registers: Vec<NamedRegister>,
}

impl Function<'_> {
    /// Decodes each instruction once: first the straight run from the entry, then the rest in no fixed order.
    /// `second_entry` counts from the function's start. What source wrote as an instruction is always visited.
    pub fn walk(&self, second_entry: Option<usize>, mut visit: impl FnMut(usize, Step)) {
        let is_seen = vec![false; (self.end - self.start).div_ceil(WORD)];
        let mut walk = Walk {
            function: self,
            is_seen,
            pending: Vec::new(),
            after_ends: Vec::new(),
            has_jump: false,
            registers: Vec::new(),
        };
        for origin in self.origins().iter().filter(|origin| origin.content == Content::Unknown) {
            walk.enter(origin.offset as usize);
        }
        walk.pending.extend(second_entry.map(|offset| self.start + offset));
        walk.follow(self.start, &mut visit);
        for origin in self.origins().iter().filter(|origin| origin.content == Content::Instruction) {
            walk.follow(origin.offset as usize, &mut visit);
        }
        while walk.has_jump
            && let Some(offset) = walk.after_ends.pop()
        {
            if !self.is_filler(offset) {
                walk.follow(offset, &mut visit);
            }
        }
    }

    /// Where the instruction at an offset may go, other than on to the next.
    pub fn transfer(&self, offset: usize, instruction: &Instruction) -> Option<Transfer> {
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

    /// Visits all that is new and can be reached from an offset.
    fn follow(&mut self, start: usize, visit: &mut impl FnMut(usize, Step)) {
        let mut next = Some(start);
        while let Some(offset) = next.or_else(|| self.pending.pop()) {
            next = if self.enter(offset) { self.step(offset, visit) } else { None };
        }
    }

    /// Visits one instruction, and gives the offset to which it falls through.
    fn step(&mut self, offset: usize, visit: &mut impl FnMut(usize, Step)) -> Option<usize> {
        let Some(instruction) = self.function.decode_into(offset, &mut self.registers) else {
            visit(offset, Step::Undecoded);
            return None;
        };
        visit(offset, Step::Instruction(&instruction, &self.registers));
        let end = offset + instruction.size();
        (offset + WORD..end).step_by(WORD).for_each(|word| _ = self.enter(word));
        match self.function.transfer(offset, &instruction) {
            Some(Transfer::To(target)) => self.pending.push(target),
            Some(Transfer::Unknown) => self.has_jump = true,
            Some(Transfer::Outside) | None => {}
        }
        if !falls_through(instruction.class()) {
            self.after_ends.push(end);
            return None;
        }
        Some(end)
    }
}

pub fn falls_through(class: Class) -> bool {
    !matches!(class, Class::Branch | Class::Jump | Class::End | Class::Illegal)
}
