//! Registers: their names, and the operand codes that stand for them.

use core::fmt::NumBuffer;
use std::fmt;
use std::ops::Range;

use super::{Isa, feature};
use crate::spec::instruction_set::{Sets, sets};

/// Consecutive registers of one file. `vcc` is two registers of its own file, and `vcc_hi` the second of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    pub file: File,
    pub first: u16,
    pub count: u16,
    pub half: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum File {
    Vgpr,
    Agpr,
    Sgpr,
    Ttmp,
    Vcc,
    Exec,
    M0,
    /// Reads as 0 and drops what is written, at any width.
    Null,
    FlatScratch,
    XnackMask,
    Tba,
    Tma,
    ScratchBase,
    SharedBase,
    SharedLimit,
    PrivateBase,
    PrivateLimit,
    PopsWaveId,
    Vccz,
    Execz,
    Scc,
    LdsDirect,
}

/// The operand code of v0. Codes below it stand for scalar registers and constants.
pub const FIRST_VGPR: u16 = 256;
const VGPRS: u16 = 256;
/// LLVM 24 has taken these registers from all of gfx125x.
const PRIVATE_APERTURE: Sets = sets!(GFX9 - GFX120 | GFX1250 - GFX1251);
/// The operand codes between the two runs of scalar registers.
const CONSTANT_CODES: Range<u16> = 128..230;

/// The scalar files, with their operand codes where they exist.
const SCALAR_CODES: &[(File, Range<u16>, Sets)] = &[
    (File::Sgpr, 0..102, sets!(GFX8 - GFX9)),
    (File::Sgpr, 0..106, sets!(GFX10 - GFX13)),
    (File::Vcc, 106..108, Sets::all()),
    (File::Exec, 126..128, Sets::all()),
    (File::M0, 124..125, sets!(GFX6 - GFX10)),
    (File::M0, 125..126, sets!(GFX11 - GFX13)),
    (File::Null, 125..126, Sets::GFX10),
    (File::Null, 124..125, sets!(GFX11 - GFX13)),
    (File::Sgpr, 0..104, sets!(GFX6 - GFX7)),
    (File::Ttmp, 112..124, sets!(GFX6 - GFX8)),
    (File::Ttmp, 108..124, sets!(GFX9 - GFX13)),
    (File::FlatScratch, 104..106, Sets::GFX7),
    (File::FlatScratch, 102..104, sets!(GFX8 - GFX9)),
    (File::XnackMask, 104..106, feature::XNACK_MASK),
    (File::Tba, 108..110, sets!(GFX6 - GFX8)),
    (File::Tma, 110..112, sets!(GFX6 - GFX8)),
    (File::ScratchBase, 230..232, sets!(GFX125 - GFX13)),
    (File::SharedBase, 235..236, sets!(GFX9 - GFX13)),
    (File::SharedLimit, 236..237, sets!(GFX9 - GFX13)),
    (File::PrivateBase, 237..238, PRIVATE_APERTURE),
    (File::PrivateLimit, 238..239, PRIVATE_APERTURE),
    (File::PopsWaveId, 239..240, sets!(GFX9 - GFX10)),
    (File::Vccz, 251..252, sets!(GFX6 - GFX10)),
    (File::Execz, 252..253, sets!(GFX6 - GFX10)),
    (File::Scc, 253..254, Sets::all()),
    (File::LdsDirect, 254..255, sets!(GFX6 - GFX120)),
];

/// The registers that have a name of their own, each under the name that is printed and any other.
macro_rules! names {
    ($($file:ident $first:literal $count:literal $name:literal $($alias:literal)?;)*) => {
        impl Register {
            /// The register with a name such as `vcc_lo`, which has no index.
            pub fn special(name: &[u8]) -> Option<Self> {
                match name {
                    $($name $(| $alias)? => Some(Self::new(File::$file, $first, $count)),)*
                    _ => None,
                }
            }

            pub fn special_names<'a>() -> impl Iterator<Item = &'a str> {
                let names: &[&[u8]] = &[$($name $(, $alias)?),*];
                names.iter().filter_map(|name| str::from_utf8(name).ok())
            }

            fn special_name(self) -> Option<&'static [u8]> {
                let count = if self.file.has_any_width() { 1 } else { self.count };
                match (self.file, self.first, count) {
                    $((File::$file, $first, $count) => Some($name),)*
                    _ => None,
                }
            }
        }
    };
}

names! {
    Vcc 0 2 b"vcc"; Vcc 0 1 b"vcc_lo"; Vcc 1 1 b"vcc_hi";
    Exec 0 2 b"exec"; Exec 0 1 b"exec_lo"; Exec 1 1 b"exec_hi";
    M0 0 1 b"m0";
    Null 0 1 b"null";
    FlatScratch 0 2 b"flat_scratch"; FlatScratch 0 1 b"flat_scratch_lo"; FlatScratch 1 1 b"flat_scratch_hi";
    XnackMask 0 2 b"xnack_mask"; XnackMask 0 1 b"xnack_mask_lo"; XnackMask 1 1 b"xnack_mask_hi";
    Tba 0 2 b"tba"; Tba 0 1 b"tba_lo"; Tba 1 1 b"tba_hi";
    Tma 0 2 b"tma"; Tma 0 1 b"tma_lo"; Tma 1 1 b"tma_hi";
    ScratchBase 0 1 b"src_flat_scratch_base_lo"; ScratchBase 1 1 b"src_flat_scratch_base_hi";
    SharedBase 0 1 b"src_shared_base" b"shared_base";
    SharedLimit 0 1 b"src_shared_limit" b"shared_limit";
    PrivateBase 0 1 b"src_private_base" b"private_base";
    PrivateLimit 0 1 b"src_private_limit" b"private_limit";
    PopsWaveId 0 1 b"src_pops_exiting_wave_id" b"pops_exiting_wave_id";
    Vccz 0 1 b"src_vccz" b"vccz";
    Execz 0 1 b"src_execz" b"execz";
    Scc 0 1 b"src_scc" b"scc";
    LdsDirect 0 1 b"src_lds_direct" b"lds_direct";
}

