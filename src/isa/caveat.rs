//! What LLVM encodes without a word, though the bits do not say what the source says.

use std::fmt;

/// The encoder gives the same bytes as LLVM, and one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// A 32-bit literal holds only the high dword of an `f64`, and the low one is not 0.
    TruncatedDouble,
    /// `lit()` puts the high dword of an `f64` in the low dword of a 64-bit literal.
    MisplacedDouble,
    /// A 64-bit literal follows a long form, which takes at most 32 bits.
    OversizedLiteral,
    /// A field for an integer gets the low dword of a float's `f64` bits.
    FloatAsInteger,
    /// The instruction has no bit for this modifier, or for a part of it.
    IgnoredModifier,
    /// A buffer's offset has more bits than its field.
    WrappedOffset,
    /// The operand names more registers than the instruction reads.
    IgnoredRegister,
    /// The field is too narrow for this register's code, and so holds that of another.
    OtherRegister,
    /// A dual issue reads `lds_direct`, which no processor with dual issue has.
    NoLdsDirect,
    /// An atomic operation is asked for the old value, but names no register for it.
    UnnamedResult,
    /// A dot product is named as signed, but its bits say unsigned.
    UnsignedSources,
}

impl Caveat {
    /// Whether the instruction does something else than it says, as opposed to less.
    pub fn is_wrong(self) -> bool {
        use Caveat::*;
        !matches!(self, TruncatedDouble | IgnoredModifier | WrappedOffset | IgnoredRegister)
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::TruncatedDouble => "for the whole number, move its two dwords to a pair of registers",
            Self::MisplacedDouble => "leave `lit` out, or write `lit64`",
            Self::OversizedLiteral => "move the number to a pair of registers",
            Self::FloatAsInteger => "write the bits as an integer",
            Self::IgnoredModifier => "remove it",
            Self::WrappedOffset => "add the rest to the scalar offset, or to the address",
            Self::IgnoredRegister => "name one register",
            Self::OtherRegister => "copy it to an SGPR first",
            Self::NoLdsDirect => "load the value with `lds_direct_load` or `ds_direct_load`",
            Self::UnnamedResult => "name a result as the first operand, or remove the hint",
            Self::UnsignedSources => "add `neg_lo:[1,1,0]`",
        }
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::TruncatedDouble => "a literal holds only the high 32 bits of an `f64`, so this number is cut short",
            Self::MisplacedDouble => "`lit` puts the high 32 bits of this `f64` in the low half of a 64-bit literal",
            Self::OversizedLiteral => "only a short form takes a 64-bit literal",
            Self::FloatAsInteger => "this field takes an integer, and gets only the low 32 bits of this `f64`",
            Self::IgnoredModifier => "this instruction has no bit for this modifier, so it has no effect",
            Self::WrappedOffset => "a buffer's offset has 12 bits, so this one is taken modulo 4096",
            Self::IgnoredRegister => "this instruction reads only the first register of a source",
            Self::OtherRegister => "this register's code does not fit this field, and so stands for another register",
            Self::NoLdsDirect => "this processor has no `lds_direct`",
            Self::UnnamedResult => "this asks for the old value but names no result, so it overwrites v0",
            Self::UnsignedSources => "on this processor the name alone does not make the sources signed",
        })
    }
}
