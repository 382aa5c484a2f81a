//! How far an instruction has been typed. Its tokens tell, since the parser gives nothing for half a line.

use std::ops::Range;

use super::View;
use super::cursor::Cursor;
use crate::isa::{Instruction, Isa, Modifier, Notation, Spelling};
use crate::syntax::{Kind, Token};

pub struct Typed {
    pub isa: Isa,
    pub spelling: Spelling,
    pub mnemonic: Range<usize>,
    pub shapes: Vec<Instruction>,
    /// The index of the operand that the cursor is in or after.
    pub operand: usize,
    /// Whether that is whole, and a space follows it.
    pub follows_operand: bool,
    pub modifiers: Vec<Modifier>,
    /// The tokens between the mnemonic and the cursor's word, and the kind of the last.
    pub tokens: Vec<Token>,
    pub last: Kind,
    /// The bracket that is still open, by its index in `tokens`, and the commas since.
    pub open: Option<(usize, usize)>,
}

/// The tokens of the second half of a dual issue, if they have one.
pub fn after_join(tokens: &[Token]) -> Option<&[Token]> {
    let join =
        tokens.array_windows().rposition(|[left, right]| (left.kind, right.kind) == (Kind::Colon, Kind::Colon))?;
    Some(&tokens[join + 2..])
}

impl View<'_> {
    /// `None` unless the cursor follows a mnemonic of the target.
    pub(super) fn typed(&self, cursor: &Cursor, offset: usize) -> Option<Typed> {
        let (mnemonic, tokens) = after_join(&cursor.before).unwrap_or(&cursor.before).split_first()?;
        let isa = self.unit.isa().filter(|_| tokens.first().is_none_or(|next| next.kind != Kind::Assign))?;
        let spelling = isa.spelling(self.text(&mnemonic.range())).ok()?;
        let (mut operand, mut open, mut modifiers) = (0, Vec::<(usize, usize)>::new(), Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            match (token.kind, open.last_mut()) {
                (Kind::OpenParen | Kind::OpenBracket, _) => open.push((index, 0)),
                (Kind::CloseParen | Kind::CloseBracket, _) => _ = open.pop(),
                (Kind::Comma, Some((_, commas))) => *commas += 1,
                (Kind::Comma, None) => operand += 1,
                (Kind::Name, None) => {
                    let has_value = tokens.get(index + 1).is_some_and(|next| next.kind == Kind::Colon);
                    let may_be_flag = index > 0 && ends_operand(tokens[index - 1].kind);
                    let is_meant = |it: &Modifier| {
                        has_value || may_be_flag && matches!(it.notation(), Notation::Flag | Notation::Dpp)
                    };
                    modifiers.extend(Modifier::named(self.text(&token.range())).filter(is_meant));
                }
                _ => {}
            }
        }
        let start = cursor.word.map_or(offset, |word| word.start as usize);
        Some(Typed {
            isa,
            spelling,
            mnemonic: mnemonic.range(),
            shapes: spelling.shapes(isa),
            operand,
            follows_operand: open.is_empty()
                && tokens.last().is_some_and(|it| ends_operand(it.kind) && (it.end as usize) < start),
            modifiers,
            tokens: tokens.to_vec(),
            last: tokens.last().map_or(Kind::Comma, |token| token.kind),
            open: open.pop(),
        })
    }
}

fn ends_operand(kind: Kind) -> bool {
    matches!(kind, Kind::Name | Kind::Number | Kind::Float | Kind::CloseParen | Kind::CloseBracket)
}
