//! Gives the loaded sections their addresses and file offsets, and gathers them into segments.

use object::elf::*;
use object::write::elf::ProgramHeader;

use crate::image::{Image, Section, SectionFlags, SectionKind};
use crate::object::write::{Layout, encoder};

const PAGE: u64 = 4096;

/// The sections must be in the order of the file, with their final sizes.
pub fn assign_addresses(image: &mut Image) -> Layout {
    let loaded = image.sections.partition_point(|section| section.flags.contains(SectionFlags::ALLOC));
    let sections = &mut image.sections[..loaded];
    let loads = sections.chunk_by(share_segment).filter(|members| has_content(members)).count();
    let count = 1 + loads + sections.iter().filter_map(own_segment).count();
    let (table_offset, table_size) = (encoder().file_header_size(), count as u64 * encoder().program_header_size());

    let mut layout = Layout::default();
    layout.segments.push(segment(PT_PHDR, PF_R, table_offset, table_offset, table_size, size_of::<u64>() as u64));
    let (mut offset, mut address) = (table_offset + table_size, table_offset + table_size);
    for (index, members) in sections.chunk_by_mut(share_segment).enumerate() {
        let alignment = members.iter().map(|section| section.alignment).fold(PAGE, u64::max);
        // The first segment includes the headers. Each later one starts on a page of its own.
        let mut load = segment(PT_LOAD, permissions(&members[0]), 0, 0, 0, alignment);
        if index > 0 {
            offset = offset.next_multiple_of(members[0].alignment);
            address = address.next_multiple_of(alignment) + offset % alignment;
            (load.p_offset, load.p_vaddr, load.p_paddr) = (offset, address, address);
        }
        for section in &mut *members {
            section.address = address.next_multiple_of(section.alignment);
            address = section.address + section.size();
            if section.kind != SectionKind::NO_BITS {
                offset = load.p_offset + (address - load.p_vaddr);
            }
            layout.offsets.push(offset - section.bytes.len() as u64);
        }
        (load.p_filesz, load.p_memsz) = (offset - load.p_offset, address - load.p_vaddr);
        if has_content(members) {
            layout.segments.push(load);
        }
    }
    for (section, &offset) in sections.iter().zip(&layout.offsets) {
        let own =
            |kind| segment(kind, permissions(section), offset, section.address, section.size(), section.alignment);
        layout.segments.extend(own_segment(section).map(own));
    }
    layout
}

fn has_content(sections: &[Section]) -> bool {
    sections.iter().any(|section| section.size() > 0)
}

fn share_segment(one: &Section, other: &Section) -> bool {
    permissions(one) == permissions(other)
}

fn permissions(section: &Section) -> ProgramFlags {
    let flag = |section_flag, segment_flag| if section.flags.contains(section_flag) { segment_flag } else { PF_R };
    PF_R | flag(SectionFlags::WRITE, PF_W) | flag(SectionFlags::EXECUTE, PF_X)
}

/// The kind of segment that points at this one section.
fn own_segment(section: &Section) -> Option<ProgramType> {
    match SectionType(section.kind.0) {
        SHT_NOTE => Some(PT_NOTE),
        SHT_DYNAMIC => Some(PT_DYNAMIC),
        _ => None,
    }
}

fn segment(
    kind: ProgramType,
    flags: ProgramFlags,
    offset: u64,
    address: u64,
    size: u64,
    alignment: u64,
) -> ProgramHeader {
    ProgramHeader {
        p_type: kind,
        p_flags: flags,
        p_offset: offset,
        p_vaddr: address,
        p_paddr: address,
        p_filesz: size,
        p_memsz: size,
        p_align: alignment,
    }
}
