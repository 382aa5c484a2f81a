//! Images, ray tracing and tensors: MIMG, and gfx12's VIMAGE and VSAMPLE.

use arrayvec::ArrayVec;

use super::cache::{self, Policy, VECTOR_HINT, policy};
use super::{Format, Layout};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::{Problem, require};
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Slot, Slots};
use crate::isa::symbolic::dimensions::{DIMENSIONS, Dimensions};
use crate::isa::types::{self, Accepts, Type};
use crate::isa::{Access, Class, Culprit, File, Instruction, Modifier, Written, feature};
use crate::spec::instruction_set::Generation;

pub struct Image;

struct Fields {
    data: Field,
    /// The first bits of the addresses that can be listed apart.
    addresses: &'static [u8],
    /// How many dwords of listed addresses follow the first two.
    list_dwords: Field,
    resource: Field,
    sampler: Field,
    /// The low bits that those two lack.
    shift: u8,
    dmask: Field,
    dim: Field,
    unorm: Field,
    r128: Field,
    a16: Field,
    tfe: Field,
    lwe: Field,
    da: Field,
    d16: Field,
    cache: Policy,
}

const GFX6: Fields = Fields {
    data: bits(40, 8),
    addresses: &[32],
    list_dwords: Field::NONE,
    resource: bits(48, 5),
    sampler: bits(53, 5),
    shift: 2,
    dmask: bits(8, 4),
    dim: Field::NONE,
    unorm: bit(12),
    r128: bit(15),
    a16: bit(15),
    tfe: bit(16),
    lwe: bit(17),
    da: bit(14),
    d16: bit(63),
    cache: policy(13, 25, 0, 7),
};
const GFX10: Fields = Fields {
    addresses: &[32, 64, 72, 80, 88, 96, 104, 112, 120, 128, 136, 144, 152],
    list_dwords: bits(1, 2),
    dim: bits(3, 3),
    a16: bit(62),
    da: Field::NONE,
    cache: policy(13, 25, 7, 0),
    ..GFX6
};
const GFX11: Fields = Fields {
    addresses: &[32, 64, 72, 80, 88],
    list_dwords: bit(0),
    sampler: bits(58, 5),
    dim: bits(2, 3),
    unorm: bit(7),
    a16: bit(16),
    tfe: bit(53),
    lwe: bit(54),
    d16: bit(17),
    cache: policy(14, 12, 13, 0),
    ..GFX10
};
const VSAMPLE: Fields = Fields {
    data: bits(32, 8),
    addresses: &[64, 72, 80, 88],
    list_dwords: Field::NONE,
    resource: bits(41, 9),
    sampler: bits(55, 9),
    shift: 0,
    dmask: bits(22, 4),
    dim: bits(0, 3),
    unorm: bit(13),
    r128: bit(4),
    a16: bit(6),
    tfe: bit(3),
    lwe: bit(40),
    da: Field::NONE,
    d16: bit(5),
    cache: VECTOR_HINT,
};
const VIMAGE: Fields =
    Fields { addresses: &[64, 72, 80, 88, 56], unorm: Field::NONE, tfe: bit(55), lwe: Field::NONE, ..VSAMPLE };
const AGPR: u8 = 16;

/// The dwords of each part of an address.
type Parts = ArrayVec<u8, 16>;

fn fields(instruction: &Instruction) -> &'static Fields {
    let gfx12 = if instruction.row.format == Format::Vsample { &VSAMPLE } else { &VIMAGE };
    instruction.isa.pick([&GFX6, &GFX6, &GFX10, &GFX11, gfx12])
}

fn dimensions(instruction: &Instruction) -> &'static Dimensions {
    &DIMENSIONS[instruction.bits.get(fields(instruction).dim) as usize]
}

