//! `.amdgpu_info` blocks. They change no descriptor or note and their directives are still growing in number, so
//! only their shape is checked.

use crate::diagnostic::Fault;
use crate::expand::{Session, Step};
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Kind, Reader, Statement, operands};

const END: &[u8] = b".end_amdgpu_info";

pub fn block(cx: &mut Session, statement: Input, reader: &mut Reader) -> Step {
    let name = cx.parse(statement.skip(1), operands::name).and_then(|(rest, _)| cx.end(rest));
    cx.attempt(name)?;
    let mut tokens = Vec::new();
    while reader.read(&mut tokens) {
        let line = Statement::new(reader.text(), &tokens);
        let line = line.start();
        let word = line.slice(line.peek());
        let checked = match line.peek().kind {
            Kind::End => continue,
            _ if word == END => return cx.end(line.skip(1)),
            _ if word.starts_with(b".amdgpu_") && Keyword::spelt(word).is_none() => cx.check_tokens(line),
            _ => {
                reader.seek(line.peek().start as usize);
                break;
            }
        };
        cx.attempt(checked)?;
    }
    cx.has_gaps = true;
    Err(Fault::Unclosed
        .at(cx.span(statement.range()), "this block has no `.end_amdgpu_info`")
        .help("it must end before the first statement that is no `.amdgpu_` directive")
        .into())
}
