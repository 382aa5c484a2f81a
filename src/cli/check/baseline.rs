//! The file of `--baseline`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Checked;
use super::format::counted;
use crate::analyze::Analysis;
use crate::baseline::{Accepted, Counts, Fingerprint, Tally};
use crate::cli::{Failure, Outcome, files, outputs};
use crate::config::normalized;
use crate::diagnostic::{Fault, Severity};
use crate::output::json;
use crate::source::{Disk, Loader};

const FORMAT: u64 = 1;

pub struct Baseline {
    path: PathBuf,
    mode: Mode,
    recorded: BTreeMap<Subject, Counts>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Compare,
    /// The file does not exist. This run hides nothing, so that a mistyped path cannot make a check pass.
    Create,
    Update,
}

/// A source or a code object.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Subject {
    /// From the baseline's directory, with `/` on every system.
    path: String,
    /// In a bundle or a host program.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    member: String,
}

/// What a run found in one subject.
pub struct Survey {
    subject: Subject,
    tally: Tally,
    /// No hard error kept the lints from seeing all of it.
    is_whole: bool,
}

#[derive(Serialize, Deserialize)]
struct Document {
    format: u64,
    files: Vec<Section>,
}

#[derive(Serialize, Deserialize)]
struct Section {
    #[serde(flatten)]
    subject: Subject,
    findings: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    fingerprint: Fingerprint,
    count: u32,
}

impl Baseline {
    pub fn open(path: &Path, is_updated: bool) -> Outcome<Self> {
        let refuse = |cause| Failure(format!("cannot use `{}` as a baseline: {cause}", path.display()));
        if files::is_standard_stream(path) {
            return Err(refuse("it must be a file, since its paths start at its directory".to_owned()));
        }
        let (mode, recorded) = match Disk.read(path) {
            Ok(text) => (Mode::Compare, parse(&text).map_err(refuse)?),
            Err(error) if error.kind() == ErrorKind::NotFound => (Mode::Create, BTreeMap::new()),
            Err(error) => return Err(refuse(error.to_string())),
        };
        Ok(Self { path: path.to_owned(), mode: if is_updated { Mode::Update } else { mode }, recorded })
    }

    /// `name` is that of the analysis. For a member, it goes on after the path of its file.
    fn subject(&self, file: &Path, name: &Path) -> Subject {
        if files::is_standard_stream(file) {
            let member = name.to_string_lossy().trim_prefix(files::STDIN_NAME).to_owned();
            return Subject { path: files::STDIN_NAME.to_owned(), member };
        }
        let member = name.to_string_lossy().strip_prefix(&*file.to_string_lossy()).map_or_default(str::to_owned);
        Subject { path: relative(&normalized(file), &self.directory()), member }
    }

    fn directory(&self) -> PathBuf {
        normalized(&self.path.join(".."))
    }

    pub fn accepted(&self, file: &Path, name: &Path) -> Accepted {
        match self.mode {
            Mode::Update => Accepted::All,
            _ => Accepted::Recorded(self.recorded.get(&self.subject(file, name)).cloned().unwrap_or_default()),
        }
    }

    pub fn survey(&self, file: &Path, analysis: &Analysis) -> Survey {
        let mut errors = analysis.diagnostics.iter().filter(|finding| finding.severity == Severity::Error);
        Survey {
            subject: self.subject(file, analysis.sources.root().path()),
            is_whole: !errors.any(|error| Fault::named(error.rule).is_some()),
            tally: analysis.tally.clone(),
        }
    }

    /// Writes the file if that is due and `may_write`, and says what the baseline did.
    pub(super) fn finish(&self, checked: &[Checked], may_write: bool) -> Outcome<String> {
        let surveys: Vec<&Survey> = checked.iter().flat_map(|file| &file.surveys).collect();
        let path = self.path.display();
        if self.mode == Mode::Compare {
            return Ok(self.comparison(&surveys));
        }
        if !may_write {
            return Ok(format!("the baseline `{path}` was not written"));
        }
        let renewed = self.renewed(&surveys);
        let findings = counted(renewed.values().copied().map(total).sum(), "finding");
        outputs::refuse_overwriting(&[&self.path], checked.iter().map(|file| &*file.path))?;
        outputs::write_all(&[(self.path.clone(), json::pretty(&document(renewed)))])?;
        Ok(match self.mode {
            Mode::Create => format!("created the baseline `{path}` with {findings}, which later runs will hide"),
            _ => format!("the baseline `{path}` now hides {findings}"),
        })
    }

    fn comparison(&self, surveys: &[&Survey]) -> String {
        let hidden: usize = surveys.iter().map(|survey| survey.tally.hidden).sum();
        let unmatched = |survey: &&Survey| self.recorded.get(&survey.subject).map_or(0, total) - survey.tally.hidden;
        let gone: usize = surveys.iter().filter(|survey| survey.is_whole).map(unmatched).sum();
        let mut text = format!("the baseline `{}` hid {}", self.path.display(), counted(hidden, "finding"));
        if gone > 0 {
            text += &format!("; `--update-baseline` drops the {gone} that this run did not find");
        }
        text
    }

    /// Today's findings, and the recorded ones of each file that still exists and was not wholly checked.
    fn renewed<'a>(&'a self, surveys: &[&'a Survey]) -> BTreeMap<&'a Subject, &'a Counts> {
        let paths = |is_whole| -> BTreeSet<&str> {
            surveys.iter().filter(|it| it.is_whole == is_whole).map(|it| &*it.subject.path).collect()
        };
        let (replaced, directory) = (&paths(true) - &paths(false), self.directory());
        let is_kept = |path: &str| !replaced.contains(path) && directory.join(path).exists();
        let mut renewed: BTreeMap<_, _> = self.recorded.iter().filter(|(it, _)| is_kept(&it.path)).collect();
        for survey in surveys {
            if survey.is_whole || !renewed.contains_key(&survey.subject) {
                renewed.insert(&survey.subject, &survey.tally.found);
            }
        }
        renewed.retain(|_, counts| !counts.is_empty());
        renewed
    }
}

fn total(counts: &Counts) -> usize {
    counts.values().map(|&count| count as usize).sum()
}

fn parse(text: &[u8]) -> Result<BTreeMap<Subject, Counts>, String> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let text = text.trim_prefix("\u{feff}".as_bytes());
    let damaged = |error| format!("{error}; repair it, name another file, or delete it to record a new one");
    let Header { format } = serde_json::from_slice(text).map_err(damaged)?;
    if format != FORMAT {
        return Err(format!("it has format {format}, and this release reads format {FORMAT}; upgrade amdhsa"));
    }
    let mut recorded = BTreeMap::<_, Counts>::new();
    for section in serde_json::from_slice::<Document>(text).map_err(damaged)?.files {
        let entries = section.findings.into_iter().map(|entry| (entry.fingerprint, entry.count));
        recorded.entry(section.subject).or_default().extend(entries);
    }
    Ok(recorded)
}

fn document(recorded: BTreeMap<&Subject, &Counts>) -> Document {
    let section = |(subject, counts): (&Subject, &Counts)| Section {
        subject: subject.clone(),
        findings: counts
            .iter()
            .map(|(fingerprint, &count)| Entry { fingerprint: fingerprint.clone(), count })
            .collect(),
    };
    Document { format: FORMAT, files: recorded.into_iter().map(section).collect() }
}

/// The way from a directory to a file. Both are normalized.
fn relative(file: &Path, directory: &Path) -> String {
    let shared = file.components().zip(directory.components()).take_while(|(left, right)| left == right).count();
    let up = directory.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(file.components().skip(shared)).map(|part| part.as_os_str().to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}
