//! Instructions that differ only in the numbers of their registers. Unrolled code has few skeletons, so what holds for a
//! skeleton saves most of the work on its instructions.

use arrayvec::ArrayVec;

use super::bits::Bits;
use super::{Class, File, Instruction, Register, Unit, Value};

/// A scaled matrix instruction has this many.
const MOST_REGISTERS: usize = 6;

/// Instructions of one skeleton print alike but for their numbered registers, and the encoder takes all of them or none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Skeleton {
    /// With zeros in the fields of those registers.
    bits: Bits,
    /// For each of them, all that a rule asks of it alone, and how it lies to the earlier ones.
    traits: [u32; MOST_REGISTERS],
}

/// In the order in which they are printed.
pub type NumberedRegisters = ArrayVec<Register, MOST_REGISTERS>;

impl File {
    pub(super) fn is_numbered(self) -> bool {
        matches!(self, Self::Vgpr | Self::Agpr | Self::Sgpr)
    }
}

impl Instruction {
    /// Adds its numbered registers to an empty list. `None` for a dual issue, whose rules go by banks of registers,
    /// and for an image access with many addresses.
    pub fn skeleton(&self, registers: &mut NumberedRegisters) -> Option<Skeleton> {
        if self.is_dual() {
            return None;
        }
        let mut skeleton = Skeleton { bits: self.bits, traits: [0; _] };
        for (position, slot) in (1..).zip(&self.slots()) {
            let Some(code) = self.code(slot) else { continue };
            let Value::Register(register) = self.value_of_code(slot, code)? else { continue };
            if register.file.is_numbered() {
                let own = position << 8 | self.traits_of(register);
                let placed = |traits, earlier: &Register| {
                    traits << 2 | u32::from(earlier.overlaps(register)) << 1 | u32::from(*earlier == register)
                };
                *skeleton.traits.get_mut(registers.len())? = registers.iter().fold(own, placed);
                skeleton.bits.set(slot.field, 0);
                registers.push(register);
            }
        }
        Some(skeleton)
    }

    fn traits_of(&self, register: Register) -> u32 {
        let alignment = match register.file {
            File::Sgpr if register.count > 1 => 4,
            // The data of a GWS operation must be even, though it is one register.
            _ if register.count > 1 || self.unit() == Unit::Lds && self.class() == Class::Control => 2,
            _ => 1,
        };
        let (half, exists) = (register.half.map_or(0, |half| 1 + half as u32), register.code(self.isa).is_some());
        u32::from(register.file == File::Sgpr) << 6
            | u32::from(register.file == File::Agpr) << 5
            | u32::from(exists) << 4
            | half << 2
            | u32::from(register.first % alignment)
    }
}
