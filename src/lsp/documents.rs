//! The editor's buffers.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gen_lsp_types::Uri;

use super::text::{self, Change, Encoding, Text};
use crate::config;
use crate::source::File;

pub struct Document {
    /// As the client spelt it when it opened the document.
    pub uri: Uri,
    pub version: Option<i32>,
    pub file: Arc<File>,
}

#[derive(Default)]
pub struct Documents {
    /// By [`Documents::identity`]. A file that is open under a second name as well has a key of its own for that one.
    by_key: BTreeMap<PathBuf, Document>,
    /// The key for each document's path.
    keys: HashMap<PathBuf, PathBuf>,
}

impl Documents {
    /// The one name of a file, whatever links lead to it. A buffer that is open under this very path comes first.
    pub fn identity(&self, path: &Path) -> PathBuf {
        let path = config::normalized(path);
        if let Some(key) = self.keys.get(&path) {
            return key.clone();
        }
        let resolved = path.ancestors().find_map(|known| {
            let (real, rest) = (known.canonicalize().ok()?, path.strip_prefix(known).ok()?);
            Some(real.iter().chain(rest).collect())
        });
        resolved.unwrap_or(path)
    }

    /// Clients do not keep to one spelling of a URI, so its path decides.
    pub fn key_of(&self, uri: &Uri) -> Option<&PathBuf> {
        self.keys.get(&text::path_of(uri))
    }

    pub fn get(&self, key: &Path) -> Option<&Document> {
        self.by_key.get(key)
    }

    pub fn named(&self, uri: &Uri) -> Option<&Document> {
        self.get(self.key_of(uri)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PathBuf, &Document)> {
        self.by_key.iter()
    }

    /// Gives the document's key.
    pub fn open(&mut self, uri: Uri, version: Option<i32>, text: String) -> PathBuf {
        let path = text::path_of(&uri);
        let mut key = self.identity(&path);
        while self.get(&key).is_some_and(|other| other.file.path() != path) {
            key.push("again");
        }
        self.keys.insert(path.clone(), key.clone());
        self.by_key.insert(key.clone(), Document { uri, version, file: File::new(path, Vec::from(text)) });
        key
    }

    pub fn change(&mut self, key: &Path, version: Option<i32>, changes: Vec<Change>, encoding: Encoding) {
        let Some(document) = self.by_key.get_mut(key) else { return };
        for change in changes {
            let text = Text { file: &document.file, encoding, is_buffer: true }.changed(change);
            document.file = File::new(document.file.path(), text);
        }
        document.version = version;
    }

    pub fn close(&mut self, key: &Path) {
        if let Some(document) = self.by_key.remove(key) {
            self.keys.remove(document.file.path());
        }
    }
}
