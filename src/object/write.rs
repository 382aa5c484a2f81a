//! Writes an [`Image`] as an ELF file: a relocatable one, or a linked one with its segments.

use object::LittleEndian;
use object::elf::*;
use object::write::StringTable;
use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, Rel, SectionHeader, Sym};
use rustc_hash::FxHashMap;

use super::elf::{BINDINGS, LDS_SECTION, LE, SYMBOL_KINDS, VISIBILITIES, to_elf};
use crate::image::{
    Address, Binding, Image, Location, Relocation, RelocationTarget, Section, SectionId, Symbol, SymbolKind,
};
use crate::spec::elf::Identity;
use crate::spec::target::Os;

/// `SHT_LLVM_ADDRSIG`
const ADDRESS_SIGNIFICANCE: SectionType = SectionType(0x6fff_4c03);

pub fn encoder() -> Encoder<LittleEndian> {
    Encoder::new(LE, true, EM_AMDGPU)
}

/// Where the loaded sections of a linked image lie in the file. They come first in the image.
#[derive(Default)]
pub struct Layout {
    pub offsets: Vec<u64>,
    pub segments: Vec<ProgramHeader>,
}

/// The section table has the null section, the groups, the image's sections, the symbols and their names, and then
/// the tables that nothing refers to.
struct Writer<'a> {
    image: &'a Image,
    file: Vec<u8>,
    headers: Vec<(Vec<u8>, SectionHeader)>,
}

/// `.symtab` and `.strtab`, and the index that each symbol and section has in them.
struct SymbolTable {
    entries: Vec<u8>,
    names: Vec<u8>,
    first_global: u32,
    symbol_indices: Vec<u32>,
    section_indices: Vec<u32>,
}

/// Without a layout, the file is relocatable.
pub fn write(image: &Image, identity: Identity, layout: Option<&Layout>) -> Vec<u8> {
    let (offsets, segments) = layout.map_or((&[][..], &[][..]), |layout| (&layout.offsets, &layout.segments));
    let headers_size = encoder().file_header_size() + segments.len() as u64 * encoder().program_header_size();
    let mut writer = Writer { image, file: vec![0; headers_size as usize], headers: Vec::new() };
    let symbols = SymbolTable::new(image);
    writer.groups(&symbols);
    for (id, section) in image.sections() {
        writer.section(section, offsets.get(id.index()).copied());
    }
    let symtab = encoder().symtab_section_header(writer.symtab_index() + 1, symbols.first_global);
    writer.add(".symtab", symtab, &symbols.entries);
    writer.add(".strtab", encoder().strtab_section_header(), &symbols.names);
    // PAL's objects keep each addend in its field.
    writer.relocations(&symbols, identity.os() != Some(Os::Pal));
    writer.address_significance(&symbols);
    let header = FileHeader {
        os_abi: OsAbi(identity.os_abi),
        abi_version: identity.abi_version,
        e_type: if layout.is_some() { ET_DYN } else { ET_REL },
        e_machine: EM_AMDGPU,
        e_entry: 0,
        e_flags: FileFlags(identity.flags),
    };
    writer.finish(&header, segments)
}

/// A section's index in the file.
fn section_index(image: &Image, section: SectionId) -> u32 {
    1 + image.groups.len() as u32 + section.0
}

/// A symbol's entry in `.symtab` or `.dynsym`.
pub fn symbol_entry(image: &Image, symbol: &Symbol, name: u32) -> Sym {
    let (section, st_shndx, st_value) = match symbol.location {
        Location::Undefined => (None, SHN_UNDEF, 0),
        Location::Absolute(value) => (None, SHN_ABS, value),
        Location::Common { alignment } => (None, SHN_COMMON, alignment),
        Location::Lds { alignment } => (None, LDS_SECTION, alignment),
        Location::Section(at) => {
            (Some(section_index(image, at.section)), SHN_UNDEF, image[at.section].address.wrapping_add(at.offset))
        }
    };
    Sym {
        section,
        st_name: name,
        st_info: SymbolInfo::new(to_elf(&BINDINGS, symbol.binding), to_elf(&SYMBOL_KINDS, symbol.kind)),
        st_other: SymbolOther::default().with_visibility(to_elf(&VISIBILITIES, symbol.visibility)),
        st_shndx,
        st_value,
        st_size: symbol.size,
    }
}

/// A string table, and the offset of each name in it. A name ends at a zero byte, as it does for every reader.
pub fn string_table<'a>(names: impl Iterator<Item = &'a [u8]>) -> (Vec<u8>, Vec<u32>) {
    let mut table = StringTable::new_in_order(1);
    let ids: Vec<_> = names.map(|name| table.add(&name[..memchr::memchr(0, name).unwrap_or(name.len())])).collect();
    let mut bytes = Vec::new();
    encoder().strtab(&mut bytes, &mut table).expect("the size of the names has been checked");
    (bytes, ids.into_iter().map(|id| table.get_offset(id)).collect())
}

