//! Joins the files of the table while it is compiled.
//!
//! A row finds its mnemonic by an offset. With a pointer in each, the loader would rewrite the whole table at each start.

use super::FILES;
use crate::isa::row::{Name, Row};

/// Where the rows of each file start, and those of the last end.
const BOUNDS: [usize; FILES.len() + 1] = {
    let (mut bounds, mut file) = ([0; _], 0);
    while file < FILES.len() {
        bounds[file + 1] = bounds[file] + FILES[file].len();
        file += 1;
    }
    bounds
};

/// All that a [`Name`] can reach.
const ROOM: usize = 1 << u16::BITS;

static PACKED: ([Row; BOUNDS[FILES.len()]], [u8; ROOM]) = {
    let (mut rows, mut text) = ([FILES[0][0].1; _], [0; ROOM]);
    let (mut index, mut file, mut start) = (0, 0, 0);
    while index < rows.len() {
        file += (index == BOUNDS[file + 1]) as usize;
        let (mnemonic, row) = FILES[file][index - BOUNDS[file]];
        text.split_at_mut(start).1.split_at_mut(mnemonic.len()).0.copy_from_slice(mnemonic.as_bytes());
        rows[index] = row;
        rows[index].name = Name { start: start as u16, length: mnemonic.len() as u8 };
        (index, start) = (index + 1, start + mnemonic.len());
    }
    (rows, text)
};

pub static ROWS: &[Row] = &PACKED.0;

static MNEMONICS: &str = match str::from_utf8(&PACKED.1) {
    Ok(text) => text,
    Err(_) => unreachable!(),
};

#[inline]
pub fn mnemonic(Name { start, length }: Name) -> &'static str {
    &MNEMONICS[start.into()..usize::from(start) + usize::from(length)]
}

/// The rows of each file.
pub fn files() -> impl Iterator<Item = &'static [Row]> {
    BOUNDS.array_windows().map(|&[start, end]| &ROWS[start..end])
}
