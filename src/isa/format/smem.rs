//! Scalar memory access: SMRD on gfx6 and gfx7, and SMEM after them.

use super::Layout;
use super::cache::{self, Policy, policy};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::constant::LITERAL_CODE;
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::Problem;
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Accepts, Type};
use crate::isa::{Access, Class, File, Instruction, Isa, Modifier, Value, Written, feature};
use crate::spec::instruction_set::Generation;

pub struct Smem;

/// Where the offset comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offset {
    Immediate,
    Literal,
    Register,
    Both,
}

const SMRD_OFFSET: Field = bits(0, 8);
const SMRD_IS_IMMEDIATE: Field = bit(8);
const IS_IMMEDIATE: Field = bit(17);
const COUNT: Field = bits(6, 5);
const HAS_BOTH: Field = bit(14);
/// The register that is added to an immediate offset. From gfx10 on it is always there, and may be `null`.
const ADDED_REGISTER: Field = bits(57, 7);

fn cache_policy(isa: Isa) -> Policy {
    let hint = Policy::Hint { hint: bits(23, 2), scope: bits(21, 2), non_volatile: bit(20) };
    isa.pick([policy(0, 0, 0, 0), policy(16, 0, 0, 0), policy(16, 0, 14, 0), policy(14, 0, 13, 0), hint])
}

fn is_buffer(row: &Row) -> bool {
    row.sources[0] == types::S4
}

/// gfx12's prefetches name an offset, a register and a length, in that order.
fn is_prefetch(row: &Row) -> bool {
    row.has(Flags::LENGTH)
}

fn offset_kind(instruction: &Instruction) -> Offset {
    let (isa, bits) = (instruction.isa, &instruction.bits);
    match isa.generation {
        Generation::Gfx6 if bits.is_set(SMRD_IS_IMMEDIATE) => Offset::Immediate,
        Generation::Gfx6 if bits.get(SMRD_OFFSET) == u32::from(LITERAL_CODE) => Offset::Literal,
        Generation::Gfx6 => Offset::Register,
        Generation::Gfx8 if !bits.is_set(IS_IMMEDIATE) => Offset::Register,
        Generation::Gfx8 if bits.is_set(HAS_BOTH) && isa.has(feature::SIGNED_SCALAR_OFFSET) => Offset::Both,
        Generation::Gfx8 => Offset::Immediate,
        _ if bits.get(ADDED_REGISTER) == u32::from(File::Null.codes(isa).start) => Offset::Immediate,
        _ => Offset::Both,
    }
}

/// The field of an immediate offset, and whether it is signed.
fn immediate_offset(isa: Isa, row: &Row) -> (Field, bool) {
    if isa.generation == Generation::Gfx6 {
        return (SMRD_OFFSET, false);
    }
    let is_signed = isa.has(feature::SIGNED_SCALAR_OFFSET) && !is_buffer(row);
    (bits(32, isa.pick([0, 20, 20, 20, 23]) + u8::from(is_signed)), is_signed)
}

fn immediate_slot(isa: Isa, row: &Row) -> Slot {
    let (field, is_signed) = immediate_offset(isa, row);
    Slot::immediate(if is_signed { types::Offset } else { types::UImm16 }, field)
}

fn data_slot(isa: Isa, ty: Type) -> Slot {
    let field = if isa.generation == Generation::Gfx6 { bits(15, 7) } else { bits(6, 7) };
    match ty {
        types::Count if isa.generation >= Generation::Gfx12 => Slot::immediate(ty, COUNT),
        types::Count => Slot::immediate(ty, field),
        _ => Slot::scalar(ty.without(Accepts::M0 | Accepts::EXEC | Accepts::EXEC_HI), field),
    }
}

impl Layout for Smem {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (isa, row) = (instruction.isa, instruction.row);
        let [base, data, _] = row.sources;
        if data.exists() && !is_prefetch(row) {
            let returns = row.class == Class::Atomic && cache_policy(isa).returns(instruction);
            slots.push(data_slot(isa, data).accessed(if returns { Access::ReadWrite } else { Access::Read }));
        } else if row.result.exists() {
            slots.push(data_slot(isa, row.result).accessed(Access::Write));
        }
        if base.exists() {
            let ty = if is_buffer(row) { base.without(Accepts::NULL) } else { base };
            slots.push(Slot::aligned(ty, bits(isa.pick([9, 0, 0, 0, 0]), 6), 1));
        }
        if is_prefetch(row) {
            let length = Slot::immediate(data, COUNT);
            slots.extend([immediate_slot(isa, row), Slot::scalar(types::S1, ADDED_REGISTER), length]);
        } else if base.exists() {
            slots.push(match offset_kind(instruction) {
                Offset::Immediate => immediate_slot(isa, row).optional_if(true),
                Offset::Literal => Slot::immediate(types::UImm16, bits(32, 32)),
                Offset::Register if isa.generation == Generation::Gfx6 => Slot::scalar(types::S1, SMRD_OFFSET),
                Offset::Register => Slot::scalar(types::S1, bits(32, 7)),
                Offset::Both => Slot::scalar(types::S1, ADDED_REGISTER),
            });
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row) = (instruction.isa, instruction.row);
        if row.sources[0].exists() && !is_prefetch(row) && offset_kind(instruction) == Offset::Both {
            let (field, is_signed) = immediate_offset(isa, row);
            let printed = isa.pick([
                Printed::Always,
                Printed::Always,
                Printed::UnlessDefault,
                Printed::UnlessDefault,
                Printed::Always,
            ]);
            slots.add(Modifier::Offset, field).signed(is_signed).printed(printed);
        }
        if row.has(Flags::CACHED) {
            let can_scale = row.class == Class::Load && !is_buffer(row);
            slots.add_if(isa.has(feature::NON_VOLATILE_AND_SCALED) && can_scale, Modifier::ScaleOffset, bit(56));
            cache_policy(isa).add_to(instruction, slots);
        }
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        let (isa, row) = (instruction.isa, instruction.row);
        if !row.sources[0].exists() || is_prefetch(row) {
            return;
        }
        let immediate = match written.operands.get(row.types().count().min(2)).map(|operand| operand.value) {
            Some(Value::Register(_)) => None,
            Some(Value::Integer(offset)) => Some(offset),
            _ => Some(0),
        };
        let has_both = written.has(Modifier::Offset) && isa.has(feature::SIGNED_SCALAR_OFFSET);
        let bits = &mut instruction.bits;
        match (isa.generation, immediate) {
            (Generation::Gfx6, Some(256..)) if isa.has(feature::SCALAR_LITERAL_OFFSET) => {
                bits.set(SMRD_OFFSET, LITERAL_CODE.into());
            }
            (Generation::Gfx6, Some(_)) => bits.set(SMRD_IS_IMMEDIATE, 1),
            (Generation::Gfx8, Some(_)) => bits.set(IS_IMMEDIATE, 1),
            (Generation::Gfx8, None) if has_both => bits.set(IS_IMMEDIATE.then(14, 1), 0b11),
            (_, Some(_)) => bits.set(ADDED_REGISTER, File::Null.codes(isa).start.into()),
            (_, None) => {}
        }
    }

    fn check(&self, _: &Instruction, _: &Slots, written: &Written) -> Result<(), Problem> {
        cache::check_bypass(written)
    }

    fn extra_dwords(&self, instruction: &Instruction) -> u8 {
        (instruction.row.sources[0].exists() && offset_kind(instruction) == Offset::Literal).into()
    }
}