fn data(instruction: &Instruction) -> Slot {
    let (isa, row, fields, bits) = (instruction.isa, instruction.row, fields(instruction), &instruction.bits);
    let channels = if row.has(Flags::GATHER) { 4 } else { bits.get(fields.dmask).count_ones().max(1) as u8 };
    let is_packed = row.has(Flags::D16) && isa.has(feature::IMAGE_PACKED_D16) && bits.is_set(fields.d16);
    let has_status = isa.has(feature::TEXTURE_FAULTS) && bits.is_set(fields.tfe);
    let dwords = if is_packed { channels.div_ceil(2) } else { channels } + u8::from(has_status);
    let access = match row.class {
        Class::Load => Access::Write,
        Class::Atomic if fields.cache.returns(instruction) => Access::ReadWrite,
        _ => Access::Read,
    };
    let mut slot = Slot::vector(if row.has(Flags::RAY) { row.result } else { types::Texel.sized(dwords) }, fields.data);
    slot.ty.accepts.set(Accepts::OFF, row.has(Flags::RESULT_OPTIONAL));
    slot.data(isa, AGPR).accessed(access)
}

/// The dwords of an address into an image of some dimensions.
fn address_dwords(row: &Row, dimensions: &Dimensions, is_a16: bool) -> u8 {
    let count = |flag| u8::from(row.has(flag));
    let coordinates = count(Flags::LOD) + if row.has(Flags::NO_COORDINATES) { 0 } else { dimensions.coordinates };
    let gradients = match row.has(Flags::G16) {
        true => dimensions.axes.next_multiple_of(2),
        false => 2 * dimensions.axes * count(Flags::GRADIENTS),
    };
    let others = count(Flags::OFFSET) + count(Flags::BIAS) + count(Flags::COMPARE);
    others + gradients + if is_a16 { coordinates.div_ceil(2) } else { coordinates }
}

/// A node's pointer, the ray's extent, its origin, its direction and the inverse of that, or else a second node.
fn ray_parts(instruction: &Instruction, is_a16: bool) -> Parts {
    let [node, last, _] = instruction.row.sources.map(|ty| ty.dwords);
    let parts: &[u8] = match last {
        0 if is_a16 => &[node, 1, 3, 3],
        0 => &[node, 1, 3, 3, 3],
        _ => &[node, 2, 3, 3, last],
    };
    parts.iter().copied().collect()
}

fn addresses(instruction: &Instruction, slots: &mut Slots) {
    let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction));
    let slot = |dwords, start| Slot::vector(types::Address.sized(dwords), bits(start, 8));
    if !isa.has(feature::IMAGE_DIMENSIONS) {
        // Only the resource knows the dimensions, so any number that could be right is taken.
        let least = address_dwords(row, &DIMENSIONS[0], true) - u8::from(row.has(Flags::GRADIENTS));
        let most = address_dwords(row, &DIMENSIONS[2], false).next_power_of_two().max(4);
        return slots.push(Slot { spare: most - least, ..slot(least, fields.addresses[0]) });
    }
    let is_a16 = instruction.bits.is_set(fields.a16);
    let mut parts = match row.has(Flags::RAY) {
        true => ray_parts(instruction, is_a16),
        false => std::iter::repeat_n(1, address_dwords(row, dimensions(instruction), is_a16).into()).collect(),
    };
    let dwords: u8 = parts.iter().sum();
    let is_list = !fields.list_dwords.exists() || instruction.bits.is_set(fields.list_dwords);
    if !is_list || dwords == 1 {
        let spare = if (5..8).contains(&dwords) { 8 - dwords } else { 0 };
        return slots.push(Slot { spare, ..slot(if dwords > 12 { 16 } else { dwords }, fields.addresses[0]) });
    }
    if isa.generation == Generation::Gfx10 {
        parts = std::iter::repeat_n(1, dwords.into()).collect();
    }
    // The last field takes all the parts that are left, in consecutive VGPRs.
    let count = parts.len().min(fields.addresses.len());
    parts[count - 1] = parts[count - 1..].iter().sum();
    let listed = parts.into_iter().zip(fields.addresses);
    slots.extend(listed.map(|(dwords, &start)| Slot { is_listed: true, ..slot(dwords, start) }));
}

/// A tensor's descriptor has two groups of SGPRs, or four.
fn tensor_groups(instruction: &Instruction, slots: &mut Slots) {
    let group = |(ty, &start): (Type, &u8)| Slot::source(ty.without(Accepts::NULL), bits(start, 8));
    let has_four = instruction.bits.get(bits(VIMAGE.addresses[2], 8)) != null_code(instruction);
    let groups = [types::S4, types::S8, types::S4, types::S4].into_iter().zip(VIMAGE.addresses);
    slots.extend(groups.take(if has_four { 4 } else { 2 }).map(group));
}

