//! Access through a buffer's descriptor: MUBUF, and MTBUF, which states a format.

use super::cache::{self, Policy, VECTOR_HINT, policy};
use super::{Format, Layout};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::{Problem, require};
use crate::isa::row::Flags;
use crate::isa::slot::{Slot, Slots};
use crate::isa::symbolic::buffer_format;
use crate::isa::types::{self, Accepts};
use crate::isa::{Access, Class, Culprit, File, Instruction, Isa, Modifier, Register, Written, feature};
use crate::spec::instruction_set::Generation;

pub struct Buffer;

struct Fields {
    data: Field,
    address: Field,
    /// With the number of low bits that it lacks.
    resource: (Field, u8),
    scalar_offset: Field,
    offset: Field,
    offen: Field,
    idxen: Field,
    tfe: Field,
    format: u8,
    /// Of MUBUF, and of MTBUF.
    cache: [Policy; 2],
}

const GFX6: Fields = Fields {
    data: bits(40, 8),
    address: bits(32, 8),
    resource: (bits(48, 5), 2),
    scalar_offset: bits(56, 8),
    offset: bits(0, 12),
    offen: bit(12),
    idxen: bit(13),
    tfe: bit(55),
    format: 19,
    cache: [policy(14, 54, 0, 0); 2],
};
const GFX8: Fields = Fields { cache: [policy(14, 17, 0, 15), policy(14, 54, 0, 53)], ..GFX6 };
const GFX10: Fields = Fields { cache: [policy(14, 54, 15, 0); 2], ..GFX6 };
const GFX11: Fields =
    Fields { offen: bit(54), idxen: bit(55), tfe: bit(53), cache: [policy(14, 12, 13, 0); 2], ..GFX6 };
const GFX12: Fields = Fields {
    data: bits(32, 8),
    address: bits(64, 8),
    resource: (bits(41, 7), 0),
    scalar_offset: bits(0, 7),
    offset: bits(72, 23),
    offen: bit(62),
    idxen: bit(63),
    tfe: bit(22),
    format: 55,
    cache: [VECTOR_HINT; 2],
};
const ADDR64: Field = bit(15);
const LDS: Field = bit(16);
/// These say that the resource is an index in one register.
const SCALAR_INDEX: Field = bit(48);
const VECTOR_INDEX: Field = bit(49);
const AGPR: u8 = 55;

fn fields(isa: Isa) -> &'static Fields {
    isa.pick([&GFX6, &GFX8, &GFX10, &GFX11, &GFX12])
}

fn cache_policy(instruction: &Instruction) -> Policy {
    fields(instruction.isa).cache[usize::from(instruction.row.format == Format::Mtbuf)]
}

/// Whether its data goes to LDS or comes from there, and no VGPR.
fn uses_lds(instruction: &Instruction) -> bool {
    let row = instruction.row;
    row.sources[0] == types::Base || row.has(Flags::LDS_OPTION) && instruction.bits.is_set(LDS)
}

fn takes_tfe(instruction: &Instruction) -> bool {
    let row = instruction.row;
    row.class == Class::Load && row.format == Format::Mubuf && instruction.isa.has(feature::TEXTURE_FAULTS)
}

fn data(instruction: &Instruction) -> Slot {
    let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction.isa));
    let has_status = takes_tfe(instruction) && instruction.bits.is_set(fields.tfe);
    let (ty, access) = match row.class {
        Class::Load => (row.result.sized(row.result.dwords + u8::from(has_status)), row.result_access()),
        Class::Atomic if cache_policy(instruction).returns(instruction) => (row.sources[1], Access::ReadWrite),
        _ => (row.sources[1], Access::Read),
    };
    Slot::vector(ty, fields.data).data(isa, AGPR).accessed(access)
}

fn address(instruction: &Instruction) -> Slot {
    let (fields, bits) = (fields(instruction.isa), &instruction.bits);
    let is_pointer = instruction.isa.has(feature::ADDR64) && bits.is_set(ADDR64);
    match if is_pointer { 2 } else { bits.get(fields.offen) + bits.get(fields.idxen) } {
        0 => Slot::OFF,
        dwords => Slot::vector(types::Address.sized(dwords as u8), fields.address),
    }
}

fn resource(instruction: &Instruction) -> Slot {
    let (field, shift) = fields(instruction.isa).resource;
    let is_set = |flag| instruction.isa.has(feature::INDEXED_RESOURCES) && instruction.bits.is_set(flag);
    if is_set(VECTOR_INDEX) {
        Slot::vector(types::V1, field.then(48, 1))
    } else if is_set(SCALAR_INDEX) {
        Slot::scalar(types::S1.only(Accepts::SGPR), field)
    } else {
        Slot::aligned(types::S4.without(Accepts::NULL), field, shift)
    }
}

