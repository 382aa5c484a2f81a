//! All that a linker takes from a relocatable file, as text that does not depend on the order of its tables.

use std::fmt::Write;

use object::read::elf::{ElfFile64, ElfSection64, SectionHeader, Sym};
use object::{
    LittleEndian as LE, Object, ObjectComdat, ObjectSection, ObjectSymbol, RelocationTarget, SymbolKind, elf,
};

pub fn listing(bytes: &[u8]) -> String {
    let file = ElfFile64::<LE>::parse(bytes).unwrap();
    let tables = [elf::SHT_SYMTAB, elf::SHT_STRTAB, elf::SHT_RELA, elf::SHT_GROUP];
    let sections = file.sections().filter(|it| it.size() > 0 && !tables.contains(&it.elf_section_header().sh_type(LE)));
    let mut parts: Vec<String> = sections.map(|it| section(&file, &it)).collect();
    for symbol in file.symbols().filter(|it| it.kind() != SymbolKind::Section) {
        let raw = symbol.elf_symbol();
        let place = match symbol.section_index() {
            Some(index) => file.section_by_index(index).unwrap().name().unwrap().to_owned(),
            None => format!("{:?}", raw.st_shndx(LE)),
        };
        let (name, value, size) = (symbol.name().unwrap(), raw.st_value(LE), symbol.size());
        let attributes = format!("{:?} {:?} {:?}", raw.st_type(), raw.st_bind(), raw.st_visibility());
        parts.push(format!("symbol {name}: {place} + {value}, size {size}, {attributes}\n"));
    }
    for group in file.comdats() {
        let members = group.sections().map(|index| file.section_by_index(index).unwrap());
        let members = members.filter(|it| it.elf_section_header().sh_type(LE) != elf::SHT_RELA);
        let names: Vec<_> = members.map(|it| it.name().unwrap().to_owned()).collect();
        parts.push(format!("group {}: {}\n", group.name().unwrap(), names.join(" ")));
    }
    parts.sort();
    parts.concat()
}

fn section(file: &ElfFile64<LE>, section: &ElfSection64<LE>) -> String {
    let header = section.elf_section_header();
    let (name, kind, flags) = (section.name().unwrap(), header.sh_type(LE), header.sh_flags(LE));
    let (size, alignment, entry) = (section.size(), section.align(), header.sh_entsize(LE));
    let mut text =
        format!("section {name}: {kind:?} {flags:?}, size {size}, alignment {alignment}, entry size {entry}\n");
    for line in section.data().unwrap().chunks(32) {
        writeln!(text, "  {}", line.chunks(4).map(hex::encode).collect::<Vec<_>>().join(" ")).unwrap();
    }
    let mut relocations: Vec<_> = section.relocations().collect();
    relocations.sort_by_key(|(offset, _)| *offset);
    for (offset, relocation) in relocations {
        let target = match relocation.target() {
            RelocationTarget::Symbol(index) => {
                let symbol = file.symbol_by_index(index).unwrap();
                let of_section = symbol.section_index().filter(|_| symbol.kind() == SymbolKind::Section);
                of_section.map_or(symbol.name(), |index| file.section_by_index(index).unwrap().name()).unwrap()
            }
            _ => "nothing",
        };
        let object::RelocationFlags::Elf { r_type } = relocation.flags() else { unreachable!() };
        writeln!(text, "  at {offset}: relocation {r_type:?} to {target} {:+}", relocation.addend()).unwrap();
    }
    text
}
