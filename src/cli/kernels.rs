//! Checks the names that `--kernel` gives.

use clap::Args;

use super::{Failure, Outcome};
use crate::module::Module;
use crate::pattern::Pattern;
use crate::selection;

/// The names that `--kernel` can take for a module. They are worked out only if it is given.
pub fn known(module: &Module, wanted: &[String]) -> Vec<String> {
    if wanted.is_empty() { Vec::new() } else { selection::names(module).into_iter().map(|(name, _)| name).collect() }
}

pub fn require(wanted: &[String], known: &[String]) -> Outcome<()> {
    let unknown = wanted.iter().find(|name| !known.contains(name));
    unknown.map_or(Ok(()), |unknown| Err(Failure(selection::no_such_kernel(unknown, known.iter().map(String::as_str)))))
}

// The option that picks kernels by pattern. clap would show a doc comment as help.
#[derive(Args)]
pub struct KernelChoice {
    /// Take only the kernels with this symbol or demangled name, in which * stands for any text and ? for one letter
    #[arg(long, value_name = "PATTERN")]
    kernel: Vec<Pattern>,
}

/// What the option picks in one module.
#[derive(Default)]
pub struct Picked {
    /// The names that those kernels or shaders go by. `None` without the option.
    pub names: Option<Vec<String>>,
    /// For [`KernelChoice::require`]: the patterns that picked something and, unless all did, the module's names.
    pub known: Vec<String>,
}

impl Picked {
    pub fn has(&self, name: &str) -> bool {
        self.names.as_ref().is_none_or(|names| names.binary_search_by(|it| it.as_str().cmp(name)).is_ok())
    }

    /// Empty without the option.
    pub fn listed(&self) -> &[String] {
        self.names.as_deref().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.names.as_ref().is_some_and(Vec::is_empty)
    }
}

impl KernelChoice {
    pub fn is_given(&self) -> bool {
        !self.kernel.is_empty()
    }

    /// Whether it is given, and without wildcards.
    pub fn has_only_names(&self) -> bool {
        self.is_given() && !self.kernel.iter().any(Pattern::has_wildcards)
    }

    /// Adds to what is known of earlier modules. Once every pattern has picked something, only that is kept.
    pub fn learn(&self, known: &mut Vec<String>, more: Vec<String>) {
        let is_settled = self.kernel.iter().map(Pattern::as_str).eq(known.iter().map(String::as_str));
        let has_news = self.kernel.iter().any(|pattern| more.iter().any(|name| name == pattern.as_str()));
        known.extend(more.into_iter().filter(|_| !is_settled));
        if has_news && self.require(known).is_ok() {
            *known = self.kernel.iter().map(|pattern| pattern.as_str().to_owned()).collect();
        }
    }

    /// A pattern that is exactly a name picks only that.
    pub fn pick(&self, module: &Module) -> Picked {
        if !self.is_given() {
            return Picked::default();
        }
        let (all, mut names, mut known) = (selection::names(module), Vec::new(), Vec::new());
        for pattern in &self.kernel {
            let mut found = selection::picked(module, &[pattern.as_str().to_owned()]);
            if found.is_empty() {
                let matching = all.iter().filter(|(name, _)| pattern.matches(name));
                found.extend(matching.map(|(_, own)| own.clone()));
            }
            known.extend((!found.is_empty()).then(|| pattern.as_str().to_owned()));
            names.extend(found);
        }
        names.sort_unstable();
        names.dedup();
        if known.len() < self.kernel.len() {
            known.extend(all.into_iter().map(|(name, _)| name));
        }
        Picked { names: Some(names), known }
    }

    /// Fails if a pattern has picked nothing in any module.
    pub fn require(&self, known: &[String]) -> Outcome<()> {
        let (found, missing): (Vec<_>, Vec<_>) =
            self.kernel.iter().map(|it| it.as_str().to_owned()).partition(|text| known.contains(text));
        let is_pattern = |name: &String| found.contains(name) && name.contains(['*', '?']);
        require(&missing, &known.iter().filter(|name| !is_pattern(name)).cloned().collect::<Vec<_>>())
    }
}
