//! clang's offload bundles, plain and compressed.

use std::ops::Range;

use super::{Kind, Place, Search};
use crate::object::compression::{inflate, unzstd};
use crate::object::view::{ObjectError, Read, Slice, View};
use crate::spec::elf::BUNDLE_MAGIC;

/// After the magic and the count, each entry has an offset, a size and the size of its label, and then that label.
pub const FIRST_ENTRY: u64 = BUNDLE_MAGIC.len() as u64 + 8;
pub const ENTRY_SIZE: u64 = 24;

/// The header of a compressed bundle.
pub struct Compressed {
    pub method: u64,
    /// With the header. Version 1 does not state it.
    stored_size: Option<u64>,
    unpacked_size: u64,
    pub header_size: u64,
}

impl Compressed {
    const WHAT: &str = "the compressed bundle";
    pub const ZLIB: u64 = 0;
    pub const ZSTD: u64 = 1;

    pub fn parse(view: View, start: u64) -> Read<Self> {
        const HASH_SIZE: u64 = 8;
        let field = |offset, size| view.number(start + offset, size, Self::WHAT);
        let (stored_size, unpacked_size, hash) = match field(4, 2)? {
            1 => (None, field(8, 4)?, 12),
            2 => (Some(field(8, 4)?), field(12, 4)?, 16),
            3 => (Some(field(8, 8)?), field(16, 8)?, 24),
            version => {
                let message = format!("this compressed bundle has version {version}; versions 1 to 3 are read");
                return Err(ObjectError::new(start + 4, message));
            }
        };
        Ok(Self { method: field(6, 2)?, stored_size, unpacked_size, header_size: hash + HASH_SIZE })
    }
}

impl<'a> Search<'a, '_> {
    /// The linker joins the bundles of all translation units, with zeros between them.
    pub(super) fn bundles(&mut self, holder: &Slice<'a>, range: Range<u64>, place: &Place) -> Read<()> {
        let holder = holder.part(0, range.end, "the bundles")?;
        let mut at = range.start;
        while let Some(start) = holder.view().first_nonzero(at)? {
            if Kind::of(holder.view().rest(start)) != Kind::Bundle {
                let expected = match at == range.start {
                    true => "a clang offload bundle here",
                    false => "another clang offload bundle here, or the end",
                };
                return Err(ObjectError::new(start, format!("expected {expected}")));
            }
            at = self.bundle(&holder, start, place)?;
        }
        Ok(())
    }

    /// Returns where the bundle ends.
    pub(super) fn bundle(&mut self, holder: &Slice<'a>, start: u64, place: &Place) -> Read<u64> {
        match holder.view().has(start, BUNDLE_MAGIC) {
            true => self.plain(holder, start, place),
            false => self.compressed(holder.view(), start, place),
        }
    }

    fn plain(&mut self, holder: &Slice<'a>, start: u64, place: &Place) -> Read<u64> {
        const WHAT: &str = "the bundle's table";
        let view = holder.view();
        let count = view.number(start + BUNDLE_MAGIC.len() as u64, 8, WHAT)?;
        let mut at = start + FIRST_ENTRY;
        let mut end = at;
        for _ in 0..count {
            let [offset, size, label_size] = [0, 8, 16].map(|field| view.number(at + field, 8, WHAT));
            let (offset, size) = (start.saturating_add(offset?), size?);
            let label = view.bytes(at + ENTRY_SIZE, label_size?, WHAT)?;
            let entry = holder.part(offset, size, "an entry of the bundle")?;
            self.budget.spend(size, at)?;
            self.entry(&label, &entry, place);
            at += ENTRY_SIZE + label.len() as u64;
            end = end.max(at).max(offset + size);
        }
        Ok(end)
    }

    fn compressed(&mut self, view: View, start: u64, place: &Place) -> Read<u64> {
        let Compressed { method, stored_size, unpacked_size: size, header_size } = Compressed::parse(view, start)?;
        if place.is_compressed {
            return Err(ObjectError::new(start, "a compressed bundle within another is not read"));
        }
        if size > u64::from(self.limits.expansion_mib) << 20 {
            let limit = self.limits.expansion_mib;
            let message = format!(
                "this bundle unpacks to {size} bytes, over the limit of {limit} MiB that `--max-expansion` sets"
            );
            return Err(ObjectError::new(start, message));
        }
        let packed_size = stored_size.unwrap_or(view.size - start).saturating_sub(header_size);
        let mut packed = view.part(start + header_size, packed_size, Compressed::WHAT)?.reader();
        let unpacked = match method {
            Compressed::ZLIB => inflate(&mut packed, size),
            Compressed::ZSTD => unzstd(&mut packed, size),
            _ => return Err(ObjectError::new(start + 6, format!("unknown compression method {method}"))),
        };
        let failure = |why| ObjectError::new(start + header_size, format!("this bundle cannot be unpacked: {why}"));
        let unpacked = unpacked.map_err(|error| failure(error.to_string()))?;
        if unpacked.len() as u64 != size || !unpacked.starts_with(BUNDLE_MAGIC) {
            return Err(failure(format!("the data is not a bundle of the stated {size} bytes")));
        }
        let unpacked = Slice::new(unpacked);
        self.admit(&unpacked);
        let place = Place { is_compressed: true, ..place.clone() };
        self.plain(&unpacked, 0, &place).map_err(|error| failure(error.to_string()))?;
        Ok(start + header_size + packed.get_ref().position - packed.buffer().len() as u64)
    }
}
