//! Constants: which are inline, and the bits of those that follow the instruction as a literal.

use super::refusal::Reason;
use super::types::{Accepts, Data, Type};
use super::{Isa, Literal, Operand, Value, feature};

pub const LITERAL_CODE: u16 = 255;
pub const LITERAL64_CODE: u16 = 254;

const ZERO_CODE: u16 = 128;
const MINUS_ONE_CODE: u16 = 193;
const FIRST_FLOAT_CODE: u16 = 240;
const INVERSE_TWO_PI: f64 = 0.159_154_943_091_895_32;
/// How assemblers print that number for operands narrower than 64 bits.
pub const SHORT_INVERSE_TWO_PI: f64 = 0.159_154_94;

/// The inline floats in the order of their codes, with their bits as `f16`, `bf16` and `f32`.
const INLINE_FLOATS: [(f64, [u32; 3]); 9] = [
    (0.5, [0x3800, 0x3f00, 0x3f00_0000]),
    (-0.5, [0xb800, 0xbf00, 0xbf00_0000]),
    (1.0, [0x3c00, 0x3f80, 0x3f80_0000]),
    (-1.0, [0xbc00, 0xbf80, 0xbf80_0000]),
    (2.0, [0x4000, 0x4000, 0x4000_0000]),
    (-2.0, [0xc000, 0xc000, 0xc000_0000]),
    (4.0, [0x4400, 0x4080, 0x4080_0000]),
    (-4.0, [0xc400, 0xc080, 0xc080_0000]),
    (INVERSE_TWO_PI, [0x3118, 0x3e22, 0x3e22_f983]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    Inline(u16),
    Literal(u32),
    /// The high dword of an `f64` whose low one is not 0.
    Truncated(u32),
    /// The high dword of an `f64`, as the low one of a 64-bit literal.
    Misplaced(u32),
    Literal64(u64),
}

/// The floating-point format in which an operand takes a number with a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    Half,
    Brain,
    Single,
    Double,
}

impl Precision {
    fn of(data: Data) -> Self {
        match data {
            Data::F16 | Data::F16x2 | Data::F16Splat => Self::Half,
            Data::BF16 | Data::BF16x2 => Self::Brain,
            Data::B64 | Data::F64 => Self::Double,
            _ => Self::Single,
        }
    }

    /// Rounds to the nearest, ties to even. `None` if the number overflows, or underflows and loses bits.
    fn round(self, number: f64) -> Option<u64> {
        let (exponent_bits, fraction_bits) = match self {
            Self::Half => (5, 10),
            Self::Brain if number == SHORT_INVERSE_TWO_PI => return Some(self.inline_bits(INLINE_FLOATS[8])),
            Self::Brain => (8, 7),
            Self::Single => (8, 23),
            Self::Double => return Some(number.to_bits()),
        };
        let least_exponent = 2 - (1 << (exponent_bits - 1));
        let exponent = ((number.abs().to_bits() >> 52) as i32 - 1023).max(least_exponent);
        let exact = number.abs() * 2f64.powi(fraction_bits - exponent);
        let rounded = exact.round_ties_even();
        // The leading 1 of a normal number adds itself to the exponent's field.
        let magnitude = (((exponent - least_exponent) as u64) << fraction_bits).saturating_add(rounded as u64);
        let overflows = magnitude >> fraction_bits >= (1 << exponent_bits) - 1;
        let underflows = magnitude >> fraction_bits == 0 && rounded != exact;
        let sign = u64::from(number.is_sign_negative()) << (exponent_bits + fraction_bits);
        (!overflows && !underflows).then_some(sign | magnitude)
    }

    fn inline_bits(self, (number, narrow): (f64, [u32; 3])) -> u64 {
        narrow.get(self as usize).map_or(number.to_bits(), |&bits| bits.into())
    }
}

/// Whether a value fits a field of some width, read as signed or as unsigned.
pub fn fits(value: i64, width: u8) -> bool {
    (-(1 << (width - 1))..1 << width).contains(&value)
}

/// Encodes a constant. Its `neg` and `abs` become part of it. `has_room` says whether 64 bits may follow.
pub fn encode(isa: Isa, ty: Type, operand: &Operand, has_room: bool) -> Result<Constant, Reason> {
    // LLVM 22 widens what `lit` would give on other processors, and LLVM 24 does not.
    let is_narrow = isa.is_llvm24 && operand.literal == Literal::Always && !ty.is_literal();
    // LLVM 22 lets `lit64` follow any form.
    let is_forced = operand.literal == Literal::Always64 && isa.has(feature::LITERAL64) && !isa.is_llvm24;
    let has_room = (has_room || is_forced) && ty.data.is_64_bit() && !is_narrow;
    let bits = match operand.value {
        Value::Float(number) => float_bits(ty.data, with_sign(number, operand))?,
        Value::Integer(value) => integer_bits(isa, ty, value, operand, has_room)?,
        _ => unreachable!("only numbers are constants"),
    };
    if let Some(code) = inline_code(isa, ty.data, bits)
        && ty.takes(Accepts::INLINE)
        && operand.literal == Literal::IfNeeded
    {
        return Ok(Constant::Inline(code));
    }
    let (high, low) = ((bits >> 32) as u32, bits as u32);
    Ok(match (ty.data, operand.literal) {
        (_, Literal::Always64) if has_room => Constant::Literal64(bits as u64),
        (_, Literal::Always64) if !is_forced => {
            return Err(Reason::Rule("only a 64-bit operand of a short form takes `lit64`"));
        }
        (Data::F64, Literal::IfNeeded) if has_room && (low != 0 || ty.is_literal()) => Constant::Literal64(bits as u64),
        (Data::B64 | Data::F64, Literal::Always) if isa.has(feature::LITERAL64) && !has_room && !is_narrow => {
            return Err(Reason::Rule(
                "`lit` makes a 64-bit literal on this processor, and only a short form takes that",
            ));
        }
        (Data::F64, Literal::Always) if has_room && !ty.is_literal() => Constant::Misplaced(high),
        (Data::F64, Literal::Always) if has_room => Constant::Literal64(bits as u64),
        (Data::F64, _) if low != 0 => Constant::Truncated(high),
        (Data::F64, _) => Constant::Literal(high),
        (Data::B64, _) if matches!(operand.value, Value::Float(_)) => {
            return Err(Reason::Rule("a 64-bit integer operand takes only the inline floats"));
        }
        (Data::B64, Literal::Always) if has_room => Constant::Literal64(low.into()),
        (Data::B64, Literal::IfNeeded) if has_room && !(0..=i32::MAX.into()).contains(&bits) => {
            Constant::Literal64(bits as u64)
        }
        (Data::F16 | Data::BF16, _) if !ty.is_literal() => Constant::Literal(low & 0xffff),
        _ => Constant::Literal(low),
    })
}

