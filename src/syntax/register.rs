//! The names of registers, and of the families of instructions.

use super::literal::small_decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegisterFile {
    Vector,
    Scalar,
    Accumulation,
}

impl RegisterFile {
    pub fn letter(self) -> char {
        match self {
            Self::Vector => 'v',
            Self::Scalar => 's',
            Self::Accumulation => 'a',
        }
    }
}

/// What a name means at the start of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandName {
    /// `v7`, `v7.l`
    Register(RegisterFile, u32),
    /// `v`, which is a register if `[` follows.
    File(RegisterFile),
    /// All 64 bits of VCC.
    Vcc,
    VccHalf,
    /// All 64 bits of EXEC.
    Exec,
    /// `abs` and the like, whose brackets hold an operand.
    Modifier,
    Other,
}

impl OperandName {
    #[inline(always)]
    pub fn of(name: &[u8]) -> Self {
        let (file, number) = match name {
            [b'v', number @ ..] => (RegisterFile::Vector, number),
            [b's', number @ ..] => (RegisterFile::Scalar, number),
            [b'a', b'c', b'c', number @ ..] | [b'a', number @ ..] => (RegisterFile::Accumulation, number),
            _ => return Self::special(name),
        };
        let digits = match number {
            [] => return Self::File(file),
            [digits @ .., b'.', b'l' | b'h'] => digits,
            digits => digits,
        };
        small_decimal(digits).map_or_else(|| Self::special(name), |index| Self::Register(file, index))
    }

    fn special(name: &[u8]) -> Self {
        match name {
            b"vcc" => Self::Vcc,
            b"vcc_lo" | b"vcc_hi" => Self::VccHalf,
            b"exec" => Self::Exec,
            b"abs" | b"neg" | b"sext" => Self::Modifier,
            _ => Self::Other,
        }
    }
}

/// What mnemonics have before their first underscore.
pub const FAMILIES: &[&str] =
    &["s", "v", "ds", "buffer", "tbuffer", "global", "flat", "scratch", "image", "lds", "tensor", "cluster", "dds"];

/// Whether a word in lower case starts as some AMDGPU instruction does.
pub fn is_mnemonic(word: &str) -> bool {
    match word.split_once('_') {
        Some((family, _)) => FAMILIES.contains(&family) || family.starts_with("bvh"),
        None => matches!(word, "exp" | "export"),
    }
}
