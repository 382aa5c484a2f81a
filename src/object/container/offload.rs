//! LLVM's offload binaries, in which OpenMP and clang's newer offload driver keep device code.

use std::ops::Range;

use super::{Place, Search};
use crate::object::elf::string_at;
use crate::object::view::{ObjectError, Read, Slice, View};
use crate::spec::elf::OFFLOAD_BINARY_MAGIC;

const WHAT: &str = "the offload binary";
const HEADER_SIZE: u64 = 32;
/// The one whose layout is known. It has one image.
const VERSION: u64 = 1;
/// The offsets of a key and of its value.
const PAIR_SIZE: u64 = 16;
/// No key, triple or target id is longer.
const MAX_STRING: usize = 256;

impl<'a> Search<'a, '_> {
    /// The linker joins those of all its inputs, with zeros between them.
    pub(super) fn offload_binaries(&mut self, holder: &Slice<'a>, range: Range<u64>, place: &Place) -> Read<()> {
        let view = holder.view().part(0, range.end, WHAT)?;
        let mut at = range.start;
        while let Some(start) = view.first_nonzero(at)? {
            let size = view.number(start + 8, 8, WHAT)?;
            if !view.has(start, OFFLOAD_BINARY_MAGIC) || size < HEADER_SIZE {
                return Err(ObjectError::new(start, "expected an LLVM offload binary here"));
            }
            at = start + view.part(start, size, WHAT)?.size;
            match view.number(start + 4, 4, WHAT)? {
                VERSION => self.image(&holder.part(0, at, WHAT)?, start, place)?,
                _ => self.embedded(holder, start..at, place)?,
            }
        }
        Ok(())
    }

    /// The binary lies at the end of `holder`, and its offsets count from `start`.
    fn image(&mut self, holder: &Slice<'a>, start: u64, place: &Place) -> Read<()> {
        let view = holder.view();
        let entry = offset(view, start, start + 16)?;
        view.part(entry, 40, WHAT)?;
        let (pairs, count) = (offset(view, start, entry + 8)?, view.number(entry + 16, 8, WHAT)?);
        let image = holder.part(offset(view, start, entry + 24)?, view.number(entry + 32, 8, WHAT)?, "its image")?;
        view.part(pairs, count.saturating_mul(PAIR_SIZE), WHAT)?;
        let string = |at| {
            let text = view.peek(offset(view, start, at)?, MAX_STRING);
            Read::Ok(string_at(&text, 0).unwrap_or_default().to_vec())
        };
        let (mut triple, mut processor) = (Vec::new(), Vec::new());
        for pair in (0..count).map(|index| pairs + index * PAIR_SIZE) {
            match &string(pair)?[..] {
                b"triple" => triple = string(pair + 8)?,
                b"arch" => processor = string(pair + 8)?,
                _ => {}
            }
        }
        self.entry([triple, processor].join(&b'-').trim_suffix(b"-"), &image, place);
        Ok(())
    }
}

/// Reads an offset that counts from `start`.
fn offset(view: View, start: u64, at: u64) -> Read<u64> {
    Ok(start.saturating_add(view.number(at, 8, WHAT)?))
}
