//! Takes what gimli writes into an image, with its relocations.

use gimli::write::{self, EndianVec, RelocateWriter, Sections};
use gimli::{DW_EH_PE_pcrel, LittleEndian};

use crate::image::{
    Image, Relocation, RelocationKind, RelocationTarget, Section, SectionFlags, SectionId, SectionKind, SymbolId,
};
use crate::source::Span;

/// The bytes of one DWARF section.
#[derive(Clone)]
pub struct Buffer {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<write::Relocation>,
}

impl RelocateWriter for Buffer {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: write::Relocation) {
        self.relocations.push(relocation);
    }
}

pub fn buffers() -> Sections<Buffer> {
    Sections::new(Buffer { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() })
}

/// gimli knows a target by one number. Sections get the even ones, and symbols the odd ones.
pub fn address(target: RelocationTarget, offset: u64) -> write::Address {
    let symbol = match target {
        RelocationTarget::Section(id) => 2 * id.index(),
        RelocationTarget::Symbol(id) => 2 * id.index() + 1,
        RelocationTarget::None => return write::Address::Constant(offset),
    };
    write::Address::Symbol { symbol, addend: offset as i64 }
}

fn target(number: usize) -> RelocationTarget {
    let index = (number / 2) as u32;
    if number.is_multiple_of(2) {
        RelocationTarget::Section(SectionId(index))
    } else {
        RelocationTarget::Symbol(SymbolId(index))
    }
}

/// Each buffer goes after what the source has put in the section of its name, where a compiler leaves a label for it.
/// An error from the linker about these sections points at `span`.
pub fn append(image: &mut Image, buffers: &Sections<Buffer>, span: Span) {
    let mut starts = Vec::new();
    let Ok(()) = buffers.for_each(|id, buffer| {
        if !buffer.bytes.slice().is_empty() {
            let section = section_for(image, id);
            starts.push((id, section, image[section].size(), buffer));
            image[section].bytes.extend(buffer.bytes.slice());
        }
        Ok::<_, !>(())
    });
    for &(_, section, start, buffer) in &starts {
        for relocation in &buffer.relocations {
            let (target, base) = match relocation.target {
                write::RelocationTarget::Symbol(number) => (target(number), 0),
                write::RelocationTarget::Section(id) => match starts.iter().find(|(other, ..)| *other == id) {
                    Some(&(_, section, start, _)) => (RelocationTarget::Section(section), start),
                    None => (RelocationTarget::None, 0),
                },
            };
            let (offset, addend) = (start + relocation.offset as u64, relocation.addend + base as i64);
            image[section].relocations.push(Relocation { offset, kind: kind(relocation), target, addend, span });
        }
        image[section].relocations.sort_by_key(|relocation| relocation.offset);
    }
}

fn kind(relocation: &write::Relocation) -> RelocationKind {
    let is_relative = relocation.eh_pe.is_some_and(|encoding| encoding.application() == DW_EH_PE_pcrel);
    match (is_relative, relocation.size) {
        (true, 8) => RelocationKind::Rel64,
        (true, _) => RelocationKind::Rel32,
        (false, 8) => RelocationKind::Abs64,
        (false, _) => RelocationKind::Abs32,
    }
}

fn section_for(image: &mut Image, id: gimli::SectionId) -> SectionId {
    let mut section = Section::new(id.name(), SectionKind::PROGRAM_BITS, SectionFlags::empty());
    match id {
        gimli::SectionId::EhFrame => (section.flags, section.alignment) = (SectionFlags::ALLOC, 8),
        gimli::SectionId::DebugFrame => section.alignment = 8,
        gimli::SectionId::DebugStr | gimli::SectionId::DebugLineStr => {
            (section.flags, section.entry_size) = (SectionFlags::MERGE | SectionFlags::STRINGS, 1)
        }
        _ => {}
    }
    let is_same = |other: &Section| (&other.name, other.kind, other.group) == (&section.name, section.kind, None);
    let existing = image.sections().find(|(_, other)| is_same(other)).map(|(id, _)| id);
    existing.unwrap_or_else(|| image.add_section(section))
}
