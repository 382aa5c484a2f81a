//! The sources on disk, and which of them may include which.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use ignore::WalkBuilder;

use super::root::{Stamp, stamp};
use crate::recognize::is_source;
use crate::source::{Disk, Loader};

/// A workspace may be a whole home directory.
const MOST_ENTRIES: usize = 100_000;
/// A listing of no more entries than this is made anew whenever it is needed.
const FEW_ENTRIES: usize = 64;
/// An idle server rests this many times as long as its listings took, before it looks for new files.
const REST_PER_SEARCH: u32 = 100;

#[derive(Default)]
pub struct Catalog {
    pub folders: Vec<PathBuf>,
    listings: HashMap<Scope, Listing>,
    /// The names in each file's `.include` lines, so that a new listing reads only the files that have changed.
    included: HashMap<PathBuf, (Stamp, Vec<OsString>)>,
    /// Until then, the listings are trusted.
    expiry: Option<Instant>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    Folder(PathBuf),
    /// A directory and the one above it, without those below them.
    Around(PathBuf),
}

struct Listing {
    /// The sources with an `.include` of each file name.
    includers: BTreeMap<OsString, Vec<PathBuf>>,
    entries: usize,
}

impl Catalog {
    /// The files that name `file` in an `.include`, directly or through others. Outermost and nearest come first.
    pub fn includers(&mut self, file: &Path) -> Vec<PathBuf> {
        let Listing { includers, .. } = self.listing(self.scope_of(file));
        let naming = |path: &Path| path.file_name().and_then(|name| includers.get(name));
        let (mut found, mut pending) = (BTreeSet::new(), vec![file]);
        while let Some(path) = pending.pop() {
            pending.extend(naming(path).into_iter().flatten().map(PathBuf::as_path).filter(|&it| found.insert(it)));
        }
        found.remove(file);
        let mut found: Vec<_> = found.into_iter().map(Path::to_owned).collect();
        found.sort_by_cached_key(|path| {
            let shared = path.iter().zip(file).take_while(|(left, right)| left == right).count();
            (naming(path).is_some(), Reverse(shared))
        });
        found
    }

    /// Those in the workspace's folders.
    pub fn sources(&self) -> impl Iterator<Item = PathBuf> {
        self.folders.iter().flat_map(|folder| entries(&Scope::Folder(folder.clone()))).filter(|path| is_assembly(path))
    }

    /// Drops the listings, for files have come or gone.
    pub fn forget(&mut self) {
        self.listings.clear();
        self.expiry = None;
    }

    /// Drops the listings that are cheap to make again.
    pub fn refresh(&mut self) {
        self.listings.retain(|_, listing| listing.entries > FEW_ENTRIES);
    }

    /// Drops the listings if their time is up, and tells whether it was.
    pub fn expire(&mut self) -> bool {
        let is_due = self.expiry.is_none_or(|expiry| expiry <= Instant::now());
        if is_due {
            self.forget();
        }
        is_due
    }

    fn scope_of(&self, file: &Path) -> Scope {
        match self.folders.iter().find(|folder| file.starts_with(folder)) {
            Some(folder) => Scope::Folder(folder.clone()),
            None => Scope::Around(file.parent().unwrap_or(file).to_owned()),
        }
    }

    fn listing(&mut self, scope: Scope) -> &Listing {
        self.listings.entry(scope).or_insert_with_key(|scope| {
            let start = Instant::now();
            let mut listing = Listing { includers: BTreeMap::new(), entries: 0 };
            for path in entries(scope).inspect(|_| listing.entries += 1).filter(|path| is_assembly(path)) {
                let (now, known) = (stamp(&path), self.included.entry(path.clone()).or_default());
                if known.0 != now {
                    *known = (now, included_names(&path));
                }
                known.1.iter().for_each(|name| listing.includers.entry(name.clone()).or_default().push(path.clone()));
            }
            let rest: Duration = start.elapsed() * REST_PER_SEARCH;
            self.expiry = self.expiry.max(Some(Instant::now() + rest));
            listing
        })
    }
}

fn entries(scope: &Scope) -> impl Iterator<Item = PathBuf> + use<> {
    let walks: Vec<_> = match scope {
        Scope::Folder(folder) => vec![WalkBuilder::new(folder).require_git(false).build()],
        Scope::Around(directory) => {
            directory.ancestors().take(2).map(|near| WalkBuilder::new(near).max_depth(Some(1)).build()).collect()
        }
    };
    walks.into_iter().flatten().take(MOST_ENTRIES).flatten().map(|entry| entry.into_path())
}

fn is_assembly(path: &Path) -> bool {
    is_source(path) || path.extension().is_some_and(|extension| extension == "inc") && path.is_file()
}

/// Only a guess, from the text. An analysis settles it.
fn included_names(path: &Path) -> Vec<OsString> {
    let text = Disk.read(path).unwrap_or_default();
    let operands = text.find_iter(".include").filter_map(|at| text[at..].lines().next()?.split_str("\"").nth(1));
    operands.filter_map(|name| name.to_path_lossy().file_name().map(OsString::from)).collect()
}
