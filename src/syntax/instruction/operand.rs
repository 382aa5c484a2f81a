//! Operands: a register or a number, within any of `-`, `neg()`, `|…|`, `abs()`, `sext()` and `lit()`.

use nom::Parser as _;
use nom::sequence::terminated;

use super::register::is_register;
use super::{Error, Evaluate, Evaluated, Extent, Parsed, Parser, expected, is_call, mistake, name, token};
use crate::isa::{Literal, Operand, Value};
use crate::syntax::{Input, Kind, literal};

/// What stands around an operand, from the outside in. Each may stand only within those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wrapper {
    Sext,
    Neg,
    Abs,
    Literal,
    Bars,
    None,
}

impl<E: Evaluate> Parser<'_, E> {
    /// One operand, or all of an image's addresses.
    pub(super) fn operands<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let (spelling, index) = (self.written.spelling, self.written.operands.len());
        if input.is(Kind::OpenBracket) && spelling.takes_address_list(self.isa, index) {
            let (rest, addresses) = self.register_list(input)?;
            let is_listed = addresses.len() > 1;
            for (start, end, register) in addresses {
                self.push_operand(start, end, Operand { is_listed, ..Operand::new(Value::Register(register)) })?;
            }
            return Ok((rest, ()));
        }
        let (rest, operand) = match self.symbolic(input, spelling.data(index)) {
            Some(parsed) => parsed.map(|(rest, value)| (rest, Operand::new(Value::Integer(value))))?,
            None => self.operand(input, Wrapper::Sext)?,
        };
        self.push_operand(input, rest, operand)
    }

    /// An operand with wrappers from `outermost` inwards.
    fn operand<'a>(&mut self, input: Input<'a>, outermost: Wrapper) -> Parsed<'a, Operand> {
        if let Some(parsed) = self.register(input) {
            return parsed.map(|(rest, register)| (rest, Operand::new(Value::Register(register))));
        }
        let Some(wrapper) = wrapper(input) else {
            let extent = if outermost == Wrapper::None { Extent::Primary } else { Extent::Expression };
            return self.number(input, extent).map(|(rest, value)| (rest, Operand::new(value)));
        };
        if wrapper < outermost {
            return expected(input, "a register or a number");
        }
        let close = token(Kind::CloseParen, "`)`");
        let inner = match wrapper {
            Wrapper::Neg => Wrapper::Abs,
            Wrapper::Sext | Wrapper::Abs => Wrapper::Literal,
            Wrapper::Literal => Wrapper::Bars,
            Wrapper::Bars | Wrapper::None => Wrapper::None,
        };
        let mut within = |input| self.operand(input, inner);
        let (rest, mut operand) = match input.peek().kind {
            Kind::Minus => within(input.skip(1))?,
            Kind::Or => terminated(within, token(Kind::Or, "`|`")).parse(input.skip(1))?,
            _ => terminated(within, close).parse(input.skip(2))?,
        };
        let fault = match (wrapper, operand.value) {
            (_, Value::Deferred) => Some("this value must be known here"),
            (Wrapper::Literal, Value::Register(_)) => Some("only a number can be a literal"),
            (Wrapper::Abs | Wrapper::Sext, _) if operand.abs => Some("this cannot hold an absolute value"),
            _ => None,
        };
        if let Some(fault) = fault {
            return mistake(input.up_to(rest), fault);
        }
        match wrapper {
            Wrapper::Sext => operand.sext = true,
            Wrapper::Neg => operand.neg = true,
            Wrapper::Literal if is_call(input, b"lit") => operand.literal = Literal::Always,
            Wrapper::Literal => operand.literal = Literal::Always64,
            _ => operand.abs = true,
        }
        Ok((rest, operand))
    }

    fn number<'a>(&mut self, input: Input<'a>, extent: Extent) -> Parsed<'a, Value> {
        let unsigned = input.skip(input.is(Kind::Minus).into());
        if unsigned.is(Kind::Float) {
            let Some(number) = literal::float(unsigned.slice(unsigned.peek())) else {
                return expected(unsigned, "a number");
            };
            return Ok((unsigned.skip(1), Value::Float(if input.is(Kind::Minus) { -number } else { number })));
        }
        if input.is(Kind::Minus) && unsigned.is(Kind::Minus) {
            return mistake(input.up_to(unsigned.skip(1)), "two signs are ambiguous here; write `neg(-…)`");
        }
        if name(input) == Some(b"off") && self.written.spelling.takes_off() {
            return Ok((input.skip(1), Value::Off));
        }
        match self.evaluator.operand(input, extent).ok_or(nom::Err::Failure(Error::Evaluation))? {
            (rest, Evaluated::Constant(value)) => Ok((rest, Value::Integer(value))),
            (rest, Evaluated::Deferred(deferred)) => {
                self.deferred = Some(deferred);
                Ok((rest, Value::Deferred))
            }
        }
    }
}

/// A minus before a number is part of the number, and before anything else it is a wrapper.
fn wrapper(input: Input) -> Option<Wrapper> {
    match input.peek().kind {
        Kind::Or => Some(Wrapper::Bars),
        Kind::Minus => {
            let next = input.skip(1);
            (is_register(next) || next.is(Kind::Or) || is_call(next, b"abs")).then_some(Wrapper::Neg)
        }
        Kind::Name if input.second() == Kind::OpenParen => match input.slice(input.peek()) {
            b"sext" => Some(Wrapper::Sext),
            b"neg" => Some(Wrapper::Neg),
            b"abs" => Some(Wrapper::Abs),
            b"lit" | b"lit64" => Some(Wrapper::Literal),
            _ => None,
        },
        _ => None,
    }
}
