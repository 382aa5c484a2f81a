//! Finds the note records of a file.

use std::ops::Range;

use object::LittleEndian;
use object::elf::{NoteHeader64, PT_NOTE, SHT_NOTE};

use super::elf::{Budget, Elf, LE, Segment};
use super::view::{ObjectError, Read, View};
use crate::metadata::{self, Node};
use crate::spec::elf::NOTE_ALIGNMENT;
use crate::spec::metadata::{Key, NOTE_OWNER, NOTE_TYPE};

type NoteHeader = NoteHeader64<LittleEndian>;
const HEADER_SIZE: u64 = size_of::<NoteHeader>() as u64;

/// One note. Its ranges are offsets in the file.
#[derive(Clone, Debug)]
pub struct Record {
    /// With its final zero.
    pub owner: Vec<u8>,
    pub kind: u32,
    pub whole: Range<u64>,
    pub payload: Range<u64>,
}

impl Record {
    pub fn is_metadata(&self) -> bool {
        self.owner == NOTE_OWNER && self.kind == NOTE_TYPE
    }

    /// `payload` has the bytes of its range. The values of the key `skipped` are left out.
    pub fn decode(&self, payload: &[u8], skipped: Option<Key>) -> Read<Node> {
        metadata::decode(payload, self.payload.start as usize, skipped)
            .map_err(|(at, why)| ObjectError::new(at as u64, format!("the metadata {why}")))
    }
}

/// Whether a file starts with a note of AMD's.
pub fn starts_with_record(view: View) -> bool {
    view.has(1, &[0; 3]) && view.has(HEADER_SIZE, b"AMD")
}

/// The notes in the file's note sections or, if it has none, in its note segments.
pub fn in_file(elf: &Elf) -> Read<Vec<Record>> {
    let sections = elf.sections.iter().filter(|section| section.sh_type.get(LE) == SHT_NOTE);
    let mut areas: Vec<_> = sections.map(|it| [it.sh_offset, it.sh_size, it.sh_addralign]).collect();
    if areas.is_empty() {
        let segments = elf.segments.iter().filter(|it| it.p_type.get(LE) == PT_NOTE && !is_emptied(elf, it));
        areas.extend(segments.map(|it| [it.p_offset, it.p_filesz, it.p_align]));
    }
    let (mut records, mut budget) = (Vec::new(), Budget::new(elf.view));
    for [offset, size, alignment] in areas.into_iter().map(|area| area.map(|field| field.get(LE))) {
        budget.spend(size, offset)?;
        records.extend(in_range(elf.view, offset..offset.saturating_add(size), alignment)?);
    }
    Ok(records)
}

/// objcopy removes a note by zeroing it, and keeps its segment.
pub fn is_emptied(elf: &Elf, segment: &Segment) -> bool {
    segment.p_filesz.get(LE) == 0 || elf.view.has(segment.p_offset.get(LE), &[0; HEADER_SIZE as usize])
}

pub fn in_range(view: View, range: Range<u64>, alignment: u64) -> Read<Vec<Record>> {
    let view = view.part(0, range.end, "the notes")?;
    let (mut records, mut at) = (Vec::new(), range.start);
    while at < range.end {
        let header: NoteHeader = view.record(at, "a note's header")?;
        let owner = view.bytes(at + HEADER_SIZE, header.n_namesz.get(LE).into(), "a note's owner")?.into_owned();
        // Only GNU's notes follow an alignment of 8.
        let step = if alignment == 8 && owner == b"GNU\0" { 8 } else { NOTE_ALIGNMENT as u64 };
        let start = at + (HEADER_SIZE + owner.len() as u64).next_multiple_of(step);
        let size = view.part(start, header.n_descsz.get(LE).into(), "a note")?.size;
        let end = (start + size.next_multiple_of(step)).min(range.end);
        records.push(Record { owner, kind: header.n_type.get(LE).0, whole: at..end, payload: start..start + size });
        at = end;
    }
    Ok(records)
}
