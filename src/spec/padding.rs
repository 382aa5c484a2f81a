//! What follows the last instruction of a code object, so that the prefetcher reads only mapped memory.

use super::processor::{Features, Processor};

/// `s_nop 0`
pub const NO_OPERATION: u32 = 0xbf80_0000;
/// `s_code_end`
const CODE_END: u32 = 0xbf9f_0000;

/// The code is filled with `word` to the end of its cache line, and for some more lines.
pub struct CodeEnd {
    pub word: u32,
    pub cache_line: usize,
    pub lines: usize,
}

/// The padding that clang gives. `None` for a processor that needs none.
pub fn code_end(processor: &Processor) -> Option<CodeEnd> {
    match processor.version {
        _ if processor.has(Features::UNIFIED_AGPRS) => Some(CodeEnd { word: NO_OPERATION, cache_line: 64, lines: 16 }),
        [10, ..] => Some(CodeEnd { word: CODE_END, cache_line: 64, lines: 3 }),
        [(11..), ..] => Some(CodeEnd { word: CODE_END, cache_line: 128, lines: 3 }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::Isa;

    #[test]
    fn the_words_are_those_of_the_instruction_table() {
        for processor in Processor::all() {
            let isa = Isa::new(&processor.name.parse().unwrap());
            let mnemonic = |word: u32| isa.decode_with(&word.to_le_bytes(), |_| {}).unwrap().mnemonic();
            assert_eq!(mnemonic(NO_OPERATION), "s_nop");
            assert!(code_end(processor).is_none_or(|end| ["s_nop", "s_code_end"].contains(&mnemonic(end.word))));
        }
    }
}
