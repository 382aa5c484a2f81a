//! Where included files come from.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

/// Offsets are 32 bits wide.
pub const MAX_FILE_SIZE: u64 = 1 << 30;

/// Supplies the files that a source includes.
pub trait Loader {
    /// Reads a whole file. `NotFound` makes the search go on to the next include directory.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
}

/// Reads from the file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Disk {
    /// Reads a stream to its end, which an endless one reaches at the size limit.
    pub(crate) fn read_stream(stream: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
        let too_large = || io::Error::other(format!("it is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20));
        if expected_size > MAX_FILE_SIZE {
            return Err(too_large());
        }
        let mut bytes = Vec::with_capacity(expected_size as usize);
        let mut stream = stream.take(MAX_FILE_SIZE);
        stream.read_to_end(&mut bytes)?;
        if stream.limit() == 0 { Err(too_large()) } else { Ok(bytes) }
    }
}

impl Loader for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = std::fs::File::open(path)?;
        let size = file.metadata()?.len();
        Self::read_stream(file, size)
    }
}

/// Serves files from a map, and touches no disk.
#[derive(Clone, Debug, Default)]
pub struct Memory(pub HashMap<PathBuf, Vec<u8>>);

impl Loader for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// An absolute path with no `.` or `..` in it. Links are not followed, so globs match the names that users see.
pub fn normalized(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => _ = normal.pop(),
            part => normal.push(part),
        }
    }
    normal
}
