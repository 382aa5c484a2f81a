//! The blocks and definitions of one file, from its text alone.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::statements::{self, keyword, split_labels, symbol};
use crate::source::File;
use crate::syntax::keyword::{Conditional, Keyword};
use crate::syntax::register::is_mnemonic;
use crate::syntax::{Input, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Label,
    Variable,
    Include,
    Macro,
    Kernel,
    Metadata,
    /// One arm of a condition.
    Branch,
    Loop,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    /// The name that it defines or, with none, its directive.
    pub name: Range<usize>,
    /// The statement that opens it.
    pub head: Range<usize>,
    /// What lies between that and the closing directive. For a label, the code up to the next one that is not `.L`.
    pub body: Range<usize>,
    /// The end of the closing directive, if it has one.
    pub closed_at: Option<usize>,
}

impl Item {
    pub fn is_definition(&self) -> bool {
        matches!(self.kind, ItemKind::Label | ItemKind::Variable | ItemKind::Macro | ItemKind::Kernel)
    }

    pub fn range(&self) -> Range<usize> {
        self.head.start..self.closed_at.unwrap_or(self.body.end)
    }
}

pub struct Outline {
    pub items: Vec<Item>,
    /// The statements that a comment stretches over several lines. Reading can start at any other line.
    pub long_statements: Vec<Range<usize>>,
}

#[derive(Default)]
struct Builder {
    items: Vec<Item>,
    /// Indices of the blocks that have not ended, outermost first.
    open: Vec<usize>,
    /// The label whose code is being read, and how many blocks were open at it.
    label: Option<(usize, usize)>,
}

pub fn of(file: &File) -> Outline {
    let (mut builder, end) = (Builder::default(), file.bytes().len());
    let (mut long_statements, mut start) = (Vec::new(), 0);
    statements::each(file, 0..end, |statement| {
        let last = statement.exhausted().peek().range();
        if memchr::memchr2(b'\n', b'\r', &statement.text[start..last.start]).is_some() {
            long_statements.push(start..last.end);
        }
        start = last.end;
        builder.statement(statement);
    });
    builder.open.iter().for_each(|&index| builder.items[index].body.end = end);
    Outline { items: builder.items, long_statements }
}

/// The first definition of each name that another file could ask for.
pub fn first_definitions(file: &File) -> Vec<Item> {
    let (mut items, mut seen) = (of(file).items, FxHashSet::default());
    items.retain(|item| {
        let name = &file.bytes()[item.name.clone()];
        let is_private = name.first().is_none_or(u8::is_ascii_digit) || name.starts_with(b"\\");
        item.is_definition() && !is_private && seen.insert((item.kind, name))
    });
    items
}

impl Builder {
    fn statement(&mut self, statement: Input) {
        if statement.is(Kind::End) || self.stays_in_block(statement) {
            return;
        }
        let (labels, input) = split_labels(statement);
        for name in labels.filter_map(|label| symbol(input.text, label)) {
            if !input.text[name.clone()].starts_with(b".L") {
                self.label = Some((self.items.len(), self.open.len()));
            }
            self.add(ItemKind::Label, name.clone(), name);
        }
        let (first, head) = (input.peek(), input.range());
        let operand = || symbol(input.text, *input.tokens().get(1)?);
        let name = || operand().unwrap_or(first.range());
        match keyword(input.slice(first)) {
            _ if input.second() == Kind::Assign => self.add(ItemKind::Variable, first.range(), head.clone()),
            Some(Keyword::Set { .. }) if operand().is_some() => self.add(ItemKind::Variable, name(), head.clone()),
            Some(Keyword::Include) if operand().is_some() => self.add(ItemKind::Include, name(), head.clone()),
            Some(Keyword::Macro) => self.start(ItemKind::Macro, name(), head.clone()),
            Some(Keyword::Kernel) => self.start(ItemKind::Kernel, name(), head.clone()),
            Some(Keyword::Metadata | Keyword::PalMetadata) => {
                self.start(ItemKind::Metadata, first.range(), first.range())
            }
            Some(Keyword::Repeat | Keyword::ForEach | Keyword::ForEachCharacter) => {
                self.start(ItemKind::Loop, first.range(), head.clone())
            }
            Some(Keyword::Conditional(Conditional::If(..))) => {
                self.start(ItemKind::Branch, first.range(), head.clone())
            }
            Some(Keyword::Conditional(Conditional::EndIf)) => self.end(ItemKind::Branch, head.start, Some(head.end)),
            Some(Keyword::Conditional(_)) => {
                self.end(ItemKind::Branch, head.start, Some(head.start));
                self.start(ItemKind::Branch, first.range(), head.clone());
            }
            Some(Keyword::EndMacro) => self.end(ItemKind::Macro, head.start, Some(head.end)),
            Some(Keyword::EndRepeat) => self.end(ItemKind::Loop, head.start, Some(head.end)),
            Some(Keyword::Section(_)) => self.label = None,
            Some(Keyword::Attribute(_) | Keyword::Type | Keyword::Data(_)) => return,
            _ => {}
        }
        match self.label {
            Some((index, depth)) if depth == self.open.len() => self.items[index].body.end = head.end,
            Some((_, depth)) if depth > self.open.len() => self.label = None,
            _ => {}
        }
    }

    /// Whether a statement belongs to an open descriptor or metadata block. One that cannot ends it, closed or not.
    fn stays_in_block(&mut self, statement: Input) -> bool {
        let Some(kind) = self.open.last().map(|&index| self.items[index].kind) else { return false };
        let (word, closer) = (statement.slice(statement.peek()), statement.peek().range());
        let is_labelled = statement.second() == Kind::Colon;
        let closed_at = match (kind, keyword(word).filter(|_| !is_labelled)) {
            (ItemKind::Kernel, Some(Keyword::EndKernel)) | (ItemKind::Metadata, Some(Keyword::EndMetadata)) => {
                Some(closer.end)
            }
            (
                ItemKind::Kernel | ItemKind::Metadata,
                Some(
                    Keyword::Kernel
                    | Keyword::Metadata
                    | Keyword::PalMetadata
                    | Keyword::Section(_)
                    | Keyword::Macro
                    | Keyword::EndMacro,
                ),
            ) => None,
            (ItemKind::Kernel, _) if is_labelled || str::from_utf8(word).is_ok_and(is_mnemonic) => None,
            _ => return matches!(kind, ItemKind::Kernel | ItemKind::Metadata),
        };
        self.end(kind, closer.start - usize::from(closed_at.is_none()), closed_at);
        closed_at.is_some()
    }

    fn add(&mut self, kind: ItemKind, name: Range<usize>, head: Range<usize>) {
        self.items.push(Item { kind, name, body: head.end..head.end, head, closed_at: None });
    }

    fn start(&mut self, kind: ItemKind, name: Range<usize>, head: Range<usize>) {
        if matches!(kind, ItemKind::Kernel | ItemKind::Metadata) {
            self.label = None;
        }
        self.open.push(self.items.len());
        self.add(kind, name, head);
    }

    /// Ends the innermost block if it is of this kind. The end of a macro or loop also ends the conditions in it.
    fn end(&mut self, kind: ItemKind, body_end: usize, closed_at: Option<usize>) {
        while let Some(&index) = self.open.last() {
            let item = &mut self.items[index];
            if item.kind != kind && item.kind != ItemKind::Branch {
                return;
            }
            self.open.pop();
            item.body.end = body_end;
            if item.kind == kind {
                return item.closed_at = closed_at;
            }
        }
    }
}
