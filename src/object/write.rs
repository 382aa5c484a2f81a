//! Lays an image out as an ELF file: a relocatable one, or one that the runtime loads.

use std::ops::Range;

use object::elf::*;
use object::pod::{bytes_of, bytes_of_slice};

use super::elf::{Dynamic, Header, LE, Relocation, Section, Segment, Symbol, zeroed};
use super::link::Output;
use crate::expand::{Access, Binding, Image, ImageSymbol, Site, SymbolKind, Visibility};
use crate::spec::elf::{Identity, NOTE_ALIGNMENT, RELATIVE_64};
use crate::spec::field::ENTRY_OFFSET;

const PAGE: u64 = 4096;
const LOADS: [(Access, ProgramFlags); 3] =
    [(Access::Read, PF_R), (Access::Execute, PF_R.with(PF_X)), (Access::Write, PF_R.with(PF_W))];
const DYNAMIC_ENTRIES: usize = 6;

/// Where a descriptor lies, and the symbol that its entry offset is to reach.
pub struct EntryLink {
    pub section: usize,
    pub offset: u64,
    pub entry: usize,
}

/// A section of the file. Parts go by the order in which they were added, and those of the image come first.
struct Part {
    name: String,
    access: Access,
    header: Section,
    bytes: Vec<u8>,
    /// The parts that the header's `sh_link` and `sh_info` name.
    links: [Option<usize>; 2],
    /// In the section table. 0 for a part that is left out.
    index: u32,
}

/// The parts of a symbol table, and which of the image's symbols it has, in its order.
struct Table {
    symbols: usize,
    names: usize,
    members: Vec<usize>,
}

struct Writer {
    parts: Vec<Part>,
    symbols: Vec<ImageSymbol>,
    output: Output,
}

pub fn write(image: Image, links: &[EntryLink], note: Vec<u8>, identity: Identity, output: Output) -> Vec<u8> {
    let mut writer = Writer { parts: Vec::new(), symbols: image.symbols, output };
    for section in image.sections {
        let kind = if section.name == ".note" { SHT_NOTE } else { SHT_PROGBITS };
        writer.add(&section.name, kind, section.access, section.alignment, section.bytes);
    }
    let note = (!note.is_empty()).then(|| writer.add(".note", SHT_NOTE, Access::Read, NOTE_ALIGNMENT as u64, note));
    let table = writer.add_table([".symtab", ".strtab"], SHT_SYMTAB, Access::Unloaded, |_| true);
    let dynamic = match output {
        Output::Loadable => Some(writer.add_dynamic()),
        Output::Relocatable => {
            writer.add_relocations(links, &table);
            None
        }
    };
    let names = writer.add_section_names();
    let mut segments = vec![zeroed(); if dynamic.is_some() { LOADS.len() + 3 } else { 0 }];
    let (order, size) = writer.lay_out((size_of::<Header>() + size_of_val::<[Segment]>(&segments)) as u64);
    writer.fill_table(&table);
    if let Some((table, hash, dynamic)) = &dynamic {
        writer.fill_table(table);
        writer.fill_dynamic(table, *hash, *dynamic);
        links.iter().for_each(|link| writer.resolve(link));
        segments = writer.segments(*dynamic, note);
    }
    writer.finish(&order, size, &segments, names, identity)
}

impl Writer {
    fn add(&mut self, name: &str, kind: SectionType, access: Access, alignment: u64, bytes: Vec<u8>) -> usize {
        let mut header: Section = zeroed();
        header.sh_type.set(LE, kind);
        header.sh_addralign.set(LE, alignment);
        header.sh_size.set(LE, bytes.len() as u64);
        match access {
            Access::Read => header.sh_flags.set(LE, SHF_ALLOC),
            Access::Execute => header.sh_flags.set(LE, SHF_ALLOC | SHF_EXECINSTR),
            Access::Write => header.sh_flags.set(LE, SHF_ALLOC | SHF_WRITE),
            Access::Unloaded => {}
        }
        self.parts.push(Part { name: name.to_owned(), access, header, bytes, links: [None; 2], index: 0 });
        self.parts.len() - 1
    }

