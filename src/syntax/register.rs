//! The names of registers, and of the families of instructions.

use super::literal::small_decimal;
use crate::isa::{File, Register};

/// Whether a name is a register in an operand, such as `v7.l` or `vcc`, or starts one, as the `v` of `v[0:1]` does.
pub fn is_register(name: &[u8]) -> bool {
    let index = File::strip_letters(name).map(|(_, index)| index);
    let is_index =
        |index: &[u8]| index.is_empty() || small_decimal(index.trim_suffix(b".l").trim_suffix(b".h")).is_some();
    index.is_some_and(is_index) || Register::special(name).is_some()
}

/// What mnemonics have before their first underscore.
pub const FAMILIES: &[&str] =
    &["s", "v", "ds", "buffer", "tbuffer", "global", "flat", "scratch", "image", "lds", "tensor", "cluster", "dds"];

/// Whether a word in lower case starts as some AMDGPU instruction does.
pub fn is_mnemonic(word: &str) -> bool {
    match word.split_once('_') {
        Some((family, _)) => FAMILIES.contains(&family) || family.starts_with("bvh"),
        None => matches!(word, "exp" | "export"),
    }
}
