//! Finding mistakes, and fixing them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Findings;
use crate::analyze::Analysis;
use crate::binary;
use crate::diagnostic::Diagnostic;
use crate::fix::Reach;
use crate::object::{self, IfNone, Slice, View};
use crate::options::Options;
use crate::source::{Loader, normalized};

/// Which fixes are applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fixes {
    /// Those that change no output bytes.
    #[default]
    Safe,
    /// Also those that change output bytes, a macro's body or an included file.
    Unsafe,
}

/// A source after its fixes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fixed {
    /// The new text.
    pub text: Vec<u8>,
    /// The new text of each included file that changed.
    pub includes: BTreeMap<PathBuf, Vec<u8>>,
    /// How many fixes were applied.
    pub applied: usize,
    /// What is still wrong.
    pub findings: Findings,
}

/// Reads a source into a [`Module`](crate::Module), whatever errors it has. Unlike those of [`check`], its diagnostics
/// have spans. `path` names the source in them.
///
/// ```
/// let source = r#"
///     .amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
///     .amdhsa_kernel fill
///       .amdhsa_next_free_vgpr 8
///       .amdhsa_next_free_sgpr 16
///       .amdhsa_accum_offset 8
///     .end_amdhsa_kernel
/// "#;
/// let analysis = amdhsa::analyze("fill.s", source, &amdhsa::Options::default(), &amdhsa::Disk);
/// assert!(!analysis.has_errors());
///
/// let module = analysis.module.unwrap();
/// assert_eq!(module.kernels[0].settings.wave_size(), 64);
/// assert!(module.metadata_yaml().contains(".symbol: fill.kd"));
/// ```
pub fn analyze(path: impl Into<PathBuf>, text: impl Into<Vec<u8>>, options: &Options, loader: &dyn Loader) -> Analysis {
    let mut analysis = crate::analyze::analyze(path, text, options, loader);
    analysis.diagnostics.iter_mut().for_each(Diagnostic::reword_for_library);
    analysis
}

/// Lints a source, or each code object of a binary, as `amdhsa check` does. `path` names it in findings.
///
/// Like the command, it reports metadata that [`assemble`](crate::assemble) completes and llvm-mc refuses.
pub fn check(
    path: impl Into<PathBuf>,
    content: impl Into<Vec<u8>>,
    options: &Options,
    loader: &dyn Loader,
) -> Findings {
    let (path, content, options) = (path.into(), content.into(), for_checking(options));
    if !binary::is_binary(&path, View::new(&content)) {
        return Findings::of([&crate::analyze::analyze(path, content, &options, loader)]);
    }
    let mut findings = Findings::default();
    object::members(Slice::new(content), options.limits, IfNone::Report, &mut |member| {
        let analysis = binary::check(&path, &member, &options);
        findings.add(&analysis.diagnostics, &analysis.sources);
    });
    findings
}

/// Applies the fixes of what [`check`] finds in a source, until none is left. No file is written.
pub fn fix(
    path: impl AsRef<Path>,
    text: impl AsRef<[u8]>,
    options: &Options,
    loader: &dyn Loader,
    fixes: Fixes,
) -> Fixed {
    let (path, text) = (path.as_ref(), text.as_ref());
    if binary::is_binary(path, View::new(&text)) {
        let findings = check(path, text, options, loader);
        return Fixed { text: text.to_vec(), includes: BTreeMap::new(), applied: 0, findings };
    }
    let reach = Reach { unsafe_fixes: fixes == Fixes::Unsafe, ..Reach::default() };
    let mut fixed = crate::fix::fix(path, text, &for_checking(options), loader, &reach);
    Fixed {
        text: fixed.files.remove(&normalized(path)).map_or_else(|| text.to_vec(), |change| change.new),
        includes: fixed.files.into_values().map(|change| (change.path, change.new)).collect(),
        applied: fixed.applied,
        findings: Findings::of([&fixed.analysis]),
    }
}

fn for_checking(options: &Options) -> Options {
    Options { built_with_llvm: true, ..options.clone() }
}
