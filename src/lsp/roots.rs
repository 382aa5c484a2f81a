//! The analyses that are up to date, and the way from a file to those that read it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::root::{Root, Stamp, stamp};

/// The paths that belong to each key.
pub struct Groups<K>(BTreeMap<K, BTreeSet<PathBuf>>);

impl<K> Default for Groups<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord> Groups<K> {
    pub fn insert(&mut self, key: K, path: &Path) {
        self.0.entry(key).or_default().insert(path.to_owned());
    }

    pub fn remove(&mut self, key: &K, path: &Path) {
        let Some(paths) = self.0.get_mut(key) else { return };
        paths.remove(path);
        if paths.is_empty() {
            self.0.remove(key);
        }
    }
}

impl Groups<PathBuf> {
    pub fn of(&self, key: &Path) -> impl Iterator<Item = &PathBuf> + use<'_> {
        self.0.get(key).into_iter().flatten()
    }
}

/// A root is named by the path of its top file.
#[derive(Default)]
pub struct Roots {
    all: BTreeMap<PathBuf, Root>,
    /// By the identity of each file that they read.
    readers: Groups<PathBuf>,
    /// By each path that they looked for on disk, and what was there. So a shared file is looked at once.
    watchers: Groups<(PathBuf, Stamp)>,
}

impl Roots {
    pub fn get(&self, path: &Path) -> Option<&Root> {
        self.all.get(path)
    }

    pub fn get_mut(&mut self, path: &Path) -> Option<&mut Root> {
        self.all.get_mut(path)
    }

    pub fn insert(&mut self, path: &Path, root: Root) {
        root.identities().for_each(|identity| self.readers.insert(identity.clone(), path));
        root.stamps().for_each(|seen| self.watchers.insert(seen, path));
        self.all.insert(path.to_owned(), root);
    }

    pub fn remove(&mut self, path: &Path) {
        let Some(root) = self.all.remove(path) else { return };
        root.identities().for_each(|identity| self.readers.remove(identity, path));
        root.stamps().for_each(|seen| self.watchers.remove(&seen, path));
    }

    pub fn reading(&self, identity: &Path) -> impl Iterator<Item = &PathBuf> + use<'_> {
        self.readers.of(identity)
    }

    pub fn changed_on_disk(&self) -> BTreeSet<PathBuf> {
        let changed = self.watchers.0.iter().filter(|((path, then), _)| stamp(path) != *then);
        changed.flat_map(|(_, roots)| roots).cloned().collect()
    }
}
