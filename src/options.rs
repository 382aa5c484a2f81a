//! How source is to be read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::baseline::Accepted;
use crate::budget::Budget;
use crate::diagnostic::{Fault, Severity};
use crate::spec::elf::Label;
use crate::spec::pal::PalVersion;
use crate::spec::target::Target;
use crate::spec::triple::Triple;
use crate::spec::version::CodeObjectVersion;

/// How source is to be read. The default suits a file that names its own target.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The processor, as `--mcpu` gives it. `.amdgcn_target` must agree.
    pub target: Option<Target>,
    /// The runtime, and perhaps the processor or its family, as `--triple` gives them.
    pub triple: Option<Triple>,
    /// LLVM features, as `--mattr` gives them.
    pub features: String,
    /// The version for a source that states none.
    pub version: Option<CodeObjectVersion>,
    /// Where `.include` looks after the working directory, and before the including file's own.
    pub include_dirs: Vec<PathBuf>,
    /// Symbols that are defined before the first line.
    pub symbols: Vec<(String, i64)>,
    /// What becomes of the metadata.
    pub metadata: MetadataMode,
    /// The form that PAL metadata is converted to. `None` leaves it as written.
    pub pal_version: Option<PalVersion>,
    /// Writes `.workgroup_processor_mode` as a boolean, which released LLVM tools refuse, instead of an integer.
    pub wgp_as_boolean: bool,
    /// The source is to be built with llvm-mc, so lints also report what only this tool accepts.
    pub built_with_llvm: bool,
    /// Which lints run, and how much they matter.
    pub levels: Levels,
    /// When to give up on a runaway source.
    pub limits: Limits,
    /// The findings of lints that are not to be reported.
    pub(crate) baseline: Option<Arc<Accepted>>,
    /// Those of `amdhsa.toml` that apply to the file, in order.
    pub(crate) budgets: Vec<Arc<Budget>>,
    /// How the code that is being checked is kept.
    pub(crate) packaging: Packaging,
    /// Nobody will read the lints' notes, so no work is spent on them.
    pub(crate) skips_notes: bool,
    /// The findings are wanted for their fixes, so far more of them are kept.
    pub(crate) is_fixing: bool,
    /// The `amdhsa.toml` that these came from.
    pub(crate) config_file: Option<PathBuf>,
    /// Another thread sets this to cut the analysis short. Its result then means nothing.
    pub(crate) cancel: Option<Arc<AtomicBool>>,
}

/// What a code object's container and its file's name say about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Packaging {
    pub label: Option<Label>,
    /// It goes to a loader as it is, and not to a linker.
    pub is_for_loader: bool,
}

/// What becomes of the metadata.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MetadataMode {
    /// One note that matches the descriptors. What the source leaves out is derived.
    #[default]
    Complete,
    /// One note for each block, exactly as llvm-mc writes it.
    AsWritten,
}

/// Bounds on the work that a source can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// MiB of text read, from files, macros and loops, and of what is remembered about it.
    pub expansion_mib: u16,
    /// How deep macros, loops and includes may nest, and how deep brackets may.
    pub nesting: u16,
}

impl Limits {
    /// The highest that work. Offsets are 32 bits wide, and the deepest nesting takes a stack of 8 MiB.
    pub const MOST: Self = Self { expansion_mib: 4095, nesting: 1024 };
}

impl Default for Limits {
    fn default() -> Self {
        Self { expansion_mib: 512, nesting: 256 }
    }
}

/// Changes to the levels of lints. `None` turns a lint off.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    all: Option<Option<Severity>>,
    rules: BTreeMap<String, Option<Severity>>,
    denies_warnings: bool,
    allows_unknown_instructions: bool,
}

impl Levels {
    /// Turns every lint off. Hard errors stay.
    pub fn allow_all(&mut self) {
        self.put("all", None);
    }

    /// [`set`](Self::set), for a name that has been checked.
    pub(crate) fn put(&mut self, rule: &str, level: Option<Severity>) {
        if rule == "all" {
            (self.all, self.rules) = (Some(level), BTreeMap::new());
        } else if rule == Fault::UnknownInstruction.name() {
            self.allows_unknown_instructions = level.is_none_or(|level| level < Severity::Error);
        } else {
            self.rules.insert(rule.to_owned(), level);
        }
    }

    /// Makes an error of every warning.
    pub fn deny_warnings(&mut self) {
        self.denies_warnings = true;
    }

    pub(crate) fn denies_warnings(&self) -> bool {
        self.denies_warnings
    }

    pub(crate) fn allows_unknown_instructions(&self) -> bool {
        self.allows_unknown_instructions
    }

    /// Whether a lint was given a level by its own name.
    pub(crate) fn names(&self, rule: &str) -> bool {
        self.rules.contains_key(rule)
    }

    /// The level that was set for a lint, if any was.
    pub(crate) fn of(&self, rule: &str) -> Option<Option<Severity>> {
        self.rules.get(rule).copied().or(self.all)
    }
}

impl Options {
    #[inline]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    pub(crate) fn without_lints(&self) -> Self {
        let mut options = self.clone();
        options.levels.allow_all();
        options
    }

    /// Sets the processor. The settings in its id win over features that were added before.
    pub(crate) fn set_target(&mut self, target: Target) {
        self.target = Some(target);
        for (name, on) in target.id_settings() {
            self.add_features(&format!("{}{name}", if on { '+' } else { '-' }));
        }
    }

    pub(crate) fn add_features(&mut self, list: &str) {
        self.features.extend([",", list]);
    }

    /// The target that the options give by themselves.
    pub(crate) fn target(&self) -> Option<Target> {
        let target = self.target.or_else(|| self.triple.as_ref()?.processor().map(Target::new))?;
        let spelling = self.triple.as_ref().and_then(|triple| triple.spelling(target.processor).ok());
        Some(self.adjust(Target { spelling: spelling.unwrap_or(target.spelling), ..target }))
    }

    /// Applies the triple and the features.
    pub(crate) fn adjust(&self, target: Target) -> Target {
        Target {
            os: self.triple.as_ref().map_or(target.os, |triple| triple.os),
            ..target.with_features(&self.features)
        }
    }
}
