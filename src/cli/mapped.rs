//! Maps a large source into memory, which saves copying it, and notices if another program changes it meanwhile.

use std::fs::{self, Metadata};
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

use super::{Failure, Outcome};

const CHANGED: &str = "the source changed while it was being read; run the command again";

/// A mapped file, and how it stood when it was mapped.
pub struct Watch(fs::File, Metadata);

#[expect(unsafe_code, reason = "there is no safe way to map a file")]
pub fn map(path: &Path) -> Option<(Mmap, Watch)> {
    let file = fs::File::open(path).ok()?;
    let before = file.metadata().ok()?;
    #[cfg(unix)]
    // SAFETY: The handler makes only calls that are allowed in one.
    unsafe {
        libc::signal(libc::SIGBUS, on_shortened as *const () as libc::sighandler_t)
    };
    // SAFETY: Nothing here writes to an input. If another program does, `Watch::confirm` discards the result.
    let bytes = unsafe { MmapOptions::new().populate().map(&file) }.ok()?;
    Some((bytes, Watch(file, before)))
}

impl Watch {
    /// Fails if the file has changed since.
    pub fn confirm(&self) -> Outcome<()> {
        let state = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
        let is_same = self.0.metadata().is_ok_and(|now| state(&now) == state(&self.1));
        is_same.then_some(()).ok_or_else(|| Failure(CHANGED.into()))
    }
}

/// The system sends this signal on a read past the file's new end. No output has been staged by then.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a signal handler cannot use the standard library")]
extern "C" fn on_shortened(_: libc::c_int) {
    // SAFETY: Each text is valid for its length, and both calls are async-signal-safe.
    unsafe {
        for text in ["error: ", CHANGED, "\n"] {
            libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len());
        }
        libc::_exit(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_noticed_and_a_replacement_is_not() {
        let directory = tempfile::tempdir().unwrap();
        let [path, other] = ["k.s", "saved.s"].map(|name| directory.path().join(name));
        [&path, &other].into_iter().for_each(|path| fs::write(path, "old").unwrap());
        let (bytes, replaced) = map(&path).unwrap();
        fs::rename(&other, &path).unwrap();
        let (_, changed) = map(&path).unwrap();
        fs::write(&path, "longer").unwrap();
        assert!(replaced.confirm().is_ok() && *bytes == *b"old");
        assert_eq!(changed.confirm().unwrap_err().0, CHANGED);
    }
}
