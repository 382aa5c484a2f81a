//! Which files a check covers.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use crate::analyze::Analysis;
use crate::cli::Failure;
use crate::config::{Configs, normalized};
use crate::diagnostic::{Diagnostic, Fault};
use crate::source::{Disk, Span};

const SOURCE_EXTENSIONS: [&str; 4] = ["s", "S", "asm", "amdgcn"];
/// Directives that only AMDGPU assembly has start with one of these. The last is for UTF-16, which must get its error.
const MARKS: [&str; 5] = [".amdhsa_", ".amdgpu_", ".amdgcn_target", ".amd_", ".\0a\0m\0d\0"];

pub struct Candidate {
    pub path: PathBuf,
    /// By a search of a directory, as opposed to being named.
    pub was_found: bool,
}

/// The named files, and the sources under each named directory in the order of their names.
pub fn candidates(paths: &[PathBuf], configs: &Configs) -> (Vec<Candidate>, Vec<Failure>) {
    let (mut candidates, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            candidates.push(Candidate { path: path.clone(), was_found: false });
            continue;
        }
        for entry in ignore::WalkBuilder::new(path).require_git(false).sort_by_file_name(Ord::cmp).build() {
            let source = entry.map_err(|error| error.to_string()).and_then(|entry| {
                let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
                let is_wanted = is_source(path) && !configs.excludes(path, &Disk).map_err(|error| error.to_string())?;
                Ok(is_wanted.then(|| Candidate { path: path.to_owned(), was_found: true }))
            });
            source.map(|source| candidates.extend(source)).unwrap_or_else(|problem| failures.push(Failure(problem)));
        }
    }
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(normalized(&candidate.path)));
    (candidates, failures)
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|known| extension == *known))
        && path.is_file()
}

fn has_mark(text: &[u8]) -> bool {
    MARKS.iter().any(|mark| text.contains_str(mark))
}

/// A quick test, before any analysis.
pub fn may_be_amdgpu(text: &[u8]) -> bool {
    has_mark(text) || text.contains_str(".include")
}

/// Whether a file, with what it includes, has anything that rules apply to. A file of macros or code alone has not.
pub fn stands_alone(analysis: &Analysis) -> bool {
    // That error stands at the start of the file when nothing in the file needs a target.
    let is_idle = |finding: &Diagnostic| finding.rule == Fault::Target.name() && finding.span == Span::default();
    analysis.sources.files().any(|file| has_mark(file.bytes())) && !analysis.diagnostics.iter().any(is_idle)
}
