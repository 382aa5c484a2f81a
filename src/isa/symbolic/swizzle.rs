//! `swizzle(mode, …)`: the offset of `ds_swizzle_b32`, which says from which lane each lane reads.

use std::fmt;

use crate::isa::{Isa, feature};

const QUAD: u32 = 0x8000;
const ROTATE: u32 = 0xc000;
const FFT: u32 = 0xe000;
/// A lane's index among the 32 that exchange values.
const LANE: u32 = 0x1f;

/// The modes, each with what must follow it.
pub const MODES: &[(&str, &str)] = &[
    ("QUAD_PERM", "four lanes from 0 to 3"),
    ("BITMASK_PERM", "a string of five of `0`, `1`, `p` and `i`"),
    ("BROADCAST", "a group's size, 2, 4, 8, 16 or 32, and a lane in that group"),
    ("SWAP", "a group's size: 1, 2, 4, 8 or 16"),
    ("REVERSE", "a group's size: 2, 4, 8, 16 or 32"),
    ("FFT", "a number from 0 to 31, and gfx9 or later"),
    ("ROTATE", "a direction, 0 or 1, a number of lanes from 0 to 31, and gfx9 or later"),
];

/// Each lane reads the lane whose index is its own under these three masks.
fn masks(and: i64, or: i64, xor: i64) -> i64 {
    and | or << 5 | xor << 10
}

/// The offset for a mode that takes numbers, if they fit it.
pub fn from_numbers(isa: Isa, mode: &str, numbers: &[i64]) -> Option<i64> {
    let (lane, rotates) = (i64::from(LANE), isa.has(feature::ROTATING_SWIZZLES));
    Some(match (mode, numbers) {
        ("QUAD_PERM", &[a @ 0..4, b @ 0..4, c @ 0..4, d @ 0..4]) => i64::from(QUAD) | a | b << 2 | c << 4 | d << 6,
        ("BROADCAST", &[size @ (2 | 4 | 8 | 16 | 32), from @ 0..32]) if from < size => masks(32 - size, from, 0),
        ("SWAP", &[size @ (1 | 2 | 4 | 8 | 16)]) => masks(lane, 0, size),
        ("REVERSE", &[size @ (2 | 4 | 8 | 16 | 32)]) => masks(lane, 0, size - 1),
        ("FFT", &[mask @ 0..32]) if rotates => i64::from(FFT) | mask,
        ("ROTATE", &[direction @ 0..2, lanes @ 0..32]) if rotates => i64::from(ROTATE) | direction << 10 | lanes << 5,
        _ => return None,
    })
}

/// The offset for `BITMASK_PERM`. Each letter clears, sets, preserves or inverts one bit of a lane's index.
pub fn from_letters(letters: &[u8]) -> Option<i64> {
    let letters: &[u8; 5] = letters.try_into().ok()?;
    letters.iter().try_fold(0, |offset, letter| {
        let bit = match letter {
            b'0' => masks(0, 0, 0),
            b'1' => masks(0, 1, 0),
            b'p' => masks(1, 0, 0),
            b'i' => masks(1, 0, 1),
            _ => return None,
        };
        Some(offset << 1 | bit)
    })
}

/// Prints the first mode that gives exactly this offset, or else the number.
pub(in crate::isa) fn print(isa: Isa, offset: u32, out: &mut fmt::Formatter) -> fmt::Result {
    let part = |shift: u32, mask: u32| i64::from(offset >> shift & mask);
    let (and, or, xor) = (part(0, LANE), part(5, LANE), part(10, LANE));
    let candidates: [(&str, &[i64]); 6] = [
        ("QUAD_PERM", &[part(0, 3), part(2, 3), part(4, 3), part(6, 3)]),
        ("SWAP", &[xor]),
        ("REVERSE", &[xor + 1]),
        ("BROADCAST", &[32 - and, or]),
        ("FFT", &[and]),
        ("ROTATE", &[part(10, 1), or]),
    ];
    if let Some((mode, numbers)) =
        candidates.iter().find(|(mode, it)| from_numbers(isa, mode, it) == Some(offset.into()))
    {
        write!(out, "swizzle({mode}")?;
        numbers.iter().try_for_each(|number| write!(out, ",{number}"))?;
        return out.write_str(")");
    }
    let letter = |bit: i64| b"01pi"[((and >> bit & 1) * 2 + ((or | xor) >> bit & 1)) as usize];
    let letters = [4, 3, 2, 1, 0].map(letter);
    match from_letters(&letters) == Some(offset.into()) {
        true => write!(out, "swizzle(BITMASK_PERM,\"{}\")", letters.escape_ascii()),
        false => write!(out, "{offset}"),
    }
}
