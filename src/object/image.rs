//! Reads the loaded part of an ELF file into an [`Image`], whose spans are offsets in the file.

use object::LittleEndian;
use object::elf::*;
use rustc_hash::FxHashMap;

use super::elf::{self, BINDINGS, Budget, Elf, LDS_SECTION, LE, SYMBOL_KINDS, VISIBILITIES, from_elf, string_at};
use super::symbols::Table;
use super::view::Read;
use crate::image::{
    Address, Content, Image, Location, Origin, Relocation, RelocationKind, RelocationTarget, Section, SectionFlags,
    SectionId, SectionKind, Symbol,
};
use crate::source::{SourceId, Span};

/// The sections that only describe others.
const TABLES: [SectionType; 8] =
    [SHT_REL, SHT_SYMTAB, SHT_DYNSYM, SHT_STRTAB, SHT_RELA, SHT_HASH, SHT_GNU_HASH, SHT_DYNAMIC];

struct Reader<'a> {
    elf: &'a Elf<'a>,
    image: Image,
    budget: Budget,
    /// By index in the file. `None` for a section that is left out.
    section_ids: Vec<Option<SectionId>>,
}

/// Sections that are not loaded are left out, with their symbols and relocations.
pub fn read(elf: &Elf) -> Read<Image> {
    let mut reader = Reader { elf, image: Image::default(), budget: Budget::new(elf.view), section_ids: Vec::new() };
    if elf.sections.is_empty() {
        reader.segments()?;
    } else {
        reader.sections()?;
    }
    let targets = reader.symbols(&Table::of(elf)?)?;
    for (index, table) in
        elf.sections.iter().enumerate().filter(|(_, it)| [SHT_RELA, SHT_REL].contains(&it.sh_type.get(LE)))
    {
        reader.budget.spend(table.sh_size.get(LE), elf.header_offset(index))?;
        if !elf.is_linked() {
            reader.static_relocations(table, &targets)?;
        } else if table.sh_flags.get(LE).contains(SHF_ALLOC) {
            reader.dynamic_relocations(table)?;
        }
    }
    reader.image.sections.iter_mut().for_each(|section| section.relocations.sort_by_key(|it| it.offset));
    Ok(reader.image)
}

fn span(offset: u64, size: u64) -> Span {
    Span::new(SourceId::ROOT, offset as usize..(offset + size) as usize)
}

