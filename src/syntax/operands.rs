//! Parsers for the operands of directives, other than expressions.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;
use smallvec::SmallVec;

pub use super::parser::token;
use super::{Input, Kind, Parsed, Problem, Token, literal};

/// Text from the source, and the token that it is in.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    pub token: Token,
}

pub fn comma(input: Input) -> Parsed<Token> {
    token(Kind::Comma, "`,`")(input)
}

/// Checks for the statement's end, and leaves it unread.
#[inline]
pub fn end(input: Input) -> Parsed<()> {
    if input.is(Kind::End) { Ok((input, ())) } else { input.expected("the end of the line") }
}

/// A string's contents, with its escapes as they are written.
pub fn raw_string(input: Input) -> Parsed<Text> {
    let (rest, token) = token(Kind::String, "a string in double quotes")(input)?;
    match literal::contents(input.slice(token)) {
        Some(bytes) => Ok((rest, Text { bytes, token })),
        None => input.fail(Problem::Malformed("has no closing quote")),
    }
}

pub fn string(input: Input) -> Parsed<Vec<u8>> {
    let (rest, text) = raw_string(input)?;
    literal::unescape(text.bytes)
        .map_or_else(|problem| input.fail(Problem::Malformed(problem)), |bytes| Ok((rest, bytes)))
}

/// A symbol's name, bare or in quotes.
#[inline]
pub fn name(input: Input) -> Parsed<Text> {
    let token = input.peek();
    match token.kind {
        Kind::Name if input.slice(token) != b"." => Ok((input.skip(1), Text { bytes: input.slice(token), token })),
        Kind::String => raw_string(input),
        _ => input.expected("a name"),
    }
}

/// A name, or a number taken as one.
pub fn word(input: Input) -> Parsed<Text> {
    let token = input.peek();
    if token.kind == Kind::Number {
        Ok((input.skip(1), Text { bytes: input.slice(token), token }))
    } else {
        name(input)
    }
}

/// `a, b, c`, to the end of the statement. There may be none.
pub fn names(input: Input) -> Parsed<SmallVec<Text, 2>> {
    let (mut rest, first) = opt(name).parse(input)?;
    let mut names = SmallVec::from_iter(first);
    while let (after, Some(next)) = opt(preceded(comma, cut(name))).parse(rest)? {
        names.push(next);
        rest = after;
    }
    end(rest).map(|_| (rest, names))
}

/// A word such as `@function`, which may also be written `%function`, `#function` or `"function"`.
pub fn attribute<'a>(input: Input<'a>) -> Parsed<'a, Text<'a>> {
    let mark = alt((token(Kind::Percent, "`%`"), token(Kind::Hash, "`#`")));
    let unmarked = |text: Text<'a>| Text { bytes: text.bytes.strip_prefix(b"@").unwrap_or(text.bytes), ..text };
    preceded(opt(mark), name).map(unmarked).parse(input)
}

/// A section's name: a string, or tokens with nothing between them.
pub fn section_name<'a>(input: Input<'a>) -> Parsed<'a, &'a [u8]> {
    match input.peek().kind {
        Kind::String => raw_string.map(|text| text.bytes).parse(input),
        Kind::Comma | Kind::End => input.expected("a section's name"),
        _ => {
            let joined =
                |[left, right]: &&[Token; 2]| left.end == right.start && !matches!(right.kind, Kind::Comma | Kind::End);
            let count = 1 + input.tokens().array_windows().take_while(joined).count();
            take(count).map(|name: Input<'a>| &input.text[name.range()]).parse(input)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Qualifier {
    #[default]
    Optional,
    Required,
    Variadic,
}

/// A macro's parameter up to its default, and whether one follows: `name`, `name:req` or `name:vararg=`.
pub fn parameter<'a>(input: Input<'a>) -> Parsed<'a, (Text<'a>, Qualifier, bool)> {
    let qualifier = |input: Input<'a>| match input.slice(input.peek()) {
        b"req" => Ok((input.skip(1), Qualifier::Required)),
        b"vararg" => Ok((input.skip(1), Qualifier::Variadic)),
        _ => input.fail(Problem::Expected("`req` or `vararg`")),
    };
    let qualifier = opt(preceded(token(Kind::Colon, "`:`"), qualifier)).map(Option::unwrap_or_default);
    (name, qualifier, opt(token(Kind::Assign, "`=`")).map(|assign| assign.is_some())).parse(input)
}
