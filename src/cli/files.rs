//! Reading inputs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::mapped::{self, Watch};
use super::{Failure, Outcome};
use crate::source::{Bytes, Disk, File, Loader, MAX_FILE_SIZE};

/// From this size, page faults take much of the time that a file does.
const LARGE: u64 = 1 << 20;

/// What diagnostics call standard input.
pub const STDIN_NAME: &str = "<stdin>";

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file's content, and the name that diagnostics give it.
pub fn read(path: &Path) -> Outcome<(PathBuf, Vec<u8>)> {
    prepare_if_large(path);
    copy_into_memory(path)
}

fn copy_into_memory(path: &Path) -> Outcome<(PathBuf, Vec<u8>)> {
    let (name, content) = match is_standard_stream(path) {
        true => (Path::new(STDIN_NAME), Disk::read_stream(io::stdin().lock(), 0)),
        false => (path, Disk.read(path)),
    };
    Ok((name.to_owned(), content.map_err(|error| Failure(format!("cannot read `{}`: {error}", name.display())))?))
}

/// As [`read`], for a command that ends soon and does not change the file. A large one is mapped.
pub fn read_once(path: &Path) -> Outcome<(Arc<File>, Option<Watch>)> {
    match prepare_if_large(path).then(|| mapped::map(path)).flatten() {
        Some((bytes, watch)) => Ok((File::new(path, Bytes::Mapped(bytes)), Some(watch))),
        None => copy_into_memory(path).map(|(name, content)| (File::new(name, content), None)),
    }
}

/// Prepares the process for the work on a file that is large but within the limit, and says whether it is one.
fn prepare_if_large(path: &Path) -> bool {
    let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
    let is_large = !is_standard_stream(path) && (LARGE..=MAX_FILE_SIZE).contains(&size);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if is_large {
        use super::{heap, threads};
        crate::parallel::PROCESS.get_or_init(|| {
            heap::keep_all_blocks();
            crate::parallel::Process { start_pool: threads::pool, fetch_memory: heap::fetch_ahead }
        });
    }
    is_large
}
