//! A diagnostic with its places worked out, so that the files need not stay in memory. This is also its JSON form.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use crate::cli::human;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{Location, Sources};

#[derive(Serialize)]
pub struct Finding {
    pub rule: &'static str,
    #[serde(serialize_with = "severity_name")]
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    pub related: Vec<Related>,
    pub help: Vec<String>,
    pub fix: Option<Fix>,
    /// For people. Empty in the other formats, and past the cap.
    #[serde(skip)]
    pub rendered: Vec<u8>,
}

/// Lines and columns start at 1. Columns count characters, and the end is the first one after the place.
#[derive(Serialize)]
pub struct Place {
    #[serde(serialize_with = "lossy_path")]
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    /// In a binary, whose lines and columns are all 1, the offset in the code object.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
}

#[derive(Serialize)]
pub struct Related {
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Serialize)]
pub struct Fix {
    pub title: String,
    pub safe: bool,
    pub edits: Vec<Edit>,
}

#[derive(Serialize)]
pub struct Edit {
    #[serde(flatten)]
    pub place: Place,
    pub text: String,
}

impl From<Location<'_>> for Place {
    fn from(place: Location) -> Self {
        let (start, end) = (place.start(), place.file.position(place.range().end));
        Self {
            file: place.file.path().to_owned(),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            offset: place.file.is_binary().then_some(place.range().start),
        }
    }
}

impl Place {
    /// `line:column`, or an offset.
    pub fn within_file(&self) -> String {
        self.offset.map_or_else(|| format!("{}:{}", self.line, self.column), |offset| format!("{offset:#x}"))
    }
}

impl Finding {
    pub fn new(diagnostic: &Diagnostic, sources: &Sources, rendered: Vec<u8>) -> Self {
        let labels = diagnostic.related.iter().map(|label| (sources.origin(label.span), label.message.clone()));
        let labels = labels.chain(human::call_labels(diagnostic.span, sources));
        let fix = diagnostic.fix.as_ref().map(|fix| {
            let edits = fix.edits.iter().map(|edit| (sources.locate(edit.span), &edit.text));
            let edits =
                edits.map(|(place, text)| Edit { place: place.into(), text: text.replace('\n', place.file.newline()) });
            Fix { title: fix.title.clone(), safe: fix.safe, edits: edits.collect() }
        });
        Self {
            rule: diagnostic.rule,
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
            place: sources.origin(diagnostic.span).into(),
            related: labels.map(|(place, message)| Related { message, place: place.into() }).collect(),
            help: diagnostic.help.clone(),
            fix,
            rendered,
        }
    }
}

fn severity_name<S: Serializer>(severity: &Severity, out: S) -> Result<S::Ok, S::Error> {
    severity.name().serialize(out)
}

fn lossy_path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
