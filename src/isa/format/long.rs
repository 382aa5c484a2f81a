//! The long form of vector arithmetic: VOP3, and VINTERP, which keeps its operands in the same places.

use super::{Format, Layout, dpp, valu};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::Problem;
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Bit, Halves, Slot, Slots};
use crate::isa::types::{self, Accepts, Type};
use crate::isa::{Access, Class, File, Instruction, Isa, Modifier, Written, feature};
use crate::spec::instruction_set::Generation;

pub struct Long;

pub const RESULT: Field = bits(0, 8);
pub const SOURCES: [Field; 3] = [bits(32, 9), bits(41, 9), bits(50, 9)];
/// The first of three bits, one for each source.
pub const NEG: u8 = 61;
pub const ABS: u8 = 8;
pub const OP_SEL: u8 = 11;
pub const CLAMP: Field = bit(15);
const RESULT_OP_SEL: u8 = 14;

/// A source of any long format, without `neg` and `abs`.
#[inline(always)]
pub fn source(instruction: &Instruction, ty: Type, index: usize) -> Slot {
    let (isa, is_dpp) = (instruction.isa, instruction.form.is_dpp());
    let mut ty = valu::source_type(instruction, ty, index).without(Accepts::SIGN);
    if is_dpp || !isa.has(feature::LONG_LITERAL) {
        ty = ty.without(Accepts::LITERAL);
    }
    match index {
        0 if is_dpp => Slot::vector(ty, dpp::source(instruction)),
        1 if is_dpp && (!isa.has(feature::DPP_SCALAR_SOURCE) || instruction.row.has(Flags::MIX)) => {
            Slot::source(ty.only(Accepts::VGPR), SOURCES[1])
        }
        _ => Slot::source(ty, SOURCES[index]),
    }
}

pub fn with_signs(slot: Slot, index: usize) -> Slot {
    Slot { neg: Bit::at(NEG + index as u8), abs: Bit::at(ABS + index as u8), ..slot }
}

/// The code in a source's field that has no use, if that is not left clear.
pub fn unused_source(isa: Isa) -> Option<u32> {
    (isa.is_llvm24 && isa.has(feature::ZEROED_SOURCES)).then_some(0x80)
}

/// Of the forms with DPP, LLVM 24 fills only those of `v_cmpx`.
pub fn fill_unused_sources(instruction: &mut Instruction) {
    let is_filled = !instruction.form.is_dpp() || instruction.row.has(Flags::WRITES_EXEC);
    let Some(code) = unused_source(instruction.isa).filter(|_| is_filled) else { return };
    for &field in &SOURCES[instruction.row.source_types().count()..] {
        instruction.bits.set(field, code);
    }
}

#[inline(always)]
fn result(instruction: &Instruction) -> Slot {
    let row = instruction.row;
    let slot = match row.result {
        types::Mask => Slot::scalar(Slot::mask_type(instruction.isa), RESULT),
        types::S1 => Slot::scalar(valu::scalar_result(row), RESULT),
        ty => valu::with_halves(instruction, Slot::vector(ty, RESULT), Halves::Select(Bit::at(RESULT_OP_SEL))),
    };
    slot.accessed(row.result_access())
}

/// LLVM 24 lets the `v_s_` instructions read a whole VGPR too.
fn pseudo_scalar_source(isa: Isa, ty: Type) -> Type {
    match ty {
        types::ScalarF16 if isa.has(feature::LITERAL_SCALAR_F16) => ty.with(Accepts::VGPR).without(Accepts::INLINE),
        _ => ty.with(Accepts::VGPR),
    }
}

fn signed_source(instruction: &Instruction, ty: Type, index: usize) -> Slot {
    let (isa, row) = (instruction.isa, instruction.row);
    let is_pseudo_scalar = matches!(ty, types::ScalarF16 | types::ScalarF32);
    let ty = if is_pseudo_scalar && isa.is_llvm24 { pseudo_scalar_source(isa, ty) } else { ty };
    let mut slot = source(instruction, ty, index).accessed(row.source_access(index));
    if ty.takes(Accepts::SIGN) {
        slot = with_signs(slot, index);
    }
    // A carry, or the wait of an interpolation, takes the bits of `abs`.
    if row.has(Flags::CARRY_OUT) || row.format == Format::Vinterp {
        slot.abs = Bit::NONE;
    }
    match row.has(Flags::SOURCE_BYTE) || is_pseudo_scalar {
        true => slot,
        false => valu::with_halves(instruction, slot, Halves::Select(Bit::at(OP_SEL + index as u8))),
    }
}

/// Whether `op_sel` has an item for a third source that is the result once more, and has no bit of its own.
pub fn is_third_source_result(row: &Row) -> bool {
    row.format == Format::Vop2 && row.has(Flags::READS_RESULT)
}

