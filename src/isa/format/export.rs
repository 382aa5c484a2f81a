//! EXP: sends a graphics shader's results on.

use super::Layout;
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::ModifierSlots;
use crate::isa::slot::{Coding, Slot, Slots};
use crate::isa::types::{self, Accepts};
use crate::isa::{File, Instruction, Modifier, Value, Written, feature};

pub struct Export;

const ENABLED: Field = bits(0, 4);
const COMPRESSED: Field = bit(10);
const ROW: Field = bit(13);

/// Compressed channels come in pairs, each from one VGPR that is written twice.
fn is_compressed(instruction: &Instruction) -> bool {
    instruction.isa.has(feature::COMPRESSED_EXPORTS) && instruction.bits.is_set(COMPRESSED)
}

impl Layout for Export {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        slots.push(Slot::immediate(types::ExportTarget, bits(4, 6)));
        let is_compressed = is_compressed(instruction);
        slots.extend((0..4).map(|channel| {
            let is_enabled = instruction.bits.get(ENABLED) >> channel & 1 == 1;
            let source = if is_compressed { channel / 2 } else { channel };
            let mut slot = Slot::vector(types::V1, bits(32 + 8 * source, 8));
            slot.ty = slot.ty.with(Accepts::OFF);
            match is_enabled {
                false => Slot { coding: Coding::Off, ..slot },
                true if is_compressed && channel % 2 == 1 => Slot { coding: Coding::Echo, ..slot },
                true => slot,
            }
        }));
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let has_compression = instruction.isa.has(feature::COMPRESSED_EXPORTS);
        slots.add(Modifier::Done, bit(11));
        slots.add_if(has_compression, Modifier::Compr, COMPRESSED);
        slots.add_if(has_compression, Modifier::Vm, bit(12));
        slots.add_if(!has_compression, Modifier::RowEn, ROW);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        let leader = |channel: usize| if written.has(Modifier::Compr) { channel & !1 } else { channel };
        let is_on = |channel| written.operands.get(1 + leader(channel)).is_some_and(|it| it.value != Value::Off);
        instruction.bits.set(ENABLED, (0..4).map(|channel| u32::from(is_on(channel)) << channel).sum());
    }

    fn implicit_read(&self, instruction: &Instruction) -> Option<File> {
        (!instruction.isa.has(feature::COMPRESSED_EXPORTS) && instruction.bits.is_set(ROW)).then_some(File::M0)
    }
}
