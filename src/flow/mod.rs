//! The control-flow graph of a function, one solver, and the analyses on them. Rules put what they find into words.

mod banks;
mod build;
mod graph;
pub mod hazard;
mod jumps;
mod liveness;
mod register_set;
mod solver;
mod usage;

pub use build::Builder;
pub use graph::{Block, Exit, Graph, Node};
pub use register_set::RegisterSet;
pub use solver::{Analysis, Direction, Solution};
pub use usage::{Gap, Usage};
