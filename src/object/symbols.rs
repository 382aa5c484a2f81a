//! Finds a code object's descriptors by their symbols, and the code that each leads to.

use std::borrow::Cow;

use bstr::ByteSlice;
use object::elf::*;
use rustc_hash::FxHashMap;

use super::elf::{Budget, Dynamic, Elf, LE, Relocation, Section, Symbol, string_at};
use super::view::{ObjectError, Read};
use crate::descriptor::Descriptor;
use crate::image::RelocationKind;
use crate::module::{EntryPoint, Placement, Position};
use crate::spec::field::{DESCRIPTOR_SIZE, ENTRY_OFFSET, SYMBOL_SUFFIX};

pub struct Found {
    pub name: String,
    /// Where the descriptor lies in the file.
    pub offset: u64,
    pub descriptor: Descriptor,
    pub placement: Placement,
}

#[derive(Default)]
pub struct Table<'a> {
    pub offset: u64,
    pub symbols: Vec<Symbol>,
    pub names: Cow<'a, [u8]>,
    /// The sections of the symbols whose index does not fit their own field.
    far_sections: Vec<object::U32<object::LittleEndian>>,
}

/// Whether the file still has the full symbol table that `strip` removes.
pub fn has_full_table(elf: &Elf) -> bool {
    elf.sections.iter().any(|section| section.sh_type.get(LE) == SHT_SYMTAB)
}

pub fn defined_names(elf: &Elf) -> Read<Vec<String>> {
    let (table, mut budget) = (Table::of(elf)?, Budget::new(elf.view));
    let defined = table.symbols.iter().filter(|symbol| symbol.st_shndx.get(LE) != SHN_UNDEF);
    let names =
        defined.filter_map(|symbol| string_at(&table.names, symbol.st_name.get(LE))).filter(|name| !name.is_empty());
    names.map(|name| budget.spend(name.len() as u64, table.offset).map(|()| name.to_str_lossy().into_owned())).collect()
}

/// In the order of their bytes.
pub fn descriptors(elf: &Elf) -> Read<Vec<Found>> {
    let table = Table::of(elf)?;
    let relocations = entry_relocations(elf)?;
    let (mut found, mut budget, mut functions) = (Vec::new(), Budget::new(elf.view), FxHashMap::default());
    let mut starts = Vec::new();
    for (index, symbol) in table.symbols.iter().enumerate().filter(|(_, it)| it.st_shndx.get(LE) != SHN_UNDEF) {
        let at = table.offset + (index * size_of::<Symbol>()) as u64;
        let name = string_at(&table.names, symbol.st_name.get(LE))
            .ok_or_else(|| ObjectError::new(at, "this symbol's name lies outside the string table"))?;
        budget.spend(name.len() as u64, at)?;
        let start = (table.section_of(index), symbol.st_value.get(LE));
        starts.extend(matches!(symbol.st_type(), STT_FUNC | STT_OBJECT).then_some(start));
        if symbol.st_type() == STT_FUNC {
            functions.insert(name, (start, symbol.st_size.get(LE)));
        }
        let Some(name) = name.strip_suffix(SYMBOL_SUFFIX.as_bytes()) else { continue };
        let Some(section) = table.section_of(index).filter(|_| matches!(symbol.st_type(), STT_OBJECT | STT_NOTYPE))
        else {
            continue;
        };
        let value = symbol.st_value.get(LE);
        let offset = descriptor_offset(elf, section, value, at)?;
        let descriptor = Descriptor::from(elf.view.record::<[u8; DESCRIPTOR_SIZE]>(offset, "a descriptor")?);
        let target = value.wrapping_add_signed(descriptor.entry_offset());
        let entry = match relocations.get(&(section, value.wrapping_add(ENTRY_OFFSET.start as u64))) {
            Some(relocation) => table.relocated_entry(elf, relocation),
            None if descriptor.entry_offset() == 0 => EntryPoint::Unset,
            None if elf.is_linked() => linked_entry(elf, target),
            None => entry_in_section(elf, section, target),
        };
        let is_hidden = matches!(symbol.st_visibility(), STV_HIDDEN | STV_INTERNAL);
        let is_exported = symbol.st_bind() != STB_LOCAL && symbol.st_type() == STT_OBJECT && !is_hidden;
        let placement =
            Placement { position: position(elf, section, value), is_exported, entry, function: None, code_size: None };
        found.push(Found { name: name.to_str_lossy().into_owned(), offset, descriptor, placement });
    }
    starts.sort_unstable();
    for Found { name, placement, .. } in &mut found {
        let Some(&(start @ (_, address), size)) = functions.get(name.as_bytes()) else { continue };
        let size = if size > 0 { size } else { room_after(elf, start, &starts).unwrap_or(0) };
        (placement.function, placement.code_size) = (elf.is_linked().then_some(address), (size > 0).then_some(size));
    }
    found.sort_by_key(|found| found.offset);
    Ok(found)
}

/// The bytes from a place in a section up to the next of `starts`, or to the section's end.
fn room_after(elf: &Elf, start: (Option<u32>, u64), starts: &[(Option<u32>, u64)]) -> Option<u64> {
    let section = elf.sections.get(start.0? as usize)?;
    let end = section.sh_size.get(LE).checked_add(if elf.is_linked() { section.sh_addr.get(LE) } else { 0 })?;
    let next = starts.get(starts.partition_point(|&other| other <= start)).filter(|next| next.0 == start.0);
    next.map_or(end, |next| next.1.min(end)).checked_sub(start.1)
}