/// The position and the register of a resource that is written as an index.
fn written_index(isa: Isa, written: &Written) -> Option<(usize, Register)> {
    let position = written.operands.len().checked_sub(2).filter(|_| isa.has(feature::INDEXED_RESOURCES))?;
    let register = written.operands[position].register().filter(|register| register.count == 1)?;
    Some((position, register))
}

fn add_format(isa: Isa, slots: &mut ModifierSlots) {
    let start = fields(isa).format;
    slots.add(Modifier::Format, bits(start, 7)).default(buffer_format::DEFAULT);
    if !isa.has(feature::UNIFIED_BUFFER_FORMATS) {
        slots.add(Modifier::DataFormat, bits(start, 4)).printed(Printed::Never);
        slots.add(Modifier::NumberFormat, bits(start + 4, 3)).printed(Printed::Never);
    }
}

impl Layout for Buffer {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction.isa));
        if !row.sources[0].exists() {
            return;
        }
        if !uses_lds(instruction) {
            slots.push(data(instruction));
        }
        if row.sources[0] == types::Address {
            slots.push(address(instruction));
        }
        slots.push(resource(instruction));
        let offset = if isa.has(feature::BUFFER_CONSTANT_OFFSET) { types::Lane } else { types::S1 };
        slots.push(Slot::source(offset, fields.scalar_offset));
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction.isa));
        if row.format == Format::Mtbuf {
            add_format(isa, slots);
        }
        if row.sources[0] == types::Address {
            slots.add(Modifier::Idxen, fields.idxen);
            slots.add(Modifier::Offen, fields.offen);
            slots.add_if(isa.has(feature::ADDR64), Modifier::Addr64, ADDR64);
        }
        if row.sources[0].exists() {
            // LLVM checks the offset against 16 bits, however many the field has.
            slots.add(Modifier::Offset, fields.offset).ignored(!fields.offset.max() as u16);
        }
        if row.sources[0] == types::Base {
            slots.add(Modifier::Lds, LDS).printed(Printed::Required);
        }
        if row.sources[0].exists() || row.has(Flags::CACHED) {
            cache_policy(instruction).add_to(instruction, slots);
        }
        slots.add_if(row.has(Flags::LDS_OPTION), Modifier::Lds, LDS);
        slots.add_if(takes_tfe(instruction), Modifier::Tfe, fields.tfe);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        if let Some((_, index)) = written_index(instruction.isa, written) {
            instruction.bits.set(if index.file.is_vector() { VECTOR_INDEX } else { SCALAR_INDEX }, 1);
        }
        if instruction.isa.generation >= Generation::Gfx12 {
            instruction.bits.set(bits(GFX12.format, 7), buffer_format::DEFAULT);
        }
    }

    fn check(&self, instruction: &Instruction, _: &Slots, written: &Written) -> Result<(), Problem> {
        let row = instruction.row;
        let asks_for_result = row.class == Class::Atomic && cache_policy(instruction).returns(instruction);
        require(
            !asks_for_result || row.result.exists(),
            Culprit::Mnemonic,
            "this cannot give back the old value here",
        )?;
        if let Some((position, index)) = written_index(instruction.isa, written) {
            let is_plain = matches!(index.file, File::Vgpr | File::Sgpr | File::Vcc);
            require(is_plain, Culprit::Operand(position), "a resource's index must be in an SGPR or a VGPR")?;
        }
        let excludes = |one, others: &[Modifier], rule| match written.position(one) {
            Some(index) => require(others.iter().all(|&other| !written.has(other)), Culprit::Modifier(index), rule),
            None => Ok(()),
        };
        excludes(Modifier::Addr64, &[Modifier::Offen, Modifier::Idxen], "`addr64` excludes `offen` and `idxen`")?;
        excludes(Modifier::Tfe, &[Modifier::Lds], "a load into LDS takes no `tfe`")?;
        excludes(Modifier::Format, &[Modifier::DataFormat, Modifier::NumberFormat], "the format is given twice")?;
        cache::check_bypass(written)
    }

    fn implicit_read(&self, instruction: &Instruction) -> Option<File> {
        uses_lds(instruction).then_some(File::M0)
    }

    fn advice(&self, instruction: &Instruction) -> Option<&'static str> {
        let advice = "the address has a VGPR for each of `idxen` and `offen`, and is `off` with neither";
        (instruction.row.sources[0] == types::Address).then_some(advice)
    }
}
