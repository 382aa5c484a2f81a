//! Checks the names that `--kernel` gives.

use super::{Failure, Outcome};
use crate::module::Module;
use crate::selection;

/// The names that `--kernel` can take for a module. They are worked out only if it is given.
pub fn known(module: &Module, wanted: &[String]) -> Vec<String> {
    if wanted.is_empty() { Vec::new() } else { selection::names(module).into_iter().map(|(name, _)| name).collect() }
}

pub fn require(wanted: &[String], known: &[String]) -> Outcome<()> {
    let unknown = wanted.iter().find(|name| !known.contains(name));
    unknown.map_or(Ok(()), |unknown| Err(Failure(selection::no_such_kernel(unknown, known.iter().map(String::as_str)))))
}
