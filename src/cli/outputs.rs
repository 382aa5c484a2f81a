//! Writing outputs whole or not at all, and never over an input.

use std::fs;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::files::{STDIN_NAME, is_standard_stream};
use super::{Failure, Outcome};
use crate::config;
use crate::fix::Change;
use crate::source::Disk;

pub fn print(content: &[u8]) -> Outcome<()> {
    print_with(|| io::stdout().write_all(content))
}

/// As [`print`], for a library that writes to standard output itself.
pub fn print_with(write: impl FnOnce() -> io::Result<()>) -> Outcome<()> {
    let written = write().and_then(|()| io::stdout().flush()).or_else(excuse_closed_pipe);
    written.map_err(|error| Failure(format!("cannot write to standard output: {error}")))
}

/// A reader that closed its pipe has all that it wants, so that is no failure.
fn excuse_closed_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}

/// Refuses outputs that would replace an input or each other. Inputs go by the names that reading gives them.
pub fn refuse_overwriting<'a>(outputs: &[&Path], inputs: impl IntoIterator<Item = &'a Path>) -> Outcome<()> {
    // Standard input may be redirected from the very file.
    let inputs = inputs.into_iter().map(|path| if path == STDIN_NAME { Path::new("/dev/stdin") } else { path });
    let mut taken: Vec<_> = inputs.flat_map(identity).map(|input| (input, "an input")).collect();
    for &output in outputs.iter().filter(|path| is_replaceable(path)) {
        let Ok(file) = identity(output) else { continue };
        let role = taken.iter().find(|(other, _)| *other == file).map(|&(_, role)| role);
        if let Some(role) = role.or(output.ends_with(config::FILE_NAME).then_some("a project's settings")) {
            return Err(Failure(format!(
                "`{}` is {role}, and would be overwritten; choose another path",
                output.display()
            )));
        }
        taken.push((file, "another output"));
    }
    Ok(())
}

/// What is the same for all paths to one entry of a directory.
#[derive(PartialEq)]
enum Identity {
    Path(PathBuf),
    /// The device and number of a file that has one name. Its path would take a system call for each directory.
    #[cfg(unix)]
    Inode(u64, u64),
}

fn identity(path: &Path) -> io::Result<Identity> {
    #[cfg(unix)]
    if let Some(file) = fs::metadata(path).ok().filter(|file| file.nlink() == 1) {
        return Ok(Identity::Inode(file.dev(), file.ino()));
    }
    resolve(path).map(Identity::Path)
}

/// Devices, pipes and whatever the process was given open are written to, never replaced.
fn is_replaceable(path: &Path) -> bool {
    let is_descriptor = ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
    !is_standard_output(path) && !is_descriptor && fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}

fn is_standard_output(path: &Path) -> bool {
    is_standard_stream(path) || path == "/dev/stdout"
}

/// The file that writing to a path reaches, which need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && !names_directory(path) => {
            let path = Path::new(".").join(path);
            let (Some(directory), Some(name)) = (path.parent(), path.file_name()) else { return Err(error) };
            match fs::read_link(&path) {
                Ok(target) => resolve(&directory.join(target)),
                Err(_) => Ok(fs::canonicalize(directory)?.join(name)),
            }
        }
        resolved => resolved,
    }
}

/// `Path` itself takes no notice of such an ending.
fn names_directory(path: &Path) -> bool {
    ["/", "/."].iter().any(|ending| path.as_os_str().as_encoded_bytes().ends_with(ending.as_bytes()))
}

/// Writes every file beside its destination, and moves them into place only when all are written.
pub fn write_all(outputs: &[(PathBuf, Vec<u8>)]) -> Outcome<()> {
    let (files, streams): (Vec<_>, Vec<_>) = outputs.iter().partition(|(path, _)| is_replaceable(path));
    let staged = files.into_iter().map(|(path, content)| Staged::new(path, content).map_err(cannot_write(path)));
    let staged = staged.collect::<Outcome<Vec<_>>>()?;
    for (path, content) in streams {
        if is_standard_output(path) {
            print(content)?
        } else {
            let stream = fs::File::options().append(true).open(path);
            stream
                .and_then(|mut stream| stream.write_all(content))
                .or_else(excuse_closed_pipe)
                .map_err(cannot_write(path))?
        }
    }
    staged.into_iter().try_for_each(Staged::commit)
}

/// As `write_all`, for inputs. No build can make those again, so they get more care, which takes time.
pub fn edit_all<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Outcome<()> {
    let staged = changes.into_iter().map(|change| Staged::edit(change).map_err(cannot_write(&change.path)));
    staged.collect::<Outcome<Vec<_>>>()?.into_iter().try_for_each(Staged::commit)
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure(format!("cannot write `{}`: {error}", path.display()))
}

/// A temporary file with the content of its destination. It is removed unless it is committed.
struct Staged {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Staged {
    /// A link is followed and permissions are kept.
    fn new(path: &Path, content: &[u8]) -> io::Result<Self> {
        let (destination, old) = match fs::symlink_metadata(path) {
            Ok(old) if old.is_file() => (std::path::absolute(path)?, Some(old)),
            _ => (resolve(path)?, fs::metadata(path).ok()),
        };
        let permissions = old.map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let directory = destination.parent().unwrap_or(&destination);
        let file = tempfile::Builder::new().prefix(".amdhsa-").make_in(directory, |path| fs::File::create_new(path));
        let mut file = file
            .map_err(|error| io::Error::other(format!("cannot create a file in `{}`: {error}", directory.display())))?;
        if let Some(permissions) = permissions
            && permissions != file.as_file().metadata()?.permissions()
        {
            file.as_file().set_permissions(permissions)?;
        }
        file.write_all(content)?;
        Ok(Self { file, destination })
    }

    fn edit(Change { path, old, new }: &Change) -> io::Result<Self> {
        if !path.is_file() {
            return Err(io::Error::other("only a regular file can be changed in place"));
        }
        let staged = Self::new(path, new)?;
        // Renaming asks only the directory for permission, so ask the file too.
        let original = fs::File::options().read(true).write(true).open(&staged.destination)?;
        #[cfg(unix)]
        {
            // Only root may give a file away, and only a member may keep its group.
            let old = original.metadata()?;
            _ = fchown(staged.file.as_file(), None, Some(old.gid()));
            _ = fchown(staged.file.as_file(), Some(old.uid()), None);
        }
        staged.file.as_file().sync_all()?;
        if Disk::read_stream(original, old.len() as u64)? != *old {
            return Err(io::Error::other("it has changed since it was read; run the command again"));
        }
        Ok(staged)
    }

    fn commit(self) -> Outcome<()> {
        self.file.persist(&self.destination).map(drop).map_err(|error| cannot_write(&self.destination)(error.error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_saved_meanwhile_stops_every_edit() {
        let directory = tempfile::tempdir().unwrap();
        let changes = [("a.s", "old"), ("b.inc", "saved")].map(|(name, content)| {
            let path = directory.path().join(name);
            fs::write(&path, content).unwrap();
            Change { path, old: "old".into(), new: "fixed".into() }
        });
        assert!(edit_all(&changes).unwrap_err().0.contains("b.inc`: it has changed"));
        assert_eq!(changes.map(|change| fs::read_to_string(change.path).unwrap()), ["old", "saved"]);
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
    }
}
