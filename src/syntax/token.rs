//! The tokens of the assembler language.

#![expect(clippy::duplicated_attributes, reason = "logos takes one attribute for each pattern")]

use std::ops::Range;

use logos::{Filter, Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip br"[ \t\x00]+")]
pub enum Kind {
    /// Ends a statement. It takes in a line comment before the line end.
    #[regex(br"\n|\r\n?")]
    #[token(b";", rest_of_line)]
    #[token(b"//", rest_of_line)]
    End,
    #[token(b"#")]
    Hash,
    #[regex(br"[A-Za-z_.$@][A-Za-z0-9_.$@?]*")]
    Name,
    /// Any word that starts with a digit, references to numeric labels included.
    #[regex(br"[0-9][0-9A-Za-z_]*")]
    Number,
    #[regex(br"[0-9]+\.[0-9]*([eE][+-]?[0-9]+)?", priority = 10)]
    #[regex(br"\.[0-9]+([eE][+-]?[0-9]+)?", priority = 10)]
    #[regex(br"[1-9][0-9]*[eE][+-]?[0-9]+", priority = 10)]
    #[regex(br"0[xX][0-9A-Fa-f]*(\.[0-9A-Fa-f]*)?[pP][+-]?[0-9]+", priority = 10)]
    Float,
    /// It may span lines, and runs to the end of the text if nothing closes it.
    #[token(b"\"", string)]
    String,
    /// A quote and the two characters after it, whatever they are. That decides where llvm-mc sees comments in YAML.
    #[token(b"'", character)]
    Character,
    #[token(b"/*", block_comment)]
    UnclosedComment,
    #[token(b",")]
    Comma,
    #[token(b":")]
    Colon,
    #[token(b"(")]
    OpenParen,
    #[token(b")")]
    CloseParen,
    #[token(b"[")]
    OpenBracket,
    #[token(b"]")]
    CloseBracket,
    #[token(b"%")]
    Percent,
    #[token(b"=")]
    Assign,
    #[token(b"+")]
    Plus,
    #[token(b"-")]
    Minus,
    #[token(b"*")]
    Star,
    #[token(b"/")]
    Slash,
    #[token(b"~")]
    Tilde,
    #[token(b"!")]
    Bang,
    #[token(b"&")]
    And,
    #[token(b"|")]
    Or,
    #[token(b"^")]
    Xor,
    #[token(b"&&")]
    AndAnd,
    #[token(b"||")]
    OrOr,
    #[token(b"<<")]
    ShiftLeft,
    #[token(b">>")]
    ShiftRight,
    #[token(b"==")]
    Equal,
    #[token(b"!=")]
    #[token(b"<>")]
    NotEqual,
    #[token(b"<")]
    Less,
    #[token(b"<=")]
    LessEqual,
    #[token(b">")]
    Greater,
    #[token(b">=")]
    GreaterEqual,
    /// Punctuation that has a meaning only in macro bodies and YAML.
    #[regex(br"[\\{}?]")]
    Other,
    /// A byte that starts no token.
    Invalid,
}

/// Moves past the end of the current line.
#[inline(always)]
pub(super) fn rest_of_line(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    lexer.bump(match memchr::memchr2(b'\n', b'\r', rest) {
        Some(at) if rest[at..].starts_with(b"\r\n") => at + 2,
        Some(at) => at + 1,
        None => rest.len(),
    });
}

#[inline(always)]
fn string(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    let mut at = 0;
    while let Some(found) = rest.get(at..).and_then(|text| memchr::memchr2(b'"', b'\\', text)) {
        if rest[at + found] == b'"' {
            return lexer.bump(at + found + 1);
        }
        at += found + 2;
    }
    lexer.bump(rest.len());
}

#[inline(always)]
fn character(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    let mut length = usize::from(rest.starts_with(b"\\"));
    for _ in 0..2 {
        // CRLF counts as one character, so that line ends do not change the result.
        length += if rest.get(length..length + 2) == Some(b"\r\n") { 2 } else { 1 };
    }
    lexer.bump(length.min(rest.len()));
}

#[inline(always)]
fn block_comment(lexer: &mut Lexer<Kind>) -> Filter<()> {
    let rest = lexer.remainder();
    let close = memchr::memchr_iter(b'/', rest).find(|&at| at > 0 && rest[at - 1] == b'*');
    lexer.bump(close.map_or(rest.len(), |at| at + 1));
    if close.is_some() { Filter::Skip } else { Filter::Emit(()) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
