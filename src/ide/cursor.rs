//! What stands at an offset.

use std::ops::Range;

use super::statements::{self, split_labels, symbol};
use super::yaml::{self, Pair};
use super::{Item, ItemKind, View, touches};
use crate::spec::metadata::{Key, Type};
use crate::syntax::{Kind, Token};

/// The statement at a cursor, or the part of it that is on the cursor's line.
#[derive(Default)]
pub struct Cursor {
    /// The tokens before the word, without labels.
    pub before: Vec<Token>,
    /// The name, number or string that the cursor touches.
    pub word: Option<Token>,
    pub in_comment: bool,
}

impl View<'_> {
    pub(super) fn cursor(&self, offset: usize) -> Cursor {
        let mut cursor = Cursor::default();
        let line = self.file.line(self.file.line_index(offset));
        // Reading starts at the top, since the line may lie in a comment. One that is cut off here shows as unclosed.
        statements::each(self.file, 0..line.end, |statement| {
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
                in_comment: statement.tokens().iter().any(|token| is_comment(token) && (token.start as usize) < offset),
            };
        });
        cursor
    }

    /// The innermost block of a kind whose body holds an offset.
    pub(super) fn block_at(&self, offset: usize, kind: ItemKind) -> Option<&Item> {
        self.items().iter().rfind(|item| item.kind == kind && touches(&item.body, offset))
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
