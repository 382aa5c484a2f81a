//! The instruction sets: one table, and the encoder, decoder and printer that follow from it.
//!
//! A [`Row`](row::Row) of the `table` gives a mnemonic its format, operand types and opcodes. Each file of `format`
//! turns a row into slots, which say where an operand or a modifier lies in the bits. The encoder fills the slots,
//! and the printer and the analyses read them, so no layout is stated twice.

mod bank;
mod bits;
mod caveat;
mod constant;
mod counting;
mod cure;
mod dataflow;
mod decode;
mod describe;
mod encode;
mod feature;
mod fit;
mod format;
mod instruction;
mod modifier;
mod operand;
mod part;
mod print;
mod refusal;
mod register;
mod row;
mod scalar;
mod semantics;
mod skeleton;
mod slot;
mod spelling;
pub mod symbolic;
mod table;
#[cfg(test)]
pub mod testing;
mod traits;
mod types;

pub use caveat::Caveat;
pub use counting::{BarrierStep, Counting};
pub use describe::{Description, FormDescription, Variant, describe, mnemonic, mnemonics};
pub use encode::{Fixup, FixupKind};
pub use fit::Fit;
pub use format::Unit;
pub use instruction::{Instruction, NamedRegister, Use};
pub use modifier::{Modifier, Notation};
pub use operand::{Literal, MAX_MODIFIERS, MAX_OPERANDS, Operand, Value, Written};
pub use part::Part;
pub use print::BLANK;
pub use refusal::{Culprit, Refusal};
pub use register::{File, Half, Register};
pub use row::Class;
pub use scalar::{Comparison, Scalar};
pub use semantics::Operation;
pub use skeleton::{NumberedRegisters, Skeleton};
pub use slot::Access;
pub use spelling::{Spelling, Unknown};
pub use traits::Registers;
pub use types::Data;

use crate::spec::instruction_set::{Generation, Sets};
use crate::spec::processor::Features;
use crate::spec::target::Target;

/// An instruction set, with the settings that change how its instructions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa {
    set: Sets,
    generation: Generation,
    wave64: bool,
    /// The halves of a VGPR may be named, as in `v1.h`.
    true16: bool,
    has_xnack_mask: bool,
    /// LLVM 22 would refuse the target, so where the two versions encode a line differently, LLVM 24 is followed.
    is_llvm24: bool,
}

impl Isa {
    pub fn new(target: &Target) -> Self {
        let set = target.processor.instructions;
        let is_llvm24 = target.spelling.is_new() || target.has(Features::LLVM24_ONLY);
        let named_halves = if is_llvm24 { feature::HALVES_BY_DEFAULT_IN_LLVM24 } else { feature::HALVES_BY_DEFAULT };
        Self {
            set,
            generation: Generation::of(set),
            wave64: !target.has(Features::WAVE32) || target.wave64 && target.has(Features::WAVE64),
            true16: feature::HALVES.contains(set) && target.true16.unwrap_or(named_halves.contains(set)),
            has_xnack_mask: feature::XNACK_MASK.contains(set) && target.has(Features::XNACK),
            is_llvm24,
        }
    }

    /// The same, for a kernel of the given wave size. Lane masks and matrices take more registers in wave64.
    pub fn with_wave64(self, wave64: bool) -> Self {
        Self { wave64, ..self }
    }

    /// The same, where the halves of VGPRs have names. `None` if they have already, or cannot.
    pub fn with_halves(self) -> Option<Self> {
        (!self.true16 && self.has(feature::HALVES)).then_some(Self { true16: true, ..self })
    }

    fn has(self, feature: Sets) -> bool {
        feature.intersects(self.set)
    }

    /// The entry for this generation, of one for each [`Generation`]. The last holds for all later ones too.
    fn pick<T: Copy, const N: usize>(self, by_generation: [T; N]) -> T {
        by_generation[(self.generation as usize).min(N - 1)]
    }

    /// The SGPRs that hold a bit for each lane.
    fn mask_dwords(self) -> u8 {
        if self.wave64 { 2 } else { 1 }
    }
}
