//! Code objects and what holds them: reading, writing and patching. Nothing here knows about source text.

mod change;
mod compression;
mod container;
mod elf;
mod fixups;
mod image;
mod link;
mod note;
mod note_space;
mod pal;
mod patch;
mod read;
mod symbols;
mod view;
mod write;

pub use change::{Change, ChangeError};
pub use container::{Content, IfNone, Kind, Member, is_binary, is_placeholder, members};
pub use elf::is_linked;
pub use link::{LinkError, Output, Unit, fit_for_loading, link, store_descriptors};
pub use pal::{changed_pal, with_pal};
pub use patch::Patch;
pub use read::{Detail, read};
pub use view::{ObjectError, Slice, Store, View};
