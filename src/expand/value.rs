//! Values, and what operators do to them.

use smallvec::SmallVec;

use super::symbols::SlotId;
use crate::spec::directive::{Directive, PREFETCH_GRANULE};
use crate::spec::processor::{Features, Processor, waves_for_sgprs};
use crate::syntax::Kind;
use crate::syntax::expression::{Function, Operator, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Integer(i64),
    /// A number that comes from a difference of labels. In an instruction it takes a literal, however small it is.
    Distance(i64),
    Address(Address),
}

/// A section is cut into runs wherever something of unknown size stands. Distances are known within one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub section: u32,
    pub run: u32,
    pub offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub section: u32,
    pub index: u32,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// It needs this slot, which nothing has defined so far.
    Undefined(SlotId),
    Cyclic,
    /// It is a distance from this run to a later one.
    CodeSize(Run),
    /// Only the linker knows it.
    Address,
    NoTarget,
    /// A message that says what cannot be computed.
    Arithmetic(&'static str),
    /// Its definition had an error.
    Reported,
}

impl Value {
    #[inline]
    pub fn integer(self) -> Result<i64, Unknown> {
        match self {
            Self::Integer(value) | Self::Distance(value) => Ok(value),
            Self::Address(_) => Err(Unknown::Address),
        }
    }
}

/// Computes terms in postfix order. `value_of` gives the symbols their values.
pub fn evaluate<S: Copy, E: From<Unknown>>(
    terms: &[Term<S>],
    processor: Option<&Processor>,
    mut value_of: impl FnMut(S) -> Result<Value, E>,
) -> Result<Value, E> {
    let mut stack = Stack::new();
    for &term in terms {
        match term {
            Term::Integer(value) => stack.push(Value::Integer(value)),
            Term::Symbol(symbol) => stack.push(value_of(symbol)?),
            Term::Operator(operator) => apply(operator, &mut stack, processor)?,
        }
    }
    Ok(stack[0])
}

type Stack = SmallVec<Value, 8>;

/// Replaces an operator's operands, on top of the stack, by its result.
fn apply(operator: Operator, stack: &mut Stack, processor: Option<&Processor>) -> Result<(), Unknown> {
    let (count, result) = match (operator, &stack[..]) {
        (Operator::Binary(kind), &[.., Value::Integer(left), Value::Integer(right)]) => {
            (2, Value::Integer(binary(kind, left, right)?))
        }
        (Operator::Binary(kind), &[.., left, right]) => (2, on_addresses(kind, left, right)?),
        (Operator::Unary(Kind::Plus), _) => return Ok(()),
        (Operator::Unary(kind), &[.., Value::Integer(operand)]) => (1, Value::Integer(unary(kind, operand))),
        (Operator::Unary(kind), &[.., Value::Distance(operand)]) => (1, Value::Distance(unary(kind, operand))),
        (Operator::Call(function, count), _) => {
            let arguments = &stack[stack.len() - count as usize..];
            let is_plain = arguments.iter().all(|argument| matches!(argument, Value::Integer(_)));
            let value = call(function, arguments, processor)?;
            (count as usize, if is_plain { Value::Integer(value) } else { Value::Distance(value) })
        }
        _ => return Err(Unknown::Address),
    };
    stack.truncate(stack.len() - count);
    stack.push(result);
    Ok(())
}

pub fn unary(kind: Kind, operand: i64) -> i64 {
    match kind {
        Kind::Plus => operand,
        Kind::Minus => operand.wrapping_neg(),
        Kind::Tilde => !operand,
        _ => (operand == 0).into(),
    }
}

/// A true comparison is -1, while `&&` and `||` give 1.
#[inline(always)]
pub fn binary(kind: Kind, left: i64, right: i64) -> Result<i64, Unknown> {
    const DIVISION: Unknown = Unknown::Arithmetic("this division overflows 64 bits");
    Ok(match kind {
        Kind::Slash | Kind::Percent if right == 0 => return Err(Unknown::Arithmetic("this divides by zero")),
        Kind::Plus => left.wrapping_add(right),
        Kind::Minus => left.wrapping_sub(right),
        Kind::Star => left.wrapping_mul(right),
        Kind::Slash => left.checked_div(right).ok_or(DIVISION)?,
        Kind::Percent => left.checked_rem(right).ok_or(DIVISION)?,
        Kind::ShiftLeft => left.wrapping_shl(right as u32),
        Kind::ShiftRight => (left as u64).wrapping_shr(right as u32) as i64,
        Kind::And => left & right,
        Kind::Or => left | right,
        Kind::Xor => left ^ right,
        Kind::Bang => left | !right,
        Kind::AndAnd => (left != 0 && right != 0).into(),
        Kind::OrOr => (left != 0 || right != 0).into(),
        Kind::Equal => -i64::from(left == right),
        Kind::NotEqual => -i64::from(left != right),
        Kind::Less => -i64::from(left < right),
        Kind::LessEqual => -i64::from(left <= right),
        Kind::Greater => -i64::from(left > right),
        Kind::GreaterEqual => -i64::from(left >= right),
        _ => unreachable!("only tokens with a precedence become binary operators"),
    })
}

