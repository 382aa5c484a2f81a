//! The rules that all forms of vector arithmetic share.

use arrayvec::ArrayVec;

use super::{Form, Format, dpp};
use crate::isa::refusal::{Problem, Reason, require};
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Coding, Halves, Slot, Slots};
use crate::isa::types::{self, Accepts, Type};
use crate::isa::{Access, Class, Culprit, File, Instruction, Modifier, Register, Written, feature};

/// The type of a source, which may be `lds_direct` only if it is the first.
#[inline(always)]
pub fn source_type(instruction: &Instruction, ty: Type, index: usize) -> Type {
    let takes_lds = index == 0 && !instruction.row.has(Flags::REVERSED) && instruction.isa.has(feature::LDS_DIRECT);
    if takes_lds { ty } else { ty.without(Accepts::LDS_DIRECT) }
}

/// The type of a result in an SGPR that is no lane mask.
pub fn scalar_result(row: &Row) -> Type {
    row.result.without(if row.class == Class::ReadLane { Accepts::M0 } else { Accepts::EXEC | Accepts::EXEC_HI })
}

/// A 16-bit operand is half of a VGPR where the processor works so.
#[inline(always)]
pub fn with_halves(instruction: &Instruction, slot: Slot, halves: Halves) -> Slot {
    let is_half = slot.ty.data.is_16_bit() && slot.ty.takes(Accepts::VGPR) && instruction.isa.has(feature::HALVES);
    if is_half { Slot { halves, ..slot } } else { slot }
}

pub fn check(instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
    if instruction.isa.has(feature::HALVES) {
        check_halves(instruction, slots, written)?;
    }
    dpp::check(instruction, written)?;
    check_constant_bus(instruction, slots, written)
}

/// Either all VGPRs of 16-bit operands are named by their halves, or none is.
fn check_halves(instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
    let first_half = written.operands.iter().position(|it| it.register().is_some_and(|it| it.half.is_some()));
    // LLVM takes halves in a short comparison whatever the settings.
    if let Some(index) = first_half
        && !instruction.isa.true16
        && instruction.form != Form::of(Format::Vopc)
    {
        return Err(Reason::NoHalves.at(Culprit::Operand(index)));
    }
    let is_bare = |index: &usize| {
        let register = written.operands[*index].register();
        slots[*index].halves != Halves::Whole && register.is_some_and(|it| it.file == File::Vgpr && it.half.is_none())
    };
    let Some(bare) = (0..slots.len()).find(is_bare) else { return Ok(()) };
    let row = instruction.row;
    let needs_halves = row.has(Flags::HALVES_ONLY) || written.has(Modifier::OpSel) && !row.has(Flags::OP_SEL);
    require(first_half.is_none() && !needs_halves, Culprit::Operand(bare), "this 16-bit operand needs `.l` or `.h`")
}

/// One bus brings SGPRs and literals to the vector unit. A value that is read twice takes it once.
fn check_constant_bus(instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
    let (isa, row) = (instruction.isa, instruction.row);
    let limit = if isa.has(feature::WIDE_CONSTANT_BUS) && !row.has(Flags::ONE_SCALAR) { 2 } else { 1 };
    let mut registers = ArrayVec::<Register, 4>::new();
    registers.extend(unnamed_scalar(instruction));
    let mut literal_widths = 0u8;
    for (index, (slot, operand)) in slots.iter().zip(&written.operands).enumerate() {
        match operand.register() {
            _ if slot.access != Access::Read || slot.coding == Coding::Vcc => continue,
            Some(register) if !operand.is_scalar_register() || register.file == File::Null => continue,
            Some(register) if register.file == File::M0 && index == 2 && row.class == Class::WriteLane => continue,
            Some(register) if registers.contains(&register) => continue,
            Some(register) => registers.push(register),
            None if instruction.literal_dwords(slot) == 0 => continue,
            None => literal_widths |= 1 << u8::from(slot.ty.data.is_64_bit()),
        }
        if registers.len() + literal_widths.count_ones() as usize > limit {
            return Err(Reason::ConstantBus { limit }.at(Culprit::Operand(index)));
        }
    }
    Ok(())
}

/// The scalar register that takes the bus though no field holds it.
fn unnamed_scalar(instruction: &Instruction) -> Option<Register> {
    let is_short = matches!(instruction.form.format, Format::Vop2 | Format::Vopd);
    let reads_vcc = |row: &Row| row.has(Flags::READS_VCC) || is_short && row.sources[2] == types::Mask;
    if reads_vcc(instruction.row) || instruction.second.is_some_and(reads_vcc) {
        Some(Register::new(File::Vcc, 0, 2))
    } else {
        instruction.row.has(Flags::READS_M0).then_some(Register::new(File::M0, 0, 1))
    }
}
