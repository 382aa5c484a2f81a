//! The control-flow graph of a function, one solver, and the analyses on them. Rules put what they find into words.

mod banks;
mod build;
mod computation;
mod conditions;
mod dependence;
mod graph;
pub mod hazard;
mod independence;
mod jumps;
mod links;
mod liveness;
mod needed;
mod order;
mod reaching;
mod register_set;
mod scc;
mod solver;
pub mod uninitialized;
mod usage;
mod uses;
mod values;
mod waits;
mod witness;

pub use dependence::Sink;
pub use graph::{Block, Exit, Graph};
pub use needed::{Needed, Trace};
pub use reaching::shared_dwords;
pub use register_set::RegisterSet;
pub use scc::{Overwrite, scc_overwrites};
pub use solver::{Analysis, Direction};
pub use usage::{Gap, Usage};
pub use uses::{Call, IdRead, Load, Reach, STACK_POINTER, Uses, read_at_start};
pub use values::Value;
pub use waits::{Early, Guard, Waits};
pub use witness::{Witness, Witnesses};
