//! Finds the budgets that cover no kernel. After a rename, such a budget would let every regression pass.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use crate::cli::human;
use crate::diagnostic::{Severity, list, quoted};
use crate::module::Module;
use crate::options::Options;
use crate::summary::summaries;

/// A budget's file, and how a message names the budget.
type Identity = (PathBuf, String);

/// Each budget that applied to a checked file, with the level of its message until it covers a kernel.
#[derive(Default)]
pub struct Coverage(Mutex<BTreeMap<Identity, Option<Severity>>>);

impl Coverage {
    pub fn record(&self, module: &Module, options: &Options) {
        if options.budgets.is_empty() || options.levels.of("over-budget") == Some(None) {
            return;
        }
        let kernels = summaries(module);
        let level = if options.levels.denies_warnings() { Severity::Error } else { Severity::Warning };
        for budget in &options.budgets {
            let is_used = budget.is_for(&module.target) && kernels.iter().any(|kernel| kernel.is_covered_by(budget));
            let mut name = quoted(budget.kernels.text()).to_string();
            if !budget.targets.is_empty() {
                name += &format!(" on {}", list(budget.targets.iter().map(|target| target.id()), "or"));
            }
            let mut budgets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let state = budgets.entry((options.config_file.clone().unwrap_or_default(), name)).or_insert(Some(level));
            state.take_if(|_| is_used);
        }
    }

    /// Says which covered nothing, and whether that is an error.
    pub fn report(&self) -> bool {
        let budgets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for ((file, name), level) in budgets.iter().filter_map(|(budget, level)| Some((budget, (*level)?))) {
            let text = format!("the budget for {name} in `{}` matches no kernel that was checked", file.display());
            _ = writeln!(std::io::stderr(), "{}: {}", level.name(), human::printable(&text));
        }
        budgets.values().any(|&level| level == Some(Severity::Error))
    }
}
