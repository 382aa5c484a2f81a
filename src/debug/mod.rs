//! DWARF for an [`Image`](crate::image::Image): the line tables and frames that a source describes with directives,
//! and line tables for the source itself.

mod frames;
mod lines;
mod section;
mod source_lines;

pub use frames::{Frame, FrameInstruction, FrameSections, Piece, Pointer, add_frames};
pub use lines::{FileEntry, LineTable, Row};
pub use source_lines::add_source_lines;

use gimli::{Encoding, Format};

/// Instructions are whole words, so DWARF counts code in those.
const WORD: u8 = 4;
const ADDRESS_SIZE: u8 = 8;

fn encoding(version: u16) -> Encoding {
    Encoding { format: Format::Dwarf32, version, address_size: ADDRESS_SIZE }
}
