//! The open documents, and for each its home: the top file through which it is analysed.
//!
//! The work after a message follows what that message touched, however many other documents are open.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gen_lsp_types::Uri;

use super::catalog::Catalog;
use super::documents::Documents;
use super::locator::Locator;
use super::root::Root;
use super::roots::{Groups, Roots};
use super::text::{self, Change, Encoding};
use crate::config;
use crate::ide::View;

/// How many of the files that seem to include a document are analysed to find one that does.
const MOST_CANDIDATES: usize = 16;

#[derive(Default)]
pub struct Workspace {
    pub catalog: RefCell<Catalog>,
    pub documents: Documents,
    pub roots: Roots,
    pub cancel: Arc<AtomicBool>,
    /// The root of each document that has one, and the documents of each root.
    homes: BTreeMap<PathBuf, PathBuf>,
    residents: Groups<PathBuf>,
    /// The files that seemed to include a document, if none of them served. A new one may.
    tried: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The documents whose home is to be chosen or analysed again.
    unsettled: BTreeSet<PathBuf>,
    changes: Changes,
    has_side_effects: bool,
}

/// What may need new diagnostics.
#[derive(Default)]
pub struct Changes {
    pub roots: BTreeSet<PathBuf>,
    pub documents: Vec<Uri>,
}

impl Workspace {
    pub fn new(cancel: Arc<AtomicBool>) -> Self {
        Self { cancel, ..Self::default() }
    }

    pub fn open(&mut self, uri: Uri, version: Option<i32>, text: String) {
        self.close(&uri);
        self.invalidate(&self.documents.identity(&text::path_of(&uri)));
        self.changes.documents.push(uri.clone());
        let key = self.documents.open(uri, version, text);
        if !key.ends_with(config::FILE_NAME) {
            self.unsettled.insert(key);
        }
    }

    pub fn change(&mut self, uri: &Uri, version: Option<i32>, changes: Vec<Change>, encoding: Encoding) {
        let Some(key) = self.touch(uri) else { return };
        self.documents.change(&key, version, changes, encoding);
    }

    pub fn close(&mut self, uri: &Uri) {
        let Some(key) = self.touch(uri) else { return };
        self.set_home(&key, None);
        self.unsettled.remove(&key);
        self.tried.remove(&key);
        self.documents.close(&key);
    }

    /// Drops all that depends on an open document, and gives its key.
    fn touch(&mut self, uri: &Uri) -> Option<PathBuf> {
        let key = self.documents.key_of(uri)?.clone();
        self.changes.documents.push(self.documents.get(&key)?.uri.clone());
        self.invalidate(&key);
        Some(key)
    }

    fn invalidate(&mut self, identity: &Path) {
        for root in self.roots.reading(identity).cloned().collect::<Vec<_>>() {
            self.has_side_effects |= self.residents.of(&root).any(|key| key != identity);
            self.drop_root(root);
        }
    }

    fn drop_root(&mut self, path: PathBuf) {
        self.roots.remove(&path);
        self.unsettled.extend(self.residents.of(&path).cloned());
        self.changes.roots.insert(path);
    }

    fn set_home(&mut self, key: &Path, home: Option<PathBuf>) {
        if let Some(old) = self.homes.remove(key) {
            self.residents.remove(&old, key);
            self.changes.roots.insert(old);
        }
        if let Some(home) = home {
            self.residents.insert(home.clone(), key);
            self.changes.roots.insert(home.clone());
            self.homes.insert(key.to_owned(), home);
        }
    }

    fn evict(&mut self, key: PathBuf) {
        self.set_home(&key, None);
        self.unsettled.insert(key);
        self.has_side_effects = true;
    }

    pub fn notice_disk_changes(&mut self) {
        for root in self.roots.changed_on_disk() {
            // Another configuration may make another file the one to go through.
            self.residents.of(&root).cloned().collect::<Vec<_>>().into_iter().for_each(|key| self.evict(key));
            self.drop_root(root);
        }
    }

    /// Searches again for the documents that found no file to go through, and still need one.
    pub fn notice_new_includers(&mut self) {
        for (key, tried) in self.tried.clone() {
            let Some(document) = self.documents.get(&key) else { continue };
            let is_served = self.root_of(&key).is_some_and(Root::stands_alone);
            if !is_served && tried != self.catalog.get_mut().includers(document.file.path()) {
                self.evict(key);
            }
        }
    }

    /// Looks for what the editor may not have reported.
    pub fn poll(&mut self) {
        self.notice_disk_changes();
        if self.catalog.get_mut().expire() {
            self.notice_new_includers();
        }
    }

    pub fn is_stale(&self) -> bool {
        !(self.unsettled.is_empty() && self.changes.roots.is_empty() && self.changes.documents.is_empty())
    }

