//! The headers of an ELF file.

use std::borrow::Cow;
use std::mem::offset_of;

use object::LittleEndian;
use object::elf::{self, ELFCLASS64, ELFDATA2LSB, EM_AMDGPU, PT_LOAD, SHN_XINDEX, SHT_NOBITS};

use super::view::{ObjectError, Read, View};
use crate::image::{Binding, SymbolKind, Visibility};
use crate::spec::elf::{ABI_VERSION_OFFSET, Identity, OS_ABI_OFFSET};
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;

pub const LE: LittleEndian = LittleEndian;

/// Linkers write about ten. They are searched for each kernel.
const MAX_SEGMENTS: u64 = 1024;

pub type Header = elf::FileHeader64<LittleEndian>;
pub type Section = elf::SectionHeader64<LittleEndian>;
pub type Segment = elf::ProgramHeader64<LittleEndian>;
pub type Symbol = elf::Sym64<LittleEndian>;
pub type Relocation = elf::Rela64<LittleEndian>;
pub type Dynamic = elf::Dyn64<LittleEndian>;

/// `SHN_AMDGPU_LDS`, the section index of a symbol that `.amdgpu_lds` declares.
pub const LDS_SECTION: elf::SymbolSection = elf::SymbolSection(0xff00);

pub const SYMBOL_KINDS: [(SymbolKind, elf::SymbolType); 6] = [
    (SymbolKind::NoType, elf::STT_NOTYPE),
    (SymbolKind::Object, elf::STT_OBJECT),
    (SymbolKind::Function, elf::STT_FUNC),
    (SymbolKind::File, elf::STT_FILE),
    (SymbolKind::ThreadLocal, elf::STT_TLS),
    (SymbolKind::IndirectFunction, elf::STT_GNU_IFUNC),
];
pub const BINDINGS: [(Binding, elf::SymbolBind); 4] = [
    (Binding::Local, elf::STB_LOCAL),
    (Binding::Global, elf::STB_GLOBAL),
    (Binding::Weak, elf::STB_WEAK),
    (Binding::Unique, elf::STB_GNU_UNIQUE),
];
pub const VISIBILITIES: [(Visibility, elf::SymbolVisibility); 4] = [
    (Visibility::Default, elf::STV_DEFAULT),
    (Visibility::Protected, elf::STV_PROTECTED),
    (Visibility::Hidden, elf::STV_HIDDEN),
    (Visibility::Internal, elf::STV_INTERNAL),
];

/// ELF's number for a value, from one of the tables above.
pub fn to_elf<T: PartialEq, N: Copy>(table: &[(T, N)], value: T) -> N {
    table.iter().find(|(ours, _)| *ours == value).expect("the table has every value").1
}

/// The value of a number, or the default for one that the table lacks.
pub fn from_elf<T: Copy + Default, N: PartialEq>(table: &[(T, N)], number: N) -> T {
    table.iter().find(|(_, theirs)| *theirs == number).map_or_default(|&(value, _)| value)
}

pub struct Elf<'a> {
    pub view: View<'a>,
    pub header: Header,
    pub sections: Vec<Section>,
    pub segments: Vec<Segment>,
}

/// Whether a file is an ELF file for AMD GPUs, whatever else may be wrong with it.
pub fn is_for_amdgpu(view: View) -> bool {
    view.has(0, &elf::ELFMAG) && view.has(offset_of!(Header, e_machine) as u64, &EM_AMDGPU.0.to_le_bytes())
}

/// Whether an ELF file has been through a linker.
pub fn is_linked(view: View) -> bool {
    !view.has(offset_of!(Header, e_type) as u64, &elf::ET_REL.0.to_le_bytes())
}

pub fn identity(header: &Header) -> Identity {
    let ident = &header.e_ident;
    Identity { os_abi: ident.os_abi.0, abi_version: ident.abi_version, flags: header.e_flags.get(LE).0 }
}

/// How a message about the version starts.
pub fn abi_version(identity: Identity) -> String {
    format!("the ABI version byte is {}, for code object version {}", identity.abi_version, identity.version())
}

impl<'a> Elf<'a> {
    /// Whether an ELF file is 64-bit and little-endian.
    pub fn is_readable(view: View) -> bool {
        view.has(offset_of!(Header, e_ident.class) as u64, &[ELFCLASS64.0, ELFDATA2LSB.0])
    }

    pub fn parse(view: View<'a>) -> Read<Self> {
        let header: Header = view.record(0, "the ELF header")?;
        if !Self::is_readable(view) {
            let message = "this ELF file is not 64-bit and little-endian, as code objects and their hosts are";
            return Err(ObjectError::new(offset_of!(Header, e_ident.class) as u64, message));
        }
        let (sections_at, segments_at) = (header.e_shoff.get(LE), header.e_phoff.get(LE));
        let section_count = match header.e_shnum.get(LE) {
            _ if sections_at == 0 => 0,
            // A count that does not fit the header stands in the first section.
            0 => view.record::<Section>(sections_at, "the section table")?.sh_size.get(LE),
            count => count.into(),
        };
        let segment_count = header.e_phnum.get(LE).into();
        for (count, stated, size, at) in [
            (section_count, header.e_shentsize, size_of::<Section>(), offset_of!(Header, e_shentsize)),
            (segment_count, header.e_phentsize, size_of::<Segment>(), offset_of!(Header, e_phentsize)),
        ] {
            if count > 0 && usize::from(stated.get(LE)) != size {
                let message = format!("the entries of this table have {size} bytes, not {}", stated.get(LE));
                return Err(ObjectError::new(at as u64, message));
            }
        }
        if segment_count > MAX_SEGMENTS {
            let message = format!("{segment_count} segments are more than the limit of {MAX_SEGMENTS}");
            return Err(ObjectError::new(offset_of!(Header, e_phnum) as u64, message));
        }
        let sections = view.records(sections_at, section_count, "the section table")?;
        let segments = view.records(segments_at, segment_count, "the segment table")?;
        let elf = Self { view, header, sections, segments };
        for section in elf.sections.iter().skip(1).filter(|section| section.sh_type.get(LE) != SHT_NOBITS) {
            view.part(section.sh_offset.get(LE), section.sh_size.get(LE), "a section")?;
        }
        for segment in &elf.segments {
            view.part(segment.p_offset.get(LE), segment.p_filesz.get(LE), "a segment")?;
        }
        Ok(elf)
    }

