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

/// A hash table by mnemonic, with one more than the index of each row. Earlier rows are probed first. It is under half full.
static INDEX: [u16; 1 << 13] = {
    let (mut table, mut index, mut file) = ([0; _], 0, 0);
    while index < BOUNDS[FILES.len()] {
        file += (index == BOUNDS[file + 1]) as usize;
        let mut slot = hash(FILES[file][index - BOUNDS[file]].0);
        while table[slot % table.len()] != 0 {
            slot += 1;
        }
        index += 1;
        table[slot % table.len()] = index as u16;
    }
    table
};

/// FNV-1a, which a constant can compute.
const fn hash(word: &str) -> usize {
    let (mut hash, mut rest) = (0x811c_9dc5_u32, word.as_bytes());
    while let [byte, later @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), later);
    }
    (hash >> 8) as usize
}

/// The rows of a mnemonic, for all instruction sets.
pub fn rows_named(mnemonic: &str) -> &'static [Row] {
    let numbers = (hash(mnemonic)..).map(|slot| INDEX[slot % INDEX.len()]);
    let mut starts = numbers.map_while(|number| usize::from(number).checked_sub(1)).map(|index| &ROWS[index..]);
    let rest = starts.find(|rest| rest[0].mnemonic() == mnemonic).unwrap_or_default();
    &rest[..rest.iter().take_while(|row| row.mnemonic() == mnemonic).count()]
}
