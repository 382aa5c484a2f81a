//! The decoder: finds the row and the form of machine code.

use std::sync::OnceLock;

use super::bits::{Bits, MAX_DWORDS};
use super::format::{Form, Format};
use super::row::Row;
use super::slot::Slots;
use super::{Data, Instruction, Isa, NamedRegister, Value, table};
use crate::spec::instruction_set::Sets;

/// The rows of one instruction set, by the format and the opcode of each of their forms.
pub struct Opcodes {
    /// For each format, one more than the index in the table of each opcode's row.
    by_format: [Vec<u16>; Format::COUNT],
}

impl Opcodes {
    fn of(isa: Isa) -> &'static Self {
        static BY_SET: [[OnceLock<Opcodes>; 2]; Sets::COUNT] = [const { [const { OnceLock::new() }; 2] }; Sets::COUNT];
        BY_SET[isa.set.index()][usize::from(isa.wave64)].get_or_init(|| {
            let mut by_format = [const { Vec::new() }; Format::COUNT];
            for (row, number) in table::all_rows().zip(1..).filter(|(row, _)| row.is_in(isa)) {
                for form in Form::plain(isa, row) {
                    let (numbers, opcode) = (&mut by_format[form.format as usize], form.opcode(isa, row).into());
                    if numbers.len() <= opcode {
                        numbers.resize(opcode + 1, 0);
                    }
                    numbers[opcode] = number;
                }
            }
            Self { by_format }
        })
    }

    #[inline]
    pub fn row(&self, format: Format, opcode: u32) -> Option<&'static Row> {
        let number = *self.by_format[format as usize].get(opcode as usize)?;
        table::ROWS.get(usize::from(number).checked_sub(1)?)
    }
}

impl Isa {
    /// The instruction at the start of `bytes`. `None` if they are cut short, or if this processor has no such
    /// opcode or operand. Bits that have no meaning are kept, and rules such as that of the constant bus are not checked.
    ///
    /// It shows each register that an operand names. Decoding finds those anyway, so this costs far
    /// less than [`Instruction::operands`] afterwards.
    #[inline]
    pub fn decode_with(self, bytes: &[u8], mut visit: impl FnMut(NamedRegister)) -> Option<Instruction> {
        let bits = Bits::from_bytes(bytes);
        let mut instruction = Form::recognize(self, bits, Opcodes::of(self))?;
        let mut literal = 0;
        let mut slots = Slots::new();
        instruction.layout().operands(&instruction, &mut slots);
        for slot in &slots {
            let Some(code) = instruction.code(slot) else { continue };
            match instruction.dwords_announced(slot, code) {
                0 if let Value::Register(register) = instruction.value_of_code(slot, code)? => {
                    visit(NamedRegister { register, access: slot.access, is_lane_mask: slot.ty.data == Data::Mask });
                }
                dwords => literal = literal.max(dwords),
            }
        }
        let dwords = instruction.literal_index() + usize::from(literal);
        if dwords > MAX_DWORDS.min(bytes.len() / 4) {
            return None;
        }
        instruction.dwords = dwords as u8;
        instruction.bits.truncate(dwords);
        Some(instruction)
    }
}
