//! Reading inputs.

use std::io;
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::source::{Disk, Loader};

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
