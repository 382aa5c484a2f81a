//! Reads an instruction's operands as far as its size depends on them.

use super::after_group;
use crate::asm::Assembler;
use crate::asm::value::{Unknown, Value};
use crate::expand::Session;
use crate::spec::constant::Constant;
use crate::spec::encoding::WORD;
use crate::syntax::expression::{expression, primary};
use crate::syntax::register::{OperandName, RegisterFile, is_special_register};
use crate::syntax::{Input, Kind, literal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand {
    pub content: Content,
    /// Under `neg` or `abs`, in either spelling.
    pub is_modified: bool,
    /// It ends in `.l` or `.h`.
    pub is_half: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// The first of the VGPRs.
    Vector(i64),
    Vcc,
    OtherRegister,
    Constant(Constant),
    /// `lit(…)` or `lit64(…)`, which asks for this many bytes.
    Literal(u8, Constant),
}

/// What the named modifiers after the operands ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub dpp: Option<Dpp>,
    /// One such as `clamp` or `op_sel`, which no short form has.
    pub needs_long_form: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dpp {
    Lanes8,
    /// Its word has room for `neg` and `abs`.
    Lanes16,
}

/// Whether the operands, or those of the first half of a dual instruction, end here.
pub fn ends_half(input: Input) -> bool {
    input.is(Kind::End) || input.is(Kind::Colon) && input.second() == Kind::Colon
}

/// Whether a named modifier stands here. A register before `::` is none.
pub fn starts_modifier(input: Input) -> bool {
    input.is(Kind::Name)
        && (input.second() == Kind::Colon && !ends_half(input.skip(1))
            || matches!(input.slice(input.peek()), b"clamp" | b"noclamp" | b"row_mirror" | b"row_half_mirror"))
}

pub fn after_comma(input: Input) -> Input {
    input.skip(input.is(Kind::Comma).into())
}

fn after(input: Input, kind: Kind) -> Option<Input> {
    input.is(kind).then(|| input.skip(1))
}

/// Like the assembler, these stop at whatever they do not understand. They then give `None`, and no error.
impl Assembler {
    pub fn operand<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Option<(Input<'t>, Operand)> {
        let call = |input: Input<'t>, name: &[u8]| {
            (input.second() == Kind::OpenParen && input.slice(input.peek()) == name).then(|| input.skip(2))
        };
        // Before a number or a symbol, `-` is part of the expression.
        let minus = after(input, Kind::Minus)
            .filter(|&rest| rest.is(Kind::Or) || call(rest, b"abs").is_some() || starts_register(rest));
        let neg = call(minus.unwrap_or(input), b"neg");
        let inner = neg.or(minus).unwrap_or(input);
        let abs = call(inner, b"abs");
        let bar = after(abs.unwrap_or(inner), Kind::Or);
        let inner = bar.or(abs).unwrap_or(inner);
        let literal = call(inner, b"lit").zip(Some(WORD)).or(call(inner, b"lit64").zip(Some(2 * WORD)));

        let (mut rest, content) = match literal {
            Some((inner, size)) => {
                let (rest, constant) = self.constant_operand(cx, inner, false)?;
                (after(rest, Kind::CloseParen)?, Content::Literal(size, constant))
            }
            None if starts_register(inner) => self.register_operand(cx, inner)?,
            None => {
                self.constant_operand(cx, inner, bar.is_some()).map(|(rest, value)| (rest, Content::Constant(value)))?
            }
        };
        let is_half = matches!(input.text[inner.up_to(rest)], [.., b'.', b'l' | b'h']);
        for (opened, closer) in [(bar, Kind::Or), (abs, Kind::CloseParen), (neg, Kind::CloseParen)] {
            rest = if opened.is_some() { after(rest, closer)? } else { rest };
        }
        Some((rest, Operand { content, is_half, is_modified: minus.or(neg).or(abs).or(bar).is_some() }))
    }

    fn register_operand<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Option<(Input<'t>, Content)> {
        if input.is(Kind::OpenBracket) {
            let first = input.skip(1);
            return Some((after_group(input), first.is(Kind::Name).then(|| self.register_operand(cx, first))??.1));
        }
        let mut rest = input.skip(1);
        let content = match OperandName::of(input.slice(input.peek())) {
            OperandName::Register(RegisterFile::Vector, index) => Content::Vector(index.into()),
            OperandName::File(RegisterFile::Vector) => match self.constant_operand(cx, rest.skip(1), false)? {
                (_, Constant::Integer(index)) => Content::Vector(index),
                _ => return None,
            },
            _ if matches!(input.slice(input.peek()), b"vcc" | b"vcc_lo") => Content::Vcc,
            _ => Content::OtherRegister,
        };
        if rest.is(Kind::OpenBracket) {
            rest = after_group(rest);
            rest = rest.skip(matches!(rest.slice(rest.peek()), b".l" | b".h").into());
        }
        Some((rest, content))
    }

    /// Between bars, which are operators too, only one term may stand.
    fn constant_operand<'t>(
        &mut self,
        cx: &mut Session,
        input: Input<'t>,
        in_bars: bool,
    ) -> Option<(Input<'t>, Constant)> {
        let number = after(input, Kind::Minus).unwrap_or(input);
        if number.is(Kind::Float) {
            let value = literal::float(number.slice(number.peek()))?;
            return Some((number.skip(1), Constant::Float(if input.is(Kind::Minus) { -value } else { value })));
        }
        let mut terms = Vec::new();
        let nesting = cx.nesting();
        let (rest, ()) =
            if in_bars { primary(input, &mut terms, nesting) } else { expression(input, &mut terms, nesting) }.ok()?;
        let formula = self.symbols.formula(&terms, input.text, Some(self.sections.here()), None);
        let constant = match self.symbols.resolve_formula(&formula) {
            Ok(Value::Integer(value)) => Constant::Integer(value),
            Ok(_) | Err(Unknown::Undefined(_) | Unknown::Address | Unknown::Size(_)) => Constant::Deferred,
            Err(_) => return None,
        };
        Some((rest, constant))
    }

    /// `name`, `name:value` and `name:[values]`, up to the end of the half.
    pub fn modifiers<'t>(&mut self, cx: &mut Session, mut input: Input<'t>) -> Option<(Input<'t>, Modifiers)> {
        let mut modifiers = Modifiers::default();
        while !ends_half(input) {
            match input.is(Kind::Name).then(|| input.slice(input.peek()))? {
                b"dpp8" => modifiers.dpp = Some(Dpp::Lanes8),
                b"row_mask" | b"bank_mask" | b"bound_ctrl" | b"fi" => {}
                name if name == b"quad_perm" || name.starts_with(b"row_") => modifiers.dpp = Some(Dpp::Lanes16),
                _ => modifiers.needs_long_form = true,
            }
            input = input.skip(1);
            input = after_comma(match after(input, Kind::Colon).filter(|_| !ends_half(input)) {
                Some(value) if value.is(Kind::OpenBracket) => after_group(value),
                Some(value) => expression(value, &mut (), cx.nesting()).ok()?.0,
                None => input,
            });
        }
        Some((input, modifiers))
    }
}

fn starts_register(input: Input) -> bool {
    let input = after(input, Kind::OpenBracket).unwrap_or(input);
    let name = input.slice(input.peek());
    input.is(Kind::Name)
        && match OperandName::of(name) {
            OperandName::File(_) => input.second() == Kind::OpenBracket,
            OperandName::Modifier => false,
            OperandName::Other => is_special_register(name, input.second() == Kind::OpenBracket),
            _ => true,
        }
}
