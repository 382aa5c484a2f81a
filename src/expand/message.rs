//! What the source says to its reader: `.print`, `.warning` and `.error`.

use bstr::ByteSlice;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use crate::diagnostic::Fault;
use crate::syntax::keyword::Message;
use crate::syntax::{Input, Kind, operands};

const MESSAGE_COST: usize = 1024;

impl Expander<'_> {
    pub fn message(&mut self, message: Message, statement: Input) -> Step {
        self.spend(MESSAGE_COST, statement.range())?;
        let (input, span) = (statement.skip(1), self.span(statement.range()));
        let text = if message == Message::Abort || input.is(Kind::End) && message != Message::Print {
            format!("the source reached `{}`", statement.text[statement.range()].as_bstr())
        } else {
            let (rest, text) = self.parse(input, operands::raw_string)?;
            self.parse(rest, operands::end)?;
            text.bytes.to_str_lossy().into_owned()
        };
        match message {
            Message::Print => self.found.outline.printed.push(text),
            Message::Warning => self.found.outline.warnings.push((span, text)),
            Message::Error => return Err(Fault::UserError.at(span, text).into()),
            Message::Abort => return Err(Interrupt::Fatal(Box::new(Fault::UserError.at(span, text)))),
        }
        Ok(())
    }
}
