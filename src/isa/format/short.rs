//! The short forms of vector arithmetic: VOP1, VOP2 and VOPC, plain or with SDWA or DPP.

use super::{Extension, Format, Layout, dpp, valu};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed, SELECT_DWORD, UNUSED_PRESERVE};
use crate::isa::refusal::{Problem, require};
use crate::isa::row::Flags;
use crate::isa::slot::{Bit, Coding, Halves, Slot, Slots};
use crate::isa::types::{self, Accepts, Type};
use crate::isa::{Access, Caveat, Culprit, Data, Instruction, Modifier, Written, feature};

pub struct Short;

const RESULT: Field = bits(17, 8);
const SECOND_SOURCE: Field = bits(9, 8);
const DST_SEL: Field = bits(40, 3);

/// The lane mask or the carry, which is always VCC.
#[inline(always)]
fn vcc(instruction: &Instruction) -> Slot {
    let (isa, row) = (instruction.isa, instruction.row);
    let takes_carry = row.sources.contains(&types::Mask);
    let is_optional = match instruction.form.extension {
        _ if isa.has(feature::OPTIONAL_VCC) => true,
        None => !row.has(Flags::CARRY_OUT) || !takes_carry && isa.has(feature::OPTIONAL_CARRY),
        Some(_) => false,
    };
    Slot::vcc(isa).optional_if(is_optional)
}

#[inline(always)]
fn result(instruction: &Instruction) -> Slot {
    let (isa, row) = (instruction.isa, instruction.row);
    let slot = match row.result {
        types::Mask if instruction.form.is_sdwa() && isa.has(feature::SCALAR_SDWA) => {
            Slot::new(Slot::mask_type(isa), Coding::SdwaMask, bits(40, 8))
        }
        types::Mask => vcc(instruction),
        types::S1 => Slot::scalar(valu::scalar_result(row), RESULT),
        ty => valu::with_halves(instruction, Slot::vector(ty, RESULT), Halves::InIndex),
    };
    slot.accessed(row.result_access())
}

#[inline(always)]
fn source(instruction: &Instruction, ty: Type, index: usize) -> Slot {
    let ty = valu::source_type(instruction, ty, index);
    let slot = match (instruction.form.extension, index) {
        (Some(Extension::Sdwa), _) => sdwa_source(instruction, ty, index),
        (None, 0) => Slot::source(ty, instruction.form.first_source()),
        (_, 0) => Slot::vector(ty, dpp::source(instruction)),
        _ if ty == types::Lane => Slot::scalar_source(ty, SECOND_SOURCE),
        _ => Slot::vector(ty, SECOND_SOURCE),
    };
    let signed = match instruction.form.extension {
        Some(Extension::Dpp16) if ty.takes(Accepts::SIGN) => {
            // Where DPP can be wide, LLVM takes a pair for any float.
            let spare = u8::from(instruction.isa.has(feature::WIDE_DPP) && ty.dwords == 1);
            Slot { spare, ..with_signs(slot, 52 + 2 * index as u8) }
        }
        _ => slot,
    };
    valu::with_halves(instruction, signed.accessed(instruction.row.source_access(index)), Halves::InIndex)
}

fn with_signs(slot: Slot, neg: u8) -> Slot {
    Slot { neg: Bit::at(neg), abs: Bit::at(neg + 1), ..slot }
}

fn sdwa_source(instruction: &Instruction, ty: Type, index: usize) -> Slot {
    let (field, selects) = if index == 0 { (bits(32, 8), 48) } else { (SECOND_SOURCE, 56) };
    let slot = match instruction.isa.has(feature::SCALAR_SDWA) {
        true => Slot::new(ty.without(Accepts::LITERAL | Accepts::LDS_DIRECT), Coding::Sdwa, field.then(selects + 7, 1)),
        false => Slot::vector(ty, field),
    };
    match ty.takes(Accepts::SIGN) {
        true if ty.data == Data::F16Splat => Slot { sext: Bit::IGNORED, ..with_signs(slot, selects + 4) },
        true => with_signs(slot, selects + 4),
        false => Slot { sext: Bit::at(selects + 3), ..slot },
    }
}

fn sdwa_modifiers(instruction: &Instruction, slots: &mut ModifierSlots) {
    let (is_scalar, row) = (instruction.isa.has(feature::SCALAR_SDWA), instruction.row);
    let is_compare = row.format == Format::Vopc;
    if !row.sources[0].exists() {
        return;
    }
    slots.add_if(!is_compare || !is_scalar, Modifier::Clamp, bit(45));
    slots.add_if(is_scalar && row.result.data.is_float(), Modifier::Omod, bits(46, 2));
    if !is_compare && !row.has(Flags::NO_DST_SEL) {
        slots.add(Modifier::DstSel, DST_SEL).default(SELECT_DWORD).printed(Printed::Always);
        slots.add(Modifier::DstUnused, bits(43, 2)).default(UNUSED_PRESERVE).printed(Printed::Always);
    }
    slots.add(Modifier::Src0Sel, bits(48, 3)).default(SELECT_DWORD).printed(Printed::Always);
    if row.sources[1].exists() {
        slots.add(Modifier::Src1Sel, bits(56, 3)).default(SELECT_DWORD).printed(Printed::Always);
    }
}

impl Layout for Short {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let row = instruction.row;
        if row.result.exists() {
            slots.push(result(instruction));
        }
        if row.has(Flags::CARRY_OUT) {
            slots.push(vcc(instruction).accessed(Access::Write));
        }
        let mut index = 0;
        for ty in row.source_types() {
            if ty == types::Mask {
                slots.push(vcc(instruction));
            } else if ty.is_literal() {
                slots.push(Slot::literal(ty));
            } else {
                slots.push(source(instruction, ty, index));
                index += 1;
            }
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        match instruction.form.extension {
            Some(Extension::Sdwa) => sdwa_modifiers(instruction, slots),
            Some(_) => dpp::modifiers(instruction, slots),
            None => {}
        }
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        dpp::prepare(instruction, written);
        if instruction.form.is_sdwa() && instruction.row.has(Flags::NO_DST_SEL) {
            instruction.bits.set(DST_SEL, SELECT_DWORD);
        }
    }

    fn caveat(&self, _: &Instruction, slots: &Slots, written: &Written) -> Option<Caveat> {
        let mut pairs = slots.iter().zip(&written.operands);
        let is_too_wide = pairs.any(|(slot, it)| slot.spare > 0 && it.register().is_some_and(|it| it.count > 1));
        is_too_wide.then_some(Caveat::IgnoredRegister)
    }

    fn check(&self, instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
        if let Some(index) = written.position(Modifier::DstSel)
            && instruction.row.has(Flags::READS_RESULT)
            && instruction.row.sources[0] != types::F16Splat
        {
            let is_whole = written.value(Modifier::DstSel) == i64::from(SELECT_DWORD);
            require(is_whole, Culprit::Modifier(index), "an accumulator must be a whole `DWORD`")?;
        }
        valu::check(instruction, slots, written)
    }
}
