//! Changing inputs in place. No build can make them again, so an edit must survive a power cut and other writers.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use super::Outcome;
use super::outputs::{Staged, cannot_write};
use crate::fix::Change;
use crate::source::{Disk, Loader};

/// Makes other runs wait before they edit the same files.
///
/// It locks the files' directories, because a lock on a file would stay with the old one when that is replaced.
pub struct EditLock(Vec<fs::File>);

impl EditLock {
    /// Every run takes its locks in the same order, so that none waits for one that waits for it.
    pub fn acquire<'a>(files: impl IntoIterator<Item = &'a Path>) -> Outcome<Self> {
        let files = files.into_iter().filter(|path| cfg!(unix) && path.is_file()).flat_map(fs::canonicalize);
        let directories: BTreeSet<_> = files.filter_map(|file| Some(file.parent()?.to_owned())).collect();
        let lock = |path: &Path| fs::File::open(path).and_then(|directory| directory.lock().map(|()| directory));
        directories.iter().map(|path| lock(path).map_err(cannot_write(path))).collect::<Outcome<_>>().map(Self)
    }

    /// Fails if a file no longer has the content that its change was made from.
    pub fn edit_all<'a>(self, changes: impl IntoIterator<Item = &'a Change>) -> Outcome<()> {
        let changes: Vec<&Change> = changes.into_iter().collect();
        let staged = changes.iter().map(|change| stage(change).map_err(cannot_write(&change.path)));
        for (staged, change) in staged.collect::<Outcome<Vec<_>>>()?.into_iter().zip(changes) {
            replace(staged, &change.old).map_err(cannot_write(&change.path))?;
        }
        // This makes the renames durable. Some file systems cannot flush a directory.
        self.0.iter().for_each(|directory| _ = directory.sync_all());
        Ok(())
    }
}

fn stage(Change { path, old, new }: &Change) -> io::Result<Staged> {
    if !path.is_file() {
        return Err(io::Error::other("only a regular file can be changed in place"));
    }
    let staged = Staged::new(path, new)?;
    // A rename asks only the directory for permission, so ask the file too.
    let original = fs::File::options().write(true).open(&staged.destination)?;
    copy_owner(&original.metadata()?, staged.file.as_file());
    staged.file.as_file().sync_all()?;
    require_content(&staged.destination, old)?;
    Ok(staged)
}

/// Only root may give a file away, and only a member may keep its group.
fn copy_owner(original: &fs::Metadata, file: &fs::File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, None, Some(original.gid()));
        _ = fchown(file, Some(original.uid()), None);
    }
}

/// An editor takes no lock, and may save right up to the rename. An exchange keeps the file that it displaced, so a
/// late save can be seen and put back.
fn replace(Staged { file, destination }: Staged, old: &[u8]) -> io::Result<()> {
    if exchange(file.path(), &destination) {
        return require_content(file.path(), old).inspect_err(|_| _ = exchange(file.path(), &destination));
    }
    require_content(&destination, old)?;
    file.persist(destination)?;
    Ok(())
}

/// Swaps two files atomically, and says whether the file system could.
fn exchange(one: &Path, other: &Path) -> bool {
    cfg_select! {
        any(target_os = "linux", target_os = "macos") => {
            use rustix::fs::{CWD, RenameFlags, renameat_with};
            renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE).is_ok()
        }
        _ => false,
    }
}

fn require_content(path: &Path, expected: &[u8]) -> io::Result<()> {
    let is_same = Disk.read(path)? == expected;
    is_same.ok_or_else(|| io::Error::other("it has changed since it was read; run the command again"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(directory: &Path, name: &str, content: &str) -> Change {
        let path = directory.join(name);
        fs::write(&path, content).unwrap();
        Change { path, old: "old".into(), new: "fixed".into() }
    }

    #[test]
    fn a_file_that_was_saved_meanwhile_stops_every_edit() {
        let directory = tempfile::tempdir().unwrap();
        let changes = [change(directory.path(), "a.s", "old"), change(directory.path(), "b.inc", "saved")];
        let lock = EditLock::acquire(changes.iter().map(|change| &*change.path)).unwrap();
        assert!(lock.edit_all(&changes).unwrap_err().0.contains("b.inc`: it has changed"));
        assert_eq!(changes.map(|change| fs::read_to_string(change.path).unwrap()), ["old", "saved"]);
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
    }

    #[test]
    fn a_save_by_rename_just_before_the_edit_lasts() {
        let directory = tempfile::tempdir().unwrap();
        let (ours, editors) = (change(directory.path(), "k.s", "old"), change(directory.path(), "k.s~", "saved"));
        let staged = stage(&ours).unwrap();
        fs::rename(editors.path, &ours.path).unwrap();
        assert!(replace(staged, &ours.old).is_err());
        assert_eq!(fs::read_to_string(ours.path).unwrap(), "saved");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    }
}
