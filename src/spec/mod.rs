//! Facts about processors and formats. Each stands here once, and nothing here knows about source text.

pub mod counter;
pub mod directive;
pub mod dwarf;
pub mod elf;
pub mod field;
pub mod hazard;
pub mod instruction_set;
pub mod metadata;
pub mod padding;
pub mod pal;
pub mod processor;
pub mod target;
pub mod triple;
pub mod types;
pub mod version;
