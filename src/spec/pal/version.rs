//! The three forms of PAL metadata.

use std::fmt;
use std::str::FromStr;

/// A form of PAL metadata. It parses from `legacy`, `2.x`, `3.x` or a number such as `3.6`.
///
/// A conversion to a minor version of `None` keeps the one that is there if the major version stays, and otherwise
/// gives 2.6 or 3.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PalVersion {
    /// Pairs of a register and its value.
    Legacy,
    /// MessagePack with whole registers, and its minor version.
    V2(Option<u32>),
    /// MessagePack with a key for each field of a register, and its minor version.
    V3(Option<u32>),
}

impl PalVersion {
    /// What LLVM assumes where none is stated.
    pub(crate) const DEFAULT: Self = Self::V2(None);

    /// The value of `amdpal.version`.
    pub(crate) fn numbers(self) -> Option<[u32; 2]> {
        match self {
            Self::Legacy => None,
            Self::V2(minor) => Some([2, minor.unwrap_or(6)]),
            Self::V3(minor) => Some([3, minor.unwrap_or(0)]),
        }
    }

    pub(crate) fn has_fields(self) -> bool {
        matches!(self, Self::V3(_))
    }

    /// Whether PAL starts a stage at its `.entry_point_symbol`. Before, it starts at a standard name.
    pub(crate) fn follows_entry_symbol(self) -> bool {
        self >= Self::V3(Some(6))
    }
}

impl FromStr for PalVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected `legacy`, `2.x`, `3.x`, or a version such as `3.6`";
        let (major, minor) = text.split_once('.').unwrap_or((text, "x"));
        let minor = if minor == "x" { None } else { Some(minor.parse().map_err(|_| EXPECTED)?) };
        match major {
            _ if text == "legacy" => Ok(Self::Legacy),
            "2" => Ok(Self::V2(minor)),
            "3" => Ok(Self::V3(minor)),
            _ => Err(EXPECTED),
        }
    }
}

impl fmt::Display for PalVersion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.numbers() {
            Some([major, minor]) => write!(out, "{major}.{minor}"),
            None => out.write_str("legacy"),
        }
    }
}