    pub fn identify(&self) -> Read<(Target, CodeObjectVersion)> {
        let identity = identity(&self.header);
        let refuse = |at: usize, message: String| Err(ObjectError::new(at as u64, message));
        let version = match (identity.os(), identity.version()) {
            (None, _) => {
                let message =
                    format!("the OS ABI byte is {}, so this object is for neither HSA nor PAL", identity.os_abi);
                return refuse(OS_ABI_OFFSET, message);
            }
            (Some(Os::Pal), _) => None,
            (_, 3) => Some(CodeObjectVersion::V3),
            (_, number) if let Some(version) = CodeObjectVersion::new(number) => Some(version),
            (_, number) => {
                let why = if number < 3 { "has no kernel descriptors; rebuild it" } else { "is newer than this tool" };
                let message = format!("{}, which {why} (versions 3 to 6 are read)", abi_version(identity));
                return refuse(ABI_VERSION_OFFSET, message);
            }
        };
        match identity.target() {
            Some(target) => Ok((target, version.unwrap_or(target.default_version()))),
            None => refuse(
                offset_of!(Header, e_flags),
                format!(
                    "unknown processor: the ELF flags give machine {:#04x}, which may be newer than this tool",
                    identity.mach()
                ),
            ),
        }
    }

    /// Whether the file has addresses. Otherwise a symbol's value counts from the start of its section.
    pub fn is_linked(&self) -> bool {
        self.header.e_type.get(LE) != elf::ET_REL
    }

    /// `at` is where the index was found.
    pub fn section(&self, index: u32, at: u64) -> Read<&Section> {
        let missing = || format!("this refers to section {index}, but the file has {}", self.sections.len());
        self.sections.get(index as usize).ok_or_else(|| ObjectError::new(at, missing()))
    }

    /// Where a section's header lies in the file.
    pub fn header_offset(&self, index: usize) -> u64 {
        self.header.e_shoff.get(LE) + (index * size_of::<Section>()) as u64
    }

    pub fn contents(&self, section: &Section) -> Read<Cow<'a, [u8]>> {
        self.view.bytes(section.sh_offset.get(LE), section.sh_size.get(LE), "a section")
    }

    pub fn table<T: object::Pod>(&self, section: &Section) -> Read<Vec<T>> {
        self.view.records(section.sh_offset.get(LE), section.sh_size.get(LE) / size_of::<T>() as u64, "a table")
    }

    /// The index of the section that holds the names of sections.
    pub fn names_index(&self) -> u32 {
        match (self.header.e_shstrndx.get(LE), self.sections.first()) {
            (SHN_XINDEX, Some(first)) => first.sh_link.get(LE),
            (index, _) => index.0.into(),
        }
    }

    pub fn section_names(&self) -> Read<Cow<'a, [u8]>> {
        self.contents(self.section(self.names_index(), offset_of!(Header, e_shstrndx) as u64)?)
    }

    /// The loaded segment whose bytes in the file hold an address.
    pub fn segment_at(&self, address: u64) -> Option<&Segment> {
        self.segments.iter().find(|segment| {
            segment.p_type.get(LE) == PT_LOAD
                && address.wrapping_sub(segment.p_vaddr.get(LE)) < segment.p_filesz.get(LE)
        })
    }

    pub fn offset_of(&self, address: u64) -> Option<u64> {
        self.segment_at(address).map(|segment| segment.p_offset.get(LE) + address.wrapping_sub(segment.p_vaddr.get(LE)))
    }
}

/// The string that starts at an offset of a string table.
pub fn string_at(table: &[u8], offset: u32) -> Option<&[u8]> {
    let rest = table.get(offset as usize..)?;
    Some(&rest[..memchr::memchr(0, rest)?])
}

/// Bounds the bytes that tables may point at. They could all point at the same ones, and so take quadratic time.
#[derive(Default)]
pub struct Budget(u64);

impl Budget {
    pub fn new(view: View) -> Self {
        Self(view.size.saturating_mul(4))
    }

    pub fn grant(&mut self, size: u64) {
        self.0 = self.0.saturating_add(size);
    }

    pub fn spend(&mut self, size: u64, at: u64) -> Read<()> {
        let corrupt = || ObjectError::new(at, "the entries of this table overlap over and over; the file is corrupt");
        self.0 = self.0.checked_sub(size).ok_or_else(corrupt)?;
        Ok(())
    }
}

pub fn zeroed<T: object::Pod>() -> T {
    *object::from_bytes(&[0; size_of::<Section>()]).expect("no header is larger than a section's").0
}
