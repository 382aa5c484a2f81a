//! What the commands write about a module, other than the descriptors and the note themselves.

pub mod asm;
pub mod code_listing;
pub mod depfile;
pub mod details;
#[cfg(feature = "cli")]
pub mod diff;
pub mod dot;
#[cfg(feature = "cli")]
mod facts;
#[cfg(feature = "cli")]
pub mod json;
pub mod listing;
pub mod pal;
mod pal_facts;
#[cfg(feature = "cli")]
pub mod pressure;
pub mod profile;
pub mod summary;
pub mod table;
