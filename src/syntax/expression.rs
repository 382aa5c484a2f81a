//! Parses expressions to postfix form, with the GNU assembler's precedence.

use arrayvec::ArrayVec;
use nom::Parser;
use nom::combinator::cut;
use nom::multi::separated_list1;
use nom::sequence::terminated;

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
    Specifier(Specifier),
}

impl Operator {
    /// How many operands it takes.
    pub fn arity(self) -> usize {
        match self {
            Self::Unary(_) | Self::Specifier(_) => 1,
            Self::Binary(_) => 2,
            Self::Call(_, count) => count as usize,
        }
    }
}

/// A suffix such as `@rel32@lo`, which picks the relocation for an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specifier {
    Abs32Lo,
    Abs32Hi,
    Abs64,
    Rel32Lo,
    Rel32Hi,
    Rel64,
    GotPcRel,
    GotPcRel32Lo,
    GotPcRel32Hi,
}

impl Specifier {
    pub const ALL: [(&str, Self); 9] = [
        ("@abs32@lo", Self::Abs32Lo),
        ("@abs32@hi", Self::Abs32Hi),
        ("@abs64", Self::Abs64),
        ("@rel32@lo", Self::Rel32Lo),
        ("@rel32@hi", Self::Rel32Hi),
        ("@rel64", Self::Rel64),
        ("@gotpcrel", Self::GotPcRel),
        ("@gotpcrel32@lo", Self::GotPcRel32Lo),
        ("@gotpcrel32@hi", Self::GotPcRel32Hi),
    ];

    /// Takes the specifier off a name. `@` is a letter to the lexer, so the two come as one token.
    pub fn split(word: &[u8]) -> (&[u8], Option<Self>) {
        let (name, suffix) = word.split_at(memchr::memchr(b'@', word).unwrap_or(word.len()));
        match Self::ALL.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(suffix)) {
            Some(&(_, specifier)) => (name, Some(specifier)),
            None => (word, None),
        }
    }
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

const TIGHTEST: u8 = 6;

/// How tightly a binary operator binds. 0 for other tokens.
#[inline]
pub fn precedence(kind: Kind) -> u8 {
    match kind {
        Kind::OrOr => 1,
        Kind::AndAnd => 2,
        Kind::Equal | Kind::NotEqual | Kind::Less | Kind::LessEqual | Kind::Greater | Kind::GreaterEqual => 3,
        Kind::Plus | Kind::Minus => 4,
        Kind::Or | Kind::Xor | Kind::And | Kind::Bang => 5,
        Kind::Star | Kind::Slash | Kind::Percent | Kind::ShiftLeft | Kind::ShiftRight => TIGHTEST,
        _ => 0,
    }
}

/// Takes the terms of an expression in postfix order.
pub trait Sink {
    fn take(&mut self, term: Term<Reference>);
}

impl Sink for Vec<Term<Reference>> {
    fn take(&mut self, term: Term<Reference>) {
        self.push(term);
    }
}

/// Only the syntax matters.
impl Sink for () {
    fn take(&mut self, _: Term<Reference>) {}
}

/// Parses one expression. Brackets and signs may nest `nesting` deep.
pub fn expression<'a>(mut input: Input<'a>, sink: &mut impl Sink, nesting: usize) -> Parsed<'a, ()> {
    // The operators whose right operand may go on. Each binds more tightly than the one before it.
    let mut waiting = ArrayVec::<Kind, { TIGHTEST as usize }>::new();
    loop {
        (input, ()) = primary(input, sink, nesting)?;
        let next = input.peek().kind;
        while let Some(&kind) = waiting.last().filter(|&&kind| precedence(kind) >= precedence(next)) {
            waiting.pop();
            sink.take(Term::Operator(Operator::Binary(kind)));
        }
        if precedence(next) == 0 {
            return Ok((input, ()));
        }
        waiting.push(next);
        input = input.skip(1);
    }
}

/// Like [`expression`], but stops before any operator that stands outside brackets.
// Unoptimised, inlining would make the recursion's frames too large.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn primary<'a>(input: Input<'a>, sink: &mut impl Sink, nesting: usize) -> Parsed<'a, ()> {
    let first = input.peek();
    match first.kind {
        Kind::Number if let Ok(value) = literal::integer(input.slice(first)) => sink.take(Term::Integer(value)),
        Kind::Name if input.second() != Kind::OpenParen && input.slice(first) != b"." => {
            sink.take(Term::Symbol(Reference::Named(first.start, first.end)))
        }
        Kind::OpenParen if nesting > 0 => return group(input, sink, nesting - 1, (Kind::CloseParen, "`)`")),
        _ => return rare_primary(input, sink, nesting),
    }
    Ok((input.skip(1), ()))
}

