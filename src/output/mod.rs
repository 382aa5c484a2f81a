//! What the commands write about a module, other than the descriptors and the note themselves.

pub mod asm;
pub mod code_listing;
pub mod depfile;
#[cfg(feature = "cli")]
pub mod details;
pub mod dot;
#[cfg(feature = "cli")]
pub mod json;
pub mod listing;
pub mod pal;
pub mod pal_facts;
#[cfg(feature = "cli")]
pub mod pressure;
pub mod profile;
#[cfg(feature = "cli")]
pub mod table;
