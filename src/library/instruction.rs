//! Instructions by themselves, outside any kernel.

use std::fmt;

use super::{Findings, assemble};
use crate::diagnostic::Fault;
use crate::isa::{self, Isa};
use crate::options::Options;
use crate::source::Memory;
use crate::spec::target::Target;

/// A decoded instruction. It prints as source.
#[derive(Clone, Copy)]
pub struct Instruction(isa::Instruction);

/// The bytes are cut short, or start no instruction of the target.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these bytes do not start with a whole instruction of {}", target.processor.name)]
#[non_exhaustive]
pub struct DecodeError {
    /// What they were decoded for.
    pub target: Target,
}

impl Instruction {
    /// Its name, without a suffix such as `_e64`.
    pub fn mnemonic(&self) -> &'static str {
        self.0.mnemonic()
    }

    /// Its length in bytes, with any literal.
    pub fn size(&self) -> usize {
        self.0.size()
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Debug for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Instruction({self})")
    }
}

/// The machine code of an instruction, or of several lines of them with their labels.
///
/// Nobody would see a warning, so an operand whose bits would not say what its text says is an error.
///
/// ```
/// let target = "gfx900".parse()?;
/// let code = amdhsa::encode("v_mov_b32 v0, 1.0", target)?;
/// assert_eq!(code, 0x7e00_02f2u32.to_le_bytes());
/// assert_eq!(amdhsa::decode(&code, target)?.to_string(), "v_mov_b32_e32 v0, 1.0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn encode(text: &str, target: Target) -> Result<Vec<u8>, Findings> {
    let mut options = Options { target: Some(target), ..Options::default() };
    options.levels.deny_warnings();
    let mut analysis = assemble::read("<instruction>".into(), text.into(), &options, &Memory::default()).analysis;
    let mut code = Vec::new();
    for section in analysis.module.iter().filter_map(|module| module.image()).flat_map(|image| &image.sections) {
        if let Some(relocation) = section.relocations.first() {
            let error = Fault::Relocation.at(relocation.span, "only a linker knows this value");
            analysis.diagnostics.push(error.help("write a number, or assemble the whole kernel"));
        }
        if section.name == b".text" {
            code.clone_from(&section.bytes);
        } else if section.size() > 0 {
            let error = Fault::MisplacedDirective.at(Default::default(), "only `.text` can be encoded by itself");
            analysis.diagnostics.push(error.help("assemble the whole kernel"));
        }
    }
    Findings::of([&analysis]).into_result().map(|_| code)
}

/// The instruction that `code` starts with.
pub fn decode(code: &[u8], target: Target) -> Result<Instruction, DecodeError> {
    Isa::new(&target).decode_with(code, |_| {}).map(Instruction).ok_or(DecodeError { target })
}
