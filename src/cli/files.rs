//! Reading inputs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::mapped::{self, Watch};
use super::{Failure, Outcome};
use crate::source::{Bytes, Disk, File, Loader, MAX_FILE_SIZE};

/// From this size, mapping a file is quicker than copying it.
const LARGE: u64 = 1 << 20;

/// What diagnostics call standard input.
pub const STDIN_NAME: &str = "<stdin>";

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file's content, and the name that diagnostics give it.
pub fn read(path: &Path) -> Outcome<(PathBuf, Vec<u8>)> {
    let (name, content) = match is_standard_stream(path) {
        true => (Path::new(STDIN_NAME), Disk::read_stream(io::stdin().lock(), 0)),
        false => (path, Disk.read(path)),
    };
    Ok((name.to_owned(), content.map_err(|error| Failure(format!("cannot read `{}`: {error}", name.display())))?))
}

/// As [`read`], for a command that ends soon and does not change the file. A large one is mapped.
pub fn read_once(path: &Path) -> Outcome<(Arc<File>, Option<Watch>)> {
    let is_large = fs::metadata(path).is_ok_and(|file| (LARGE..=MAX_FILE_SIZE).contains(&file.len()));
    match (is_large && !is_standard_stream(path)).then(|| mapped::map(path)).flatten() {
        Some((bytes, watch)) => Ok((File::new(path, Bytes::Mapped(bytes)), Some(watch))),
        None => read(path).map(|(name, content)| (File::new(name, content), None)),
    }
}