impl SymbolTable {
    /// ELF wants files first, and locals before globals. A section gets a symbol only if a relocation needs one.
    fn new(image: &Image) -> Self {
        let (names, name_offsets) = string_table(image.symbols.iter().map(|symbol| &*symbol.name));
        let mut entries = Vec::new();
        encoder().null_symbol(&mut entries);
        let mut count = 0;
        let mut push = |entry: Sym| {
            encoder().symbol(&mut entries, &entry);
            count += 1;
            count
        };
        let groups: FxHashMap<_, _> = image.groups.iter().map(|group| group.signature).zip(1..).collect();
        let mut symbol_indices = vec![0; image.symbols.len()];
        let mut push_symbols = |push: &mut dyn FnMut(Sym) -> u32, takes: fn(&Symbol) -> bool| {
            for (id, symbol) in image.symbols().filter(|(_, symbol)| takes(symbol)) {
                let mut entry = symbol_entry(image, symbol, name_offsets[id.index()]);
                // A name that is only a group's signature is defined in the group's own section.
                if (symbol.location, symbol.binding) == (Location::Undefined, Binding::Local) {
                    entry.section = groups.get(&id).copied();
                }
                symbol_indices[id.index()] = push(entry);
            }
        };
        push_symbols(&mut push, |it| it.binding == Binding::Local && it.kind == SymbolKind::File);
        push_symbols(&mut push, |it| it.binding == Binding::Local && it.kind != SymbolKind::File);
        let mut section_indices = vec![0; image.sections.len()];
        for relocation in image.sections.iter().flat_map(|section| &section.relocations) {
            if let RelocationTarget::Section(id) = relocation.target
                && section_indices[id.index()] == 0
            {
                let start = Symbol::new("", Location::Section(Address { section: id, offset: 0 }));
                let st_info = SymbolInfo::new(STB_LOCAL, STT_SECTION);
                section_indices[id.index()] = push(Sym { st_info, ..symbol_entry(image, &start, 0) });
            }
        }
        push_symbols(&mut push, |it| it.binding != Binding::Local);
        let globals = image.symbols.iter().filter(|symbol| symbol.binding != Binding::Local).count() as u32;
        Self { entries, names, first_global: count + 1 - globals, symbol_indices, section_indices }
    }

    fn index(&self, target: RelocationTarget) -> u32 {
        match target {
            RelocationTarget::Symbol(id) => self.symbol_indices[id.index()],
            RelocationTarget::Section(id) => self.section_indices[id.index()],
            RelocationTarget::None => 0,
        }
    }
}

