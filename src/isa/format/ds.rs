//! DS: access to the local and global data shares.

use super::Layout;
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::{Problem, Reason, require};
use crate::isa::row::Flags;
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::Accepts;
use crate::isa::{Class, Culprit, File, Instruction, Isa, Modifier, Written, feature};

pub struct Ds;

/// The address, and then two of data.
const SOURCES: [Field; 3] = [bits(32, 8), bits(40, 8), bits(48, 8)];
const AGPR: u8 = 25;

fn gds(isa: Isa) -> Field {
    isa.pick([bit(17), bit(16), bit(17), bit(17), Field::NONE])
}

/// The global wave sync instructions have their data in the place of an address.
fn is_wave_sync(instruction: &Instruction) -> bool {
    instruction.row.class == Class::Control
}

impl Layout for Ds {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (isa, row) = (instruction.isa, instruction.row);
        if row.result.exists() {
            let ty = if row.has(Flags::UNALIGNED) { row.result.with(Accepts::UNALIGNED) } else { row.result };
            slots.push(Slot::vector(ty, bits(56, 8)).data(isa, AGPR).accessed(row.result_access()));
        }
        for (index, (ty, field)) in row.sources.into_iter().zip(SOURCES).enumerate() {
            let slot = Slot::vector(ty, field).accessed(row.source_access(index));
            if ty.exists() {
                slots.push(if index > 0 || is_wave_sync(instruction) { slot.data(isa, AGPR) } else { slot });
            }
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row) = (instruction.isa, instruction.row);
        if row.class == Class::Nop {
            return;
        }
        if row.has(Flags::TWO_OFFSETS) {
            slots.add(Modifier::Offset0, bits(0, 8));
            slots.add(Modifier::Offset1, bits(8, 8));
        } else {
            slots.add(Modifier::Offset, bits(0, 16));
        }
        if row.has(Flags::GDS_ONLY) {
            slots.add(Modifier::Gds, gds(isa)).printed(Printed::Required);
        } else {
            slots.add_if(isa.has(feature::GDS) && !row.has(Flags::LDS_ONLY), Modifier::Gds, gds(isa));
        }
    }

    fn check(&self, instruction: &Instruction, _: &Slots, written: &Written) -> Result<(), Problem> {
        let is_global = !instruction.row.has(Flags::GDS_ONLY) || written.value(Modifier::Gds) == 1;
        require(is_global, Culprit::End, "this instruction works only on GDS")?;
        match written.operands.first().and_then(|operand| operand.register()) {
            Some(register) if is_wave_sync(instruction) && instruction.isa.has(feature::ALIGNED_VGPRS) => {
                let misaligned = Reason::Misaligned { register, alignment: 2 }.at(Culprit::Operand(0));
                if register.first % 2 == 0 { Ok(()) } else { Err(misaligned) }
            }
            _ => Ok(()),
        }
    }

    fn implicit_read(&self, instruction: &Instruction) -> Option<File> {
        let isa = instruction.isa;
        let has_address = !matches!(instruction.row.class, Class::Permute | Class::Nop);
        (has_address && isa.has(feature::LDS_LIMIT_IN_M0) || instruction.bits.is_set(gds(isa))).then_some(File::M0)
    }
}
