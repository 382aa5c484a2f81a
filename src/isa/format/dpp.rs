//! DPP: the dword that makes a vector instruction read its first source from other lanes.

use super::Extension;
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, Printed};
use crate::isa::refusal::{Problem, require};
use crate::isa::row::{Flags, Row};
use crate::isa::symbolic::dpp::SHARED_LANE;
use crate::isa::{Culprit, Instruction, Modifier, Written, feature};

/// DPP8 has no room for `fi`, so two codes announce it.
pub const DPP8_CODE: u32 = 0xe9;
pub const DPP8_FETCH_INACTIVE_CODE: u32 = 0xea;

/// Whether an instruction works on more than a dword of each lane, or takes as long as those that do.
pub fn is_wide(row: &Row) -> bool {
    row.has(Flags::SLOW_DPP) || row.types().any(|ty| ty.dwords > 1)
}

fn start(instruction: &Instruction) -> u8 {
    instruction.form.format.header(instruction.isa).dwords * 32
}

/// The field that holds the first source, in the place of the one that announces DPP.
pub fn source(instruction: &Instruction) -> Field {
    bits(start(instruction), 8)
}

pub fn modifiers(instruction: &Instruction, slots: &mut ModifierSlots) {
    let at = start(instruction);
    match instruction.form.extension {
        Some(Extension::Dpp16) => {
            slots.add(Modifier::Dpp, bits(at + 8, 9)).printed(Printed::Required);
            slots.add(Modifier::RowMask, bits(at + 28, 4)).default(0xf).printed(Printed::Always);
            slots.add(Modifier::BankMask, bits(at + 24, 4)).default(0xf).printed(Printed::Always);
            slots.add(Modifier::BoundCtrl, bit(at + 19));
            slots.add_if(instruction.isa.has(feature::DPP8), Modifier::FetchInactive, bit(at + 18));
        }
        Some(Extension::Dpp8) => {
            slots.add(Modifier::Dpp8, bits(at + 8, 24)).printed(Printed::Required);
            slots.add(Modifier::FetchInactive, bit(at - 31));
        }
        _ => {}
    }
}

/// Setting `fi` sets the second bit of DPP8's code. The first must then be cleared.
pub fn prepare(instruction: &mut Instruction, written: &Written) {
    if instruction.form.extension == Some(Extension::Dpp8) && written.value(Modifier::FetchInactive) != 0 {
        instruction.bits.set(instruction.form.first_source(), DPP8_FETCH_INACTIVE_CODE);
    }
}

pub fn check(instruction: &Instruction, written: &Written) -> Result<(), Problem> {
    let Some(index) = written.position(Modifier::Dpp) else { return Ok(()) };
    let shares_lane = SHARED_LANE.contains(&(written.value(Modifier::Dpp) as u16));
    let rule = "this instruction can only share one lane with its row: use `row_newbcast` or `row_share`";
    let is_limited = is_wide(instruction.row) && instruction.isa.has(feature::WIDE_DPP);
    require(shares_lane || !is_limited, Culprit::Modifier(index), rule)
}
