//! The operands of graphics shaders: export targets, attributes and interpolation parameters.

use std::fmt;

use crate::isa::Isa;
use crate::spec::instruction_set::{Sets, sets};

/// In the order of their codes.
pub const PARAMETERS: &[&str] = &["p10", "p20", "p0"];
const CHANNELS: [&str; 4] = [".x", ".y", ".z", ".w"];
pub const MAX_ATTRIBUTE: u32 = 32;

/// A name, the code of the first such target, and how many there are. A lone one has no index.
const EXPORT_TARGETS: &[(&str, u32, u32, Sets)] = &[
    ("mrt", 0, 8, Sets::all()),
    ("mrtz", 8, 1, Sets::all()),
    ("null", 9, 1, sets!(GFX6 - GFX10)),
    ("pos", 12, 4, sets!(GFX6 - GFX9)),
    ("pos", 12, 5, sets!(GFX10 - GFX13)),
    ("prim", 20, 1, sets!(GFX10 - GFX13)),
    ("dual_src_blend", 21, 2, sets!(GFX11 - GFX13)),
    ("param", 32, 32, sets!(GFX6 - GFX10 | GFX13)),
];

/// The name and the code of each of a processor's export targets.
pub fn export_targets(isa: Isa) -> impl Iterator<Item = (String, u32)> {
    let groups = EXPORT_TARGETS.iter().filter(move |(.., sets)| isa.has(*sets));
    groups.flat_map(|&(name, first, count, _)| {
        (0..count).map(move |index| (if count == 1 { name.into() } else { format!("{name}{index}") }, first + index))
    })
}

/// The code of `attr3.y`, with the channel in its low two bits.
pub fn attribute(name: &[u8]) -> Option<u32> {
    let rest = str::from_utf8(name).ok()?.strip_prefix("attr")?;
    let (number, channel) = CHANNELS.iter().zip(0..).find_map(|(end, code)| Some((rest.strip_suffix(end)?, code)))?;
    number.parse().ok().filter(|&number| number <= MAX_ATTRIBUTE).map(|number: u32| number << 2 | channel)
}

pub(in crate::isa) fn print_attribute(code: u32, out: &mut fmt::Formatter) -> fmt::Result {
    write!(out, "attr{}{}", code >> 2, CHANNELS[code as usize & 3])
}
