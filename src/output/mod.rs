//! What the commands write about a module, other than the descriptors and the note themselves.

pub mod asm;
pub mod depfile;
pub mod details;
pub mod diff;
mod facts;
pub mod json;
pub mod listing;
pub mod pal;
mod pal_facts;
pub mod summary;
pub mod table;
