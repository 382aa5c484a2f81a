//! Code objects and bundles that are kept as plain data, as `.incbin`, `#embed` and `xxd -i` leave them.
//!
//! Programs that handle these formats hold their magic numbers too, so more of a header must fit than those.

use std::ops::Range;

use memchr::memmem;
use object::elf::{ELFMAG, SHT_NOBITS};

use super::bundle::{Compressed, ENTRY_SIZE, FIRST_ENTRY};
use super::{Content, Place, Search};
use crate::object::elf::{self, Elf, Header, LE, is_for_amdgpu};
use crate::object::view::{Read, Slice, View};
use crate::spec::elf::{BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC};

/// How much is searched at a time, and how much more is read so that a header at its end can be judged.
const WINDOW: u64 = 1 << 18;
const OVERLAP: u64 = 256;
const ZSTD_MAGIC: &[u8] = b"\x28\xb5\x2f\xfd";
/// Deflate with the usual window.
const ZLIB_MAGIC: &[u8] = b"\x78";

type IsHeader = fn(View) -> bool;

const HEADERS: [(&[u8], IsHeader); 3] =
    [(&ELFMAG, is_code_object), (BUNDLE_MAGIC, is_plain_bundle), (COMPRESSED_BUNDLE_MAGIC, is_compressed_bundle)];

impl<'a> Search<'a, '_> {
    pub(super) fn embedded(&mut self, holder: &Slice<'a>, range: Range<u64>, place: &Place) -> Read<()> {
        let holder = holder.part(0, range.end, "the data")?;
        let mut at = range.start;
        while at < range.end {
            let (window, rest) = (at, range.end - at);
            for offset in headers(&holder.view().bytes(window, rest.min(WINDOW + OVERLAP), "the data")?) {
                at = match window + offset {
                    start if start < at => continue,
                    start if holder.view().has(start, &ELFMAG) => self.code_object(&holder, start, place)?,
                    start => self.bundle(&holder, start, place)?,
                };
            }
            at = at.max(window + WINDOW);
        }
        Ok(())
    }

    /// Returns where it ends. It is named after its target, as it would be in a bundle.
    fn code_object(&mut self, holder: &Slice<'a>, start: u64, container: &Place) -> Read<u64> {
        let elf = Elf::parse(holder.view().rest(start)).map_err(|fault| fault.within("a code object", start))?;
        let name = elf.identify().map_or_else(|_| "code object".to_owned(), |(target, _)| target.id());
        let bytes = holder.part(start, extent(&elf), "a code object")?;
        let place = self.inside(container, &name);
        let end = start + bytes.size();
        self.report(place, Content::Binary(bytes));
        Ok(end)
    }
}

/// The offsets at which something starts, in order.
fn headers(window: &[u8]) -> Vec<u64> {
    let mut offsets = Vec::new();
    for (magic, is_header) in HEADERS {
        let starts = memmem::find_iter(window, magic).take_while(|&start| start < WINDOW as usize);
        offsets.extend(starts.filter(|&start| is_header(View::new(&&window[start..]))).map(|start| start as u64));
    }
    offsets.sort_unstable();
    offsets
}

fn is_code_object(view: View) -> bool {
    let is_filled_in = |header: Header| {
        usize::from(header.e_ehsize.get(LE)) == size_of::<Header>()
            && (header.e_shoff.get(LE) > 0 || header.e_phnum.get(LE) > 0)
    };
    is_for_amdgpu(view) && Elf::is_readable(view) && view.record(0, "").is_ok_and(is_filled_in)
}

fn is_plain_bundle(view: View) -> bool {
    let is_small = |at, most| view.number(at, 8, "").is_ok_and(|number| (1..=most).contains(&number));
    let (count, label) = (FIRST_ENTRY - 8, FIRST_ENTRY + ENTRY_SIZE);
    is_small(count, 0xffff) && is_small(label - 8, 0xff) && view.peek(label, 4).iter().all(u8::is_ascii_graphic)
}

fn is_compressed_bundle(view: View) -> bool {
    Compressed::parse(view, 0).is_ok_and(|header| match header.method {
        Compressed::ZLIB => view.has(header.header_size, ZLIB_MAGIC),
        Compressed::ZSTD => view.has(header.header_size, ZSTD_MAGIC),
        _ => false,
    })
}

/// No field states the size of an ELF file, so it ends with the last thing that its tables name.
fn extent(elf: &Elf) -> u64 {
    let table = |start: u64, count: usize, entry: usize| if count == 0 { 0 } else { start + (count * entry) as u64 };
    let tables = [
        table(elf.header.e_shoff.get(LE), elf.sections.len(), size_of::<elf::Section>()),
        table(elf.header.e_phoff.get(LE), elf.segments.len(), size_of::<elf::Segment>()),
    ];
    let sections = elf.sections.iter().skip(1).filter(|section| section.sh_type.get(LE) != SHT_NOBITS);
    let sections = sections.map(|section| section.sh_offset.get(LE) + section.sh_size.get(LE));
    let segments = elf.segments.iter().map(|segment| segment.p_offset.get(LE) + segment.p_filesz.get(LE));
    sections.chain(segments).chain(tables).fold(size_of::<Header>() as u64, u64::max)
}
