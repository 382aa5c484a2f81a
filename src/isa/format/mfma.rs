//! MFMA: matrix multiplication on VGPRs and AGPRs, dense or sparse, with or without scales.

use super::long::{OP_SEL, RESULT, SOURCES};
use super::packed::{element_bits, start};
use super::{Format, Layout};
use crate::isa::bits::{Field, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::{Problem, require};
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Accepts, Data};
use crate::isa::{Class, Culprit, Instruction, Modifier, Written, feature};

pub struct Mfma;

const CBSZ: Field = bits(8, 3);
const ABID: Field = bits(11, 4);
const BLGP: Field = bits(61, 3);

/// The result or the accumulator, which are in the same register file.
fn accumulator(instruction: &Instruction, slot: Slot) -> Slot {
    let isa = instruction.isa;
    if isa.has(feature::UNIFIED_AGPRS) {
        return slot.or_agpr(start(instruction) + 15);
    }
    let inline = if isa.has(feature::MFMA_INLINE_ACCUMULATOR) { Accepts::empty() } else { Accepts::INLINE };
    Slot { ty: slot.ty.with(Accepts::AGPR).without(Accepts::VGPR | inline), ..slot }
}

impl Layout for Mfma {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (row, at) = (instruction.row, start(instruction));
        slots.push(accumulator(instruction, Slot::vector(row.result, RESULT.moved(at))).accessed(row.result_access()));
        for (index, format) in [CBSZ, BLGP].into_iter().enumerate() {
            let ty = match row.sources[index] {
                types::Mixed => types::Mixed.sized(element_bits(instruction.bits.get(format.moved(at)))),
                ty => ty,
            };
            slots.push(Slot::source(ty, SOURCES[index].moved(at)).or_agpr(at + 59 + index as u8));
        }
        let third = Slot::source(row.sources[2], SOURCES[2].moved(at));
        slots.push(if row.class == Class::SparseMfma { third } else { accumulator(instruction, third) });
        if row.format == Format::Scaled {
            slots.extend([Slot::source(types::Scale1, SOURCES[0]), Slot::source(types::Scale1, SOURCES[1])]);
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (row, at) = (instruction.row, start(instruction));
        if row.format == Format::Scaled {
            slots.add(Modifier::OpSel, bits(OP_SEL, 2));
            slots.add(Modifier::OpSelHi, bits(59, 2)).printed(Printed::Always);
        }
        slots.add(Modifier::Cbsz, CBSZ.moved(at));
        slots.add_if(row.sources[0] != types::Mixed, Modifier::Abid, ABID);
        let negates = row.sources[2].data == Data::F64 && instruction.isa.has(feature::MFMA_NEGATION);
        slots.add_if(row.class == Class::Mfma, if negates { Modifier::Neg } else { Modifier::Blgp }, BLGP.moved(at));
    }

    fn prepare(&self, instruction: &mut Instruction, _: &Written) {
        if instruction.row.format == Format::Scaled {
            instruction.bits.set(ABID.moved(start(instruction)), 1);
        }
    }

    fn check(&self, instruction: &Instruction, _: &Slots, written: &Written) -> Result<(), Problem> {
        let row = instruction.row;
        let (Some(result), Some(third)) = (written.operands[0].register(), written.operands[3].register()) else {
            return Ok(());
        };
        let is_checked = row.class == Class::Mfma && row.sources[0] != types::Mixed && result.count > 4;
        let rule = "the accumulator must be the result's registers, or share none with them";
        require(!is_checked || result == third || !result.overlaps(third), Culprit::Operand(3), rule)
    }

    fn advice(&self, instruction: &Instruction) -> Option<&'static str> {
        (instruction.row.sources[0] == types::Mixed).then_some("`cbsz` and `blgp` set the sources' sizes")
    }
}
