//! Scalar arithmetic and program control: SOP1, SOP2, SOPC, SOPK and SOPP.

use super::{Format, Layout};
use crate::isa::Instruction;
use crate::isa::bits::{Field, bits};
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Accepts};

pub struct Scalar;

const REGISTER: Field = bits(16, 7);
const SOURCES: [Field; 2] = [bits(0, 8), bits(8, 8)];
pub const IMMEDIATE: Field = bits(0, 16);

impl Layout for Scalar {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let row = instruction.row;
        if row.result.exists() {
            slots.push(Slot::scalar(row.result, REGISTER).accessed(row.result_access()));
        }
        let has_immediate = matches!(row.format, Format::Sopk | Format::Sopp);
        let mut sources = SOURCES.into_iter();
        let mut next_source = || sources.next().expect("a row has no more sources than its format");
        for ty in row.source_types() {
            slots.push(match ty {
                types::Imm32 => Slot::immediate(ty, bits(32, 32)),
                types::ExitCode => Slot::immediate(ty, IMMEDIATE).optional_if(true),
                types::IndexMode if has_immediate => Slot::immediate(ty, bits(0, 4)),
                types::IndexMode => Slot::immediate(ty, bits(8, 4)),
                _ if ty.is_literal() => Slot::literal(ty),
                _ if ty.is_immediate() => Slot::immediate(ty, if has_immediate { IMMEDIATE } else { next_source() }),
                _ if has_immediate => Slot::scalar(ty, REGISTER),
                _ => Slot::scalar_source(ty.without(Accepts::SIGN), next_source()),
            });
        }
    }

    fn extra_dwords(&self, instruction: &Instruction) -> u8 {
        (instruction.row.sources[1] == types::Imm32).into()
    }
}
