//! Searches the disk for the files that may include another.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use ignore::WalkBuilder;

use crate::recognize::is_source;
use crate::source::{Disk, Loader};

/// A workspace may be a whole home directory.
const MOST_ENTRIES: usize = 100_000;

/// The files that name `file` in an `.include`, directly or through others. Outermost and nearest come first.
pub fn includers(file: &Path, folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut unreached: Vec<_> = sources_near(file, folders).map(|path| (included_names(&path), path)).collect();
    let all_names: Vec<OsString> = unreached.iter().flat_map(|(names, _)| names.clone()).collect();
    let (mut found, mut next) = (vec![file.to_owned()], 0);
    while let Some(name) = found.get(next).and_then(|path| path.file_name()).map(OsString::from) {
        found.extend(unreached.extract_if(.., |(names, _)| names.contains(&name)).map(|(_, path)| path));
        next += 1;
    }
    found.retain(|path| path != file);
    found.sort_by_cached_key(|path| {
        let shared = path.iter().zip(file).take_while(|(left, right)| left == right).count();
        (all_names.iter().any(|name| path.ends_with(name)), Reverse(shared), path.clone())
    });
    found
}

/// Those in the file's workspace folder. Outside any, those in its directory and in the one above.
fn sources_near(file: &Path, folders: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let walks: Vec<_> = match folders.iter().find(|folder| file.starts_with(folder)) {
        Some(folder) => vec![WalkBuilder::new(folder).require_git(false).build()],
        None => {
            file.ancestors().skip(1).take(2).map(|near| WalkBuilder::new(near).max_depth(Some(1)).build()).collect()
        }
    };
    let paths = walks.into_iter().flatten().take(MOST_ENTRIES).flatten().map(|entry| entry.into_path());
    paths.filter(|path| {
        is_source(path) || path.extension().is_some_and(|extension| extension == "inc") && path.is_file()
    })
}

/// Only a guess, from the text. An analysis settles it.
fn included_names(path: &Path) -> Vec<OsString> {
    let text = Disk.read(path).unwrap_or_default();
    let operands = text.find_iter(".include").filter_map(|at| text[at..].lines().next()?.split_str("\"").nth(1));
    operands.filter_map(|name| name.to_path_lossy().file_name().map(OsString::from)).collect()
}
