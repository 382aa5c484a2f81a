//! Finds room for changed notes, and keeps the section and the segment that describe them in agreement.
//!
//! Nothing that is loaded can move, since code has its distances built in. So notes that have outgrown their place
//! go to the end of the file, unloaded. Runtimes read them from the file.

use std::ops::Range;

use object::elf::{PF_R, PT_GNU_STACK, PT_NOTE, SHF_ALLOC, SHN_LORESERVE, SHT_NOTE, SectionFlags};
use object::pod::{bytes_of, bytes_of_slice};

use super::elf::{Elf, LE, Section, Segment, zeroed};
use super::note;
use super::view::{ObjectError, Read};
use crate::spec::elf::NOTE_ALIGNMENT;

/// The bytes of a record, and those that replace them.
type Edit = (Range<u64>, Vec<u8>);

struct Layout<'a> {
    elf: &'a Elf<'a>,
    file: Vec<u8>,
    sections: Vec<Section>,
    segments: Vec<Segment>,
    has_grown: bool,
}

pub fn replace(elf: &Elf, file: Vec<u8>, mut edits: Vec<Edit>) -> Read<Vec<u8>> {
    let mut layout = Layout::new(elf, file);
    edits.sort_by_key(|(range, _)| range.start);
    if let Some([_, (second, _)]) = edits.array_windows().find(|[(first, _), (second, _)]| first.end > second.start) {
        return Err(ObjectError::new(second.start, "these notes overlap"));
    }
    // A segment can span several sections, which then move together.
    let segments = elf.segments.iter().filter(|it| it.p_type.get(LE) == PT_NOTE).map(|it| (it.p_offset, it.p_filesz));
    let sections = elf.sections.iter().filter(|it| it.sh_type.get(LE) == SHT_NOTE).map(|it| (it.sh_offset, it.sh_size));
    for (offset, size) in segments.chain(sections) {
        let area = offset.get(LE)..offset.get(LE).saturating_add(size.get(LE));
        let inside: Vec<Edit> = edits.extract_if(.., |(range, _)| holds(&area, range)).collect();
        if !inside.is_empty() {
            layout.rebuild(area, &inside);
        }
    }
    Ok(layout.finish())
}

/// For a file that has no metadata.
pub fn add(elf: &Elf, file: Vec<u8>, record: &[u8]) -> Read<Vec<u8>> {
    if elf.sections.is_empty() || elf.sections.len() + 1 >= SHN_LORESERVE.into() {
        return Err(ObjectError::new(0, "this file has no section table that a note can be added to"));
    }
    let mut layout = Layout::new(elf, file);
    let (old_names, size) = (elf.section_names()?, record.len() as u64);
    let names = [&old_names[..], b".note\0"].concat();
    let (offset, names_offset) = (layout.append(record), layout.append(&names));
    let names_section = &mut layout.sections[elf.names_index() as usize];
    names_section.sh_offset.set(LE, names_offset);
    names_section.sh_size.set(LE, names.len() as u64);

    let mut section: Section = zeroed();
    section.sh_name.set(LE, old_names.len() as u32);
    section.sh_type.set(LE, SHT_NOTE);
    section.sh_offset.set(LE, offset);
    section.sh_size.set(LE, size);
    section.sh_addralign.set(LE, NOTE_ALIGNMENT as u64);
    if !elf.is_linked() {
        section.sh_flags.set(LE, SHF_ALLOC);
    }
    layout.sections.push(section);
    // The table of segments cannot grow. That of a removed note is free, and a GPU has no use for that of the stack.
    let find = |is_free: &dyn Fn(&Segment) -> bool| elf.segments.iter().position(is_free);
    let emptied = find(&|it| it.p_type.get(LE) == PT_NOTE && note::is_emptied(elf, it));
    if let Some(index) = emptied.or_else(|| find(&|it| it.p_type.get(LE) == PT_GNU_STACK)) {
        let segment = &mut layout.segments[index];
        *segment = zeroed();
        segment.p_type.set(LE, PT_NOTE);
        segment.p_flags.set(LE, PF_R);
        segment.p_offset.set(LE, offset);
        segment.p_filesz.set(LE, size);
        segment.p_align.set(LE, NOTE_ALIGNMENT as u64);
    }
    Ok(layout.finish())
}

