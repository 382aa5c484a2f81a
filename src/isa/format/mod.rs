//! The formats of machine code. Each file lays out the operands and modifiers of some, for every generation.

mod buffer;
mod cache;
mod dpp;
mod ds;
mod dual;
mod export;
mod flat;
mod form;
mod header;
mod image;
mod interpolation;
mod long;
mod mfma;
mod packed;
mod scalar;
mod short;
mod smem;
mod valu;

pub use dual::operand_count;
#[cfg(test)]
pub use dual::second_opcode;
pub use form::{Extension, Form, Suffix};
pub use header::Format;
pub use long::is_third_source_result;
pub use packed::packed_selects;

use super::modifier::ModifierSlots;
use super::refusal::Problem;
use super::row::{Flags, Row};
use super::slot::Slots;
use super::{Access, Caveat, Class, File, Instruction, Written};

/// The part of the processor that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Scalar,
    ScalarMemory,
    Vector,
    Lds,
    Flat,
    Global,
    Scratch,
    Buffer,
    Image,
    Export,
}

/// Where a format keeps things. Both may depend on bits that are already set, as an address's width does on `offen`.
pub trait Layout {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots);

    fn modifiers(&self, _: &Instruction, _: &mut ModifierSlots) {}

    /// Sets the bits that no slot has: those that are fixed, and those that say which kinds of operands follow.
    fn prepare(&self, _: &mut Instruction, _: &Written) {}

    /// Sets the bits that overrule what is written.
    fn finish(&self, _: &mut Instruction, _: &Written) {}

    /// Checks the rules that span several slots. There is a slot for each written operand.
    fn check(&self, _: &Instruction, _: &Slots, _: &Written) -> Result<(), Problem> {
        Ok(())
    }

    /// What LLVM lets through though it is probably wrong. There is a slot for each written operand.
    fn caveat(&self, _: &Instruction, _: &Slots, _: &Written) -> Option<Caveat> {
        None
    }

    /// The dwords between the form's own and a literal.
    fn extra_dwords(&self, _: &Instruction) -> u8 {
        0
    }

    /// A register that it reads because of its format or its modifiers, without naming it.
    fn implicit_read(&self, _: &Instruction) -> Option<File> {
        None
    }

    /// How modifiers change the operands, for someone whose operands do not fit.
    fn advice(&self, _: &Instruction) -> Option<&'static str> {
        None
    }
}

impl Instruction {
    pub(super) fn layout(&self) -> &'static dyn Layout {
        use Format::*;
        match self.form.format {
            Sop1 | Sop2 | Sopc | Sopk | Sopp => &scalar::Scalar,
            Smem => &smem::Smem,
            Vop1 | Vop2 | Vopc => &short::Short,
            Vop3 | Vinterp => &long::Long,
            Vop3p | Scaled if matches!(self.row.class, Class::Mfma | Class::SparseMfma) => &mfma::Mfma,
            Vop3p | Scaled => &packed::Packed,
            Vopd | Vopd3 => &dual::Dual,
            Vintrp | Ldsdir => &interpolation::Interpolation,
            Ds => &ds::Ds,
            Flat | Global | Scratch => &flat::Flat,
            Mubuf | Mtbuf => &buffer::Buffer,
            Mimg | Vimage | Vsample => &image::Image,
            Exp => &export::Export,
        }
    }
}

impl Format {
    pub fn unit(self) -> Unit {
        use Format::*;
        match self {
            Sop1 | Sop2 | Sopc | Sopk | Sopp => Unit::Scalar,
            Smem => Unit::ScalarMemory,
            Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Scaled | Vopd | Vopd3 | Vintrp | Vinterp => Unit::Vector,
            Ds | Ldsdir => Unit::Lds,
            Flat => Unit::Flat,
            Global => Unit::Global,
            Scratch => Unit::Scratch,
            Mubuf | Mtbuf => Unit::Buffer,
            Mimg | Vimage | Vsample => Unit::Image,
            Exp => Unit::Export,
        }
    }
}

impl Row {
    fn result_access(&self) -> Access {
        if self.has(Flags::READS_RESULT) { Access::ReadWrite } else { Access::Write }
    }

    fn source_access(&self, index: usize) -> Access {
        if index == 0 && self.has(Flags::WRITES_SOURCE) { Access::ReadWrite } else { Access::Read }
    }
}
