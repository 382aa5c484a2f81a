//! The names that stand for the values of immediates and modifiers. The parser and the printer read the same tables.

pub mod buffer_format;
pub mod counters;
pub mod dimensions;
pub mod dpp;
pub mod graphics;
pub mod hint;
pub mod hwreg;
pub mod message;
pub mod swizzle;

use super::Isa;
use crate::spec::instruction_set::Sets;

/// The operands that `gpr_idx(…)` may index, lowest bit first.
pub const INDEX_MODES: &[&str] = &["SRC0", "SRC1", "SRC2", "DST"];

/// A name for a value, on some instruction sets.
pub struct Name {
    pub text: &'static str,
    pub value: u16,
    sets: Sets,
}

/// A table of names. Where a value has several, the first is printed.
#[derive(Clone, Copy)]
pub struct Names(&'static [Name]);

impl Names {
    pub fn of(self, isa: Isa) -> impl Iterator<Item = &'static Name> {
        self.0.iter().filter(move |name| isa.has(name.sets))
    }

    pub fn value(self, isa: Isa, text: &[u8]) -> Option<u16> {
        self.of(isa).find(|name| name.text.as_bytes() == text).map(|name| name.value)
    }

    pub fn text(self, isa: Isa, value: u32) -> Option<&'static str> {
        self.of(isa).find(|name| u32::from(name.value) == value).map(|name| name.text)
    }

    /// Whether any instruction set has this name.
    pub fn knows(self, text: &[u8]) -> bool {
        self.0.iter().any(|name| name.text.as_bytes() == text)
    }
}

macro_rules! names {
    ($prefix:literal; $($name:ident $value:literal {$($sets:tt)*})*) => {
        super::Names(&[$(super::Name {
            text: concat!($prefix, stringify!($name)),
            value: $value,
            sets: crate::spec::instruction_set::sets!($($sets)*),
        }),*])
    };
}
use names;
