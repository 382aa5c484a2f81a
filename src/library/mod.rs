//! The public functions: one for each job of the command, on bytes in memory. The Python module calls only these.

mod argument;
mod assemble;
mod builder;
mod check;
mod findings;
mod instruction;
mod kernel;
mod metadata;
mod patch;
mod unit;

pub use argument::Argument;
pub use assemble::{Assembly, Built, assemble};
pub use builder::{BuildError, CodeObjectBuilder, KernelBuilder};
pub use check::{Fixed, Fixes, analyze, check, fix};
pub use findings::Findings;
pub use instruction::{DecodeError, Instruction, decode, encode};
pub use kernel::KernelInfo;
#[cfg(feature = "python")]
pub(crate) use kernel::read;
pub use metadata::Metadata;
pub use patch::{PatchError, patch, patch_with};
