//! Puts instructions into the current section.

use super::Assembler;
use super::scan::Marks;
use crate::expand::{Session, Step};
use crate::image::{Content, Origin};
use crate::spec::encoding::WORD;
use crate::syntax::Input;
use crate::syntax::register::is_mnemonic;

pub type Mnemonic = Marks;

impl Assembler {
    pub(super) fn look_up_mnemonic(&self, word: &[u8]) -> Option<Mnemonic> {
        let lower = String::from_utf8_lossy(word).to_ascii_lowercase();
        is_mnemonic(&lower).then(|| Marks::of_mnemonic(&lower))
    }

    pub(super) fn instruction_statement(&mut self, cx: &mut Session, mnemonic: Mnemonic, statement: Input) -> Step {
        let counts = self.scan_instruction(cx, statement, mnemonic)?;
        let counted = self.counters.count(&mut self.symbols, counts);
        counted.map_err(|unknown| self.evaluator(cx).needed_now(unknown, statement.range()))?;
        let span = cx.span(statement.range());
        let size = self.instruction_size(cx, statement);
        cx.spend(2 * size_of::<Origin>(), statement.range())?;
        self.sections.begin(if size.is_some() { Content::Instruction } else { Content::Unknown }, || span);
        self.emit(cx, &[0], size.unwrap_or(WORD).into(), statement.range())?;
        if size.is_none() {
            self.sections.mark_gap(self.symbols.gaps.add(Some(span)));
        }
        self.bar_objects(cx, statement);
        Ok(())
    }
}