    fn add_records<T: object::Pod>(
        &mut self,
        name: &str,
        kind: SectionType,
        access: Access,
        records: &[T],
        link: usize,
    ) -> usize {
        let part = self.add(name, kind, access, size_of::<T>().min(8) as u64, bytes_of_slice(records).to_vec());
        self.parts[part].header.sh_entsize.set(LE, size_of::<T>() as u64);
        self.parts[part].links[0] = Some(link);
        part
    }

    /// The symbols themselves wait for the layout.
    fn add_table(
        &mut self,
        names: [&str; 2],
        kind: SectionType,
        access: Access,
        takes: impl Fn(&ImageSymbol) -> bool,
    ) -> Table {
        let is_local = |&index: &usize| self.symbols[index].linkage.binding == Binding::Local;
        let (mut members, globals): (Vec<_>, Vec<_>) =
            (0..self.symbols.len()).filter(|&index| takes(&self.symbols[index])).partition(is_local);
        let first_global = members.len() as u32 + 1;
        members.extend(globals);
        let strings = string_table(members.iter().map(|&index| &*self.symbols[index].name));
        let strings = self.add(names[1], SHT_STRTAB, access, 1, strings);
        let symbols = self.add_records(names[0], kind, access, &vec![zeroed::<Symbol>(); members.len() + 1], strings);
        self.parts[symbols].header.sh_info.set(LE, first_global);
        Table { symbols, names: strings, members }
    }

    fn add_relocations(&mut self, links: &[EntryLink], table: &Table) {
        let mut positions = vec![0; self.symbols.len()];
        (1..).zip(&table.members).for_each(|(position, &symbol)| positions[symbol] = position);
        let mut by_section = std::collections::BTreeMap::<usize, Vec<Relocation>>::new();
        for link in links {
            let mut relocation: Relocation = zeroed();
            relocation.r_offset.set(LE, link.offset + ENTRY_OFFSET.start as u64);
            relocation.r_addend.set(LE, ENTRY_OFFSET.start as i64);
            relocation.set_r_info(LE, false, positions[link.entry], RelocationType(RELATIVE_64));
            by_section.entry(link.section).or_default().push(relocation);
        }
        for (section, relocations) in by_section {
            let name = format!(".rela{}", self.parts[section].name);
            let part = self.add_records(&name, SHT_RELA, Access::Unloaded, &relocations, table.symbols);
            self.parts[part].header.sh_flags.set(LE, SHF_INFO_LINK);
            self.parts[part].links[1] = Some(section);
        }
    }

    /// The dynamic symbols, their hash table, and the table that leads to both.
    fn add_dynamic(&mut self) -> (Table, usize, usize) {
        let table = self.add_table([".dynsym", ".dynstr"], SHT_DYNSYM, Access::Read, |symbol| {
            symbol.linkage.binding != Binding::Local
                && matches!(symbol.linkage.visibility, Visibility::Default | Visibility::Protected)
        });
        let count = table.members.len() as u32 + 1;
        let (mut buckets, mut chains) = (vec![0; count as usize], vec![0]);
        for (position, &symbol) in (1..).zip(&table.members) {
            chains.push(std::mem::replace(&mut buckets[(hash(&self.symbols[symbol].name) % count) as usize], position));
        }
        let words: Vec<_> = [vec![count; 2], buckets, chains].concat().into_iter().map(u32::to_le_bytes).collect();
        let hash = self.add_records(".hash", SHT_HASH, Access::Read, &words, table.symbols);
        let entries = [zeroed::<Dynamic>(); DYNAMIC_ENTRIES];
        let dynamic = self.add_records(".dynamic", SHT_DYNAMIC, Access::Write, &entries, table.names);
        (table, hash, dynamic)
    }

    fn add_section_names(&mut self) -> usize {
        let part = self.add(".shstrtab", SHT_STRTAB, Access::Unloaded, 1, Vec::new());
        self.parts[part].bytes = string_table(self.parts.iter().map(|part| part.name.as_bytes()));
        let (mut offset, size) = (1, self.parts[part].bytes.len() as u64);
        self.parts[part].header.sh_size.set(LE, size);
        for part in &mut self.parts {
            part.header.sh_name.set(LE, offset);
            offset += part.name.len() as u32 + 1;
        }
        part
    }

