//! What a linked file leaves for its loader to fill in.

use object::elf::*;

use super::elf::{Budget, Elf, LE, Relocation};
use super::view::Read;
use crate::module::LoadTimeFixup;
use crate::source::{SourceId, Span};

/// The formats of relocations that ld.lld writes only on request.
const OTHER_TABLES: [SectionType; 5] = [SHT_REL, SHT_RELR, SHT_ANDROID_REL, SHT_ANDROID_RELA, SHT_ANDROID_RELR];

/// A table that is not loaded is a record of what the linker has done.
pub fn read(elf: &Elf) -> Read<Vec<LoadTimeFixup>> {
    const SIZE: usize = size_of::<Relocation>();
    let (mut fixups, mut budget) = (Vec::new(), Budget::new(elf.view));
    for table in elf.sections.iter().skip(1).filter(|it| elf.is_linked() && it.sh_flags.get(LE).contains(SHF_ALLOC)) {
        let (kind, start, size) = (table.sh_type.get(LE), table.sh_offset.get(LE), table.sh_size.get(LE));
        let span = |offset, size| Span::new(SourceId::ROOT, start as usize + offset..start as usize + offset + size);
        if kind == SHT_RELA {
            budget.spend(size, start)?;
            fixups.extend(elf.table::<Relocation>(table)?.iter().enumerate().map(|(index, entry)| {
                LoadTimeFixup::Relocation { number: entry.r_type(LE, false).0, span: span(index * SIZE, SIZE) }
            }));
        } else if OTHER_TABLES.contains(&kind) && size > 0 {
            fixups.push(LoadTimeFixup::OtherTable(span(0, size as usize)));
        }
    }
    Ok(fixups)
}