fn with_sign(number: f64, operand: &Operand) -> f64 {
    let magnitude = if operand.abs { number.abs() } else { number };
    if operand.neg { -magnitude } else { magnitude }
}

fn float_bits(data: Data, number: f64) -> Result<i64, Reason> {
    let is_in_range = data != Data::B16 || Precision::Half.round(number).is_some();
    let bits = Precision::of(data).round(number).filter(|_| is_in_range);
    bits.map(|bits| bits as i64).ok_or(Reason::Rule("this number is outside the range of the operand's type"))
}

fn integer_bits(isa: Isa, ty: Type, value: i64, operand: &Operand, has_room: bool) -> Result<i64, Reason> {
    let data = ty.data;
    let width = if data.is_16_bit() { 16 } else { 32 };
    let may_be_inline = ty.takes(Accepts::INLINE) && operand.literal == Literal::IfNeeded;
    let is_inline = data.is_64_bit() && may_be_inline && inline_code(isa, data, value).is_some();
    let is_whole = is_inline || has_room && (operand.literal == Literal::Always64 || !fits(value, 32));
    if !is_whole && !fits(value, width) {
        return Err(Reason::TooWide { width });
    }
    if data.is_64_bit() && operand.has_sign_modifier() {
        return Err(Reason::Rule("`neg` and `abs` of a 64-bit operand need a register or a float here"));
    }
    let sign = if Precision::of(data) == Precision::Single { 1 << (width - 1) } else { 1 << 15 };
    let magnitude = if operand.abs { value & !sign } else { value };
    let signed = if operand.neg { magnitude ^ sign } else { magnitude };
    // A 32-bit literal is the high dword of an `f64`.
    Ok(if data == Data::F64 && !is_whole { signed << 32 } else { signed })
}

fn inline_code(isa: Isa, data: Data, bits: i64) -> Option<u16> {
    let (integer, pattern) = match data {
        Data::F16 | Data::BF16 => ((bits as i16).into(), (bits as u16).into()),
        Data::B64 | Data::F64 => (bits, bits as u64),
        _ => ((bits as i32).into(), (bits as u32).into()),
    };
    let scale = if is_splat(isa, data) { 0x1_0001 } else { 1 };
    match integer {
        0..=64 => Some(ZERO_CODE + integer as u16),
        -16..=-1 => Some(MINUS_ONE_CODE + (-1 - integer) as u16),
        _ => {
            let mut patterns = inline_floats(isa).iter().map(|&float| Precision::of(data).inline_bits(float) * scale);
            patterns.position(|inline| inline == pattern).map(|index| FIRST_FLOAT_CODE + index as u16)
        }
    }
}

fn is_splat(isa: Isa, data: Data) -> bool {
    data == Data::F16Splat && isa.has(feature::SPLAT_CONSTANTS)
}

fn inline_floats(isa: Isa) -> &'static [(f64, [u32; 3])] {
    &INLINE_FLOATS[..INLINE_FLOATS.len() - usize::from(!isa.has(feature::INVERSE_TWO_PI))]
}

/// The inline constant with an operand code.
pub fn decode_inline(isa: Isa, data: Data, code: u16) -> Option<Value> {
    match code {
        ZERO_CODE..MINUS_ONE_CODE => Some(Value::Integer((code - ZERO_CODE).into())),
        MINUS_ONE_CODE..209 => Some(Value::Integer(-1 - i64::from(code - MINUS_ONE_CODE))),
        _ => {
            let &(number, [half, ..]) = inline_floats(isa).get(usize::from(code.checked_sub(FIRST_FLOAT_CODE)?))?;
            Some(if is_splat(isa, data) { Value::Integer(i64::from(half) * 0x1_0001) } else { Value::Float(number) })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_as_the_standard_library_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let number = (random.f64() - 0.5) * 2f64.powi(random.i32(-100..120));
            assert_eq!(Precision::Single.round(number), Some((number as f32).to_bits().into()), "{number}");
        }
    }

    #[test]
    fn rounds_once_and_within_range() {
        let half = |number| Precision::Half.round(number);
        assert_eq!(half(1.000_488_281_25), Some(0x3c00));
        assert_eq!(half(1.000_488_281_250_001), Some(0x3c01));
        assert_eq!(half(-65504.0), Some(0xfbff));
        assert_eq!(half(2f64.powi(-24)), Some(1));
        assert_eq!(half(-0.0), Some(0x8000));
        assert_eq!([half(65520.0), half(1e-7), half(f64::INFINITY)], [None; 3]);
    }
}
