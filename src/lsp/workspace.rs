//! The open documents, and for each the top file through which it is analysed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::includers::includers;
use super::locator::Locator;
use super::root::Root;
use super::text::{self, Change, Encoding, Text};
use crate::config;
use crate::ide::View;
use crate::source::File;

/// How many of the files that seem to include a document are analysed to find one that does.
const MOST_CANDIDATES: usize = 16;
/// A search for includers reads the whole workspace, so an idle server rests this many times as long as it took.
const REST_PER_SEARCH: u32 = 100;

/// By [`identity`]. A file that is open under a second name as well has a key of its own for that one.
pub type Documents = BTreeMap<PathBuf, Document>;

pub struct Document {
    pub uri: String,
    pub version: Option<i64>,
    pub file: Arc<File>,
    /// The path of its root. `None` until one is chosen.
    home: Option<PathBuf>,
    /// The files that seemed to include it, if none of them served. A new one may.
    tried: Option<Vec<PathBuf>>,
}

pub struct Workspace {
    pub folders: Vec<PathBuf>,
    pub documents: Documents,
    /// Only those that are up to date.
    pub roots: BTreeMap<PathBuf, Root>,
    is_stale: bool,
    has_side_effects: bool,
    next_search: Instant,
    cancel: Arc<AtomicBool>,
}

/// The one name of a file, whatever links lead to it. A buffer that is open under this very path comes first.
pub fn identity(path: &Path, documents: &Documents) -> PathBuf {
    let path = config::normalized(path);
    if let Some((key, _)) = documents.iter().find(|(_, document)| document.file.path() == path) {
        return key.clone();
    }
    let resolved = path.ancestors().find_map(|known| {
        let (real, rest) = (known.canonicalize().ok()?, path.strip_prefix(known).ok()?);
        Some(real.iter().chain(rest).collect())
    });
    resolved.unwrap_or(path)
}

impl Document {
    fn is_own_root(&self) -> bool {
        self.home.as_deref() == Some(self.file.path())
    }
}

impl Workspace {
    pub fn new(cancel: Arc<AtomicBool>) -> Self {
        let (folders, documents, roots) = Default::default();
        Self {
            folders,
            documents,
            roots,
            is_stale: false,
            has_side_effects: false,
            next_search: Instant::now(),
            cancel,
        }
    }

    pub fn open(&mut self, uri: &str, version: Option<i64>, text: String) {
        let path = text::path_of(uri);
        let (mut key, file) = (identity(&path, &self.documents), File::new(path, Vec::from(text)));
        self.invalidate(&key);
        while self.documents.get(&key).is_some_and(|other| other.file.path() != file.path()) {
            key.push("again");
        }
        self.documents.insert(key, Document { uri: uri.to_owned(), version, file, home: None, tried: None });
    }

    pub fn change(&mut self, uri: &str, version: Option<i64>, changes: Vec<Change>, encoding: Encoding) {
        let Some((key, document)) = self.documents.iter_mut().find(|(_, document)| document.uri == uri) else { return };
        for change in changes {
            let text = Text { file: &document.file, encoding, is_buffer: true }.changed(change);
            document.file = File::new(document.file.path(), text);
        }
        document.version = version;
        let key = key.clone();
        self.invalidate(&key);
    }

    pub fn close(&mut self, uri: &str) {
        if let Some(key) = self.key_of(uri).cloned() {
            self.invalidate(&key);
            self.documents.remove(&key);
        }
    }

    pub fn key_of(&self, uri: &str) -> Option<&PathBuf> {
        self.documents.iter().find(|(_, document)| document.uri == uri).map(|(key, _)| key)
    }

    fn invalidate(&mut self, key: &Path) {
        let is_affected = |other| self.root_of(other).is_some_and(|root| root.depends_on(key));
        self.has_side_effects |= self.documents.keys().any(|other| other != key && is_affected(other));
        self.roots.retain(|_, root| !root.depends_on(key));
        self.is_stale = true;
    }

    pub fn notice_disk_changes(&mut self) {
        for (path, _) in self.roots.extract_if(.., |_, root| root.has_changed_on_disk()) {
            (self.is_stale, self.has_side_effects) = (true, true);
            // Another configuration may make another file the one to go through.
            self.documents.values_mut().for_each(|document| _ = document.home.take_if(|home| *home == path));
        }
    }

