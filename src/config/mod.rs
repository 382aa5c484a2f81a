//! `amdhsa.toml`: finding the one that governs a file, and turning it into options.

mod budget;
mod format;

use std::collections::HashMap;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use format::Section;

use crate::options::Options;
pub use crate::source::normalized;
use crate::source::{File, Loader};

pub const FILE_NAME: &str = "amdhsa.toml";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{line}:{column}: {message}", path.display())]
pub struct ConfigError {
    pub path: PathBuf,
    pub line: usize,
    pub column: usize,
    pub range: Range<usize>,
    pub message: String,
}

#[derive(Debug)]
struct Config {
    /// Where the file lies. Its globs and include paths start here.
    directory: PathBuf,
    top: Section,
}

type Lookup = Result<Option<Arc<Config>>, ConfigError>;

/// Reads each directory's configuration once. Make a new one to see changes.
#[derive(Debug, Default)]
pub struct Configs(Mutex<HashMap<PathBuf, Lookup>>);

impl Configs {
    /// The options that the nearest `amdhsa.toml` at or above a file gives it.
    pub fn options(&self, file: &Path, loader: &dyn Loader) -> Result<Options, ConfigError> {
        let mut options = Options::default();
        if let Some((config, relative)) = self.governing(file, loader)? {
            config.top.apply(&relative, &config.directory, &mut options);
            options.config_file = Some(config.directory.join(FILE_NAME));
        }
        Ok(options)
    }

    /// Whether a search of directories passes over a file.
    pub fn excludes(&self, file: &Path, loader: &dyn Loader) -> Result<bool, ConfigError> {
        Ok(self.governing(file, loader)?.is_some_and(|(config, relative)| config.top.excludes(&relative)))
    }

    /// A file's configuration, and the file's path from there.
    fn governing(&self, file: &Path, loader: &dyn Loader) -> Result<Option<(Arc<Config>, PathBuf)>, ConfigError> {
        let file = normalized(file);
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for directory in file.ancestors().skip(1) {
            if let Some(config) =
                known.entry(directory.to_owned()).or_insert_with(|| load(directory, loader)).clone()?
            {
                return Ok(Some((config, file.strip_prefix(directory).unwrap_or(&file).to_owned())));
            }
        }
        Ok(None)
    }
}

fn load(directory: &Path, loader: &dyn Loader) -> Lookup {
    let path = directory.join(FILE_NAME);
    let file = match loader.read(&path) {
        Ok(bytes) => File::new(&path, bytes),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        Err(error) => {
            return Err(ConfigError {
                path,
                line: 1,
                column: 1,
                range: 0..0,
                message: format!("cannot read it: {error}"),
            });
        }
    };
    match format::parse(&String::from_utf8_lossy(file.bytes())) {
        Ok(top) => Ok(Some(Arc::new(Config { directory: from_working_directory(directory), top }))),
        Err((range, message)) => {
            let position = file.position(range.start.min(file.bytes().len()));
            Err(ConfigError { path, line: position.line, column: position.column, range, message })
        }
    }
}

/// Included files are then named as briefly as those on the command line.
fn from_working_directory(directory: &Path) -> PathBuf {
    std::env::current_dir().ok().and_then(|here| directory.strip_prefix(here).ok()).unwrap_or(directory).to_owned()
}