    /// Gives each part its index, offset and address. Returns their order in the file, and where they end.
    fn lay_out(&mut self, mut offset: u64) -> (Vec<usize>, u64) {
        let mut is_used: Vec<bool> = self.parts.iter().map(|part| !part.bytes.is_empty()).collect();
        for symbol in &self.symbols {
            if let Site::In(section, _) = symbol.site {
                is_used[section] = true;
            }
        }
        let mut order: Vec<usize> = (0..self.parts.len()).filter(|&part| is_used[part]).collect();
        let rank =
            |part: &Part| [SHT_NOTE, SHT_DYNSYM, SHT_HASH].iter().position(|&kind| kind == part.header.sh_type.get(LE));
        order.sort_by_key(|&part| (self.parts[part].access, rank(&self.parts[part]).unwrap_or(usize::MAX)));
        let page = self.page();
        for (index, &part) in (1..).zip(&order) {
            let part = &mut self.parts[part];
            offset = offset.next_multiple_of(part.header.sh_addralign.get(LE));
            part.index = index;
            part.header.sh_offset.set(LE, offset);
            if self.output == Output::Loadable && part.access != Access::Unloaded {
                // Each segment starts a page later than the file has it, so that no two share one.
                part.header.sh_addr.set(LE, offset + part.access as u64 * page);
            }
            offset += part.bytes.len() as u64;
        }
        (order, offset.next_multiple_of(8))
    }

    fn page(&self) -> u64 {
        self.parts.iter().map(|part| part.header.sh_addralign.get(LE)).fold(PAGE, u64::max)
    }

    fn address(&self, site: Site) -> u64 {
        match site {
            Site::In(part, offset) => self.parts[part].header.sh_addr.get(LE).wrapping_add(offset),
            Site::Absolute(value) => value,
            Site::Undefined => 0,
        }
    }

    fn fill_table(&mut self, table: &Table) {
        let (mut entries, mut name) = (vec![zeroed::<Symbol>()], 1);
        for symbol in table.members.iter().map(|&index| &self.symbols[index]) {
            let mut entry = described(symbol);
            entry.st_name.set(LE, name);
            entry.st_value.set(LE, self.address(symbol.site));
            match symbol.site {
                Site::In(part, _) => entry.st_shndx.set(LE, SymbolSection::new(self.parts[part].index)),
                Site::Absolute(_) => entry.st_shndx.set(LE, SHN_ABS),
                Site::Undefined => {}
            }
            name += symbol.name.len() as u32 + 1;
            entries.push(entry);
        }
        self.parts[table.symbols].bytes = bytes_of_slice(&entries).to_vec();
    }

    fn fill_dynamic(&mut self, table: &Table, hash: usize, dynamic: usize) {
        let address = |part| self.address(Site::In(part, 0));
        let entries: [_; DYNAMIC_ENTRIES] = [
            (DT_SYMTAB, address(table.symbols)),
            (DT_SYMENT, size_of::<Symbol>() as u64),
            (DT_STRTAB, address(table.names)),
            (DT_STRSZ, self.parts[table.names].bytes.len() as u64),
            (DT_HASH, address(hash)),
            (DT_NULL, 0),
        ];
        let entries = entries
            .map(|(tag, value)| Dynamic { d_tag: object::I64::new(LE, tag), d_val: object::U64::new(LE, value) });
        self.parts[dynamic].bytes = bytes_of_slice(&entries).to_vec();
    }

    fn resolve(&mut self, &EntryLink { section, offset, entry }: &EntryLink) {
        let distance = self.address(self.symbols[entry].site).wrapping_sub(self.address(Site::In(section, offset)));
        self.parts[section].bytes[offset as usize..][ENTRY_OFFSET].copy_from_slice(&distance.to_le_bytes());
    }

