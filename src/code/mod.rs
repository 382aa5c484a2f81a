//! The code of an [`Image`](crate::image::Image), as decoded instructions.
//!
//! Source, binaries and `.long` words all arrive here as bytes, so what is found out about code is written once.

mod count;
mod decoded;
mod division;
mod function;
mod locate;
mod preload;
mod registers;
mod usage;
mod walk;

pub use count::Need;
pub use decoded::{Decoded, Encoding};
pub use function::{Function, Functions};
pub use locate::operand_ranges;
pub use preload::SecondEntry;
pub use registers::Counts;
pub use usage::{Behavior, Code, RegisterUse};
pub use walk::{Transfer, WORD, falls_through, steers};
