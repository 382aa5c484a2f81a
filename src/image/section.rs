//! Sections and their groups.

use std::ops::RangeBounds;

use super::{GroupId, Relocation, SymbolId};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Section {
    pub name: Vec<u8>,
    pub kind: SectionKind,
    pub flags: SectionFlags,
    /// A power of two.
    pub alignment: u64,
    /// The size of each item of a section that a linker may merge. Otherwise 0.
    pub entry_size: u64,
    /// Where the section is loaded. 0 until the object is linked.
    pub address: u64,
    pub group: Option<GroupId>,
    /// With [`SectionFlags::LINK_ORDER`], a symbol in the section that this one goes with.
    pub linked_to: Option<SymbolId>,
    /// Empty in a [`SectionKind::NO_BITS`] section.
    pub bytes: Vec<u8>,
    /// The size of a [`SectionKind::NO_BITS`] section. Otherwise 0.
    pub zero_fill: u64,
    /// By offset.
    pub relocations: Vec<Relocation>,
    /// By offset. Each origin reaches up to the next. Only executable sections need any.
    pub origins: Vec<Origin>,
}

/// An ELF section type. A source may give any number, so this is no enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SectionKind(pub u32);

impl SectionKind {
    pub const PROGRAM_BITS: Self = Self(1);
    pub const NOTE: Self = Self(7);
    pub const NO_BITS: Self = Self(8);
    pub const INIT_ARRAY: Self = Self(14);
    pub const FINI_ARRAY: Self = Self(15);
    pub const PREINIT_ARRAY: Self = Self(16);
    pub const UNWIND: Self = Self(0x7000_0001);
}

bitflags::bitflags! {
    /// ELF's section flags, with ELF's values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct SectionFlags: u64 {
        const WRITE = 1;
        const ALLOC = 1 << 1;
        const EXECUTE = 1 << 2;
        const MERGE = 1 << 4;
        const STRINGS = 1 << 5;
        const LINK_ORDER = 1 << 7;
        const GROUP = 1 << 9;
        const TLS = 1 << 10;
        const RETAIN = 1 << 21;
        const EXCLUDE = 1 << 31;
        const _ = !0;
    }
}

/// Sections that a linker keeps or drops together.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub signature: SymbolId,
    /// A linker keeps only the first group with this signature.
    pub is_comdat: bool,
}

/// Where the bytes from an offset on came from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub offset: u32,
    pub content: Content,
    /// The whole statement.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// One instruction.
    Instruction,
    /// Bytes that were given as such. They may be instructions all the same.
    Data,
    /// A kernel descriptor.
    Descriptor,
    /// The fill of an alignment.
    Padding,
    /// The place of an instruction that could not be encoded. Its bytes and its size mean nothing.
    Unknown,
}

impl Section {
    /// An empty section.
    pub fn new(name: impl Into<Vec<u8>>, kind: SectionKind, flags: SectionFlags) -> Self {
        Self {
            name: name.into(),
            kind,
            flags,
            alignment: 1,
            entry_size: 0,
            address: 0,
            group: None,
            linked_to: None,
            bytes: Vec::new(),
            zero_fill: 0,
            relocations: Vec::new(),
            origins: Vec::new(),
        }
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64 + self.zero_fill
    }

    pub fn is_executable(&self) -> bool {
        self.flags.contains(SectionFlags::EXECUTE)
    }

    /// Whether an instruction of unknown size starts in a range of offsets.
    pub fn has_unknown(&self, offsets: impl RangeBounds<u64>) -> bool {
        self.origins.iter().any(|origin| origin.content == Content::Unknown && offsets.contains(&origin.offset.into()))
    }

    /// Marks the instruction at an offset as one whose bytes mean nothing.
    pub fn disown(&mut self, offset: u64) {
        let count = self.origins.partition_point(|origin| u64::from(origin.offset) <= offset);
        if let Some(origin) = self.origins[..count].last_mut().filter(|origin| origin.content == Content::Instruction) {
            origin.content = Content::Unknown;
        }
    }

    /// The origin of the byte at an offset.
    pub fn origin(&self, offset: u64) -> Option<Origin> {
        let count = self.origins.partition_point(|origin| u64::from(origin.offset) <= offset);
        self.origins[..count].last().copied()
    }
}
