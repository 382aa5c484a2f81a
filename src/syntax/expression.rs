//! Parses expressions to postfix form, with the GNU assembler's precedence.

use nom::Parser;
use nom::combinator::{cut, opt};

use super::parser::token;
use super::{Input, Kind, Parsed, Problem, literal};

/// One step of an expression in postfix order. `S` is how a symbol is referred to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term<S> {
    Integer(i64),
    Symbol(S),
    Operator(Operator),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Unary(Kind),
    Binary(Kind),
    /// A function and the number of its arguments.
    Call(Function, u32),
    /// A suffix such as `@lo`, which leaves the value to the linker.
    Relocation,
}

/// A symbol as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// The offsets of a name, without any quotes.
    Named(u32, u32),
    /// `.`
    Here,
    /// `1b`
    Backward(u32),
    /// `1f`
    Forward(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Max,
    Min,
    Or,
    AlignTo,
    ExtraSgprs,
    TotalNumVgprs,
    Occupancy,
    InstPrefSize,
}

impl Function {
    fn named(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"max" => Self::Max,
            b"min" => Self::Min,
            b"or" => Self::Or,
            b"alignto" => Self::AlignTo,
            b"extrasgprs" => Self::ExtraSgprs,
            b"totalnumvgprs" => Self::TotalNumVgprs,
            b"occupancy" => Self::Occupancy,
            b"instprefsize" => Self::InstPrefSize,
            _ => return None,
        })
    }
}

/// How tightly a binary operator binds. 0 for other tokens.
#[inline]
pub fn precedence(kind: Kind) -> u8 {
    match kind {
        Kind::OrOr => 1,
        Kind::AndAnd => 2,
        Kind::Equal | Kind::NotEqual | Kind::Less | Kind::LessEqual | Kind::Greater | Kind::GreaterEqual => 3,
        Kind::Plus | Kind::Minus => 4,
        Kind::Or | Kind::Xor | Kind::And | Kind::Bang => 5,
        Kind::Star | Kind::Slash | Kind::Percent | Kind::ShiftLeft | Kind::ShiftRight => 6,
        _ => 0,
    }
}

/// Parses one expression into `terms`, whose old content it drops. Brackets and signs may nest `nesting` deep.
#[inline]
pub fn expression<'a>(input: Input<'a>, terms: &mut Vec<Term<Reference>>, nesting: usize) -> Parsed<'a, ()> {
    terms.clear();
    Postfix { terms, nesting }.binary(input, 1)
}

/// Like [`expression`], but stops before any operator that stands outside brackets.
pub fn primary<'a>(input: Input<'a>, terms: &mut Vec<Term<Reference>>, nesting: usize) -> Parsed<'a, ()> {
    terms.clear();
    Postfix { terms, nesting }.operand(input)
}

struct Postfix<'t> {
    terms: &'t mut Vec<Term<Reference>>,
    nesting: usize,
}

impl Postfix<'_> {
    /// Operands joined by operators that bind at least as tightly as `weakest`.
    fn binary<'a>(&mut self, input: Input<'a>, weakest: u8) -> Parsed<'a, ()> {
        let (mut input, ()) = self.operand(input)?;
        loop {
            let kind = input.peek().kind;
            if precedence(kind) < weakest {
                return Ok((input, ()));
            }
            (input, ()) = cut(|rest| self.binary(rest, precedence(kind) + 1)).parse(input.skip(1))?;
            self.terms.push(Term::Operator(Operator::Binary(kind)));
        }
    }

    #[inline(always)]
    fn operand<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let first = input.peek();
        let text = input.slice(first);
        let term = match first.kind {
            Kind::Number => number(text),
            Kind::Name if input.second() == Kind::OpenParen => return self.nested(input),
            Kind::Name if text == b"." => Ok(Term::Symbol(Reference::Here)),
            Kind::Name => Ok(Term::Symbol(Reference::Named(first.start, first.end))),
            Kind::String if literal::contents(text).is_some() => {
                Ok(Term::Symbol(Reference::Named(first.start + 1, first.end - 1)))
            }
            Kind::Float => {
                literal::float(text).map(|value| Term::Integer(value.to_bits() as i64)).ok_or("is no number")
            }
            Kind::Character => literal::character(text).map(Term::Integer).ok_or("is not one character in quotes"),
            Kind::OpenParen | Kind::OpenBracket | Kind::Plus | Kind::Minus | Kind::Tilde | Kind::Bang => {
                return self.nested(input);
            }
            _ => return input.expected("an expression"),
        };
        match term {
            Ok(term) => self.terms.push(term),
            Err(problem) => return input.fail(Problem::Malformed(problem)),
        }
        Ok((input.skip(1), ()))
    }

    /// The operands that hold others.
    #[inline(never)]
    fn nested<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        if self.nesting == 0 {
            return input.fail(Problem::TooDeep);
        }
        self.nesting -= 1;
        let parsed = cut(|input: Input<'a>| match input.peek().kind {
            Kind::OpenParen => self.group(input.skip(1), Kind::CloseParen, "`)`"),
            Kind::OpenBracket => self.group(input.skip(1), Kind::CloseBracket, "`]`"),
            Kind::Name => self.call(input),
            _ if input.second() == Kind::Name && input.skip(1).second() == Kind::OpenParen => input
                .skip(1)
                .fail(Problem::Malformed("cannot be called right after a sign; put the call in parentheses")),
            sign => {
                let parsed = self.operand(input.skip(1))?;
                self.terms.push(Term::Operator(Operator::Unary(sign)));
                Ok(parsed)
            }
        })
        .parse(input);
        self.nesting += 1;
        parsed
    }

    fn group<'a>(&mut self, input: Input<'a>, close: Kind, spelling: &'static str) -> Parsed<'a, ()> {
        let (input, _) = (|input| self.binary(input, 1), token(close, spelling)).parse(input)?;
        if input.is(Kind::Name) && input.slice(input.peek()).starts_with(b"@") {
            self.terms.push(Term::Operator(Operator::Relocation));
            return Ok((input.skip(1), ()));
        }
        Ok((input, ()))
    }

    fn call<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let Some(function) = Function::named(input.slice(input.peek())) else {
            return input.fail(Problem::Malformed(
                "is no function; there are max, min, or, alignto, extrasgprs, totalnumvgprs, occupancy and instprefsize",
            ));
        };
        let (mut input, mut count) = (input.skip(2), 0);
        loop {
            let (rest, ((), comma)) = (|input| self.binary(input, 1), opt(token(Kind::Comma, "`,`"))).parse(input)?;
            (input, count) = (rest, count + 1);
            if comma.is_none() {
                self.terms.push(Term::Operator(Operator::Call(function, count)));
                return token(Kind::CloseParen, "`,` or `)`").map(drop).parse(input);
            }
        }
    }
}

#[inline]
fn number(text: &[u8]) -> Result<Term<Reference>, &'static str> {
    literal::integer(text).map(Term::Integer).or_else(|problem| match text.split_last() {
        Some((b'b', digits)) => {
            literal::small_decimal(digits).map(Reference::Backward).map(Term::Symbol).ok_or(problem)
        }
        Some((b'f', digits)) => literal::small_decimal(digits).map(Reference::Forward).map(Term::Symbol).ok_or(problem),
        _ => Err(problem),
    })
}