fn descriptor_offset(elf: &Elf, section: u32, value: u64, at: u64) -> Read<u64> {
    let within = |section: &Section| {
        let offset = value.checked_sub(if elf.is_linked() { section.sh_addr.get(LE) } else { 0 })?;
        let fits = offset.checked_add(DESCRIPTOR_SIZE as u64)? <= section.sh_size.get(LE);
        section.sh_offset.get(LE).checked_add(offset).filter(|_| fits && section.sh_type.get(LE) != SHT_NOBITS)
    };
    let offset = if elf.sections.is_empty() { elf.offset_of(value) } else { within(elf.section(section, at)?) };
    offset.ok_or_else(|| {
        ObjectError::new(at, format!("this symbol puts a descriptor at {value:#x}, outside its section"))
    })
}

fn position(elf: &Elf, section: u32, address: u64) -> Position {
    let section = elf.sections.get(section as usize).filter(|_| !elf.is_linked());
    Position { address, section_alignment: section.map(|section| section.sh_addralign.get(LE).max(1)) }
}

fn linked_entry(elf: &Elf, address: u64) -> EntryPoint {
    match elf.segment_at(address) {
        Some(segment) if segment.p_flags.get(LE).contains(PF_X) => EntryPoint::Code(position(elf, 0, address)),
        _ => EntryPoint::NoCode(address),
    }
}

fn entry_in_section(elf: &Elf, index: u32, offset: u64) -> EntryPoint {
    match elf.sections.get(index as usize) {
        Some(section) if section.sh_flags.get(LE).contains(SHF_EXECINSTR) && offset < section.sh_size.get(LE) => {
            EntryPoint::Code(position(elf, index, offset))
        }
        _ => EntryPoint::NoCode(offset),
    }
}

/// The relocations that could fill in an entry offset, by section and offset.
fn entry_relocations(elf: &Elf) -> Read<FxHashMap<(u32, u64), Relocation>> {
    let (mut found, mut budget) = (FxHashMap::default(), Budget::new(elf.view));
    for section in elf.sections.iter().filter(|section| !elf.is_linked() && section.sh_type.get(LE) == SHT_RELA) {
        budget.spend(section.sh_size.get(LE), section.sh_offset.get(LE))?;
        let relative = elf
            .table::<Relocation>(section)?
            .into_iter()
            .filter(|it| it.r_type(LE, false).0 == RelocationKind::Rel64 as u32);
        found.extend(relative.map(|it| ((section.sh_info.get(LE), it.r_offset.get(LE)), it)));
    }
    Ok(found)
}

impl<'a> Table<'a> {
    pub fn of(elf: &Elf<'a>) -> Read<Self> {
        let find = |kind| elf.sections.iter().position(|section| section.sh_type.get(LE) == kind);
        let Some(index) = find(SHT_SYMTAB).or(find(SHT_DYNSYM)) else { return Self::dynamic(elf) };
        let section = &elf.sections[index];
        Ok(Self {
            offset: section.sh_offset.get(LE),
            symbols: elf.table(section)?,
            names: elf.contents(elf.section(section.sh_link.get(LE), elf.header_offset(index))?)?,
            far_sections: find(SHT_SYMTAB_SHNDX).map_or(Ok(Vec::new()), |index| elf.table(&elf.sections[index]))?,
        })
    }

    /// Without section headers, the symbols run from their address to that of the next table.
    fn dynamic(elf: &Elf<'a>) -> Read<Self> {
        let Some(segment) = elf.segments.iter().find(|segment| segment.p_type.get(LE) == PT_DYNAMIC) else {
            return Ok(Self::default());
        };
        let (at, count) = (segment.p_offset.get(LE), segment.p_filesz.get(LE) / size_of::<Dynamic>() as u64);
        let entries: Vec<Dynamic> = elf.view.records(at, count, "the dynamic table")?;
        let value = |tag| entries.iter().find(|entry| entry.d_tag.get(LE) == tag).map(|entry| entry.d_val.get(LE));
        let offset = |tag| elf.offset_of(value(tag)?);
        let lacking = || ObjectError::new(at, "the dynamic table does not lead to the symbols");
        let (start, names) = offset(DT_SYMTAB).zip(offset(DT_STRTAB)).ok_or_else(lacking)?;
        let others = [DT_STRTAB, DT_HASH, DT_GNU_HASH, DT_VERSYM].into_iter().filter_map(offset);
        let end = others.filter(|&other| other > start).min().ok_or_else(lacking)?;
        Ok(Self {
            offset: start,
            symbols: elf.view.records(start, (end - start) / size_of::<Symbol>() as u64, "the symbols")?,
            names: elf.view.bytes(names, value(DT_STRSZ).ok_or_else(lacking)?, "the symbols' names")?,
            far_sections: Vec::new(),
        })
    }

    /// `None` for a symbol that is undefined or absolute.
    pub fn section_of(&self, index: usize) -> Option<u32> {
        match self.symbols.get(index)?.st_shndx.get(LE) {
            SHN_XINDEX => self.far_sections.get(index).map(|section| section.get(LE)),
            section => section.index().map(u32::from),
        }
    }

    fn relocated_entry(&self, elf: &Elf, relocation: &Relocation) -> EntryPoint {
        let index = relocation.r_sym(LE, false) as usize;
        let Some(section) = self.section_of(index) else { return EntryPoint::Elsewhere };
        // The relocation counts from its own place, and the entry offset from the start of the descriptor.
        let addend = relocation.r_addend.get(LE).wrapping_sub(ENTRY_OFFSET.start as i64);
        entry_in_section(elf, section, self.symbols[index].st_value.get(LE).wrapping_add_signed(addend))
    }
}
