//! Files, the texts derived from them, and spans into both.

mod file;
mod loader;
mod map;
mod markers;

pub use file::{File, Position};
pub use loader::{Disk, Loader, MAX_FILE_SIZE, Memory, normalized};
pub use map::{Derivation, Derived, Location, Sources, Splice};
pub use markers::MarkedLines;

use std::ops::Range;

/// Names one text in [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceId(u32);

impl SourceId {
    /// The file that was asked for, as opposed to those it includes.
    pub const ROOT: Self = Self(0);
}

/// A range of bytes in a file or in a macro's expansion. [`Sources::locate`] finds it in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub(crate) source: SourceId,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) const NOWHERE: Self = Self { source: SourceId::ROOT, start: 0, end: 0 };

    pub(crate) fn new(source: SourceId, range: Range<usize>) -> Self {
        Self { source, start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one in the same text.
    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}