    /// Whether a document's answers have changed, since the last call, without an edit to it.
    pub fn take_side_effects(&mut self) -> bool {
        std::mem::take(&mut self.has_side_effects)
    }

    pub fn forget_index(&mut self, uri: &Uri) {
        let home = self.documents.key_of(uri).and_then(|key| self.homes.get(key));
        if let Some(Root { unit: Ok(unit), .. }) = home.and_then(|home| self.roots.get_mut(home)) {
            unit.forget_index();
        }
    }

    /// An open document as its root read it.
    pub fn view(&self, key: &Path, encoding: Encoding) -> Option<(View<'_>, Locator<'_>)> {
        let root = self.root_of(key)?;
        Some((root.view(key)?, Locator { documents: &self.documents, root, encoding }))
    }

    /// The sources that may include a file: the roots that read it, and those on disk that seem to.
    pub fn includers(&self, path: &Path) -> Vec<PathBuf> {
        let open = self.roots.reading(&self.documents.identity(path)).cloned();
        open.chain(self.catalog.borrow_mut().includers(path)).collect()
    }

    pub fn residents(&self, root: &Path) -> impl Iterator<Item = &PathBuf> {
        self.residents.of(root)
    }

    fn root_of(&self, key: &Path) -> Option<&Root> {
        self.roots.get(self.homes.get(key)?)
    }

    /// Gives each document a root that is up to date. `None` if that was cancelled.
    pub fn settle(&mut self) -> Option<Changes> {
        self.catalog.get_mut().refresh();
        // Each is taken out first, so that a fault in its search is not met again and again.
        while let Some(key) = self.unsettled.pop_first() {
            let Some(home) = self.choose_home(&key) else {
                self.unsettled.insert(key);
                return None;
            };
            self.set_home(&key, Some(home));
        }
        self.prefer_open_includers();
        let changes = std::mem::take(&mut self.changes);
        let unused = changes.roots.iter().filter(|root| self.residents.of(root).next().is_none());
        unused.for_each(|root| self.roots.remove(root));
        Some(changes)
    }

    fn choose_home(&mut self, key: &Path) -> Option<PathBuf> {
        let path = self.documents.get(key)?.file.path().to_owned();
        match self.homes.get(key).cloned() {
            Some(home) if self.root(&home)?.view(key).is_some() || home == path => Some(home),
            _ => self.search(key, path),
        }
    }

    /// An open file that includes a document wins over the document itself, and over any file on disk.
    fn prefer_open_includers(&mut self) {
        let read = self.changes.roots.iter().filter_map(|path| self.roots.get(path)).flat_map(Root::identities);
        let open: BTreeSet<_> = read.filter(|key| self.homes.contains_key(*key)).cloned().collect();
        let mut pending = VecDeque::from_iter(open);
        while let Some(key) = pending.pop_front() {
            let serves = |root: &&PathBuf| self.is_open_includer(root, &key);
            let old = self.homes[&key].clone();
            if serves(&&old) {
                continue;
            }
            let Some(home) = self.roots.reading(&key).find(serves).cloned() else { continue };
            self.set_home(&key, Some(home));
            self.has_side_effects = true;
            pending.extend(self.residents.of(&old).cloned());
        }
    }

    /// Whether a root's top file is another document, which is its own root and includes this one.
    fn is_open_includer(&self, path: &Path, key: &Path) -> bool {
        let Some(root) = self.roots.get(path) else { return false };
        let is_own_root = |top: &Path| top != key && self.homes.get(top).is_some_and(|home| home == path);
        root.identity(path).is_some_and(is_own_root) && root.view(key).is_some()
    }

    /// A file on disk that includes a document, for choice one with a target. Failing that, the document itself.
    fn search(&mut self, key: &Path, path: PathBuf) -> Option<PathBuf> {
        self.tried.remove(key);
        if self.root(&path)?.stands_alone() {
            return Some(path);
        }
        let (candidates, mut fallback) = (self.catalog.get_mut().includers(&path), None);
        for candidate in candidates.iter().take(MOST_CANDIDATES) {
            let root = self.root(candidate)?;
            match (root.view(key).is_some(), root.has_target()) {
                (true, true) => return Some(candidate.clone()),
                (true, false) => _ = fallback.get_or_insert(candidate.clone()),
                (false, _) => {}
            }
        }
        self.tried.insert(key.to_owned(), candidates);
        Some(fallback.unwrap_or(path))
    }

    fn root(&mut self, path: &Path) -> Option<&Root> {
        if self.roots.get(path).is_none() {
            let root = Root::new(path, &self.documents, &self.cancel);
            if self.cancel.load(Ordering::Relaxed) {
                return None;
            }
            self.roots.insert(path, root);
            self.changes.roots.insert(path.to_owned());
        }
        self.roots.get(path)
    }
}
