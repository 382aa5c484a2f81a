//! Access by address: flat, global and scratch.

use super::cache::{self, Policy, VECTOR_HINT, policy};
use super::{Format, Layout};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::ModifierSlots;
use crate::isa::refusal::{Problem, require};
use crate::isa::row::Flags;
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Accepts};
use crate::isa::{Access, Caveat, Class, Culprit, File, Instruction, Isa, Modifier, Value, Written, feature};
use crate::spec::instruction_set::Generation;

pub struct Flat;

struct Fields {
    result: Field,
    address: Field,
    data: Field,
    base: Field,
    offset: (u8, u8),
    /// Whether a scratch address has a VGPR, where that does not follow from the base.
    has_address: Field,
    cache: Policy,
}

const GFX8: Fields = Fields {
    result: bits(56, 8),
    address: bits(32, 8),
    data: bits(40, 8),
    base: bits(48, 7),
    offset: (0, 13),
    has_address: bit(13),
    cache: policy(16, 17, 0, 25),
};
const GFX10: Fields = Fields { offset: (0, 12), has_address: Field::NONE, cache: policy(16, 17, 12, 0), ..GFX8 };
const GFX11: Fields = Fields { has_address: bit(55), cache: policy(14, 15, 13, 0), ..GFX8 };
const GFX12: Fields = Fields {
    result: bits(32, 8),
    address: bits(64, 8),
    data: bits(55, 8),
    base: bits(0, 7),
    offset: (72, 24),
    has_address: bit(49),
    cache: VECTOR_HINT,
};
const LDS: Field = bit(13);
const AGPR: u8 = 55;
/// As a base it means `off` on gfx9, and on gfx10 that a scratch address has no register at all.
const NO_REGISTER: u32 = 0x7f;

fn fields(isa: Isa) -> &'static Fields {
    isa.pick([&GFX8, &GFX8, &GFX10, &GFX11, &GFX12])
}

/// The code of a base that is `off`.
fn no_base(instruction: &Instruction) -> u32 {
    match File::Null.codes(instruction.isa).next() {
        Some(null) => null.into(),
        None if instruction.row.format == Format::Flat => 0,
        None => NO_REGISTER,
    }
}

fn has_base(instruction: &Instruction) -> bool {
    let base = instruction.bits.get(fields(instruction.isa).base);
    let is_possible = instruction.row.format != Format::Flat || instruction.isa.has(feature::FLAT_SCALAR_BASE);
    is_possible && base != no_base(instruction) && base != NO_REGISTER
}

fn has_address(instruction: &Instruction) -> bool {
    let (isa, fields) = (instruction.isa, fields(instruction.isa));
    match instruction.row.format {
        Format::Scratch if isa.has(feature::SCRATCH_ADDRESS_SUM) => instruction.bits.is_set(fields.has_address),
        Format::Scratch => instruction.bits.get(fields.base) == no_base(instruction),
        _ => instruction.row.sources[0] == types::Address,
    }
}

fn loads_into_lds(instruction: &Instruction) -> bool {
    let row = instruction.row;
    row.has(Flags::TO_LDS) || row.has(Flags::LDS_OPTION) && instruction.bits.is_set(LDS)
}

/// LLVM lets `exec` be the base of some accesses, and not of others.
fn takes_exec(instruction: &Instruction) -> bool {
    let row = instruction.row;
    let is_flat_atomic = row.format == Format::Flat && row.class == Class::Atomic;
    is_flat_atomic || row.class == Class::Prefetch || row.has(Flags::ASYNC) || loads_into_lds(instruction)
}

/// How the register in the result's field is used, if there is one. An asynchronous load has its LDS address there.
fn result_access(instruction: &Instruction) -> Option<Access> {
    let row = instruction.row;
    match row.class {
        _ if !row.result.exists() => None,
        Class::Atomic => fields(instruction.isa).cache.returns(instruction).then_some(Access::Write),
        _ if row.has(Flags::TO_LDS) => Some(Access::Read),
        _ => (!loads_into_lds(instruction)).then(|| row.result_access()),
    }
}

