//! The short formats that read a pixel shader's parameters from LDS: VINTRP and LDSDIR.

use super::{Format, Layout};
use crate::isa::bits::{bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Accepts};
use crate::isa::{Instruction, Modifier};
use crate::spec::instruction_set::Generation;

pub struct Interpolation;

impl Layout for Interpolation {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let row = instruction.row;
        let result = bits(if row.format == Format::Vintrp { 18 } else { 0 }, 8);
        slots.push(Slot::vector(row.result, result).accessed(row.result_access()));
        slots.extend(row.source_types().map(|ty| match ty {
            types::Attribute => Slot::immediate(ty, bits(8, 8)),
            types::Parameter => Slot::immediate(ty, bits(0, 8)),
            _ => Slot::vector(ty.without(Accepts::SIGN), bits(0, 8)),
        }));
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        match instruction.isa.generation {
            Generation::Gfx11 => {
                slots.add(Modifier::WaitVdst, bits(16, 4)).printed(Printed::Always);
            }
            Generation::Gfx12 | Generation::Gfx13 => {
                slots.add(Modifier::WaitVaVdst, bits(16, 4)).printed(Printed::Always);
                slots.add(Modifier::WaitVmVsrc, bit(23)).printed(Printed::Always);
            }
            _ => {}
        }
    }
}
