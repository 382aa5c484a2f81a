//! The prologue of a kernel that preloads its arguments. It must end where the firmware enters.

use super::Function;
use super::walk::{WORD, falls_through};
use crate::image::Content;
use crate::isa::Class;
use crate::spec::field::ENTRY_ALIGNMENT;

/// This many `s_nop` are there to fill space, not to wait.
const PADDING_NOPS: usize = 16;

/// What lies [`SecondEntry::OFFSET`] bytes into a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecondEntry {
    /// Padding, or the first instruction after a prologue.
    Prepared,
    /// The body, which has started this many bytes into the function, after padding that is too short.
    Early(usize),
    /// Some instruction, or nothing.
    Unprepared,
}

impl SecondEntry {
    pub const OFFSET: usize = ENTRY_ALIGNMENT as usize;
}

impl Function<'_> {
    /// `None` if some instruction before that place is not known.
    pub fn second_entry(&self) -> Option<SecondEntry> {
        let entry = self.start + SecondEntry::OFFSET;
        let mut origins = self.origins().iter().take_while(|origin| (origin.offset as usize) < entry);
        if origins.any(|origin| origin.content == Content::Unknown) {
            return None;
        }
        let (mut offset, mut fillers, mut is_past_jump, mut early_body) = (self.start, 0, false, None);
        while offset < entry.min(self.end) {
            let instruction = self.decode(offset).filter(|_| !self.is_filler(offset));
            let Some(instruction) = instruction.filter(|it| !matches!(it.class(), Class::Nop | Class::Illegal)) else {
                (offset, fillers) = (offset + WORD, fillers + 1);
                continue;
            };
            if fillers >= PADDING_NOPS || fillers > 0 && is_past_jump {
                early_body.get_or_insert(offset - self.start);
            }
            (offset, fillers, is_past_jump) = (offset + instruction.size(), 0, !falls_through(instruction.class()));
        }
        let is_aligned = self.section.origin(entry as u64 - 1).is_some_and(|it| it.content == Content::Padding);
        Some(match early_body {
            _ if offset == entry && entry < self.end && (is_aligned || is_past_jump || fillers > 1) => {
                SecondEntry::Prepared
            }
            Some(body) => SecondEntry::Early(body),
            None => SecondEntry::Unprepared,
        })
    }
}
