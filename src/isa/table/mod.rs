//! The instruction table. A row reads:
//!
//! ```text
//! mnemonic  Format Class (result <- sources) [flags] {instruction sets: opcode, …}
//! ```
//!
//! The short, long, SDWA and DPP forms follow from the row by the rules in `format/`. A mnemonic has a further row where
//! its format or operands differ between processors. Each file is sorted by mnemonic.

mod aliases;
mod buffer;
mod compare;
mod convert;
mod flat;
mod image;
mod lds;
mod matrix;
mod packed;
mod scalar;
mod scalar_memory;
mod vector;

use super::format::{Format, Suffix};
use super::row::{Class, Flags, Row};
use super::types::*;
use crate::spec::instruction_set::{Sets, sets};

macro_rules! rows {
    ($(
        $mnemonic:ident $format:ident $class:ident ($($result:ident)? <- $($source:ident)*) $([$($flag:ident)*])?
        {$($($first:ident $(- $last:ident)?)|+: $opcode:literal),+}
    )*) => {
        &[$((stringify!($mnemonic), Row::new(
            (Format::$format, Class::$class),
            (&[$($result)?], &[$($source),*]),
            Flags::NONE$($(.with(Flags::$flag))*)?,
            &[$((sets!($($first $(- $last)?)|+), $opcode)),+],
        ))),*]
    };
}
use rows;

/// Another name for a mnemonic, on some instruction sets.
pub struct Alias {
    pub name: &'static str,
    /// A mnemonic, with a suffix if the alias stands for one form only.
    pub spelling: &'static str,
    pub sets: Sets,
}

impl Alias {
    pub fn mnemonic(&self) -> &'static str {
        Suffix::split(self.spelling).0
    }
}

macro_rules! alias_table {
    ($($name:ident $spelling:ident {$($sets:tt)*})*) => {
        &[$(Alias { name: stringify!($name), spelling: stringify!($spelling), sets: sets!($($sets)*) }),*]
    };
}
use alias_table;

pub use self::aliases::ALIASES;

pub use self::packed::{ROWS, mnemonic, rows_named};

/// The rows of one file, each with its mnemonic.
type File = &'static [(&'static str, Row)];

const FILES: [File; 10] = [
    vector::ROWS,
    scalar::ROWS,
    compare::ROWS,
    convert::ROWS,
    lds::ROWS,
    buffer::ROWS,
    flat::ROWS,
    scalar_memory::ROWS,
    matrix::ROWS,
    image::ROWS,
];

pub fn all_rows() -> impl Iterator<Item = &'static Row> {
    ROWS.iter()
}

pub fn aliases_named(name: &str) -> &'static [Alias] {
    let rest = &ALIASES[ALIASES.partition_point(|alias| alias.name < name)..];
    &rest[..rest.iter().take_while(|alias| alias.name == name).count()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_sorted() {
        assert!(FILES.iter().all(|rows| rows.is_sorted_by_key(|&(mnemonic, _)| mnemonic)));
        assert!(ALIASES.is_sorted_by_key(|alias| alias.name));
    }

    #[test]
    fn a_mnemonic_has_its_rows_in_one_file() {
        for row in all_rows() {
            assert!(rows_named(row.mnemonic()).iter().any(|found| std::ptr::eq(found, row)), "{}", row.mnemonic());
        }
    }

    #[test]
    fn an_alias_leads_to_a_mnemonic_and_hides_none() {
        let sets_of = |name| rows_named(name).iter().fold(Sets::empty(), |all, row| all | row.sets);
        for alias in ALIASES {
            assert!(sets_of(alias.mnemonic()).contains(alias.sets), "{}", alias.name);
            assert!(!sets_of(alias.name).intersects(alias.sets), "{}", alias.name);
        }
    }
}
