//! The names by which a user picks some of a module's kernels, or some of a PAL pipeline's shaders.

use indexmap::IndexSet;

use crate::diagnostic::{list, nearest, quoted};
use crate::module::Module;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::Key;

/// Every name that picks something, with the name that this goes by: its symbol's, or a stage's key.
pub fn names(module: &Module) -> Vec<(String, String)> {
    let symbols = module.kernels.iter().map(|kernel| (&*kernel.name, &*kernel.name));
    // Runtimes look a kernel up by the name in its entry.
    let entries = module.described().filter_map(|(entry, kernel)| {
        let name = entry.text(Key::Name)?;
        Some((name, kernel.map_or(name, |kernel| &kernel.name)))
    });
    let kernels = symbols.chain(entries).map(|(name, own)| (name.to_owned(), own.to_owned()));
    kernels.chain(module.pal.iter().flat_map(|pal| pal.shader_names(module.target))).collect()
}

/// The own names of all that `wanted` picks. What goes by a name wins over what only answers to it.
pub fn picked(module: &Module, wanted: &[String]) -> Vec<String> {
    let mut matches = if wanted.is_empty() { Vec::new() } else { names(module) };
    matches.retain(|(name, _)| wanted.contains(name));
    let is_own = |name: &String| matches.iter().any(|(_, own)| own == name);
    matches.iter().filter(|(name, own)| name == own || !is_own(name)).map(|(_, own)| own.clone()).collect()
}

/// The error for a name that is not among `names`.
pub fn no_such_kernel<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str>) -> String {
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
    format!("there is no kernel {}{hint}", quoted(wanted))
}