fn null_code(instruction: &Instruction) -> u32 {
    File::Null.codes(instruction.isa).start.into()
}

impl Layout for Image {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (row, fields) = (instruction.row, fields(instruction));
        if row.has(Flags::TENSOR) {
            return tensor_groups(instruction, slots);
        }
        slots.push(data(instruction));
        addresses(instruction, slots);
        let resource = if row.has(Flags::RAY) { types::S4 } else { types::S8 };
        slots.push(Slot::aligned(resource.without(Accepts::NULL), fields.resource, fields.shift));
        if row.has(Flags::SAMPLER) {
            slots.push(Slot::aligned(types::S4.without(Accepts::NULL), fields.sampler, fields.shift));
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row, fields) = (instruction.isa, instruction.row, fields(instruction));
        if row.has(Flags::TENSOR) {
            return fields.cache.add_to(instruction, slots);
        }
        if row.has(Flags::RAY) {
            return slots.add_if(!row.sources[1].exists(), Modifier::A16, fields.a16);
        }
        slots.add(Modifier::Dmask, fields.dmask);
        if fields.dim.exists() {
            slots.add(Modifier::Dim, fields.dim).printed(Printed::Required);
        }
        slots.add_if(true, Modifier::Unorm, fields.unorm);
        fields.cache.add_to(instruction, slots);
        slots.add_if(isa.has(feature::IMAGE_R128), Modifier::R128, fields.r128);
        slots.add_if(isa.has(feature::IMAGE_A16), Modifier::A16, fields.a16);
        slots.add_if(isa.has(feature::TEXTURE_FAULTS), Modifier::Tfe, fields.tfe);
        slots.add_if(true, Modifier::Lwe, fields.lwe);
        slots.add_if(true, Modifier::Da, fields.da);
        slots.add_if(row.has(Flags::D16) && isa.has(feature::IMAGE_D16), Modifier::D16, fields.d16);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        let (row, fields, null) = (instruction.row, fields(instruction), null_code(instruction));
        let listed = written.operands.iter().filter(|operand| operand.is_listed).count() as u32;
        let set = &mut instruction.bits;
        set.set(fields.list_dwords, listed.saturating_sub(1).div_ceil(4).min(fields.list_dwords.max()));
        if row.has(Flags::RAY) {
            [fields.dmask, fields.unorm, fields.r128].into_iter().for_each(|field| set.set(field, u32::MAX));
        }
        if row.has(Flags::TENSOR) {
            set.set(fields.dmask, 1);
            set.set(fields.dim, 1);
            let unused = if written.operands.len() > 2 { &VIMAGE.addresses[4..] } else { &VIMAGE.addresses[2..] };
            unused.iter().for_each(|&start| set.set(bits(start, 8), null));
        }
    }

    fn check(&self, instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
        let row = instruction.row;
        let at = |modifier| written.position(modifier).map_or(Culprit::End, Culprit::Modifier);
        let dmask = written.value(Modifier::Dmask);
        if row.class == Class::Atomic {
            let least = row.sources[1].dwords;
            let is_whole = matches!(dmask, 1 | 3 | 15) && (least..=2 * least + 1).contains(&slots[0].ty.dwords);
            require(is_whole, at(Modifier::Dmask), "`dmask` must cover the atomic's 32-bit or 64-bit data exactly")?;
        }
        let picks_one = !row.has(Flags::GATHER) || dmask.count_ones() == 1;
        require(picks_one, at(Modifier::Dmask), "a gather reads one channel, so `dmask` must have one bit set")?;
        let is_multisampled = !row.has(Flags::MSAA) || dimensions(instruction).is_multisampled;
        require(is_multisampled, at(Modifier::Dim), "this needs the dimensions `2D_MSAA` or `2D_MSAA_ARRAY`")?;
        cache::check_bypass(written)
    }

    fn extra_dwords(&self, instruction: &Instruction) -> u8 {
        instruction.bits.get(fields(instruction).list_dwords) as u8
    }

    fn advice(&self, instruction: &Instruction) -> Option<&'static str> {
        let advice = "`dmask`, `d16` and `tfe` set the size of the data, and `dim` and `a16` that of the address";
        instruction.row.sources[0].eq(&types::Address).then_some(advice)
    }
}
