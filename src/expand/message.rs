//! What the source says to its reader: `.print`, `.warning` and `.error`.

use bstr::ByteSlice;

use super::{Interrupt, Session, Step};
use crate::diagnostic::Fault;
use crate::syntax::keyword::Message;
use crate::syntax::{Input, Kind, operands};

const MESSAGE_COST: usize = 1024;

pub fn message(cx: &mut Session, message: Message, statement: Input) -> Step {
    cx.spend(MESSAGE_COST, statement.range())?;
    let (input, span) = (statement.skip(1), cx.span(statement.range()));
    let text = if message == Message::Abort || input.is(Kind::End) && message != Message::Print {
        format!("the source reached `{}`", statement.text[statement.range()].as_bstr())
    } else {
        let (rest, text) = cx.parse(input, operands::raw_string)?;
        cx.end(rest)?;
        text.bytes.to_str_lossy().into_owned()
    };
    match message {
        Message::Print => cx.remarks.printed.push(text),
        Message::Warning => cx.remarks.warnings.push((span, text)),
        Message::Error => return Err(Fault::UserError.at(span, text).into()),
        Message::Abort => return Err(Interrupt::Fatal(Box::new(Fault::UserError.at(span, text)))),
    }
    Ok(())
}
