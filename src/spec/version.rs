//! Code object versions.

use std::fmt;

/// The version of the code object format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum CodeObjectVersion {
    /// Version 3, with metadata 1.0. It is read from binaries, but not written.
    V3 = 3,
    /// Version 4, with metadata 1.1.
    V4,
    /// Version 5, with metadata 1.2, dynamic stacks and fixed hidden arguments.
    V5,
    /// Version 6, which adds generic processors.
    V6,
}

impl CodeObjectVersion {
    /// The version with this number, if source can be assembled for it.
    pub(crate) fn new(number: i64) -> Option<Self> {
        [Self::V4, Self::V5, Self::V6].into_iter().find(|&version| version as i64 == number)
    }

    /// The value of `amdhsa.version`.
    pub(crate) fn metadata_version(self) -> [u64; 2] {
        match self {
            Self::V3 => [1, 0],
            Self::V4 => [1, 1],
            Self::V5 | Self::V6 => [1, 2],
        }
    }
}

impl fmt::Display for CodeObjectVersion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (*self as u8).fmt(out)
    }
}
