//! The analysis of one top file, and the files that it depends on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use super::documents::Documents;
use super::{Refusal, guarded};
use crate::config::{ConfigError, Configs};
use crate::ide::{Unit, View};
use crate::options::Options;
use crate::source::{Disk, Loader};

pub struct Root {
    /// An internal fault leaves only its message.
    pub unit: Result<Unit, String>,
    pub config_error: Option<ConfigError>,
    /// By the path that was asked for, whether or not a file was there.
    reads: BTreeMap<PathBuf, Read>,
}

struct Read {
    identity: PathBuf,
    /// `None` for a buffer.
    on_disk: Option<Stamp>,
}

/// `None` while there is no file.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Serves the editor's buffers in place of their files, and notes what it was asked for.
pub struct Buffers<'a> {
    documents: &'a Documents,
    reads: RefCell<BTreeMap<PathBuf, Read>>,
}

impl<'a> Buffers<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        Self { documents, reads: RefCell::default() }
    }
}

impl Loader for Buffers<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let identity = self.documents.identity(path);
        let document = self.documents.get(&identity);
        self.reads
            .borrow_mut()
            .insert(path.to_owned(), Read { identity, on_disk: document.is_none().then(|| stamp(path)) });
        match document {
            Some(document) => Ok(document.file.bytes().to_vec()),
            // A pipe would block, and `/dev/stdin` is the client.
            None if path.exists() && !path.is_file() && !path.is_dir() => {
                Err(io::Error::other("it is no regular file"))
            }
            None => Disk.read(path),
        }
    }
}

impl Root {
    pub fn new(path: &Path, documents: &Documents, cancel: &Arc<AtomicBool>) -> Self {
        let loader = Buffers::new(documents);
        let configured = Configs::default().options(path, &loader);
        let config_error = configured.as_ref().err().cloned();
        let options = Options { built_with_llvm: true, cancel: Some(cancel.clone()), ..configured.unwrap_or_default() };
        let unit = guarded(|| Ok(Unit::new(path, loader.read(path).unwrap_or_default(), options, &loader)));
        Self { unit: unit.map_err(|Refusal(_, fault)| fault), config_error, reads: loader.reads.into_inner() }
    }

    /// The identity of a file that was read.
    pub fn identity(&self, path: &Path) -> Option<&Path> {
        self.reads.get(path).map(|read| &*read.identity)
    }

    pub fn view(&self, identity: &Path) -> Option<View<'_>> {
        self.unit.as_ref().ok()?.views().find(|view| self.identity(view.file.path()) == Some(identity))
    }

    /// Those of all the files that were asked for.
    pub fn identities(&self) -> impl Iterator<Item = &PathBuf> {
        self.reads.values().map(|read| &read.identity)
    }

    /// The paths that were looked for on disk, each with what was there.
    pub fn stamps(&self) -> impl Iterator<Item = (PathBuf, Stamp)> {
        self.reads.iter().filter_map(|(path, read)| Some((path.clone(), read.on_disk?)))
    }

    pub fn has_target(&self) -> bool {
        self.unit.as_ref().is_ok_and(|unit| unit.module().is_some())
    }

    /// Whether the file makes a kernel with no help from another.
    pub fn stands_alone(&self) -> bool {
        let has_kernel = |unit: &Unit| unit.module().is_some_and(|module| !module.kernels.is_empty());
        self.unit.as_ref().is_ok_and(|unit| has_kernel(unit) && !unit.analysis.has_errors())
    }
}
