//! What lets nom parse a statement's tokens.

use std::iter::{Copied, Enumerate};
use std::ops::Range;
use std::slice::Iter;

use nom::Needed;

use super::{Kind, Token};

/// The unread tokens of a statement, with the text that they point into. Parsers never take the final [`Kind::End`].
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub text: &'a [u8],
    pub tokens: &'a [Token],
}

pub type Parsed<'a, T> = nom::IResult<Input<'a>, T, SyntaxError>;

#[derive(Clone, Copy, Debug)]
pub struct SyntaxError {
    pub found: Token,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// What should have stood in the token's place.
    Expected(&'static str),
    /// What is wrong with the token, worded to follow its text.
    Malformed(&'static str),
    TooDeep,
}

impl<'a> Input<'a> {
    #[inline]
    pub fn peek(self) -> Token {
        self.tokens[0]
    }

    #[inline]
    pub fn is(self, kind: Kind) -> bool {
        self.peek().kind == kind
    }

    /// The kind of the token after the next.
    #[inline]
    pub fn second(self) -> Kind {
        self.tokens.get(1).map_or(Kind::End, |token| token.kind)
    }

    #[inline]
    pub fn skip(self, count: usize) -> Self {
        Self { tokens: &self.tokens[count..], ..self }
    }

    /// Only the statement's end.
    pub fn exhausted(self) -> Self {
        self.skip(self.tokens.len() - 1)
    }

    #[inline]
    pub fn slice(self, token: Token) -> &'a [u8] {
        &self.text[token.range()]
    }

    /// The bytes of the tokens that were read to get from here to `rest`.
    #[inline]
    pub fn up_to(self, rest: Self) -> Range<usize> {
        let start = self.peek().start as usize;
        start..self.tokens[..self.tokens.len() - rest.tokens.len()].last().map_or(start, |last| last.end as usize)
    }

    /// The bytes of all the tokens left.
    pub fn range(self) -> Range<usize> {
        self.up_to(self.exhausted())
    }

    /// An error at the next token, after which another parser may try.
    pub fn expected<T>(self, what: &'static str) -> Parsed<'a, T> {
        Err(nom::Err::Error(SyntaxError { found: self.peek(), problem: Problem::Expected(what) }))
    }

    /// An error at the next token that no other parser can mend.
    pub fn fail<T>(self, problem: Problem) -> Parsed<'a, T> {
        Err(nom::Err::Failure(SyntaxError { found: self.peek(), problem }))
    }
}

/// Takes one token of a kind, which `what` describes to the user.
#[inline]
pub fn token<'a>(kind: Kind, what: &'static str) -> impl Fn(Input<'a>) -> Parsed<'a, Token> + Copy {
    move |input| if input.is(kind) { Ok((input.skip(1), input.peek())) } else { input.expected(what) }
}

impl nom::error::ParseError<Input<'_>> for SyntaxError {
    fn from_error_kind(input: Input, _: nom::error::ErrorKind) -> Self {
        Self { found: input.peek(), problem: Problem::Expected("an operand") }
    }

    fn append(_: Input, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> nom::Input for Input<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.tokens.len()
    }

    fn take(&self, index: usize) -> Self {
        Self { tokens: &self.tokens[..index], ..*self }
    }

    fn take_from(&self, index: usize) -> Self {
        self.skip(index)
    }

    fn take_split(&self, index: usize) -> (Self, Self) {
        (self.skip(index), self.take(index))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.tokens.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.tokens.len() { Ok(count) } else { Err(Needed::new(count - self.tokens.len())) }
    }
}