    /// Searches again for the documents that found no file to go through, and still need one.
    pub fn notice_new_includers(&mut self) {
        let start = Instant::now();
        for Document { file, home, tried, .. } in self.documents.values_mut() {
            let is_served = home.as_ref().and_then(|home| self.roots.get(home)).is_some_and(Root::stands_alone);
            if !is_served && tried.as_ref().is_some_and(|tried| *tried != includers(file.path(), &self.folders)) {
                (*home, self.is_stale, self.has_side_effects) = (None, true, true);
            }
        }
        self.next_search = Instant::now() + start.elapsed() * REST_PER_SEARCH;
    }

    /// Looks for what the editor may not have reported.
    pub fn poll(&mut self) {
        self.notice_disk_changes();
        if Instant::now() >= self.next_search {
            self.notice_new_includers();
        }
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// Whether a document's answers have changed, since the last call, without an edit to it.
    pub fn take_side_effects(&mut self) -> bool {
        std::mem::take(&mut self.has_side_effects)
    }

    pub fn forget_indices(&mut self) {
        self.roots.values_mut().flat_map(|root| &mut root.unit).for_each(|unit| unit.forget_index());
    }

    /// An open document as its root read it.
    pub fn view(&self, key: &Path, encoding: Encoding) -> Option<(View<'_>, Locator<'_>)> {
        let root = self.root_of(key)?;
        Some((root.view(key)?, Locator { documents: &self.documents, root, encoding }))
    }

    fn root_of(&self, key: &Path) -> Option<&Root> {
        self.roots.get(self.documents.get(key)?.home.as_ref()?)
    }

    /// Gives each document a root that is up to date. `None` if that was cancelled.
    pub fn settle(&mut self) -> Option<()> {
        // Cleared first, so that a fault in here is not met again and again.
        self.is_stale = false;
        let finished = self.find_homes();
        self.is_stale = finished.is_none();
        self.roots.retain(|path, _| self.documents.values().any(|document| document.home.as_ref() == Some(path)));
        finished
    }

    fn find_homes(&mut self) -> Option<()> {
        let mut keys: Vec<_> = self.documents.keys().filter(|key| !key.ends_with(config::FILE_NAME)).cloned().collect();
        for key in &keys {
            let document = &self.documents[key];
            let (path, is_own_root) = (document.file.path().to_owned(), document.is_own_root());
            let home = match document.home.clone() {
                Some(home) if self.root(&home)?.view(key).is_some() || is_own_root => home,
                _ => self.search(key, path)?,
            };
            self.documents.get_mut(key)?.home = Some(home);
        }
        // An open file that includes a document wins over the document itself, and over any file on disk.
        keys.sort_by_key(|key| !self.documents[key].is_own_root());
        for key in &keys {
            let others = self.documents.iter().filter(|(other, document)| *other != key && document.is_own_root());
            let including =
                others.filter(|(other, _)| self.root_of(other).is_some_and(|root| root.view(key).is_some()));
            let homes: Vec<_> = including.map(|(_, document)| document.home.clone()).collect();
            let document = self.documents.get_mut(key)?;
            if let Some(home) = homes.first().filter(|_| !homes.contains(&document.home)) {
                (document.home, self.has_side_effects) = (home.clone(), true);
            }
        }
        Some(())
    }

    /// A file on disk that includes a document, for choice one with a target. Failing that, the document itself.
    fn search(&mut self, key: &Path, path: PathBuf) -> Option<PathBuf> {
        self.documents.get_mut(key)?.tried = None;
        if self.root(&path)?.stands_alone() {
            return Some(path);
        }
        let (candidates, mut fallback) = (includers(&path, &self.folders), None);
        for candidate in candidates.iter().take(MOST_CANDIDATES) {
            let root = self.root(candidate)?;
            match (root.view(key).is_some(), root.has_target()) {
                (true, true) => return Some(candidate.clone()),
                (true, false) => _ = fallback.get_or_insert(candidate.clone()),
                (false, _) => {}
            }
        }
        self.documents.get_mut(key)?.tried = Some(candidates);
        Some(fallback.unwrap_or(path))
    }

    fn root(&mut self, path: &Path) -> Option<&Root> {
        if !self.roots.contains_key(path) {
            let root = Root::new(path, &self.documents, &self.cancel);
            (!self.cancel.load(Ordering::Relaxed)).then(|| self.roots.insert(path.to_owned(), root))?;
        }
        self.roots.get(path)
    }
}
