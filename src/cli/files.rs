//! Reading inputs, and writing outputs whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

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

/// A reader that closed its pipe has all that it wants, so that is no failure.
pub fn print(content: &[u8]) -> Outcome<()> {
    let mut out = io::stdout().lock();
    match out.write_all(content).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Refuses outputs that would replace an input or each other.
pub fn refuse_overwriting<'a>(outputs: &[&Path], inputs: impl IntoIterator<Item = &'a Path>) -> Outcome<()> {
    let identity = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> = inputs.into_iter().filter_map(identity).map(|path| (path, "an input")).collect();
    for &output in outputs.iter().filter(|path| !is_standard_stream(path) && is_replaceable(path)) {
        let Some(resolved) = identity(output) else { continue };
        if let Some((_, role)) = taken.iter().find(|(path, _)| *path == resolved) {
            return Err(Failure(format!(
                "`{}` is {role}, and would be overwritten; choose another path",
                output.display()
            )));
        }
        taken.push((resolved, "another output"));
    }
    Ok(())
}

/// Devices and pipes are written to, never replaced.
fn is_replaceable(path: &Path) -> bool {
    fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}

/// Writes every file beside its destination, and moves them into place only when all are written.
pub fn write_all(outputs: &[(PathBuf, Vec<u8>)]) -> Outcome<()> {
    let failure =
        |path: &Path, error: io::Error| Failure(format!("cannot write `{}`: {}", path.display(), error.kind()));
    let (files, streams): (Vec<_>, Vec<_>) =
        outputs.iter().partition(|(path, _)| !is_standard_stream(path) && is_replaceable(path));
    let staged = files.into_iter().map(|(path, content)| stage(path, content).map_err(|error| failure(path, error)));
    let staged = staged.collect::<Outcome<Vec<_>>>()?;
    for (path, content) in streams {
        if is_standard_stream(path) {
            print(content)?
        } else {
            fs::write(path, content).map_err(|error| failure(path, error))?
        }
    }
    staged
        .into_iter()
        .try_for_each(|(file, path)| file.persist(&path).map(drop).map_err(|error| failure(&path, error.error)))
}

/// A temporary file with the content, and the path that it is to take. A link is followed and permissions are kept.
fn stage(path: &Path, content: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let directory = destination.parent().unwrap_or(&destination);
    let mut file = tempfile::Builder::new().prefix(".amdhsa-").make_in(directory, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(&destination) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(content)?;
    Ok((file, destination))
}
