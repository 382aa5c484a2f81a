//! The words of a kernel descriptor, and bit fields within them.

use std::fmt;
use std::ops::Range;

pub const DESCRIPTOR_SIZE: usize = 64;
pub const DESCRIPTOR_ALIGNMENT: u64 = 64;
pub const ENTRY_ALIGNMENT: u64 = 256;
/// The signed distance from the descriptor to the kernel's first instruction.
pub const ENTRY_OFFSET: Range<usize> = 16..24;
pub const DISPATCH_PACKET_SIZE: u64 = 64;
/// The width of each work-item id where they share v0.
pub const PACKED_WORKITEM_ID_BITS: u64 = 10;
/// A descriptor's symbol is its kernel's name and this.
pub const SYMBOL_SUFFIX: &str = ".kd";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    GroupSegmentSize,
    PrivateSegmentSize,
    KernargSize,
    Rsrc3,
    Rsrc1,
    Rsrc2,
    Properties,
    Preload,
}

impl Word {
    pub const ALL: [Self; 8] = [
        Self::GroupSegmentSize,
        Self::PrivateSegmentSize,
        Self::KernargSize,
        Self::Rsrc3,
        Self::Rsrc1,
        Self::Rsrc2,
        Self::Properties,
        Self::Preload,
    ];

    /// The word's name in AMDGPUUsage, and its little-endian bytes in the descriptor.
    const fn layout(self) -> (&'static str, Range<usize>) {
        match self {
            Self::GroupSegmentSize => ("GROUP_SEGMENT_FIXED_SIZE", 0..4),
            Self::PrivateSegmentSize => ("PRIVATE_SEGMENT_FIXED_SIZE", 4..8),
            Self::KernargSize => ("KERNARG_SIZE", 8..12),
            Self::Rsrc3 => ("COMPUTE_PGM_RSRC3", 44..48),
            Self::Rsrc1 => ("COMPUTE_PGM_RSRC1", 48..52),
            Self::Rsrc2 => ("COMPUTE_PGM_RSRC2", 52..56),
            Self::Properties => ("KERNEL_CODE_PROPERTIES", 56..58),
            Self::Preload => ("KERNARG_PRELOAD", 58..60),
        }
    }

    pub const fn name(self) -> &'static str {
        self.layout().0
    }

    pub const fn bytes(self) -> Range<usize> {
        self.layout().1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub word: Word,
    pub shift: u8,
    pub width: u8,
}

impl Field {
    /// The largest value that fits.
    pub const fn max(self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    pub const fn extract(self, word: u32) -> u32 {
        (word >> self.shift) & self.max()
    }

    pub const fn insert(self, word: u32, value: u32) -> u32 {
        word & !(self.max() << self.shift) | (value & self.max()) << self.shift
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.word.name();
        match self.width {
            32 => out.write_str(name),
            1 => write!(out, "{name} bit {}", self.shift),
            width => write!(out, "{name} bits {}-{}", self.shift, self.shift + width - 1),
        }
    }
}

/// Some bits of a word, or of four reserved bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits {
    pub bytes: Range<usize>,
    pub word: Option<Word>,
    pub mask: u32,
}

impl fmt::Display for Bits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.word {
            Some(word) => write!(out, "{:#x} in {}", self.mask, word.name()),
            None => write!(out, "{:#x} in the reserved bytes {}-{}", self.mask, self.bytes.start, self.bytes.end - 1),
        }
    }
}