impl Reader<'_> {
    fn sections(&mut self) -> Read<()> {
        let names = self.elf.section_names().unwrap_or_default();
        for (index, header) in self.elf.sections.iter().enumerate() {
            let (kind, flags) = (header.sh_type.get(LE), header.sh_flags.get(LE));
            if index == 0 || !flags.contains(SHF_ALLOC) || TABLES.contains(&kind) {
                self.section_ids.push(None);
                continue;
            }
            let name = string_at(&names, header.sh_name.get(LE)).unwrap_or_default();
            self.budget.spend(name.len() as u64, self.elf.header_offset(index))?;
            let mut section = Section::new(name, SectionKind(kind.0), SectionFlags::from_bits_retain(flags.0));
            section.alignment = header.sh_addralign.get(LE).isolate_lowest_one().max(1);
            section.entry_size = header.sh_entsize.get(LE);
            section.address = if self.elf.is_linked() { header.sh_addr.get(LE) } else { 0 };
            match kind {
                SHT_NOBITS => section.zero_fill = header.sh_size.get(LE),
                _ => self.fill(&mut section, header.sh_offset.get(LE), header.sh_size.get(LE))?,
            }
            self.section_ids.push(Some(self.image.add_section(section)));
        }
        Ok(())
    }

    /// In a file without section headers, each loaded segment stands for a section.
    fn segments(&mut self) -> Read<()> {
        for segment in self.elf.segments.iter().filter(|segment| segment.p_type.get(LE) == PT_LOAD) {
            let (name, flags) = match segment.p_flags.get(LE) {
                flags if flags.contains(PF_X) => (".text", SectionFlags::EXECUTE),
                flags if flags.contains(PF_W) => (".data", SectionFlags::WRITE),
                _ => (".rodata", SectionFlags::empty()),
            };
            let mut section = Section::new(name, SectionKind::PROGRAM_BITS, SectionFlags::ALLOC | flags);
            section.address = segment.p_vaddr.get(LE);
            self.fill(&mut section, segment.p_offset.get(LE), segment.p_filesz.get(LE))?;
            self.image.add_section(section);
        }
        Ok(())
    }

    /// The one origin spans all of the section's bytes in the file.
    fn fill(&mut self, section: &mut Section, offset: u64, size: u64) -> Read<()> {
        self.budget.spend(size, offset)?;
        section.bytes = self.elf.view.bytes(offset, size, "a section")?.into_owned();
        section.origins.push(Origin { offset: 0, content: Content::Data, span: span(offset, size) });
        Ok(())
    }

    /// Returns what a relocation means by each index of the table.
    fn symbols(&mut self, table: &Table) -> Read<Vec<RelocationTarget>> {
        const SIZE: u64 = size_of::<elf::Symbol>() as u64;
        let mut targets = vec![RelocationTarget::None];
        for (index, entry) in table.symbols.iter().enumerate().skip(1) {
            let at = table.offset + index as u64 * SIZE;
            let name = string_at(&table.names, entry.st_name.get(LE)).unwrap_or_default();
            self.budget.spend(name.len() as u64, at)?;
            targets.push(match self.location(entry, table.section_of(index)) {
                None => RelocationTarget::None,
                Some(Location::Section(start)) if entry.st_type() == STT_SECTION => {
                    RelocationTarget::Section(start.section)
                }
                Some(location) => RelocationTarget::Symbol(self.image.add_symbol(Symbol {
                    size: entry.st_size.get(LE),
                    kind: from_elf(&SYMBOL_KINDS, entry.st_type()),
                    binding: from_elf(&BINDINGS, entry.st_bind()),
                    visibility: from_elf(&VISIBILITIES, entry.st_visibility()),
                    span: Some(span(at, SIZE)),
                    ..Symbol::new(name, location)
                })),
            });
        }
        Ok(targets)
    }

    /// `None` for a symbol outside every section of the image.
    fn location(&self, symbol: &elf::Symbol, section_index: Option<u32>) -> Option<Location> {
        let value = symbol.st_value.get(LE);
        Some(match symbol.st_shndx.get(LE) {
            SHN_UNDEF => Location::Undefined,
            SHN_ABS => Location::Absolute(value),
            SHN_COMMON => Location::Common { alignment: value },
            LDS_SECTION => Location::Lds { alignment: value },
            _ if self.elf.sections.is_empty() => {
                Location::Section(self.image.sections().find_map(|(id, _)| self.address_in(id, value))?)
            }
            _ => Location::Section(self.address_in((*self.section_ids.get(section_index? as usize)?)?, value)?),
        })
    }

    /// A section's end counts as in it.
    fn address_in(&self, section: SectionId, value: u64) -> Option<Address> {
        let offset = value.checked_sub(self.image[section].address)?;
        (offset <= self.image[section].size()).then_some(Address { section, offset })
    }

    fn entries(&self, table: &elf::Section) -> Read<Vec<elf::Relocation>> {
        match table.sh_type.get(LE) {
            SHT_REL => Ok(self.elf.table::<Rel64<LittleEndian>>(table)?.into_iter().map(Rela64::from).collect()),
            _ => self.elf.table(table),
        }
    }

    fn static_relocations(&mut self, table: &elf::Section, targets: &[RelocationTarget]) -> Read<()> {
        let Some(&Some(section)) = self.section_ids.get(table.sh_info.get(LE) as usize) else { return Ok(()) };
        for entry in self.entries(table)? {
            let target = targets.get(entry.r_sym(LE, false) as usize).copied().unwrap_or(RelocationTarget::None);
            self.add_relocation(section, &entry, target, table);
        }
        Ok(())
    }

    /// These name the dynamic symbols, which are matched to the image's by name.
    fn dynamic_relocations(&mut self, table: &elf::Section) -> Read<()> {
        let Some(header) = self.elf.sections.get(table.sh_link.get(LE) as usize) else { return Ok(()) };
        let Some(strings) = self.elf.sections.get(header.sh_link.get(LE) as usize) else { return Ok(()) };
        if header.sh_type.get(LE) != SHT_DYNSYM || strings.sh_type.get(LE) != SHT_STRTAB {
            return Ok(());
        }
        let at = table.sh_offset.get(LE);
        self.budget.spend(header.sh_size.get(LE) + strings.sh_size.get(LE) + self.image.symbols.len() as u64, at)?;
        let (symbols, names) = (self.elf.table::<elf::Symbol>(header)?, self.elf.contents(strings)?);
        let by_name: FxHashMap<_, _> = self.image.symbols().map(|(id, it)| (it.name.clone(), id)).collect();
        let mut starts: Vec<_> =
            self.image.sections().map(|(id, section)| (section.address, section.size(), id)).collect();
        starts.sort();
        for entry in self.entries(table)? {
            let symbol = symbols.get(entry.r_sym(LE, false) as usize);
            let name = symbol.and_then(|it| string_at(&names, it.st_name.get(LE))).filter(|name| !name.is_empty());
            self.budget.spend(name.map_or(0, |name| name.len() as u64 / 16), at)?;
            let target = name
                .and_then(|name| by_name.get(name))
                .map_or(RelocationTarget::None, |&id| RelocationTarget::Symbol(id));
            let before = starts.partition_point(|&(start, ..)| start <= entry.r_offset.get(LE));
            if let Some(&(.., section)) = starts[..before].last() {
                self.add_relocation(section, &entry, target, table);
            }
        }
        Ok(())
    }

    /// A relocation of an unknown type, or outside its section's bytes, is left out.
    fn add_relocation(
        &mut self,
        section: SectionId,
        entry: &elf::Relocation,
        target: RelocationTarget,
        table: &elf::Section,
    ) {
        let section = &mut self.image[section];
        let Some(kind) = RelocationKind::from_number(entry.r_type(LE, false).0) else { return };
        let (offset, size) = (entry.r_offset.get(LE) - section.address, kind.size() as u64);
        if let Some(origin) = section.origins.first().filter(|_| offset.saturating_add(size) <= section.size()) {
            let span = span(origin.span.range().start as u64 + offset, size);
            let addend = match table.sh_type.get(LE) {
                SHT_REL => kind.read_addend(&section.bytes[offset as usize..][..kind.size()]),
                _ => entry.r_addend.get(LE),
            };
            section.relocations.push(Relocation { offset, kind, target, addend, span });
        }
    }
}