impl File {
    /// The file whose letters a word starts with, and the rest of the word, which may be an index.
    #[inline(always)]
    pub fn strip_letters(word: &[u8]) -> Option<(Self, &[u8])> {
        match word {
            [b'v', rest @ ..] => Some((Self::Vgpr, rest)),
            [b's', rest @ ..] => Some((Self::Sgpr, rest)),
            [b'a', b'c', b'c', rest @ ..] | [b'a', rest @ ..] => Some((Self::Agpr, rest)),
            [b't', b't', b'm', b'p', rest @ ..] => Some((Self::Ttmp, rest)),
            _ => None,
        }
    }

    pub fn letters(self) -> Option<&'static str> {
        match self {
            Self::Vgpr => Some("v"),
            Self::Sgpr => Some("s"),
            Self::Agpr => Some("a"),
            Self::Ttmp => Some("ttmp"),
            _ => None,
        }
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Self::Vgpr | Self::Agpr)
    }

    /// Whether it is a value that the hardware supplies, which stands wherever an inline constant may.
    pub(super) fn has_any_width(self) -> bool {
        use File::*;
        matches!(
            self,
            Null | ScratchBase
                | SharedBase
                | SharedLimit
                | PrivateBase
                | PrivateLimit
                | PopsWaveId
                | Vccz
                | Execz
                | Scc
        )
    }

    /// The operand codes of its registers. Empty if the processor lacks it. AGPRs share the codes of VGPRs.
    pub(super) fn codes(self, isa: Isa) -> Range<u16> {
        match self {
            Self::Vgpr | Self::Agpr => FIRST_VGPR..FIRST_VGPR + VGPRS,
            Self::XnackMask if !isa.has_xnack_mask => 0..0,
            _ => {
                let found = SCALAR_CODES.iter().find(|(file, _, sets)| *file == self && isa.has(*sets));
                found.map_or(0..0, |(_, codes, _)| codes.clone())
            }
        }
    }
}

impl Register {
    pub const fn new(file: File, first: u16, count: u16) -> Self {
        Self { file, first, count, half: None }
    }

    /// The indices of its registers within their file.
    pub fn indices(self) -> Range<u16> {
        self.first..self.first.saturating_add(self.count)
    }

    /// One of its registers, counted from its first.
    #[inline]
    pub fn dword(self, index: u16) -> Self {
        Self::new(self.file, self.first + index, 1)
    }

    #[inline]
    pub fn dwords(self) -> impl Iterator<Item = Self> {
        (0..self.count).map(move |index| self.dword(index))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.file == other.file && self.first < other.indices().end && other.first < self.indices().end
    }

    /// The operand code of its first register, if the processor has them all.
    pub(super) fn code(self, isa: Isa) -> Option<u16> {
        let codes = self.file.codes(isa);
        let is_banked = self.file == File::Vgpr && isa.has(feature::VGPR_BANKS);
        let end = if is_banked { self.first.saturating_add(1) } else { self.indices().end };
        (usize::from(end) <= codes.len()).then(|| codes.start + self.first)
    }

    /// The scalar registers that start at an operand code.
    pub(super) fn scalar(isa: Isa, code: u16, count: u16) -> Option<Self> {
        if CONSTANT_CODES.contains(&code) {
            return None;
        }
        let (file, codes, _) = SCALAR_CODES.iter().find(|(_, codes, sets)| codes.contains(&code) && isa.has(*sets))?;
        let count = if file.has_any_width() { 1 } else { count };
        Some(Self::new(*file, code - codes.start, count))
    }
}

impl Half {
    pub(super) fn suffix(self) -> &'static str {
        if self == Self::Low { ".l" } else { ".h" }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.print(out)
    }
}

impl Register {
    /// Most of a disassembly is registers, so this does without a formatter.
    #[inline]
    pub fn print(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let Some(letters) = self.file.letters() else {
            return match self.special_name() {
                Some(name) => write!(out, "{}", name.escape_ascii()),
                None => write!(out, "/* {} registers from {} */", self.count, Self { count: 1, ..*self }),
            };
        };
        let mut digits = NumBuffer::new();
        out.write_str(letters)?;
        if self.count == 1 {
            out.write_str(u32::from(self.first).format_into(&mut digits))?;
        } else {
            out.write_char('[')?;
            out.write_str(u32::from(self.first).format_into(&mut digits))?;
            out.write_char(':')?;
            out.write_str((u32::from(self.first) + u32::from(self.count) - 1).format_into(&mut digits))?;
            out.write_char(']')?;
        }
        self.half.map_or(Ok(()), |half| out.write_str(half.suffix()))
    }
}
