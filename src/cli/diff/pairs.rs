//! Which file of one directory is compared with which of the other.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::cli::discover::{self, Candidate};
use crate::cli::{Failure, Outcome};
use crate::config::Configs;

/// An old file and a new one, or only one of them.
pub struct Pair {
    /// From the root of its directory. `None` for files that were named.
    pub name: Option<PathBuf>,
    pub files: [Option<Candidate>; 2],
}

pub fn pairs(paths: [&Path; 2], configs: &Configs) -> Outcome<Vec<Pair>> {
    match paths.map(Path::is_dir) {
        [true, true] => in_directories(paths, configs),
        [false, false] => {
            let files = paths.map(|path| Some(Candidate { path: path.to_owned(), was_found: false }));
            Ok(vec![Pair { name: None, files }])
        }
        [is_first, _] => {
            let [directory, other] = (if is_first { paths } else { [paths[1], paths[0]] }).map(Path::display);
            Err(Failure(format!(
                "`{directory}` is a directory and `{other}` is not; give two files or two directories"
            )))
        }
    }
}

fn in_directories(roots: [&Path; 2], configs: &Configs) -> Outcome<Vec<Pair>> {
    let mut by_name = BTreeMap::<PathBuf, [Option<Candidate>; 2]>::new();
    for (side, root) in roots.into_iter().enumerate() {
        let (candidates, failures) = discover::candidates(&[root.to_owned()], configs);
        Failure::end_with(discover::distinct(failures))?;
        for candidate in candidates {
            let root = root.strip_prefix(".").unwrap_or(root);
            let name = candidate.path.strip_prefix(root).unwrap_or(&candidate.path).to_owned();
            by_name.entry(name).or_default()[side] = Some(candidate);
        }
    }
    let mut pairs: Vec<Pair> = Vec::new();
    // The names of one library's versions sort next to each other.
    for (name, files) in by_name {
        let is_other_version = |last: &&mut Pair| {
            (0..2).all(|side| last.files[side].is_some() != files[side].is_some())
                && last.name.as_deref().and_then(unversioned).is_some_and(|library| Some(library) == unversioned(&name))
        };
        match (pairs.last_mut().filter(is_other_version), files) {
            (Some(last), [Some(old), _]) => last.files[0] = Some(old),
            (Some(last), [_, new]) => (last.files[1], last.name) = (new, Some(name)),
            (None, files) => pairs.push(Pair { name: Some(name), files }),
        }
    }
    Ok(pairs)
}

/// `lib/librocblas` of `lib/librocblas.so.4.3`.
fn unversioned(path: &Path) -> Option<&str> {
    let (library, version) = path.to_str()?.rsplit_once(".so")?;
    version.chars().all(|letter| letter == '.' || letter.is_ascii_digit()).then_some(library)
}
