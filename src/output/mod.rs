//! What `assemble` writes, other than the descriptors and the note themselves.

pub mod asm;
pub mod depfile;
pub mod json;
