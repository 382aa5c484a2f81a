//! `.amdgpu_info` blocks. They change no descriptor or note and their directives are still growing in number, so
//! only their shape is checked.

use super::engine::Expander;
use super::interrupt::Step;
use crate::diagnostic::Fault;
use crate::syntax::{Input, Kind, Reader, Statement, operands};

const END: &[u8] = b".end_amdgpu_info";

impl Expander<'_> {
    pub fn link_info(&mut self, statement: Input, reader: &mut Reader) -> Step {
        self.record_ignored(statement);
        let name = self.parse(statement.skip(1), operands::name).and_then(|(rest, _)| self.parse(rest, operands::end));
        self.attempt(name)?;
        let mut tokens = Vec::new();
        while reader.read(&mut tokens) {
            let line = Statement::new(reader.text(), &tokens);
            let line = line.start();
            let word = line.slice(line.peek());
            let checked = match line.peek().kind {
                Kind::End => continue,
                _ if word == END => return self.parse(line.skip(1), operands::end).map(drop),
                _ if word.starts_with(b".amdgpu_") && self.words.keyword(word).is_none() => self.check_tokens(line),
                _ => {
                    reader.seek(line.peek().start as usize);
                    break;
                }
            };
            self.attempt(checked)?;
        }
        self.found.outline.has_gaps = true;
        Err(Fault::Unclosed
            .at(self.span(statement.range()), "this block has no `.end_amdgpu_info`")
            .help("it must end before the first statement that is no `.amdgpu_` directive")
            .into())
    }
}
