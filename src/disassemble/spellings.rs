//! The text of each distinct instruction. It is assembled again before it is used, so no bit is lost in silence.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::statement::{Text, Texts};
use crate::isa::{Bits, Instruction, Isa};
use crate::syntax::Token;
use crate::syntax::instruction::parse_printed;

pub struct Spellings {
    /// The one that the whole text is read with.
    isa: Isa,
    known: FxHashMap<Bits, Spelled>,
    tokens: Vec<Token>,
    /// Some instruction could be spelt if the halves of VGPRs had names.
    pub lacks_halves: bool,
}

#[derive(Clone, Copy)]
pub struct Spelled {
    pub text: Text,
    /// False if the text is a `.long`.
    pub is_instruction: bool,
}

impl Spellings {
    pub fn new(isa: Isa) -> Self {
        Self { isa, known: FxHashMap::default(), tokens: Vec::new(), lacks_halves: false }
    }

    pub fn reserve(&mut self, more: usize) {
        self.known.reserve(more);
    }

    pub fn of(&mut self, instruction: &Instruction, texts: &mut Texts) -> Spelled {
        if let Some(&known) = self.known.get(&instruction.bits()) {
            return known;
        }
        let spelled = self.spell(instruction, texts);
        self.known.insert(instruction.bits(), spelled);
        spelled
    }

    fn spell(&mut self, instruction: &Instruction, texts: &mut Texts) -> Spelled {
        let read = self.as_read(instruction);
        let text = texts.line(read);
        if self.gives_back(&read, &texts[text]) {
            return Spelled { text, is_instruction: true };
        }
        self.lacks_halves |= self.isa.with_halves().is_some_and(|isa| {
            let named = isa.decode_with(&instruction.bytes(), |_| {});
            named.is_some_and(|named| self.gives_back(&named, &named.to_string()))
        });
        let words: Vec<_> = instruction.words().map(|word| format!("{word:#010x}")).collect();
        let text = texts.add(|out| _ = writeln!(out, "  // {instruction}\n  .long {}", words.join(", ")));
        Spelled { text, is_instruction: false }
    }

    /// An assembler has one wave size for a whole file, while each kernel has its own.
    fn as_read(&self, instruction: &Instruction) -> Instruction {
        let is_foreign = instruction.isa() != self.isa;
        is_foreign.then(|| self.isa.decode_with(&instruction.bytes(), |_| {})).flatten().unwrap_or(*instruction)
    }

    fn gives_back(&mut self, instruction: &Instruction, line: &str) -> bool {
        let is_readable = instruction.isa() == self.isa || Some(instruction.isa()) == self.isa.with_halves();
        is_readable
            && parse_printed(instruction.isa(), instruction.spelling(), line, &mut self.tokens)
                .is_ok_and(|again| again.warning.is_none() && again.instruction == *instruction)
    }
}