#[cold]
fn on_addresses(kind: Kind, left: Value, right: Value) -> Result<Value, Unknown> {
    match (kind, left, right) {
        (Kind::Plus | Kind::Minus, Value::Address(address), Value::Integer(distance) | Value::Distance(distance))
        | (Kind::Plus, Value::Integer(distance) | Value::Distance(distance), Value::Address(address)) => {
            Ok(Value::Address(Address { offset: binary(kind, address.offset, distance)?, ..address }))
        }
        (Kind::Minus | Kind::Equal | Kind::NotEqual, Value::Address(left), Value::Address(right))
            if left.section == right.section =>
        {
            if left.run == right.run {
                binary(kind, left.offset, right.offset).map(Value::Distance)
            } else {
                Err(Unknown::CodeSize(Run { section: left.section, index: left.run.min(right.run) }))
            }
        }
        _ => binary(kind, left.integer()?, right.integer()?).map(Value::Distance),
    }
}

fn call(function: Function, arguments: &[Value], processor: Option<&Processor>) -> Result<i64, Unknown> {
    let arguments: Vec<i64> = arguments.iter().map(|argument| argument.integer()).collect::<Result<_, _>>()?;
    let processor = processor.ok_or(Unknown::NoTarget);
    let refuse = |message| Err(Unknown::Arithmetic(message));
    match (function, &arguments[..]) {
        (Function::Max, _) => Ok(arguments.into_iter().fold(i64::MIN, i64::max)),
        (Function::Min, _) => Ok(arguments.into_iter().fold(i64::MAX, i64::min)),
        (Function::Or, _) => Ok(arguments.into_iter().fold(0, |all, one| all | one)),
        (Function::AlignTo, [_, 0, ..]) => refuse("`alignto` cannot align to 0"),
        (Function::AlignTo, &[value, alignment, ..]) => Ok(align(value as u64, alignment as u64) as i64),
        (Function::AlignTo, _) => refuse("`alignto` takes a value and an alignment"),
        (Function::ExtraSgprs, &[vcc, flat, xnack, ..]) => {
            Ok(processor?.reserved_sgprs(vcc != 0, flat != 0, xnack != 0).into())
        }
        (Function::ExtraSgprs, _) => refuse("`extrasgprs` takes three flags: VCC, flat scratch and XNACK"),
        (Function::TotalNumVgprs, &[agprs, vgprs, ..]) => {
            let (agprs, vgprs) = (agprs as u64, vgprs as u64);
            let unified = processor?.has(Features::UNIFIED_AGPRS) && agprs != 0;
            Ok(if unified { align(vgprs, 4).wrapping_add(agprs) } else { vgprs.max(agprs) } as i64)
        }
        (Function::TotalNumVgprs, _) => refuse("`totalnumvgprs` takes the AGPR count and the VGPR count"),
        (Function::Occupancy, _) => occupancy(&arguments),
        (Function::InstPrefSize, &[bytes]) => {
            let most = Directive::InstPrefSize.field(processor?).map_or(0, |field| field.max());
            Ok((bytes as u64).div_ceil(PREFETCH_GRANULE).min(most.into()) as i64)
        }
        (Function::InstPrefSize, _) => refuse("`instprefsize` takes the size of the code in bytes"),
    }
}

fn align(value: u64, alignment: u64) -> u64 {
    value.div_ceil(alignment).wrapping_mul(alignment)
}

/// The waves per SIMD that register counts leave of `waves`. A count of 0 sets no limit.
fn occupancy(arguments: &[i64]) -> Result<i64, Unknown> {
    // LLVM numbers the generations from its pre-GCN ones.
    const GFX8: u64 = 7;
    const GFX10: u64 = 9;
    let arguments: Vec<u64> = arguments.iter().map(|&argument| argument as u64).collect();
    let (most, granule, vgpr_file, mut waves, sgprs, by_sgprs, vgprs) = match arguments[..] {
        // LLVM 24 describes the SGPR file, where LLVM 22 names a generation.
        [most, granule @ (1..), vgpr_file, waves, sgpr_file, sgpr_granule @ (1..), trap_sgprs, sgprs, vgprs] => {
            let fitting = sgpr_file.checked_div(align(sgprs, sgpr_granule).wrapping_add(trap_sgprs));
            (most, granule, vgpr_file, waves, sgprs, fitting.unwrap_or(0).max(1).min(most), vgprs)
        }
        [most, granule @ (1..), vgpr_file, generation, waves, sgprs, vgprs, ..] if arguments.len() != 9 => {
            let fitting = if generation >= GFX10 { most } else { waves_for_sgprs(generation >= GFX8, sgprs).into() };
            (most, granule, vgpr_file, waves, sgprs, fitting, vgprs)
        }
        _ => return Err(Unknown::Arithmetic("`occupancy` takes seven or nine arguments, and no granule may be 0")),
    };
    if sgprs != 0 {
        waves = waves.min(by_sgprs);
    }
    if vgprs != 0 {
        let fitting = vgpr_file.checked_div(align(vgprs, granule)).unwrap_or(0).max(1);
        waves = waves.min(if vgprs < granule { most } else { fitting.min(most) });
    }
    Ok(waves as i64)
}