impl Layout for Flat {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction.isa));
        let [address, data, _] = row.sources;
        let (is_scratch, has_base) = (row.format == Format::Scratch, has_base(instruction));
        if let Some(access) = result_access(instruction) {
            let ty = if row.has(Flags::UNALIGNED) { row.result.with(Accepts::UNALIGNED) } else { row.result };
            let is_optional = row.class == Class::Atomic && isa.has(feature::TEMPORAL_HINTS);
            slots.push(Slot::vector(ty, fields.result).data(isa, AGPR).accessed(access).optional_if(is_optional));
        }
        if address == types::Address {
            let ty = address.sized(if is_scratch || has_base { 1 } else { 2 });
            slots.push(if has_address(instruction) { Slot::vector(ty, fields.address) } else { Slot::OFF });
        }
        if data.exists() {
            slots.push(Slot::vector(data, fields.data).data(isa, AGPR));
        }
        let base = match is_scratch {
            true if isa.has(feature::SCRATCH_ADDRESS_SUM) => types::S1.without(Accepts::EXEC_HI),
            true => types::S1.without(Accepts::EXEC_HI | Accepts::NULL),
            false if address == types::Base => types::S2,
            false if takes_exec(instruction) => types::S2.without(Accepts::NULL),
            false => types::S2.without(Accepts::EXEC | Accepts::NULL),
        };
        if has_base && address.exists() {
            slots.push(Slot::scalar(base, fields.base));
        } else if row.format != Format::Flat && address.exists() {
            slots.push(Slot { ty: base.with(Accepts::OFF), ..Slot::OFF });
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction.isa));
        if row.sources[0].exists() {
            let (start, width) = fields.offset;
            let is_signed = row.format != Format::Flat || isa.has(feature::NEGATIVE_FLAT_OFFSETS);
            let width = if isa.has(feature::FLAT_OFFSETS) { width - u8::from(!is_signed) } else { 0 };
            slots.add(Modifier::Offset, bits(start, width)).signed(is_signed);
        }
        let can_scale = has_address(instruction) && (has_base(instruction) || row.format == Format::Scratch);
        slots.add_if(isa.has(feature::NON_VOLATILE_AND_SCALED) && can_scale, Modifier::ScaleOffset, bit(48));
        fields.cache.add_to(instruction, slots);
        slots.add_if(row.has(Flags::LDS_OPTION), Modifier::Lds, LDS);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        let (isa, fields) = (instruction.isa, fields(instruction.isa));
        let (last, others) = written.operands.split_last().unzip();
        let is_based = last.is_some_and(|base| base.is_scalar_register());
        let has_address = others.unwrap_or_default().iter().all(|operand| operand.value != Value::Off);
        let is_scratch = instruction.row.format == Format::Scratch;
        if is_scratch && isa.has(feature::SCRATCH_ADDRESS_SUM) {
            instruction.bits.set(fields.has_address, has_address.into());
        }
        if is_based && (instruction.row.format != Format::Flat || isa.has(feature::FLAT_SCALAR_BASE)) {
            return;
        }
        let is_bare = is_scratch && !has_address && isa.generation == Generation::Gfx10;
        let may_be_bare = isa.has(feature::SCRATCH_OFFSET_ALONE) || written.has(Modifier::Lds);
        let base = if is_bare && may_be_bare { NO_REGISTER } else { no_base(instruction) };
        instruction.bits.set(fields.base, base);
    }

    fn check(&self, instruction: &Instruction, _: &Slots, written: &Written) -> Result<(), Problem> {
        let row = instruction.row;
        let asks_for_result = row.class == Class::Atomic && fields(instruction.isa).cache.returns(instruction);
        require(
            !asks_for_result || row.result.exists(),
            Culprit::Mnemonic,
            "this cannot give back the old value here",
        )?;
        cache::check_bypass(written)
    }

    fn caveat(&self, instruction: &Instruction, slots: &Slots, _: &Written) -> Option<Caveat> {
        let is_named = slots.first().is_some_and(|slot| slot.access.writes());
        (result_access(instruction) == Some(Access::Write) && !is_named).then_some(Caveat::UnnamedResult)
    }

    fn implicit_read(&self, instruction: &Instruction) -> Option<File> {
        (loads_into_lds(instruction) && !instruction.row.has(Flags::ASYNC)).then_some(File::M0)
    }

    fn advice(&self, instruction: &Instruction) -> Option<&'static str> {
        match instruction.row.format {
            _ if instruction.row.class == Class::Atomic => Some(cache::return_advice(instruction.isa)),
            Format::Global => Some("the address is two VGPRs and `off`, or one VGPR and two SGPRs"),
            _ => None,
        }
    }
}
