//! Macros as they are written: their parameters, the arguments of a call, and what a call expands to.

use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{self, paragraphs};
use super::statements::{self, keyword};
use super::{Item, ItemKind, View, touches};
use crate::asm::{self, Lines};
use crate::expand::joins;
use crate::source::File;
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Kind};

/// An argument of a call, or a parameter of a definition.
pub struct Piece {
    pub whole: Range<usize>,
    /// Of an argument, what it has before `=`. Empty if it has none.
    pub name: Range<usize>,
    pub value: Range<usize>,
}

/// Those of the statement in a range, after so many tokens.
pub fn arguments(file: &File, statement: Range<usize>, skipped: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    statements::each(file, statement, |statement| {
        let mut input = statement.skip(skipped.min(statement.tokens().len() - 1));
        while !input.is(Kind::End) {
            let (rest, start) = (after_argument(input), input.peek().start as usize);
            let is_named = input.is(Kind::Name) && input.second() == Kind::Assign;
            let (name, value) = if is_named { (input.peek().range(), input.skip(2)) } else { (start..start, input) };
            pieces.push(Piece { whole: input.up_to(rest), name, value: value.up_to(rest) });
            input = rest.skip(rest.is(Kind::Comma).into());
        }
    });
    pieces
}

/// A comma ends an argument, and so does a space that no operator stands next to.
fn after_argument(mut input: Input) -> Input {
    let mut depth = 0_u32;
    while !input.is(Kind::End) && (depth > 0 || !input.is(Kind::Comma)) {
        let token = input.peek();
        depth = depth.saturating_add_signed(
            i32::from(token.kind == Kind::OpenParen) - i32::from(token.kind == Kind::CloseParen),
        );
        input = input.skip(1);
        if depth == 0 && token.end < input.peek().start && !joins(input, token) && !joins(input, input.peek()) {
            break;
        }
    }
    input
}

/// Those of a macro, or the variable of a loop. Each has its name.
pub fn parameters(file: &File, block: &Item) -> Vec<Piece> {
    let text = file.bytes();
    let (skipped, most) = match keyword(&text[block.head.start..crate::expand::word_end(text, block.head.start)]) {
        Some(Keyword::Macro) => (2, usize::MAX),
        Some(Keyword::ForEach | Keyword::ForEachCharacter) => (1, 1),
        _ => return Vec::new(),
    };
    let named =
        |piece: Piece| Piece { name: piece.whole.start..crate::expand::word_end(text, piece.whole.start), ..piece };
    let pieces = arguments(file, block.head.clone(), skipped).into_iter().map(named);
    pieces.filter(|piece| !piece.name.is_empty()).take(most).collect()
}

/// The index of the parameter that takes an argument. `call` and `definition` are the files of the two.
pub fn parameter_for(
    arguments: &[Piece],
    at: usize,
    call: &File,
    parameters: &[Piece],
    definition: &File,
) -> Option<usize> {
    match arguments.get(at).map(|argument| &call.bytes()[argument.name.clone()]) {
        Some(name @ [_, ..]) => parameters.iter().position(|it| definition.bytes()[it.name.clone()] == *name),
        _ if at < parameters.len() => Some(at),
        _ => parameters.iter().rposition(|it| definition.bytes()[it.whole.clone()].contains_str("vararg")),
    }
}

impl<'a> View<'a> {
    /// The definition of a macro: the last in this file before an offset, or else the first anywhere.
    pub(super) fn macro_named(&self, name: &[u8], offset: usize) -> Option<(&'a File, &'a Item)> {
        let mut all = self.defining_items(name);
        all.retain(|(_, item)| item.kind == ItemKind::Macro);
        let above = all.iter().rfind(|(file, item)| file.path() == self.file.path() && item.head.start < offset);
        above.or(all.first()).copied()
    }

    /// The hover for the name that starts a macro call.
    pub(super) fn about_call(&self, name: &Range<usize>) -> Option<String> {
        let (file, item) = self.macro_named(self.text(name), name.start)?;
        let call = (self.file.path(), name.start);
        let transcript = self.unit.read_again(|root, options, loader| asm::transcribe(root, options, loader, call));
        let lines = if transcript.code.count > 0 { transcript.code } else { transcript.assignments };
        let runs = match transcript.runs {
            0 => "This call does not run.".to_owned(),
            _ if lines.count == 0 => "It expands to nothing.".to_owned(),
            1 => "It expands to:".to_owned(),
            runs => format!("The first of its {runs} runs expands to:"),
        };
        Some(paragraphs([Some(markdown::definition(file, item)), Some(runs), listing(lines)]))
    }

    /// The parameters of the macros and loops around an offset, innermost first.
    pub(super) fn parameters(&self, offset: usize) -> Vec<(Range<usize>, &'a Item)> {
        let has_parameters = |item: &&Item| matches!(item.kind, ItemKind::Macro | ItemKind::Loop);
        let blocks = self.items().iter().rev().filter(has_parameters).filter(|item| touches(&item.range(), offset));
        blocks.flat_map(|block| parameters(self.file, block).into_iter().map(move |it| (it.name, block))).collect()
    }
}

fn listing(Lines { mut first, count }: Lines) -> Option<String> {
    first.extend((count > first.len()).then(|| format!("// and {} more", count - first.len())));
    (count > 0).then(|| markdown::fenced(&first.join("\n")))
}