#[inline(never)]
fn rare_primary<'a>(input: Input<'a>, sink: &mut impl Sink, nesting: usize) -> Parsed<'a, ()> {
    let first = input.peek();
    let text = input.slice(first);
    let term = match first.kind {
        Kind::Number => number(text),
        Kind::Name if input.second() != Kind::OpenParen => Ok(Term::Symbol(Reference::Here)),
        Kind::String if literal::contents(text).is_some() => {
            sink.take(Term::Symbol(Reference::Named(first.start + 1, first.end - 1)));
            return specifier(input.skip(1), sink);
        }
        Kind::Float => literal::float(text).map(|value| Term::Integer(value.to_bits() as i64)).ok_or("is no number"),
        Kind::Character => literal::character(text).map(Term::Integer).ok_or("is not one character in quotes"),
        Kind::Name | Kind::OpenParen | Kind::OpenBracket | Kind::Plus | Kind::Minus | Kind::Tilde | Kind::Bang => {
            return match nesting.checked_sub(1) {
                Some(nesting) => cut(|input| nested(input, sink, nesting)).parse(input),
                None => input.fail(Problem::TooDeep),
            };
        }
        _ => return input.expected("an expression"),
    };
    match term {
        Ok(term) => sink.take(term),
        Err(problem) => return input.fail(Problem::Malformed(problem)),
    }
    Ok((input.skip(1), ()))
}

/// The other operands that hold operands.
fn nested<'a>(input: Input<'a>, sink: &mut impl Sink, nesting: usize) -> Parsed<'a, ()> {
    match input.peek().kind {
        Kind::OpenBracket => group(input, sink, nesting, (Kind::CloseBracket, "`]`")),
        Kind::Name => call(input, sink, nesting),
        _ if input.second() == Kind::Name && input.skip(1).second() == Kind::OpenParen => {
            input.skip(1).fail(Problem::Malformed("cannot be called right after a sign; put the call in parentheses"))
        }
        sign => {
            let parsed = primary(input.skip(1), sink, nesting)?;
            sink.take(Term::Operator(Operator::Unary(sign)));
            Ok(parsed)
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn group<'a>(input: Input<'a>, sink: &mut impl Sink, nesting: usize, closer: (Kind, &'static str)) -> Parsed<'a, ()> {
    let (input, ()) = expression(input.skip(1), sink, nesting)?;
    let (input, _) = token(closer.0, closer.1)(input)?;
    specifier(input, sink)
}

/// A specifier, if one follows a bracket or a quoted name.
#[inline]
fn specifier<'a>(input: Input<'a>, sink: &mut impl Sink) -> Parsed<'a, ()> {
    if !input.is(Kind::Name) || !input.slice(input.peek()).starts_with(b"@") {
        return Ok((input, ()));
    }
    let (_, Some(specifier)) = Specifier::split(input.slice(input.peek())) else {
        return input.fail(Problem::Malformed("is no relocation specifier, such as `@rel32@lo`"));
    };
    sink.take(Term::Operator(Operator::Specifier(specifier)));
    Ok((input.skip(1), ()))
}

fn call<'a>(input: Input<'a>, sink: &mut impl Sink, nesting: usize) -> Parsed<'a, ()> {
    let Some(function) = Function::named(input.slice(input.peek())) else {
        return input.fail(Problem::Malformed(
            "is no function; there are max, min, or, alignto, extrasgprs, totalnumvgprs, occupancy and instprefsize",
        ));
    };
    let arguments = separated_list1(token(Kind::Comma, "`,`"), cut(|input| expression(input, sink, nesting)));
    let (rest, arguments) = terminated(arguments, token(Kind::CloseParen, "`,` or `)`")).parse(input.skip(2))?;
    sink.take(Term::Operator(Operator::Call(function, arguments.len() as u32)));
    Ok((rest, ()))
}

fn number(text: &[u8]) -> Result<Term<Reference>, &'static str> {
    literal::integer(text).map(Term::Integer).or_else(|problem| match text.split_last() {
        Some((b'b', digits)) => {
            literal::small_decimal(digits).map(Reference::Backward).map(Term::Symbol).ok_or(problem)
        }
        Some((b'f', digits)) => literal::small_decimal(digits).map(Reference::Forward).map(Term::Symbol).ok_or(problem),
        _ => Err(problem),
    })
}