impl Writer<'_> {
    fn symtab_index(&self) -> u32 {
        section_index(self.image, SectionId(self.image.sections.len() as u32))
    }

    /// Appends a section at the next aligned offset.
    fn add(&mut self, name: impl Into<Vec<u8>>, header: SectionHeader, bytes: &[u8]) {
        let sh_offset = (self.file.len() as u64).next_multiple_of(header.sh_addralign.max(1));
        self.add_at(name, SectionHeader { sh_offset, sh_size: bytes.len() as u64, ..header }, bytes);
    }

    fn add_at(&mut self, name: impl Into<Vec<u8>>, header: SectionHeader, bytes: &[u8]) {
        if header.sh_type != SHT_NOBITS {
            self.file.resize(header.sh_offset as usize, 0);
            self.file.extend_from_slice(bytes);
        }
        self.headers.push((name.into(), header));
    }

    fn groups(&mut self, symbols: &SymbolTable) {
        let flag = |is_comdat| if is_comdat { GRP_COMDAT.0 } else { 0 };
        let mut words: Vec<_> = self.image.groups.iter().map(|group| vec![flag(group.is_comdat)]).collect();
        let mut relocation_index = self.symtab_index() + 1;
        for (id, section) in self.image.sections() {
            let has_relocations = !section.relocations.is_empty();
            relocation_index += u32::from(has_relocations);
            if let Some(group) = section.group {
                words[group.index()].push(section_index(self.image, id));
                words[group.index()].extend(has_relocations.then_some(relocation_index));
            }
        }
        for (group, words) in self.image.groups.iter().zip(words) {
            let sh_info = symbols.symbol_indices[group.signature.index()];
            let header = SectionHeader { sh_link: self.symtab_index(), sh_info, ..encoder().comdat_section_header() };
            self.add(".group", header, &words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>());
        }
    }

    fn section(&mut self, section: &Section, offset: Option<u64>) {
        let sh_type = SectionType(section.kind.0);
        let next_offset = || match sh_type {
            SHT_NOBITS => self.file.len() as u64,
            _ => (self.file.len() as u64).next_multiple_of(section.alignment),
        };
        let header = SectionHeader {
            sh_name: 0,
            sh_type,
            sh_flags: SectionFlags(section.flags.bits()),
            sh_addr: section.address,
            sh_offset: offset.unwrap_or_else(next_offset),
            sh_size: section.size(),
            sh_link: self.link(section).map_or(0, |id| section_index(self.image, id)),
            // Only the null symbol of `.dynsym` is local.
            sh_info: (sh_type == SHT_DYNSYM).into(),
            sh_addralign: section.alignment,
            sh_entsize: section.entry_size,
        };
        self.add_at(&*section.name, header, &section.bytes);
    }

    /// The section that `sh_link` names. Each of the linker's dynamic tables leads to another.
    fn link(&self, section: &Section) -> Option<SectionId> {
        let wanted = match SectionType(section.kind.0) {
            SHT_DYNSYM | SHT_DYNAMIC => SHT_STRTAB,
            SHT_HASH | SHT_RELA => SHT_DYNSYM,
            _ => return Some(self.image[section.linked_to?].address()?.section),
        };
        self.image.sections().find(|(_, other)| other.kind.0 == wanted.0).map(|(id, _)| id)
    }

    fn relocations(&mut self, symbols: &SymbolTable, has_addends: bool) {
        for (id, section) in self.image.sections().filter(|(_, section)| !section.relocations.is_empty()) {
            let mut entries = Vec::new();
            for relocation in &section.relocations {
                let (r_sym, r_type) = (symbols.index(relocation.target), RelocationType(relocation.kind as u32));
                let entry = Rel { r_offset: relocation.offset, r_sym, r_type, r_addend: relocation.addend };
                encoder().relocation(&mut entries, has_addends, &entry);
                if !has_addends {
                    self.store_addend(id, relocation);
                }
            }
            let header = SectionHeader {
                sh_flags: if section.group.is_some() { SHF_INFO_LINK | SHF_GROUP } else { SHF_INFO_LINK },
                sh_link: self.symtab_index(),
                sh_info: section_index(self.image, id),
                ..encoder().relocation_section_header(has_addends)
            };
            let prefix = if has_addends { ".rela" } else { ".rel" };
            self.add([prefix.as_bytes(), &section.name].concat(), header, &entries);
        }
    }

    fn store_addend(&mut self, section: SectionId, &Relocation { offset, kind, addend, .. }: &Relocation) {
        let (_, header) = &self.headers[section_index(self.image, section) as usize - 1];
        let field = &mut self.file[(header.sh_offset + offset) as usize..][..kind.size()];
        field.copy_from_slice(&kind.stored_addend(addend).to_le_bytes()[..kind.size()]);
    }

    fn address_significance(&mut self, symbols: &SymbolTable) {
        let Some(significant) = &self.image.address_significant else { return };
        let mut indices = Vec::new();
        for id in significant {
            _ = gimli::leb128::write::unsigned(&mut indices, symbols.symbol_indices[id.index()].into());
        }
        let (sh_type, sh_flags, sh_link) = (ADDRESS_SIGNIFICANCE, SHF_EXCLUDE, self.symtab_index());
        let header = SectionHeader { sh_type, sh_flags, sh_link, sh_addralign: 1, ..SectionHeader::default() };
        self.add(".llvm_addrsig", header, &indices);
    }

    /// Adds the section names and the section table, which ROCr takes for the file's end, and fills in the headers.
    fn finish(mut self, header: &FileHeader, segments: &[ProgramHeader]) -> Vec<u8> {
        const NAMES: &[u8] = b".shstrtab";
        let (names, name_offsets) = string_table(self.headers.iter().map(|(name, _)| &**name).chain([NAMES]));
        self.add(NAMES, encoder().strtab_section_header(), &names);
        let mut file = self.file;
        file.resize(file.len().next_multiple_of(size_of::<u64>()), 0);
        let layout = FileHeaderLayout {
            e_phoff: if segments.is_empty() { 0 } else { encoder().file_header_size() },
            segment_num: segments.len() as u32,
            e_shoff: file.len() as u64,
            section_num: self.headers.len() as u32 + 1,
            shstrtab_index: self.headers.len() as u32,
        };
        encoder().null_section_header(&mut file, &layout);
        for ((_, section), sh_name) in self.headers.into_iter().zip(name_offsets) {
            encoder().section_header(&mut file, &SectionHeader { sh_name, ..section });
        }
        let mut start = Vec::new();
        encoder().file_header(&mut start, header, &layout).expect("the file has a section table");
        segments.iter().for_each(|segment| encoder().program_header(&mut start, segment));
        file[..start.len()].copy_from_slice(&start);
        file
    }
}
