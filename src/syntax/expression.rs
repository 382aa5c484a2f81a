//! Parses expressions to postfix form, with the GNU assembler's precedence.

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

/// Takes the parts of an expression as they are parsed, which is in postfix order.
pub trait Sink {
    /// What it makes of a part.
    type Node: Copy;

    fn integer(&mut self, value: i64) -> Self::Node;

    fn symbol(&mut self, reference: Reference) -> Self::Node;

    fn operation(&mut self, operator: Operator, operands: &[Self::Node]) -> Self::Node;
}

impl Sink for Vec<Term<Reference>> {
    type Node = ();

    fn integer(&mut self, value: i64) {
        self.push(Term::Integer(value));
    }

    fn symbol(&mut self, reference: Reference) {
        self.push(Term::Symbol(reference));
    }

    fn operation(&mut self, operator: Operator, _: &[()]) {
        self.push(Term::Operator(operator));
    }
}

/// Only the syntax matters.
impl Sink for () {
    type Node = ();

    fn integer(&mut self, _: i64) {}

    fn symbol(&mut self, _: Reference) {}

    fn operation(&mut self, _: Operator, _: &[()]) {}
}

/// Parses one expression. Brackets and signs may nest `nesting` deep.
#[inline]
pub fn expression<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let (rest, first) = primary(input, sink, nesting)?;
    if precedence(rest.kind()) == 0 { Ok((rest, first)) } else { operations(rest, first, 0, sink, nesting) }
}

/// Goes on after `left` with the operators that bind more tightly than `floor`.
fn operations<'a, S: Sink>(
    mut input: Input<'a>,
    mut left: S::Node,
    floor: u8,
    sink: &mut S,
    nesting: usize,
) -> Parsed<'a, S::Node> {
    let mut operator = input.kind();
    while precedence(operator) > floor {
        let mut right;
        (input, right) = primary(input.skip(1), sink, nesting)?;
        if precedence(input.kind()) > precedence(operator) {
            (input, right) = operations(input, right, precedence(operator), sink, nesting)?;
        }
        left = sink.operation(Operator::Binary(operator), &[left, right]);
        operator = input.kind();
    }
    Ok((input, left))
}

/// Like [`expression`], but stops before any operator that stands outside brackets.
// Unoptimised, inlining would make the recursion's frames too large.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn primary<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let first = input.peek();
    let node = match first.kind {
        Kind::Number if let Ok(value) = literal::integer(input.slice(first)) => sink.integer(value),
        Kind::Name if input.second() != Kind::OpenParen && input.slice(first) != b"." => {
            sink.symbol(Reference::Named(first.start, first.end))
        }
        _ => return other_primary(input, sink, nesting),
    };
    Ok((input.skip(1), node))
}

#[inline(never)]
fn other_primary<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let is_nested = match input.kind() {
        Kind::Name => input.second() == Kind::OpenParen,
        kind => {
            matches!(kind, Kind::OpenParen | Kind::OpenBracket | Kind::Plus | Kind::Minus | Kind::Tilde | Kind::Bang)
        }
    };
    match nesting.checked_sub(1) {
        _ if !is_nested => rare_leaf(input, sink),
        Some(nesting) => cut(|input| nested(input, sink, nesting)).parse(input),
        None => input.fail(Problem::TooDeep),
    }
}

#[inline(never)]
fn rare_leaf<'a, S: Sink>(input: Input<'a>, sink: &mut S) -> Parsed<'a, S::Node> {
    let first = input.peek();
    let text = input.slice(first);
    let node = match first.kind {
        Kind::Number => label_reference(text).map(|reference| sink.symbol(reference)),
        Kind::Name => Ok(sink.symbol(Reference::Here)),
        Kind::String if literal::contents(text).is_some() => {
            let symbol = sink.symbol(Reference::Named(first.start + 1, first.end - 1));
            return specifier(input.skip(1), symbol, sink);
        }
        Kind::Float => literal::float(text).map(|value| sink.integer(value.to_bits() as i64)).ok_or("is no number"),
        Kind::Character => {
            literal::character(text).map(|value| sink.integer(value)).ok_or("is not one character in quotes")
        }
        _ => return input.expected("an expression"),
    };
    node.map_or_else(|problem| input.fail(Problem::Malformed(problem)), |node| Ok((input.skip(1), node)))
}

/// The operands that hold operands.
#[inline]
fn nested<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let closer = match input.kind() {
        Kind::OpenParen => token(Kind::CloseParen, "`)`"),
        Kind::OpenBracket => token(Kind::CloseBracket, "`]`"),
        Kind::Name => return call(input, sink, nesting),
        _ => return signed(input, sink, nesting),
    };
    let (input, node) = expression(input.skip(1), sink, nesting)?;
    let (input, _) = closer(input)?;
    specifier(input, node, sink)
}

fn signed<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let operand = input.skip(1);
    if operand.is(Kind::Name) && operand.second() == Kind::OpenParen {
        return operand.fail(Problem::Malformed("cannot be called right after a sign; put the call in parentheses"));
    }
    let (rest, node) = primary(operand, sink, nesting)?;
    Ok((rest, sink.operation(Operator::Unary(input.kind()), &[node])))
}

/// A specifier, if one follows a bracket or a quoted name.
#[inline]
fn specifier<'a, S: Sink>(input: Input<'a>, node: S::Node, sink: &mut S) -> Parsed<'a, S::Node> {
    if !input.is(Kind::Name) || !input.slice(input.peek()).starts_with(b"@") {
        return Ok((input, node));
    }
    let (_, Some(specifier)) = Specifier::split(input.slice(input.peek())) else {
        return input.fail(Problem::Malformed("is no relocation specifier, such as `@rel32@lo`"));
    };
    Ok((input.skip(1), sink.operation(Operator::Specifier(specifier), &[node])))
}

#[inline(never)]
fn call<'a, S: Sink>(input: Input<'a>, sink: &mut S, nesting: usize) -> Parsed<'a, S::Node> {
    let Some(function) = Function::named(input.slice(input.peek())) else {
        return input.fail(Problem::Malformed(
            "is no function; there are max, min, or, alignto, extrasgprs, totalnumvgprs, occupancy and instprefsize",
        ));
    };
    let arguments = separated_list1(token(Kind::Comma, "`,`"), cut(|input| expression(input, sink, nesting)));
    let (rest, arguments) = terminated(arguments, token(Kind::CloseParen, "`,` or `)`")).parse(input.skip(2))?;
    Ok((rest, sink.operation(Operator::Call(function, arguments.len() as u32), &arguments)))
}

/// `1b` or `1f`. For any other word, why it is no integer.
fn label_reference(text: &[u8]) -> Result<Reference, &'static str> {
    let reference = match text.split_last() {
        Some((b'b', digits)) => literal::small_decimal(digits).map(Reference::Backward),
        Some((b'f', digits)) => literal::small_decimal(digits).map(Reference::Forward),
        _ => None,
    };
    reference.ok_or_else(|| literal::integer(text).err().unwrap_or("is no label"))
}