    fn segments(&self, dynamic: usize, note: Option<usize>) -> Vec<Segment> {
        let extent =
            |part: &Part| part.header.sh_offset.get(LE)..part.header.sh_offset.get(LE) + part.bytes.len() as u64;
        let page = self.page();
        let segment = |kind, (access, flags): (Access, ProgramFlags), extent: Range<u64>, alignment| {
            let (mut segment, address) = (zeroed::<Segment>(), extent.start + access as u64 * page);
            segment.p_type.set(LE, kind);
            segment.p_flags.set(LE, flags);
            segment.p_offset.set(LE, extent.start);
            segment.p_vaddr.set(LE, address);
            segment.p_paddr.set(LE, address);
            segment.p_filesz.set(LE, extent.end - extent.start);
            segment.p_memsz.set(LE, extent.end - extent.start);
            segment.p_align.set(LE, alignment);
            segment
        };
        let loads = LOADS.into_iter().filter_map(|load| {
            let parts = self.parts.iter().filter(|part| part.index != 0 && part.access == load.0).map(extent);
            let all = parts.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end))?;
            Some(segment(PT_LOAD, load, if load.0 == Access::Read { 0..all.end } else { all }, page))
        });
        let mut segments: Vec<_> = loads.collect();
        segments.push(segment(PT_DYNAMIC, LOADS[2], extent(&self.parts[dynamic]), 8));
        segments.extend(note.map(|note| segment(PT_NOTE, LOADS[0], extent(&self.parts[note]), NOTE_ALIGNMENT as u64)));
        let table =
            size_of::<Header>() as u64..(size_of::<Header>() + (segments.len() + 1) * size_of::<Segment>()) as u64;
        segments.insert(0, segment(PT_PHDR, LOADS[0], table, 8));
        segments
    }

    fn finish(self, order: &[usize], size: u64, segments: &[Segment], names: usize, identity: Identity) -> Vec<u8> {
        let mut header: Header = zeroed();
        let ident = &mut header.e_ident;
        (ident.magic, ident.class, ident.data, ident.version) = (ELFMAG, ELFCLASS64, ELFDATA2LSB, EV_CURRENT);
        (ident.os_abi, ident.abi_version) = (OsAbi(identity.os_abi), identity.abi_version);
        header.e_type.set(LE, if self.output == Output::Loadable { ET_DYN } else { ET_REL });
        header.e_machine.set(LE, EM_AMDGPU);
        header.e_version.set(LE, EV_CURRENT.0.into());
        header.e_flags.set(LE, FileFlags(identity.flags));
        header.e_ehsize.set(LE, size_of::<Header>() as u16);
        if !segments.is_empty() {
            header.e_phoff.set(LE, size_of::<Header>() as u64);
            header.e_phentsize.set(LE, size_of::<Segment>() as u16);
            header.e_phnum.set(LE, segments.len() as u16);
        }
        header.e_shoff.set(LE, size);
        header.e_shentsize.set(LE, size_of::<Section>() as u16);
        header.e_shnum.set(LE, order.len() as u16 + 1);
        header.e_shstrndx.set(LE, SymbolSection::new(self.parts[names].index));

        let (mut file, mut sections) =
            ([bytes_of(&header), bytes_of_slice(segments)].concat(), vec![zeroed::<Section>()]);
        for Part { header, bytes, links, .. } in order.iter().map(|&part| &self.parts[part]) {
            file.resize(header.sh_offset.get(LE) as usize, 0);
            file.extend_from_slice(bytes);
            let mut header = *header;
            links[0].inspect(|&part| header.sh_link.set(LE, self.parts[part].index));
            links[1].inspect(|&part| header.sh_info.set(LE, self.parts[part].index));
            sections.push(header);
        }
        file.resize(size as usize, 0);
        file.extend_from_slice(bytes_of_slice(&sections));
        file
    }
}

fn string_table<'a>(names: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    std::iter::once(0).chain(names.flat_map(|name| name.iter().copied().chain([0]))).collect()
}

/// A symbol's entry, without its name and place.
fn described(symbol: &ImageSymbol) -> Symbol {
    let binding = match symbol.linkage.binding {
        Binding::Local => STB_LOCAL,
        Binding::Global => STB_GLOBAL,
        Binding::Weak => STB_WEAK,
    };
    let kind = match symbol.kind {
        SymbolKind::Label => STT_NOTYPE,
        SymbolKind::Function => STT_FUNC,
        SymbolKind::Object => STT_OBJECT,
    };
    let visibility = match symbol.linkage.visibility {
        Visibility::Default => STV_DEFAULT,
        Visibility::Protected => STV_PROTECTED,
        Visibility::Hidden => STV_HIDDEN,
        Visibility::Internal => STV_INTERNAL,
    };
    let mut entry: Symbol = zeroed();
    entry.set_st_info(binding, kind);
    entry.st_other = entry.st_other.with_visibility(visibility);
    entry.st_size.set(LE, symbol.size);
    entry
}
