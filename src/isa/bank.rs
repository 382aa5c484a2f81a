//! The banks of 256 VGPRs, among which `s_set_vgpr_msb` picks one for each position of an operand.

use super::bits::bits;
use super::row::Flags;
use super::{Access, Class, File, Instruction, Register, Unit};

const BANK_SIZE: u16 = 256;
/// The sources have the positions before this.
const RESULT: u8 = 3;

impl Instruction {
    /// The banks that it selects, with two bits for each position.
    pub fn selected_banks(&self) -> Option<u8> {
        let selects = self.class() == Class::Control && self.row.mnemonic() == "s_set_vgpr_msb";
        selects.then(|| self.bits.get(bits(0, 8)) as u8)
    }

    /// The registers that its operands stand for while these banks are selected.
    pub fn banked_registers(&self, banks: u8) -> Vec<Register> {
        let mut registers = Vec::new();
        for part in self.parts() {
            let mut sources = 0..RESULT;
            for (index, used) in part.operands.iter().enumerate() {
                // A buffer's data and the LDS address of a load lie in the field of the result.
                let lies_first = used.access.writes() || self.unit() == Unit::Buffer || self.row.has(Flags::TO_LDS);
                let is_result = used.access == Access::Write || index == 0 && lies_first;
                let position = if is_result { Some(RESULT) } else { sources.next() };
                let Some(mut register) = used.operand.register() else { continue };
                if let (File::Vgpr, Some(position)) = (register.file, position) {
                    register.first += BANK_SIZE * u16::from(banks >> (2 * position) & 3);
                }
                registers.push(register);
            }
        }
        registers
    }
}
