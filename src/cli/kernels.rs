//! Checks the names that `--kernel` gives.

use indexmap::IndexSet;

use super::{Failure, Outcome};
use crate::diagnostic::{list, nearest, quoted};
use crate::module::Module;
use crate::selection;
use crate::spec::field::SYMBOL_SUFFIX;

/// The names that `--kernel` can take for a module. They are worked out only if it is given.
pub fn known(module: &Module, wanted: &[String]) -> Vec<String> {
    if wanted.is_empty() { Vec::new() } else { selection::names(module).into_iter().map(|(name, _)| name).collect() }
}

pub fn require(wanted: &[String], known: &[String]) -> Outcome<()> {
    let unknown = wanted.iter().find(|name| !known.contains(name));
    unknown.map_or(Ok(()), |unknown| Err(no_such_kernel(unknown, known.iter().map(String::as_str))))
}

/// The error for a `--kernel` that is not among `names`.
fn no_such_kernel<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str>) -> Failure {
    const MOST_LISTED: usize = 5;
    let names: IndexSet<&str> = names.into_iter().collect();
    // C++ mangles a name, and its descriptor's symbol has a suffix.
    let stem = wanted.strip_suffix(SYMBOL_SUFFIX).unwrap_or(wanted);
    let mut likely: Vec<&str> = names.iter().copied().filter(|name| name.contains(stem)).collect();
    if likely.is_empty() {
        likely.extend(nearest(wanted, names.iter().copied()));
    }
    let spelt = |name: &&str| format!("`{name}`");
    let hint = match (likely.len(), names.len()) {
        (1..=MOST_LISTED, _) => format!("; did you mean {}?", list(likely.iter().map(spelt), "or")),
        (_, 1..=MOST_LISTED) => format!(", only {}", list(names.iter().map(spelt), "and")),
        (_, 0) => ", nor any other".to_owned(),
        (_, count) => format!("; `amdhsa inspect` lists all {count}"),
    };
    Failure(format!("there is no kernel {}{hint}", quoted(wanted)))
}