fn add_op_sel(instruction: &Instruction, slots: &mut ModifierSlots) {
    let row = instruction.row;
    let names_halves = instruction.isa.true16 && row.types().any(|ty| ty.data.is_16_bit() && ty.takes(Accepts::VGPR));
    if !row.has(Flags::OP_SEL) && !names_halves || row.class == Class::Select {
        return;
    }
    let sources = bits(OP_SEL, row.source_types().count() as u8);
    let (field, used) = match row.class {
        Class::Compare => (sources, u8::MAX),
        Class::Permute => (bits(OP_SEL, 4), 0b0011),
        Class::Dot => (bits(OP_SEL, 4), 0b1100),
        _ if row.has(Flags::BYTE_OP_SEL) || is_third_source_result(row) => (bits(OP_SEL, 4), u8::MAX),
        _ if row.has(Flags::SOURCE_BYTE) => (sources.then(RESULT_OP_SEL, 1), 0b10),
        _ if row.has(Flags::RESULT_BYTE) => (sources.then(RESULT_OP_SEL, 1), 0b011),
        _ => (sources.then(RESULT_OP_SEL, 1), u8::MAX),
    };
    let ignored = match row.sources[1] {
        types::Attribute => 0b10,
        types::F16Splat => 0b111,
        _ if is_third_source_result(row) => 0b100,
        _ => 0,
    };
    slots.add(Modifier::OpSel, field).used(used).ignored(ignored);
}

fn add_clamp(instruction: &Instruction, slots: &mut ModifierSlots) {
    let (isa, row) = (instruction.isa, instruction.row);
    let is_possible = isa.has(feature::INTEGER_CLAMP) || row.result.data.is_float();
    match isa.generation {
        _ if !(row.has(Flags::CLAMP) && is_possible || row.format == Format::Vinterp) => {}
        Generation::Gfx6 if row.has(Flags::CARRY_OUT) => slots.add_ignored(Modifier::Clamp),
        generation => slots.add_if(true, Modifier::Clamp, if generation == Generation::Gfx6 { bit(11) } else { CLAMP }),
    }
}

impl Layout for Long {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (mask, row) = (Slot::mask_type(instruction.isa), instruction.row);
        if row.result.exists() {
            slots.push(result(instruction));
        }
        if row.has(Flags::CARRY_OUT) {
            slots.push(Slot::scalar(mask, bits(8, 7)).accessed(Access::Write));
        }
        // An attribute takes the first source's field, and that source moves to the second.
        let has_attribute = row.sources[1] == types::Attribute;
        for (index, ty) in row.source_types().enumerate() {
            slots.push(match ty {
                types::Mask => Slot::source(mask, SOURCES[index]),
                types::Attribute => Slot::immediate(ty, bits(38, 2).then(32, 6)),
                types::Parameter => Slot::immediate(ty, SOURCES[1]),
                _ if has_attribute && index == 0 => signed_source(instruction, ty, 1),
                _ => signed_source(instruction, ty, index),
            });
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let row = instruction.row;
        if row.class == Class::Interpolate {
            slots.add_if(row.has(Flags::HIGH), Modifier::High, bit(40));
            add_clamp(instruction, slots);
            add_op_sel(instruction, slots);
        } else {
            slots.add_if(row.has(Flags::BITOP3), Modifier::Bitop3, bits(61, 3).then(8, 3).then(59, 2));
            slots.add_if(row.has(Flags::SCALE_SEL), Modifier::ScaleSel, bits(11, 4));
            add_op_sel(instruction, slots);
            slots.add_if(row.has(Flags::SOURCE_BYTE), Modifier::ByteSel, bit(12).then(11, 1));
            slots.add_if(row.has(Flags::RESULT_BYTE), Modifier::ByteSel, bits(13, 2));
            add_clamp(instruction, slots);
        }
        slots.add_if(row.has(Flags::OMOD), Modifier::Omod, bits(59, 2));
        slots.add_if(row.has(Flags::LANE_FLAGS), Modifier::BoundCtrl, bit(12));
        slots.add_if(row.has(Flags::LANE_FLAGS), Modifier::FetchInactive, bit(11));
        if row.format == Format::Vinterp {
            slots.add(Modifier::WaitExp, bits(8, 3)).printed(Printed::Always);
        }
        dpp::modifiers(instruction, slots);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        dpp::prepare(instruction, written);
        fill_unused_sources(instruction);
        if instruction.row.format == Format::Vopc && !instruction.row.result.exists() {
            instruction.bits.set(RESULT, File::Exec.codes(instruction.isa).start.into());
        }
    }

    fn check(&self, instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
        valu::check(instruction, slots, written)
    }
}
