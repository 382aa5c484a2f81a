//! `format:[…]`: the layout and the kind of number of a typed buffer's elements.

use std::fmt;

use crate::isa::{Isa, feature};
use crate::spec::instruction_set::Generation;

/// Bytes as `UNORM`, in both numberings.
pub const DEFAULT: u32 = 1;
const DATA_PREFIX: &str = "BUF_DATA_FORMAT_";
const NUMBER_PREFIX: &str = "BUF_NUM_FORMAT_";
const UNIFIED_PREFIX: &str = "BUF_FMT_";

/// The layouts in the order of their codes. From gfx10 on, one code stands for a layout and a kind of number. The two
/// masks have a bit for each kind that has such a code, on gfx10 and after it.
const LAYOUTS: [(&str, [u8; 2]); 16] = [
    ("INVALID", [0x01, 0x01]),
    ("8", [0x3f, 0x3f]),
    ("16", [0xbf, 0xbf]),
    ("8_8", [0x3f, 0x3f]),
    ("32", [0xb0, 0xb0]),
    ("16_16", [0xbf, 0xbf]),
    ("10_11_11", [0xbf, 0x80]),
    ("11_11_10", [0xbf, 0x80]),
    ("10_10_10_2", [0x3f, 0x33]),
    ("2_10_10_10", [0x3f, 0x3f]),
    ("8_8_8_8", [0x3f, 0x3f]),
    ("32_32", [0xb0, 0xb0]),
    ("16_16_16_16", [0xbf, 0xbf]),
    ("32_32_32", [0xb0, 0xb0]),
    ("32_32_32_32", [0xb0, 0xb0]),
    ("RESERVED_15", [0, 0]),
];

fn numbers(isa: Isa) -> [&'static str; 8] {
    let sixth = if isa.generation == Generation::Gfx6 { "SNORM_OGL" } else { "RESERVED_6" };
    ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", sixth, "FLOAT"]
}

/// The layout and the kind of number of each unified code.
fn unified(isa: Isa) -> impl Iterator<Item = (usize, usize)> {
    let column = usize::from(isa.generation != Generation::Gfx10);
    let pairs = (0..LAYOUTS.len()).flat_map(|layout| (0..8).map(move |number| (layout, number)));
    pairs.filter(move |&(layout, number)| LAYOUTS[layout].1[column] >> number & 1 == 1)
}

fn unified_name(isa: Isa, (layout, number): (usize, usize)) -> String {
    match layout {
        0 => format!("{UNIFIED_PREFIX}{}", LAYOUTS[0].0),
        _ => format!("{UNIFIED_PREFIX}{}_{}", LAYOUTS[layout].0, numbers(isa)[number]),
    }
}

/// The unified names where the processor has those, and else the names of layouts and of kinds of numbers.
pub fn names(isa: Isa) -> Vec<String> {
    if isa.has(feature::UNIFIED_BUFFER_FORMATS) {
        return unified(isa).map(|pair| unified_name(isa, pair)).collect();
    }
    let layouts = LAYOUTS.iter().map(|(layout, _)| format!("{DATA_PREFIX}{layout}"));
    layouts.chain(numbers(isa).map(|number| format!("{NUMBER_PREFIX}{number}"))).collect()
}

/// The code of one unified name, or of the name of a layout, of a kind of number or of both.
pub fn code(isa: Isa, names: &[&str]) -> Option<u32> {
    let is_unified = isa.has(feature::UNIFIED_BUFFER_FORMATS);
    let (mut layout, mut number) = (None, None);
    for name in names {
        let earlier = if let Some(end) = name.strip_prefix(DATA_PREFIX) {
            layout.replace(LAYOUTS.iter().position(|&(known, _)| known == end)?)
        } else if let Some(end) = name.strip_prefix(NUMBER_PREFIX) {
            number.replace(numbers(isa).iter().position(|&known| known == end)?)
        } else {
            let position = unified(isa).position(|pair| unified_name(isa, pair) == *name);
            return position.filter(|_| is_unified && names.len() == 1).map(|code| code as u32);
        };
        earlier.is_none().then_some(())?;
    }
    let pair = (layout.unwrap_or(1), number.unwrap_or(0));
    let code = if is_unified { unified(isa).position(|known| known == pair)? } else { pair.0 | pair.1 << 4 };
    Some(code as u32)
}

pub(in crate::isa) fn print(isa: Isa, code: u32, out: &mut fmt::Formatter) -> fmt::Result {
    if isa.has(feature::UNIFIED_BUFFER_FORMATS) {
        return match unified(isa).nth(code as usize) {
            Some(pair) => write!(out, "[{}]", unified_name(isa, pair)),
            None => write!(out, "{code}"),
        };
    }
    let (layout, number) = (LAYOUTS[code as usize % 16].0, numbers(isa)[code as usize / 16]);
    match (code % 16, code / 16) {
        (_, 0) => write!(out, "[{DATA_PREFIX}{layout}]"),
        (DEFAULT, _) => write!(out, "[{NUMBER_PREFIX}{number}]"),
        _ => write!(out, "[{DATA_PREFIX}{layout},{NUMBER_PREFIX}{number}]"),
    }
}
