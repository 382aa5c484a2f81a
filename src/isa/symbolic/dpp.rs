//! The DPP controls, which say from which lane each lane reads.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::isa::Isa;
use crate::spec::instruction_set::{Sets, sets};

/// A control other than `quad_perm`, whose codes are 0 to 255.
pub struct Control {
    pub name: &'static str,
    /// The code of its first value.
    pub code: u16,
    /// `None` if it takes none.
    pub values: Option<RangeInclusive<u16>>,
    sets: Sets,
}

/// The codes under which a whole row reads one lane.
pub const SHARED_LANE: Range<u16> = 0x150..0x160;

const fn control(name: &'static str, code: u16, values: Option<RangeInclusive<u16>>, sets: Sets) -> Control {
    Control { name, code, values, sets }
}

const WHOLE_WAVE: Sets = sets!(GFX8 - GFX9);

const CONTROLS: &[Control] = &[
    control("row_shl", 0x101, Some(1..=15), Sets::all()),
    control("row_shr", 0x111, Some(1..=15), Sets::all()),
    control("row_ror", 0x121, Some(1..=15), Sets::all()),
    control("wave_shl", 0x130, Some(1..=1), WHOLE_WAVE),
    control("wave_rol", 0x134, Some(1..=1), WHOLE_WAVE),
    control("wave_shr", 0x138, Some(1..=1), WHOLE_WAVE),
    control("wave_ror", 0x13c, Some(1..=1), WHOLE_WAVE),
    control("row_mirror", 0x140, None, Sets::all()),
    control("row_half_mirror", 0x141, None, Sets::all()),
    control("row_bcast", 0x142, Some(15..=15), WHOLE_WAVE),
    control("row_bcast", 0x143, Some(31..=31), WHOLE_WAVE),
    control("row_newbcast", SHARED_LANE.start, Some(0..=15), sets!(GFX90A - GFX950)),
    control("row_share", SHARED_LANE.start, Some(0..=15), sets!(GFX10 - GFX13)),
    control("row_xmask", 0x160, Some(0..=15), sets!(GFX10 - GFX13)),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    CONTROLS.iter().map(|control| control.name)
}

/// Whether any processor has a control of this name.
pub fn is_control(name: &[u8]) -> bool {
    names().any(|known| known.as_bytes() == name)
}

/// Whether a control of this name stands alone, with no `:` after it.
pub fn is_flag(name: &[u8]) -> bool {
    CONTROLS.iter().any(|control| control.values.is_none() && control.name.as_bytes() == name)
}

pub fn controls(isa: Isa) -> impl Iterator<Item = &'static Control> {
    CONTROLS.iter().filter(move |control| isa.has(control.sets))
}

/// Prints `[a,b,…]`, with so many items of `width` bits each.
pub(in crate::isa) fn print_items(packed: u32, count: u32, width: u32, out: &mut fmt::Formatter) -> fmt::Result {
    for index in 0..count {
        write!(out, "{}{}", if index == 0 { '[' } else { ',' }, packed >> (index * width) & ((1 << width) - 1))?;
    }
    out.write_str("]")
}

pub(in crate::isa) fn print(isa: Isa, code: u16, out: &mut fmt::Formatter) -> fmt::Result {
    if code <= 0xff {
        out.write_str("quad_perm:")?;
        return print_items(code.into(), 4, 2, out);
    }
    for control in controls(isa) {
        match (&control.values, code.checked_sub(control.code)) {
            (None, Some(0)) => return out.write_str(control.name),
            (Some(values), Some(index)) if values.contains(&(values.start() + index)) => {
                return write!(out, "{}:{}", control.name, values.start() + index);
            }
            _ => {}
        }
    }
    write!(out, "/* DPP control {code:#x} */")
}
