//! Which files `check` and `inspect` cover.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::Failure;
use super::input::has_object_extension;
use crate::config::{Configs, normalized};
use crate::recognize::is_source;
use crate::source::Disk;

pub struct Candidate {
    pub path: PathBuf,
    /// By a search of a directory, as opposed to being named.
    pub was_found: bool,
}

/// The named files, and the sources and code objects under each named directory in the order of their names.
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
                let is_wanted = (is_source(path) || has_object_extension(path) && path.is_file())
                    && !configs.excludes(path, &Disk).map_err(|error| error.to_string())?;
                Ok(is_wanted.then(|| Candidate { path: path.to_owned(), was_found: true }))
            });
            source.map(|source| candidates.extend(source)).unwrap_or_else(|problem| failures.push(Failure(problem)));
        }
    }
    let mut seen = FxHashSet::default();
    candidates.retain(|candidate| seen.insert(normalized(&candidate.path)));
    (candidates, failures)
}

/// A mistake in an `amdhsa.toml` fails every file under it, and is said once.
pub fn distinct(mut failures: Vec<Failure>) -> Vec<Failure> {
    let mut seen = FxHashSet::default();
    failures.retain(|failure| seen.insert(failure.0.clone()));
    failures
}
