//! Which constants fit in an operand's own field, and which need a literal after the instruction.

use std::ops::RangeInclusive;

use super::encoding::WORD;

const INLINE_INTEGERS: RangeInclusive<i64> = -16..=64;
/// These are inline with either sign.
const INLINE_FLOATS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];
/// 1/2π, as the hardware has it.
const INVERSE_TURN: f64 = f64::from_bits(0x3fc4_5f30_6dc9_c882);
/// How LLVM prints 1/2π, and the only spelling of it that is inline in bfloat16.
const PRINTED_INVERSE_TURN: f64 = 0.159_154_94;

/// What an operand makes of a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstantKind {
    I16,
    F16,
    Bf16,
    PackedF16,
    PackedBf16,
    /// Two f16, of which an inline float fills both.
    SplatF16,
    B32,
    I64,
    F64,
    /// 16 bits, of which no value is inline.
    Literal,
}

/// A constant as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    Integer(i64),
    Float(f64),
    /// One that the assembler cannot compute where it stands.
    Deferred,
}

/// A floating-point format, by the bits of its exponent and fraction.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Format(u32, u32);

const HALF: Format = Format(5, 10);
const BRAIN: Format = Format(8, 7);
const SINGLE: Format = Format(8, 23);
const DOUBLE: Format = Format(11, 52);

impl Format {
    /// The bits of the nearest number. `None` if that is neither normal nor zero.
    fn bits(self, value: f64) -> Option<u64> {
        let Self(exponent, fraction) = self;
        let sign = u64::from(value.is_sign_negative()) << (exponent + fraction);
        if value == 0.0 {
            return Some(sign);
        }
        let (wide, dropped) = (value.abs().to_bits(), DOUBLE.1 - fraction);
        let to_even = if dropped == 0 { 0 } else { (1 << (dropped - 1)) - 1 + (wide >> dropped & 1) };
        let bias_change = ((1 << (DOUBLE.0 - 1)) - (1 << (exponent - 1))) << fraction;
        let bits = ((wide + to_even) >> dropped).checked_sub(bias_change)?;
        (1..(1 << exponent) - 1).contains(&(bits >> fraction)).then_some(sign | bits)
    }

    fn is_inline(self, bits: u64) -> bool {
        // The hardware's bfloat16 is cut off, not rounded.
        let inverse_turn =
            if self == BRAIN { SINGLE.bits(INVERSE_TURN).map(|bits| bits >> 16) } else { self.bits(INVERSE_TURN) };
        let magnitude = bits & !(1 << (self.0 + self.1));
        Some(bits) == inverse_turn || INLINE_FLOATS.iter().any(|&float| self.bits(float) == Some(magnitude))
    }
}

impl ConstantKind {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "i16" => Self::I16,
            "f16" => Self::F16,
            "bf16" => Self::Bf16,
            "2xf16" => Self::PackedF16,
            "2xbf16" => Self::PackedBf16,
            "splat" => Self::SplatF16,
            "b32" => Self::B32,
            "i64" => Self::I64,
            "f64" => Self::F64,
            "literal" => Self::Literal,
            _ => return None,
        })
    }

    pub fn is_wide(self) -> bool {
        matches!(self, Self::I64 | Self::F64)
    }

    fn format(self) -> Format {
        match self {
            Self::F16 | Self::PackedF16 | Self::SplatF16 | Self::Literal => HALF,
            Self::Bf16 | Self::PackedBf16 => BRAIN,
            Self::I16 | Self::B32 => SINGLE,
            Self::I64 | Self::F64 => DOUBLE,
        }
    }

    /// The bytes of literal that a constant needs. `wide` says whether the form can carry 64 bits.
    pub fn literal_size(self, constant: Constant, wide: bool) -> Option<u8> {
        let needs_two_words = match (self, constant) {
            _ if self.is_inline(constant)? => return Some(0),
            (Self::I64 | Self::F64, Constant::Deferred) => true,
            (Self::I64, Constant::Integer(value)) => !(0..=i32::MAX.into()).contains(&value),
            // One word gives the high half of a double. An integer that fits in a word is taken for that half.
            // Assemblers differ on whether a half can turn out inline.
            (Self::F64, Constant::Integer(value))
                if narrowed(value, 32).is_some() && DOUBLE.is_inline((value as u64) << 32) =>
            {
                return None;
            }
            (Self::F64, Constant::Integer(value)) => narrowed(value, 32).is_none() && value as u32 != 0,
            (Self::F64, Constant::Float(value)) if !wide && DOUBLE.is_inline(value.to_bits() >> 32 << 32) => {
                return None;
            }
            (Self::F64, Constant::Float(value)) => value.to_bits() as u32 != 0,
            _ => false,
        };
        Some(if wide && needs_two_words { 2 * WORD } else { WORD })
    }

    fn is_inline(self, constant: Constant) -> Option<bool> {
        let format = self.format();
        let value = match constant {
            Constant::Float(value) if self == Self::Literal => return format.bits(value).map(|_| false),
            _ if self == Self::Literal => return Some(false),
            Constant::Deferred => return Some(false),
            Constant::Float(_) if self == Self::SplatF16 => return None,
            Constant::Float(value) if format == BRAIN && value == PRINTED_INVERSE_TURN => return Some(true),
            Constant::Float(value) => return format.bits(value).map(|bits| bits == 0 || format.is_inline(bits)),
            Constant::Integer(value) => value,
        };
        let width = match self {
            Self::I16 | Self::F16 | Self::Bf16 => 16,
            Self::I64 | Self::F64 => 64,
            _ => 32,
        };
        let signed = narrowed(value, width)?;
        let bits = signed as u64 & u64::MAX >> (64 - width);
        Some(match self {
            Self::I16 => INLINE_INTEGERS.contains(&value),
            _ if INLINE_INTEGERS.contains(&signed) => true,
            Self::SplatF16 => bits >> 16 == bits & 0xffff && format.is_inline(bits >> 16),
            _ => format.is_inline(bits),
        })
    }
}

/// A value as a signed number of this many bits, if it fits in them with or without a sign.
fn narrowed(value: i64, width: u32) -> Option<i64> {
    let signed = value << (64 - width) >> (64 - width);
    (signed == value || value >> width == 0).then_some(signed)
}
