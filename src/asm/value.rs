//! Values, and what operators do to them.

use std::num::NonZeroU32;

use smallvec::SmallVec;

use super::symbols::{SlotId, SymbolId};
use crate::image::{self, SectionId};
use crate::source::Span;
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
    /// An offset from a symbol that the source never defines.
    External {
        slot: SlotId,
        addend: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub section: SectionId,
    pub offset: i64,
    /// The distance between two addresses is known only if no gap lies between them.
    pub last_gap: Option<GapId>,
    /// The label that it was computed from.
    pub label: Option<SymbolId>,
    /// The symbol that the expression names, which may be an alias of `label`.
    pub named: Option<SymbolId>,
}

impl Address {
    #[inline]
    pub fn new(section: SectionId, offset: i64, last_gap: Option<GapId>) -> Self {
        Self { section, offset, last_gap, label: None, named: None }
    }

    pub fn in_image(self) -> image::Address {
        image::Address { section: self.section, offset: self.offset as u64 }
    }

    /// The bytes up to another address in the same section.
    pub fn distance_to(self, other: Self) -> Result<i64, Unknown> {
        match self.last_gap.max(other.last_gap) {
            Some(gap) if self.last_gap != other.last_gap => Err(Unknown::Size(gap)),
            _ => Ok(other.offset.wrapping_sub(self.offset)),
        }
    }
}

/// A gap is an instruction that could not be read, and so has no size. Later gaps have higher ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GapId(NonZeroU32);

/// For each gap its instruction, unless that has had an error.
#[derive(Debug, Default)]
pub struct Gaps(Vec<Option<Span>>);

impl Gaps {
    pub fn add(&mut self, instruction: Option<Span>) -> GapId {
        self.0.push(instruction);
        GapId(NonZeroU32::MIN.saturating_add(self.0.len() as u32 - 1))
    }

    /// A new gap that is the fault of an earlier one.
    pub fn repeat(&mut self, gap: GapId) -> GapId {
        self.add(self.instruction(gap))
    }

    pub fn instruction(&self, gap: GapId) -> Option<Span> {
        self.0[gap.0.get() as usize - 1]
    }
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// It needs this slot, which nothing has defined so far.
    Undefined(SlotId),
    Cyclic,
    /// It is a distance across a gap.
    Size(GapId),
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
            Self::External { slot, .. } => Err(Unknown::Undefined(slot)),
        }
    }
}

/// Computes terms in postfix order. `value_of` gives the symbols their values.
pub fn evaluate<S: Copy, E: From<Unknown>>(
    terms: &[Term<S>],
    processor: Option<&Processor>,
    mut value_of: impl FnMut(S) -> Result<Value, E>,
) -> Result<Value, E> {
    let mut stack = SmallVec::<Value, 8>::new();
    for &term in terms {
        let value = match term {
            Term::Integer(value) => Value::Integer(value),
            Term::Symbol(symbol) => value_of(symbol)?,
            Term::Operator(operator) => {
                let first = stack.len() - operator.arity();
                let result = apply(operator, &stack[first..], processor)?;
                stack.truncate(first);
                result
            }
        };
        stack.push(value);
    }
    Ok(stack[0])
}

pub fn apply(operator: Operator, operands: &[Value], processor: Option<&Processor>) -> Result<Value, Unknown> {
    let number = match (operator, operands) {
        (Operator::Binary(kind), &[left, right]) if let Some(result) = on_addresses(kind, left, right) => {
            return result;
        }
        (Operator::Binary(kind), &[left, right]) => binary(kind, left.integer()?, right.integer()?)?,
        (Operator::Unary(Kind::Plus), &[operand]) => return Ok(operand),
        (Operator::Unary(kind), &[operand]) => unary(kind, operand.integer()?),
        (Operator::Call(function, _), _) => call(function, operands, processor)?,
        _ => return Err(Unknown::Address),
    };
    let is_plain = operands.iter().all(|operand| matches!(operand, Value::Integer(_)));
    Ok(if is_plain { Value::Integer(number) } else { Value::Distance(number) })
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

/// The operations that take an address. `None` for any other.
fn on_addresses(kind: Kind, left: Value, right: Value) -> Option<Result<Value, Unknown>> {
    Some(match (kind, left, right) {
        (Kind::Plus | Kind::Minus, base, Value::Integer(number) | Value::Distance(number))
        | (Kind::Plus, Value::Integer(number) | Value::Distance(number), base)
            if base.integer().is_err() =>
        {
            let step = if kind == Kind::Plus { number } else { number.wrapping_neg() };
            Ok(match base {
                Value::Address(address) => {
                    Value::Address(Address { offset: address.offset.wrapping_add(step), ..address })
                }
                Value::External { slot, addend } => Value::External { slot, addend: addend.wrapping_add(step) },
                Value::Integer(_) | Value::Distance(_) => return None,
            })
        }
        (Kind::Minus | Kind::Equal | Kind::NotEqual, Value::Address(left), Value::Address(right))
            if left.section == right.section =>
        {
            right.distance_to(left).and_then(|distance| binary(kind, distance, 0)).map(Value::Distance)
        }
        _ => return None,
    })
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
