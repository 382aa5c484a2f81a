//! Finds the keys of a metadata block in text that need not be YAML yet. A parser gives nothing after a mistake.

use std::ops::Range;

use logos::Logos;

use crate::spec::metadata::{Key, Scope, Type};
use crate::spec::pal::{Kind, ROOT, Step};

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip br"[ \t]+")]
#[logos(skip(br"(#|;|//)[^\r\n]*", allow_greedy = true, priority = 9))]
enum Piece {
    #[regex(br"[\r\n]")]
    LineEnd,
    #[regex(br#"[^ \t\r\n:,{}\[\]#;/"']+|/|'[^'\r\n]*'?|"[^"\r\n]*"?"#)]
    Word,
    /// Only a PAL register's key has a space in it.
    #[regex(br"[0-9][0-9a-zA-Z]* +\([0-9a-zA-Z_]*\)")]
    NamedNumber,
    #[token(b":")]
    Colon,
    #[token(b",")]
    Comma,
    #[token(b"{")]
    OpenMap,
    #[token(b"}")]
    CloseMap,
    #[regex(br"[\[\]]")]
    Bracket,
}

#[derive(Clone, Debug)]
pub struct Pair {
    /// Pairs of one map have the same number.
    pub map: usize,
    /// `None` in a map that the schema does not know.
    pub scope: Option<Scope>,
    pub key: Option<Key>,
    /// What PAL's schema says of the map and of the value.
    pub pal_map: Option<&'static Kind>,
    pub pal: Option<&'static Kind>,
    pub name: Range<usize>,
    /// What follows on the line, without quotes.
    pub value: Range<usize>,
}

struct Map {
    number: usize,
    /// Where its keys stand. `None` between braces.
    column: Option<usize>,
    scope: Option<Scope>,
    last_key: Option<Key>,
    pal: Option<&'static Kind>,
    last_pal: Option<&'static Kind>,
}

/// The pairs in a range of the text. A word that ends at `unfinished` is a key even with no colon, and so is no word.
pub fn pairs(text: &[u8], range: Range<usize>, unfinished: Option<usize>) -> Vec<Pair> {
    let pieces = Piece::lexer(&text[range.clone()]).spanned();
    let mut pieces: Vec<_> = pieces
        .map(|(piece, at)| {
            (
                piece.ok().filter(|&piece| piece != Piece::NamedNumber).unwrap_or(Piece::Word),
                range.start + at.start..range.start + at.end,
            )
        })
        .collect();
    if let Some(offset) = unfinished
        && !pieces.iter().any(|(piece, at)| *piece == Piece::Word && super::touches(at, offset))
    {
        pieces.insert(pieces.partition_point(|(_, at)| at.start < offset), (Piece::Word, offset..offset));
    }

    let (mut pairs, mut maps) = (Vec::<Pair>::new(), Vec::<Map>::new());
    let (mut line_start, mut expects_key, mut in_value) = (range.start, true, false);
    for (index, (piece, at)) in pieces.iter().cloned().enumerate() {
        let (column, in_braces) = (at.start - line_start, maps.last().is_some_and(|map| map.column.is_none()));
        let is_key = pieces.get(index + 1).is_some_and(|(next, _)| *next == Piece::Colon)
            || unfinished.is_some_and(|offset| super::touches(&at, offset));
        match piece {
            Piece::LineEnd => (line_start, expects_key, in_value) = (at.end, true, false),
            Piece::Comma if in_braces => (expects_key, in_value) = (true, false),
            Piece::OpenMap => {
                maps.push(Map::within(maps.last(), index, None));
                (expects_key, in_value) = (true, false);
            }
            Piece::CloseMap if in_braces => (_, in_value) = (maps.pop(), false),
            Piece::Word if expects_key && &text[at.clone()] == b"-" => leave_deeper(&mut maps, column),
            Piece::Word if expects_key && is_key => {
                leave_deeper(&mut maps, column);
                if !in_braces && maps.last().is_none_or(|map| map.column != Some(column)) {
                    maps.push(Map::within(maps.last(), index, Some(column)));
                }
                let (Some(map), name) = (maps.last_mut(), unquoted(text, at.clone())) else { continue };
                map.last_key = map.scope.and_then(|scope| scope.key(str::from_utf8(&text[name.clone()]).ok()?));
                map.last_pal =
                    map.pal.and_then(|kind| kind.below(Step::Key(str::from_utf8(&text[name.clone()]).ok()?)));
                let (pal_map, pal) = (map.pal, map.last_pal);
                pairs.push(Pair {
                    map: map.number,
                    scope: map.scope,
                    key: map.last_key,
                    pal_map,
                    pal,
                    name,
                    value: at.end..at.end,
                });
                expects_key = false;
                in_value = true;
            }
            _ => match pairs.last_mut().filter(|_| in_value) {
                Some(pair) if piece == Piece::Colon && pair.value.is_empty() => pair.value = at.end..at.end,
                Some(pair) if pair.value.is_empty() => pair.value = unquoted(text, at),
                Some(pair) => pair.value.end = at.end,
                None => {}
            },
        }
    }
    pairs
}

/// Whether more than blanks follows the last piece of a line.
pub fn ends_in_comment(line: &[u8]) -> bool {
    let end = Piece::lexer(line).spanned().last().map_or(0, |(_, at)| at.end);
    !line[end..].trim_ascii().is_empty()
}

impl Map {
    fn within(outer: Option<&Self>, number: usize, column: Option<usize>) -> Self {
        let scope = match outer.map(|outer| outer.last_key.map(|key| key.row().value)) {
            None => Some(Scope::Root),
            Some(Some(Type::Maps(scope))) => Some(scope),
            Some(_) => None,
        };
        let pal = outer.map_or(Some(&*ROOT), |outer| outer.last_pal.map(Kind::item));
        Self { number, column, scope, last_key: None, pal, last_pal: None }
    }
}

fn leave_deeper(maps: &mut Vec<Map>, column: usize) {
    while maps.pop_if(|map| map.column > Some(column)).is_some() {}
}

fn unquoted(text: &[u8], word: Range<usize>) -> Range<usize> {
    match &text[word.clone()] {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => word.start + 1..word.end - 1,
        _ => word,
    }
}
