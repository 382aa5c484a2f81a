//! What stands at an offset.

use std::ops::Range;

use bstr::ByteSlice;

use super::statements::{self, split_labels, symbol};
use super::yaml::{self, Pair};
use super::{Item, ItemKind, View, touches};
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::{Key, Type};
use crate::syntax::{Input, Kind, Token};

/// The statement at a cursor, or the part of it that is on the cursor's line.
#[derive(Default)]
pub struct Cursor {
    /// The tokens before the word, without labels.
    pub before: Vec<Token>,
    /// The name, number or string that the cursor touches.
    pub word: Option<Token>,
    /// The kind of the token after the word.
    pub next: Option<Kind>,
    pub in_comment: bool,
}

impl<'a> View<'a> {
    pub(super) fn cursor(&self, offset: usize) -> Cursor {
        let mut cursor = Cursor::default();
        let line = self.file.line(self.file.line_index(offset));
        // A comment that is cut off at the end of the line shows as unclosed.
        statements::each(self.file, self.statement_around(offset).start..line.end, |statement| {
            let end = statement.exhausted().peek();
            if (end.end as usize) < offset || statement.peek().start as usize > offset || end.end as usize <= line.start
            {
                return;
            }
            let is_word = |token: &Token| matches!(token.kind, Kind::Name | Kind::Number | Kind::Float | Kind::String);
            let at = statement.tokens().iter().position(|token| is_word(token) && touches(&token.range(), offset));
            let word = at.map(|at| statement.skip(at));
            let start = word.map_or(offset, |word| word.peek().start as usize);
            let tokens = split_labels(statement).1.tokens().iter().copied();
            let is_comment = |token: &Token| matches!(token.kind, Kind::End | Kind::UnclosedComment);
            cursor = Cursor {
                before: tokens.take_while(|token| (token.start as usize) < start).collect(),
                word: word.map(|word| word.peek()),
                next: word.map(|word| word.second()),
                in_comment: statement.tokens().iter().any(|token| is_comment(token) && (token.start as usize) < offset),
            };
        });
        cursor
    }

    /// The line that holds an offset, or all the lines of its statement.
    fn statement_around(&self, offset: usize) -> Range<usize> {
        let (text, long) = (self.file.bytes(), &self.outline().long_statements);
        let start = text[..offset].rfind_byteset(b"\r\n").map_or(0, |end| end + 1);
        let line = start..text[offset..].find_byteset(b"\r\n").map_or(text.len(), |length| offset + length);
        let around = long.get(long.partition_point(|it| it.end <= line.start)).filter(|it| it.start <= line.start);
        around.cloned().unwrap_or(line)
    }

    /// Visits the statements outside metadata whose text has a name in it.
    pub(super) fn each_statement_with(&self, name: &[u8], mut visit: impl FnMut(Input)) {
        let mut hits = self.file.bytes().find_iter(name).peekable();
        if name.is_empty() || hits.peek().is_none() {
            return;
        }
        let mut blocks = self.items().iter().filter(|item| item.kind == ItemKind::Metadata).peekable();
        let mut done = 0;
        for hit in hits {
            while blocks.next_if(|block| block.body.end <= hit).is_some() {}
            if hit >= done && blocks.peek().is_none_or(|block| hit < block.body.start) {
                let statement = self.statement_around(hit);
                done = statement.end;
                statements::each(self.file, statement, &mut visit);
            }
        }
    }

    /// Where the values of metadata have a name, alone or as a descriptor's symbol.
    pub(super) fn names_in_metadata(&self, name: &[u8]) -> Vec<Range<usize>> {
        if !self.file.bytes().contains_str(name) {
            return Vec::new();
        }
        let blocks =
            self.items().iter().filter(|it| it.kind == ItemKind::Metadata && self.text(&it.body).contains_str(name));
        let pairs = blocks.flat_map(|block| self.pairs(block)).filter(|pair| self.text(&pair.value).contains_str(name));
        let names = pairs.flat_map(|pair| self.names_in_value(&pair));
        names.filter(|range| self.text(range).trim_suffix(SYMBOL_SUFFIX.as_bytes()) == name).collect()
    }

    /// The innermost block of a kind whose body holds an offset.
    pub(super) fn block_at(&self, offset: usize, kind: ItemKind) -> Option<&'a Item> {
        let begun = &self.items()[..self.items().partition_point(|item| item.head.start <= offset)];
        begun.iter().rfind(|item| item.kind == kind && touches(&item.body, offset))
    }

    pub(super) fn pairs(&self, block: &Item) -> Vec<Pair> {
        yaml::pairs(self.file.bytes(), block.body.clone(), None)
    }

    /// The pair of a metadata block whose key or value is at an offset.
    pub(super) fn pair_at(&self, offset: usize) -> Option<Pair> {
        let pairs = self.pairs(self.block_at(offset, ItemKind::Metadata)?);
        pairs.into_iter().find(|pair| touches(&pair.name, offset) || touches(&pair.value, offset))
    }

    /// The name of a symbol, macro or file at an offset.
    pub(super) fn name_at(&self, offset: usize) -> Option<Range<usize>> {
        match self.block_at(offset, ItemKind::Metadata) {
            Some(_) => self.names_in_value(&self.pair_at(offset)?).into_iter().find(|name| touches(name, offset)),
            None => symbol(self.file.bytes(), self.cursor(offset).word?),
        }
    }

    /// The names in a range of statements or operands.
    pub(super) fn each_name(&self, range: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
        statements::each(self.file, range, |statement| {
            statement.tokens().iter().filter_map(|&token| symbol(statement.text, token)).for_each(&mut visit)
        });
    }

    /// The kernel or the symbols that a metadata value names.
    pub(super) fn names_in_value(&self, pair: &Pair) -> Vec<Range<usize>> {
        let mut names = Vec::new();
        match pair.key.map(|key| (key, key.row().value)) {
            Some((Key::Name | Key::Symbol, _)) => names.push(pair.value.clone()),
            Some((_, Type::Integer | Type::Integers(_) | Type::Flag)) => {
                self.each_name(pair.value.clone(), |name| names.push(name))
            }
            _ if self.names_pal_symbols(pair) => self.each_name(pair.value.clone(), |name| names.push(name)),
            _ => {}
        }
        names
    }
}
