//! Applies fixes, round after round, until none is left.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use crate::analyze::{Analysis, analyze};
use crate::diagnostic::{Diagnostic, Edit, Fault, Fix, Severity};
use crate::lint::MOST_FINDINGS;
use crate::options::Options;
use crate::source::{File, Loader, Sources, normalized};

/// Fixes that touch each other take a round each.
const MOST_ROUNDS: usize = 100;

pub struct Fixed {
    /// By normalized path.
    pub files: BTreeMap<PathBuf, Change>,
    pub applied: usize,
    /// That of the fixed text.
    pub analysis: Analysis,
}

#[derive(Clone)]
pub struct Change {
    pub path: PathBuf,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

/// Compares old and new text. The shortest diff takes time in the square of the changed lines, so after a second a
/// coarser one will do.
#[cfg(feature = "lsp")]
pub fn differ() -> similar::TextDiffConfig {
    let mut differ = similar::TextDiff::configure();
    differ.timeout(std::time::Duration::from_secs(1));
    differ
}

/// Which fixes are applied. By default, all the safe ones.
#[derive(Default)]
pub struct Reach {
    pub unsafe_fixes: bool,
    /// The normalized paths of files that must stay as they are.
    pub frozen: HashSet<PathBuf>,
}

impl Reach {
    /// The finding's fix, if it is to be applied.
    fn fix_of<'a>(&self, finding: &'a Diagnostic, sources: &Sources) -> Option<&'a Fix> {
        let fix = finding.fix.as_ref()?;
        let is_frozen = |edit: &Edit| self.frozen.contains(&normalized(sources.locate(edit.span).file.path()));
        let is_wanted = fix.safe || self.unsafe_fixes && takes_unsafe_fixes(finding.severity);
        (is_wanted && !fix.edits.iter().any(is_frozen)).then_some(fix)
    }
}

/// A note is harmless, so its fix may change the output only once the user has raised the rule's level.
pub fn takes_unsafe_fixes(severity: Severity) -> bool {
    severity > Severity::Note
}

/// Serves fixed text in place of what is stored.
struct Overlay<'a> {
    files: &'a BTreeMap<PathBuf, Change>,
    below: &'a dyn Loader,
}

impl Loader for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.get(&normalized(path)).map_or_else(|| self.below.read(path), |change| Ok(change.new.clone()))
    }
}

/// Fixes a source and the files that it includes, in memory.
pub fn fix(path: &Path, text: &[u8], options: &Options, loader: &dyn Loader, reach: &Reach) -> Fixed {
    let mut fixed = rounds(path, text, &Options { is_fixing: true, ..options.clone() }, loader, reach);
    if fixed.analysis.diagnostics.len() > MOST_FINDINGS {
        let text = fixed.files.get(&normalized(path)).map_or(text, |change| &change.new);
        fixed.analysis = analyze(path, text, options, &Overlay { files: &fixed.files, below: loader });
    }
    fixed
}

fn rounds(path: &Path, text: &[u8], options: &Options, loader: &dyn Loader, reach: &Reach) -> Fixed {
    let mut fixed = Fixed { files: BTreeMap::new(), applied: 0, analysis: analyze(path, text, options, loader) };
    let (mut seen, mut most_in_round) = (HashSet::new(), usize::MAX);
    for _ in 0..MOST_ROUNDS {
        let Analysis { diagnostics, sources, .. } = &fixed.analysis;
        let fixes = diagnostics.iter().filter_map(|finding| reach.fix_of(finding, sources));
        let mut round = Round::default();
        let count = fixes.filter(|fix| round.accept(fix, sources)).take(most_in_round).count();
        let mut files = fixed.files.clone();
        round.apply(&mut files);
        // Two fixes that undo each other would never end.
        if count == 0
            || !seen.insert(FxBuildHasher.hash_one(files.values().map(|change| &change.new).collect::<Vec<_>>()))
        {
            break;
        }
        let text = files.get(&normalized(path)).map_or(text, |change| &change.new);
        let analysis = analyze(path, text, options, &Overlay { files: &files, below: loader });
        // Fixes can clash without touching. A source that assembles must go on doing so, so fewer are tried.
        if assembles(&fixed.analysis) && !assembles(&analysis) {
            most_in_round = count / 2;
            continue;
        }
        fixed = Fixed { files, applied: fixed.applied + count, analysis };
    }
    fixed.files.retain(|_, change| change.old != change.new);
    fixed
}

fn assembles(analysis: &Analysis) -> bool {
    !analysis.diagnostics.iter().any(|finding| Fault::named(finding.rule).is_some())
}

/// The edits of one round, for each file by where they start. No two fixes touch.
#[derive(Default)]
struct Round<'a>(BTreeMap<PathBuf, (&'a File, Edits)>);

type Edits = BTreeMap<usize, (usize, String)>;

impl<'a> Round<'a> {
    fn accept(&mut self, fix: &Fix, sources: &'a Sources) -> bool {
        let places: Vec<_> = fix.edits.iter().map(|edit| (sources.locate(edit.span), &edit.text)).collect();
        let taken =
            |file: &File, range| self.0.get(&normalized(file.path())).is_some_and(|(_, edits)| touches(edits, range));
        if places.iter().any(|(place, _)| taken(place.file, place.range())) {
            return false;
        }
        for (place, text) in places {
            let (_, edits) = self.0.entry(normalized(place.file.path())).or_insert((place.file, Edits::new()));
            let (end, replacement) = edits.entry(place.range().start).or_default();
            *end = place.range().end.max(*end);
            replacement.push_str(text);
        }
        true
    }

    fn apply(self, files: &mut BTreeMap<PathBuf, Change>) {
        for (key, (file, edits)) in self.0 {
            let (mut new, mut copied, newline) = (Vec::new(), 0, file.newline());
            for (start, (end, text)) in edits {
                new.extend(&file.bytes()[copied..start.max(copied)]);
                new.extend(text.replace('\n', newline).bytes());
                copied = end.max(copied);
            }
            new.extend(&file.bytes()[copied..]);
            files
                .entry(key)
                .or_insert_with(|| Change { path: file.path().to_owned(), old: file.bytes().to_vec(), new: Vec::new() })
                .new = new;
        }
    }
}

/// Removed lines may adjoin. Insertions at one point may not, since both may add the same thing.
fn touches(edits: &Edits, range: Range<usize>) -> bool {
    edits.contains_key(&range.start)
        || edits.range(..range.end).next_back().is_some_and(|(_, &(end, _))| end > range.start)
}
