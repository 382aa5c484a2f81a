//! The text of instructions. It is assembled again before it is used, so no bit is lost in silence.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::statement::{Text, Texts};
use crate::isa::{BLANK, Instruction, Isa, NumberedRegisters, Register, Skeleton};
use crate::syntax::Token;
use crate::syntax::instruction::parse_printed;

pub struct Spellings {
    /// The one that the whole text is read with.
    isa: Isa,
    /// Each skeleton is printed and read back once.
    templates: FxHashMap<Skeleton, Template>,
    template_texts: Texts,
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

#[derive(Clone, Copy)]
struct Template {
    /// With blanks for registers.
    text: Text,
    gives_bytes_back: bool,
}

impl Spellings {
    pub fn new(isa: Isa) -> Self {
        let (templates, template_texts, tokens) = Default::default();
        Self { isa, templates, template_texts, tokens, lacks_halves: false }
    }

    pub fn of(&mut self, instruction: &Instruction, texts: &mut Texts) -> Spelled {
        // An assembler has one wave size for a whole file, while each kernel has its own.
        let is_foreign = instruction.isa() != self.isa;
        let reread = is_foreign.then(|| self.isa.decode_with(&instruction.bytes(), |_| {})).flatten();
        let instruction = reread.as_ref().unwrap_or(instruction);
        let mut registers = NumberedRegisters::new();
        let skeleton = instruction.skeleton(&mut registers).filter(|_| instruction.isa() == self.isa);
        let known = skeleton.and_then(|skeleton| self.templates.get(&skeleton).copied());
        let template = known.map(|it| it.text).unwrap_or_else(|| match skeleton {
            Some(_) => self.template_texts.line(instruction.with_blanks()),
            None => self.template_texts.line(instruction),
        });
        let text = texts.add(|out| fill(&self.template_texts[template], &registers, out));
        let gives_bytes_back = known.map(|it| it.gives_bytes_back).unwrap_or_else(|| {
            let gives_bytes_back = self.verify(instruction, &texts[text]);
            self.templates.extend(skeleton.map(|skeleton| (skeleton, Template { text: template, gives_bytes_back })));
            gives_bytes_back
        });
        let text = if gives_bytes_back { text } else { as_words(instruction, text, texts) };
        Spelled { text, is_instruction: gives_bytes_back }
    }

    fn verify(&mut self, instruction: &Instruction, line: &str) -> bool {
        if instruction.isa() == self.isa && self.gives_back(instruction, line) {
            return true;
        }
        let named = self.isa.with_halves().and_then(|isa| isa.decode_with(&instruction.bytes(), |_| {}));
        self.lacks_halves |= named.is_some_and(|named| self.gives_back(&named, &named.to_string()));
        false
    }

    fn gives_back(&mut self, instruction: &Instruction, line: &str) -> bool {
        parse_printed(instruction.isa(), instruction.spelling(), line, &mut self.tokens)
            .is_ok_and(|again| again.warning.is_none() && again.instruction == *instruction)
    }
}

fn fill(mut template: &str, registers: &[Register], out: &mut String) {
    for &register in registers {
        let Some(blank) = template.bytes().position(|byte| byte == BLANK) else { break };
        out.push_str(&template[..blank]);
        _ = Register { half: None, ..register }.print(out);
        template = &template[blank + 1..];
    }
    out.push_str(template);
}

/// A `.long`, under a comment with what it means.
fn as_words(instruction: &Instruction, meaning: Text, texts: &mut Texts) -> Text {
    let meaning = texts[meaning].trim().to_owned();
    texts.add(|out| {
        _ = write!(out, "  // {meaning}\n  .long");
        for (index, word) in instruction.words().enumerate() {
            _ = write!(out, "{} {word:#010x}", if index == 0 { "" } else { "," });
        }
        out.push('\n');
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::testing::{Setting, settings, subjects};

    /// The bytes of a line as an assembler reads it, mnemonic and all.
    fn assembled(isa: Isa, line: &str) -> Option<Vec<u8>> {
        let spelling = isa.spelling(line.split_whitespace().next()?.as_bytes()).ok()?;
        Some(parse_printed(isa, spelling, line, &mut Vec::new()).ok()?.instruction.bytes().to_vec())
    }

    /// Instructions of random rows and forms go through runs of flipped bits, many of which keep their skeletons.
    #[test]
    fn whatever_decodes_is_spelt_as_it_would_be_alone_and_gives_its_bytes_back() {
        let mut random = crate::isa::testing::random();
        let (mut shared, mut as_data) = (0, 0);
        for Setting { isa, processor, features } in settings() {
            let (mut spellings, mut texts) = (Spellings::new(isa), Texts::default());
            for subject in subjects(isa) {
                let valid = (random.u8(..16) == 0).then(|| assembled(isa, &subject.random_text(&mut random)));
                let Some(mut bytes) = valid.flatten() else { continue };
                for _ in 0..24 {
                    let mut flipped = bytes.clone();
                    flipped[random.usize(..bytes.len())] ^= 1 << random.u8(..8);
                    let Some(instruction) = isa.decode_with(&flipped, |_| {}) else { continue };
                    let templates = spellings.template_texts.len();
                    let spelled = spellings.of(&instruction, &mut texts);
                    let (line, context) =
                        (instruction.to_string(), format!("{flipped:02x?} on {processor} {features}"));
                    assert_eq!(spelled.is_instruction, spellings.gives_back(&instruction, &line), "{line}: {context}");
                    if spelled.is_instruction {
                        assert_eq!(texts[spelled.text].trim(), line, "{context}");
                        assert_eq!(assembled(isa, &line).as_deref(), Some(&*instruction.bytes()), "{line}: {context}");
                        bytes = flipped;
                    }
                    shared += usize::from(spellings.template_texts.len() == templates);
                    as_data += usize::from(!spelled.is_instruction);
                }
            }
        }
        assert!(shared > 2000 && as_data > 200, "{shared} shared, {as_data} as data");
    }
}
