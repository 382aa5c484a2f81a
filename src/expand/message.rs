//! What the source says to its reader: `.print`, `.warning`, `.error` and comments.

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

    /// Notes a `#` comment that is really meant for the C preprocessor.
    #[inline(always)]
    pub fn comment(&mut self, input: Input) -> Step {
        if input.slice(input.peek()).starts_with(b"#") { self.hash_comment(input) } else { Ok(()) }
    }

    fn hash_comment(&mut self, input: Input) -> Step {
        let text = input.slice(input.peek());
        if is_preprocessor_line(&text[1..]) {
            let line = input.peek().start as usize..input.peek().start as usize + text.trim_ascii_end().len();
            self.spend(MESSAGE_COST, line.clone())?;
            let span = self.span(line);
            self.found.outline.preprocessor_lines.push(span);
        }
        Ok(())
    }
}

fn is_preprocessor_line(line: &[u8]) -> bool {
    let (word, rest) = line.split_at(line.iter().take_while(|byte| byte.is_ascii_lowercase()).count());
    match (word, rest.trim_ascii_start()) {
        (b"include", [b'"' | b'<', ..]) => true,
        (b"define" | b"undef" | b"if" | b"ifdef" | b"ifndef", [_, ..]) => matches!(rest, [b' ' | b'\t' | b'(', ..]),
        _ => false,
    }
}
