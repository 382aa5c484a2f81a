//! Lays an image out as an ELF file: a relocatable one, or one that the runtime loads.

mod loadable;
mod symbols;

use object::elf::*;
use object::pod::{bytes_of, bytes_of_slice};

use super::elf::{Header, LE, Section, Segment, zeroed};
use super::link::Output;
use crate::expand::{Access, Image, ImageSymbol, Site};
use crate::spec::elf::{Identity, NOTE_ALIGNMENT};
use crate::spec::target::Os;

const PAGE: u64 = 4096;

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
    let is_loaded = output == Output::Loadable || identity.os() != Some(Os::Pal);
    let access = if is_loaded { Access::Read } else { Access::Unloaded };
    let note = (!note.is_empty()).then(|| writer.add(".note", SHT_NOTE, access, NOTE_ALIGNMENT as u64, note));
    let table = writer.add_table([".symtab", ".strtab"], SHT_SYMTAB, Access::Unloaded, |_| true);
    let dynamic = match output {
        Output::Loadable => Some(writer.add_dynamic()),
        Output::Relocatable => {
            writer.add_relocations(links, &table);
            None
        }
    };
    let names = writer.add_section_names();
    let (mut segments, room) = (Vec::new(), if dynamic.is_some() { loadable::MOST_SEGMENTS } else { 0 });
    let (order, size) = writer.lay_out((size_of::<Header>() + room * size_of::<Segment>()) as u64);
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