fn holds(outer: &Range<u64>, inner: &Range<u64>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl<'a> Layout<'a> {
    fn new(elf: &'a Elf<'a>, file: Vec<u8>) -> Self {
        Self { elf, file, sections: elf.sections.clone(), segments: elf.segments.clone(), has_grown: false }
    }

    fn append(&mut self, bytes: &[u8]) -> u64 {
        // The section table is written again after all else, so a last one gives up its place.
        if !self.has_grown && self.elf.header_offset(self.elf.sections.len()) == self.file.len() as u64 {
            let table = self.elf.header_offset(0);
            let ends = self.sections.iter().map(|it| (it.sh_offset, it.sh_size));
            let mut ends = ends.chain(self.segments.iter().map(|it| (it.p_offset, it.p_filesz)));
            if ends.all(|(offset, size)| offset.get(LE).saturating_add(size.get(LE)) <= table) {
                self.file.truncate(table as usize);
            }
        }
        self.has_grown = true;
        let offset = self.file.len().next_multiple_of(8);
        self.file.resize(offset, 0);
        self.file.extend_from_slice(bytes);
        offset as u64
    }

    fn rebuild(&mut self, area: Range<u64>, edits: &[Edit]) {
        let slice = |range: Range<u64>| range.start as usize..range.end as usize;
        let (mut bytes, mut copied) = (Vec::new(), area.start);
        for (range, record) in edits {
            bytes.extend_from_slice(&self.file[slice(copied..range.start)]);
            bytes.extend_from_slice(record);
            copied = range.end;
        }
        bytes.extend_from_slice(&self.file[slice(copied..area.end)]);
        self.file[slice(area.clone())].fill(0);
        let fits = bytes.len() as u64 <= area.end - area.start;
        let start = if fits { area.start } else { self.append(&bytes) };
        self.file[start as usize..][..bytes.len()].copy_from_slice(&bytes);

        let moved = |offset: u64| {
            let before = edits.iter().filter(|(range, _)| range.end <= offset);
            before
                .fold(start + offset - area.start, |at, (range, new)| at + new.len() as u64 - (range.end - range.start))
        };
        // Gives a header's new offset, size and address, if it describes a part of the area.
        let place = |offset: u64, size: u64, address: u64| {
            holds(&area, &(offset..offset.saturating_add(size))).then(|| {
                let address =
                    if fits && address != 0 { address.wrapping_add(moved(offset)).wrapping_sub(offset) } else { 0 };
                (moved(offset), moved(offset + size) - moved(offset), address)
            })
        };
        for it in self.sections.iter_mut().filter(|section| section.sh_type.get(LE) == SHT_NOTE) {
            if let Some((offset, size, address)) = place(it.sh_offset.get(LE), it.sh_size.get(LE), it.sh_addr.get(LE)) {
                it.sh_offset.set(LE, offset);
                it.sh_size.set(LE, size);
                it.sh_addr.set(LE, address);
                if !fits && self.elf.is_linked() {
                    it.sh_flags.set(LE, SectionFlags(it.sh_flags.get(LE).0 & !SHF_ALLOC.0));
                }
            }
        }
        for it in self.segments.iter_mut().filter(|segment| segment.p_type.get(LE) == PT_NOTE) {
            if let Some((offset, size, address)) = place(it.p_offset.get(LE), it.p_filesz.get(LE), it.p_vaddr.get(LE)) {
                it.p_offset.set(LE, offset);
                it.p_filesz.set(LE, size);
                it.p_vaddr.set(LE, address);
                it.p_paddr.set(LE, address);
                it.p_memsz.set(LE, if address == 0 { 0 } else { size });
            }
        }
    }

    /// Loaders take the end of the section table for the end of the file.
    fn finish(mut self) -> Vec<u8> {
        let (mut header, sections) = (self.elf.header, bytes_of_slice(&self.sections).to_vec());
        if self.has_grown && !sections.is_empty() {
            header.e_shoff.set(LE, self.append(&sections));
        }
        if self.sections.len() > self.elf.sections.len() {
            header.e_shnum.set(LE, self.sections.len() as u16);
        }
        let segments = bytes_of_slice(&self.segments);
        for (offset, bytes) in
            [(0, bytes_of(&header)), (header.e_phoff.get(LE), segments), (header.e_shoff.get(LE), &sections)]
        {
            let end = offset as usize + bytes.len();
            self.file.resize(self.file.len().max(end), 0);
            self.file[offset as usize..end].copy_from_slice(bytes);
        }
        self.file
    }
}
