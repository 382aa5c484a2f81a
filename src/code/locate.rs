//! Leads from an offset in code back to its place in source or in a binary.

use std::ops::Range;

use bstr::ByteSlice;

use super::{Decoded, Function};
use crate::image::Content;
use crate::isa::{File, Instruction, Register, Use};
use crate::source::{Sources, Span};
use crate::syntax;

impl Function<'_> {
    /// The statement that made the bytes at an offset. In a binary, the instruction's first word.
    pub fn span(&self, offset: usize, sources: &Sources) -> Span {
        let Some(origin) = self.section.origin(offset as u64) else { return Span::default() };
        if !sources.locate(origin.span).file.is_binary() {
            return origin.span;
        }
        let start = origin.span.start as usize + offset - origin.offset as usize;
        Span::new(origin.span.source, start..start + super::walk::WORD)
    }

    /// The operand that names a register or, where none is written for it, the whole statement.
    pub fn operand_span(&self, offset: usize, register: Register, sources: &Sources) -> Span {
        let operand = self.written_operand(offset, |used| used.operand.register() == Some(register), sources);
        operand.unwrap_or_else(|| self.span(offset, sources))
    }

    fn written_operand(&self, offset: usize, is_wanted: impl Fn(&Use) -> bool, sources: &Sources) -> Option<Span> {
        let statement =
            self.section.origin(offset as u64).filter(|origin| origin.content == Content::Instruction)?.span;
        let instruction = self.decode(offset)?;
        let index = instruction.operands().position(|used| is_wanted(&used))?;
        let ranges = operand_ranges(&instruction, sources.locate(statement).text());
        Some(sources.narrow(statement, ranges.get(instruction.written_indices(ranges.len()).nth(index)??)?.clone()))
    }
}

/// Where the statement that gave an instruction has its operands. The text of an expansion is not kept, so this may be
/// a line of a macro's body.
pub fn operand_ranges(instruction: &Instruction, statement: &[u8]) -> Vec<Range<usize>> {
    // Underscores make a symbol of each parameter, and of each name that is pasted together.
    let plain =
        statement.contains(&b'\\').then(|| statement.replace("\\()", "___").replace("\\+", "__").replace("\\", "_"));
    let (text, mut tokens) = (plain.as_deref().unwrap_or(statement), Vec::with_capacity(statement.len()));
    syntax::Reader::new(text, 0).read(&mut tokens);
    syntax::instruction::operand_ranges(instruction, syntax::Statement::new(text, &tokens).start())
}

impl Decoded<'_> {
    /// The first instruction whose source names a lane mask. Short forms may leave theirs out.
    pub fn written_lane_mask(&self, sources: &Sources) -> Option<Span> {
        let is_mask = |used: &Use| used.is_lane_mask && used.operand.register().is_some_and(|it| it.file != File::Null);
        let has_mask = |&node: &usize| {
            self.named_registers(node).iter().any(|it| it.is_lane_mask && it.register.file != File::Null)
        };
        (0..self.nodes.len()).filter(has_mask).find_map(|node| {
            let (function, offset) = (&self.function, self.offset(node));
            let origin = function.section.origin(offset as u64).filter(|it| it.content == Content::Instruction)?;
            let is_written =
                sources.is_substituted(origin.span) || function.written_operand(offset, is_mask, sources).is_some();
            is_written.then_some(origin.span)
        })
    }
}
