//! Which files `check` and `inspect` cover.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use rustc_hash::FxHashSet;

use super::Failure;
use crate::config::{Configs, normalized};
use crate::diagnostic::list;
use crate::recognize::{SOURCE_EXTENSIONS, has_source_extension};
use crate::source::Disk;

/// Only a pattern for everything in a directory, such as `build/*`, matches a file of this name.
const ANY_NAME: &str = "any name";

pub struct Candidate {
    pub path: PathBuf,
    /// By a search of a directory, as opposed to being named.
    pub was_found: bool,
}

/// The named files, and those under each named directory in the order of their names.
pub fn candidates(paths: &[PathBuf], configs: &Configs) -> (Vec<Candidate>, Vec<Failure>) {
    let (mut candidates, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            candidates.push(Candidate { path: path.clone(), was_found: false });
            continue;
        }
        for found in search(path, configs) {
            match found {
                Ok(path) => candidates.push(Candidate { path, was_found: true }),
                Err(failure) => failures.push(failure),
            }
        }
    }
    let mut seen = FxHashSet::default();
    candidates.retain(|candidate| seen.insert(normalized(&candidate.path)));
    candidates.retain(|candidate| candidate.linked_binary().is_none_or(|target| seen.insert(target)));
    (candidates, failures)
}

impl Candidate {
    /// A shared library has several names, and is read under one. A source's includes and settings depend on its name.
    fn linked_binary(&self) -> Option<PathBuf> {
        let is_link = self.was_found && !has_source_extension(&self.path) && self.path.is_symlink();
        is_link.then(|| self.path.canonicalize().ok()).flatten()
    }
}

/// Whoever names a directory wants it searched, so rules that ignore or exclude all of it do not apply.
fn search(directory: &Path, configs: &Configs) -> Vec<Result<PathBuf, Failure>> {
    let mut found = walk(directory, !is_ignored(directory, true));
    if found.is_empty() && is_ignored(&directory.join(ANY_NAME), false) {
        found = walk(directory, false);
    }
    // A mistake in the settings is reported for each file below.
    let is_wholly_excluded = configs.excludes(&directory.join(ANY_NAME), &Disk).unwrap_or(false);
    let unless_excluded = |path: PathBuf| match configs.excludes(&path, &Disk) {
        Ok(is_excluded) => Ok((is_wholly_excluded || !is_excluded).then_some(path)),
        Err(error) => Err(Failure(error.to_string())),
    };
    found.into_iter().filter_map(|path| path.and_then(unless_excluded).transpose()).collect()
}

/// The files that are not hidden.
fn walk(directory: &Path, obeys_ignore_files: bool) -> Vec<Result<PathBuf, Failure>> {
    let mut builder = WalkBuilder::new(directory);
    builder.standard_filters(obeys_ignore_files).hidden(true).require_git(false).sort_by_file_name(Ord::cmp);
    let paths = builder.build().map(|entry| match entry {
        Ok(entry) => Ok(entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned()),
        Err(error) => Err(Failure(error.to_string())),
    });
    paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file())).collect()
}

/// Whether an ignore file covers a path or a directory above it, up to the root of its repository.
fn is_ignored(path: &Path, is_directory: bool) -> bool {
    let path = normalized(path);
    let root = path.ancestors().find(|directory| directory.join(".git").exists()).or(path.ancestors().last());
    let root = root.unwrap_or(&path);
    let mut matchers = WalkBuilder::new(root).hidden(false).require_git(false).build_matchers();
    path.strip_prefix(root).is_ok_and(|relative| matchers[0].matched(relative, is_directory).is_ignore())
}

/// Says why a search gave no file to check. Of its `candidates`, `passed_over` had nothing for AMD GPUs.
pub fn nothing_found(directories: &[PathBuf], candidates: usize, passed_over: usize) -> Failure {
    let all: FxHashSet<_> = directories.iter().flat_map(|path| walk(path, false)).flatten().collect();
    let mut text = format!(
        "there is nothing to check in {}: a search takes binaries and {} files that are not hidden",
        list(directories.iter().map(|path| format!("`{}`", path.display())), "or"),
        list(SOURCE_EXTENSIONS.iter().map(|extension| format!("`.{extension}`")), "and"),
    );
    let ignored = all.iter().filter(|path| !path.is_symlink()).count().saturating_sub(candidates);
    if ignored > 0 {
        text += &format!("; `.gitignore`, `.ignore` or `exclude` in `amdhsa.toml` leaves out {ignored} of them");
    }
    if passed_over > 0 {
        text += &format!(
            "; there is no AMDGPU kernel or metadata in {passed_over} of them (unpack wheels and packages first)"
        );
    }
    Failure(text + "; name a file to check it regardless")
}

/// A mistake in an `amdhsa.toml` fails every file under it, and is said once.
pub fn distinct(mut failures: Vec<Failure>) -> Vec<Failure> {
    let mut seen = FxHashSet::default();
    failures.retain(|failure| seen.insert(failure.0.clone()));
    failures
}
