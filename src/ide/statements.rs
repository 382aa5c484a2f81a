//! The statements of a text as it is written, with no macro run.

use std::ops::Range;
use std::sync::LazyLock;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use crate::source::File;
use crate::syntax::keyword::Keyword;
use crate::syntax::register::is_mnemonic;
use crate::syntax::{Input, Kind, Reader, Statement, Token};

/// Visits each statement in a range. A quote ends with its line, and `v_\name\()_lo` is one name.
pub fn each(file: &File, range: Range<usize>, mut visit: impl FnMut(Input)) {
    let text = &file.bytes()[..range.end];
    let (mut reader, mut tokens) = (Reader::new(text, range.start.max(file.text_start()).min(range.end)), Vec::new());
    while reader.read(&mut tokens) {
        let open_quote = tokens.iter().enumerate().find_map(|(index, token)| {
            let is_quote = matches!(token.kind, Kind::String | Kind::Character);
            Some((index, token.start + is_quote.then(|| text[token.range()].find_byteset(b"\r\n"))?? as u32))
        });
        if let Some((index, end)) = open_quote {
            tokens.truncate(index + 1);
            tokens[index].end = end;
            tokens.push(Token { kind: Kind::End, start: end, end });
            reader.seek(end as usize);
        }
        join_pasted(text, &mut tokens);
        visit(Statement::new(text, &tokens).start());
    }
}

fn join_pasted(text: &[u8], tokens: &mut Vec<Token>) {
    let is_backslash = |token: &Token| token.kind == Kind::Other && text[token.start as usize] == b'\\';
    if !tokens.iter().any(is_backslash) {
        return;
    }
    tokens.iter_mut().filter(|token| is_backslash(token)).for_each(|token| token.kind = Kind::Name);
    tokens.dedup_by(|next, name| {
        let goes_on = match next.kind {
            Kind::Name | Kind::Number => true,
            Kind::OpenParen => text[name.range()].ends_with(b"\\"),
            Kind::CloseParen => text[name.range()].ends_with(b"\\("),
            _ => false,
        };
        let joins = goes_on && name.kind == Kind::Name && name.end == next.start;
        name.end = if joins { next.end } else { name.end };
        joins
    });
}

pub fn has_instruction(file: &File) -> bool {
    let mut found = false;
    each(file, 0..file.bytes().len(), |statement| {
        found |= str::from_utf8(statement.slice(statement.peek())).is_ok_and(is_mnemonic);
    });
    found
}

/// A statement's labels, and what follows them.
pub fn split_labels(statement: Input<'_>) -> (impl Iterator<Item = Token>, Input<'_>) {
    let count = statement.tokens().as_chunks::<2>().0.iter().take_while(|pair| pair[1].kind == Kind::Colon).count();
    (statement.tokens().iter().step_by(2).take(count).copied(), statement.skip(2 * count))
}

pub fn keyword(word: &[u8]) -> Option<Keyword> {
    static KEYWORDS: LazyLock<FxHashMap<&[u8], Keyword>> =
        LazyLock::new(|| Keyword::all().map(|(name, keyword)| (name.as_bytes(), keyword)).collect());
    let other_case = || word.iter().any(u8::is_ascii_uppercase).then(|| Keyword::in_other_case(word))?;
    word.starts_with(b".").then(|| KEYWORDS.get(word).copied().or_else(other_case))?
}

/// The symbol in a name or a quoted name, without a suffix such as `@rel32@lo`.
pub fn symbol(text: &[u8], token: Token) -> Option<Range<usize>> {
    let (word, start) = (&text[token.range()], token.start as usize);
    match (token.kind, word) {
        (Kind::Name, _) if word.contains(&b'\\') => Some(token.range()),
        (Kind::Name, _) => Some(start..start + word.find_byte(b'@').unwrap_or(word.len())),
        (Kind::String, [_, name @ .., b'"']) => Some(start + 1..start + 1 + name.len()),
        _ => None,
    }
}

/// Whether a text is one name, and nothing else.
pub fn is_name(text: &[u8]) -> bool {
    let mut tokens = Vec::new();
    Reader::new(text, 0).read(&mut tokens) && tokens[0] == Token { kind: Kind::Name, start: 0, end: text.len() as u32 }
}
