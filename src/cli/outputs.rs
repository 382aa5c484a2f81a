//! Writing outputs whole or not at all, and never over an input.

use std::fs;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::files::{STDIN_NAME, is_standard_stream};
use super::{Failure, Outcome, progress};
use crate::config;

pub fn print(content: &[u8]) -> Outcome<()> {
    print_with(|| io::stdout().write_all(content))
}

/// Standard output, for text that is written in small parts.
pub fn buffered() -> io::BufWriter<io::Stdout> {
    io::BufWriter::with_capacity(1 << 15, io::stdout())
}

/// As [`print`], for a library that writes to standard output itself.
pub fn print_with(write: impl FnOnce() -> io::Result<()>) -> Outcome<()> {
    progress::yield_to_output();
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
    commit_all(staged.into_iter().map(Staged::close).collect())
}

/// Outputs that are too many to keep in memory, to keep open or to flush one by one. All move into place, or none.
#[derive(Default)]
pub struct Batch {
    paths: Vec<PathBuf>,
    files: Vec<Closed>,
}

impl Batch {
    pub fn add(&mut self, path: PathBuf, content: &[u8]) -> Outcome<()> {
        self.files.push(Staged::unflushed(&path, content).map_err(cannot_write(&path))?.close());
        self.paths.push(path);
        Ok(())
    }

    /// Returns the paths as they were given.
    pub fn commit(self) -> Outcome<Vec<PathBuf>> {
        commit_all(self.files).map(|()| self.paths)
    }
}

/// If one rename fails, the files that were already replaced are put back.
fn commit_all(staged: Vec<Closed>) -> Outcome<()> {
    let all_but_last = staged.split_last().map_or_default(|(_, others)| others);
    let backups: Vec<_> = all_but_last.iter().map(Closed::backup).collect();
    for (done, file) in staged.into_iter().enumerate() {
        if let Err(failure) = file.commit() {
            backups.into_iter().take(done).flatten().for_each(|(old, destination)| _ = old.persist(destination));
            return Err(failure);
        }
    }
    Ok(())
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure(format!("cannot write `{}`: {error}", path.display()))
}

fn create_in<F>(directory: &Path, create: impl FnMut(&Path) -> io::Result<F>) -> io::Result<NamedTempFile<F>> {
    let file = tempfile::Builder::new().prefix(".amdhsa-").make_in(directory, create);
    file.map_err(|error| io::Error::other(format!("cannot create a file in `{}`: {error}", directory.display())))
}

/// A temporary file with the content of its destination. It is removed unless it is committed.
pub struct Staged {
    pub file: NamedTempFile,
    pub destination: PathBuf,
}

impl Staged {
    /// A link is followed and permissions are kept.
    pub fn new(path: &Path, content: &[u8]) -> io::Result<Self> {
        let staged = Self::unflushed(path, content)?;
        // ext4 and Btrfs write a file's data before a rename that replaces another, but not before one that creates it.
        if !staged.destination.exists() {
            staged.file.as_file().sync_data()?;
        }
        Ok(staged)
    }

    fn unflushed(path: &Path, content: &[u8]) -> io::Result<Self> {
        let (destination, old) = match fs::symlink_metadata(path) {
            Ok(old) if old.is_file() => (std::path::absolute(path)?, Some(old)),
            _ => (resolve(path)?, fs::metadata(path).ok()),
        };
        let permissions = old.as_ref().map(fs::Metadata::permissions);
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let mut file = create_in(destination.parent().unwrap_or(&destination), |path| fs::File::create_new(path))?;
        if let Some(permissions) = permissions
            && permissions != file.as_file().metadata()?.permissions()
        {
            file.as_file().set_permissions(permissions)?;
        }
        file.write_all(content)?;
        Ok(Self { file, destination })
    }

    fn close(self) -> Closed {
        Closed { file: self.file.into_temp_path(), destination: self.destination }
    }
}

/// A [`Staged`] file that is no longer open.
struct Closed {
    file: TempPath,
    destination: PathBuf,
}

impl Closed {
    /// A second name for the file that is about to be replaced, and its first name.
    fn backup(&self) -> Option<(NamedTempFile<()>, PathBuf)> {
        let link = create_in(self.destination.parent()?, |path| fs::hard_link(&self.destination, path)).ok()?;
        Some((link, self.destination.clone()))
    }

    fn commit(self) -> Outcome<()> {
        self.file.persist(&self.destination).map_err(|error| cannot_write(&self.destination)(error.error))
    }
}
