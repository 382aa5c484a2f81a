//! What lets nom parse a statement's tokens.

use std::iter::{Copied, Enumerate};
use std::ops::{Deref, Range};
use std::slice::Iter;

use nom::Needed;

use super::{Kind, Token};

/// A statement's tokens, with the text that they point into.
#[derive(Debug)]
pub struct Statement<'a> {
    pub text: &'a [u8],
    all: &'a [Token],
}

/// A run of a statement's tokens. Parsers never take the final [`Kind::End`], and a run that stops short of it seems to
/// have one too.
///
/// It is two words, so that it stays in registers.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    statement: &'a Statement<'a>,
    at: u32,
    /// The index of the token that ends the run.
    end: u32,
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

impl<'a> Statement<'a> {
    pub fn new(text: &'a [u8], tokens: &'a [Token]) -> Self {
        Self { text, all: tokens }
    }

    pub fn start(&'a self) -> Input<'a> {
        Input { statement: self, at: 0, end: self.all.len() as u32 - 1 }
    }
}

impl<'a> Deref for Input<'a> {
    type Target = Statement<'a>;

    fn deref(&self) -> &Statement<'a> {
        self.statement
    }
}

impl<'a> Input<'a> {
    /// Those that are still unread, with the statement's end if the run reaches it.
    #[inline]
    pub fn tokens(self) -> &'a [Token] {
        let is_whole = self.end as usize + 1 == self.all.len();
        &self.all[self.at as usize..self.end as usize + usize::from(is_whole)]
    }

    #[inline]
    pub fn peek(self) -> Token {
        let token = self.all[self.at as usize];
        if self.at < self.end { token } else { Token { kind: Kind::End, ..token } }
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.peek().kind
    }

    #[inline]
    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The kind of the token after the next.
    #[inline]
    pub fn second(self) -> Kind {
        if self.at + 1 < self.end { self.all[self.at as usize + 1].kind } else { Kind::End }
    }

    #[inline]
    pub fn skip(self, count: usize) -> Self {
        Self { at: self.at + count as u32, ..self }
    }

    /// Only the end.
    pub fn exhausted(self) -> Self {
        Self { at: self.end, ..self }
    }

    #[inline]
    pub fn slice(self, token: Token) -> &'a [u8] {
        &self.text[token.range()]
    }

    /// The bytes of the tokens that were read to get from here to `rest`.
    #[inline]
    pub fn up_to(self, rest: Self) -> Range<usize> {
        let start = self.peek().start as usize;
        start..if rest.at > self.at { self.all[rest.at as usize - 1].end as usize } else { start }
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
        (self.end - self.at) as usize
    }

    fn take(&self, count: usize) -> Self {
        Self { end: self.at + count as u32, ..*self }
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
        self.all[self.at as usize..self.end as usize].iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.input_len() { Ok(count) } else { Err(Needed::new(count - self.input_len())) }
    }
}

impl nom::Offset for Input<'_> {
    fn offset(&self, later: &Self) -> usize {
        (later.at - self.at) as usize
    }
}
