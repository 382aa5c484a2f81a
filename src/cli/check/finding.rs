//! A diagnostic with its places worked out, so that the files need not stay in memory. This is also its JSON form.

use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use serde::{Serialize, Serializer};

use crate::cli::human;
use crate::diagnostic::{Diagnostic, Severity};
use crate::lint::Group;
use crate::source::{Location, Sources};

#[derive(Serialize)]
pub struct Finding {
    pub rule: &'static str,
    /// `None` for a hard error.
    pub group: Option<Group>,
    #[serde(serialize_with = "severity_name")]
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    pub related: Vec<Related>,
    pub help: Vec<String>,
    pub fix: Option<Fix>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Fix>,
    /// How many more findings of this rule the file has, past the cap.
    #[serde(skip_serializing_if = "is_zero")]
    pub left_out: usize,
    /// For people. Empty in the other formats, and past the cap.
    #[serde(skip)]
    pub rendered: Vec<u8>,
    /// Recognizes the finding's line after it has moved.
    #[serde(skip)]
    pub line_checksum: u32,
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
    /// The bundle or host program that has the code object. `file` then names the member, and is no file on disk.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub container: Option<String>,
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
            container: None,
        }
    }
}

impl Place {
    pub fn file_on_disk(&self) -> &Path {
        self.container.as_ref().map_or(&self.file, Path::new)
    }

    /// What a format that has only files and lines must say in words about a place in a binary.
    pub fn in_binary(&self) -> Option<String> {
        self.offset.map(|offset| format!("\nin {} at offset {offset:#x}", self.file.display()))
    }

    /// `line:column`, or an offset.
    pub fn within_file(&self) -> String {
        self.offset.map_or_else(|| format!("{}:{}", self.line, self.column), |offset| format!("{offset:#x}"))
    }
}

impl Finding {
    pub fn new(diagnostic: &Diagnostic, sources: &Sources, rendered: Vec<u8>) -> Self {
        let labels = diagnostic.related.iter().map(|label| (sources.origin(label.span), label.message.clone()));
        let labels = labels.chain(human::call_labels(diagnostic.span, sources));
        let located = |fix: &crate::Fix| {
            let edits = fix.edits.iter().map(|edit| (sources.locate(edit.span), &edit.text));
            let edits =
                edits.map(|(place, text)| Edit { place: place.into(), text: text.replace('\n', place.file.newline()) });
            Fix { title: fix.title.clone(), safe: fix.safe, edits: edits.collect() }
        };
        Self {
            rule: diagnostic.rule,
            group: Group::of(diagnostic.rule),
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
            place: sources.origin(diagnostic.span).into(),
            related: labels.map(|(place, message)| Related { message, place: place.into() }).collect(),
            help: diagnostic.help.iter().cloned().chain(human::past_cap(diagnostic.left_out)).collect(),
            left_out: diagnostic.left_out,
            fix: diagnostic.fix.as_ref().map(located),
            alternatives: diagnostic.alternatives.iter().map(located).collect(),
            rendered,
            line_checksum: line_checksum(sources.locate(diagnostic.span)),
        }
    }

    pub fn set_container(&mut self, path: &Path) {
        let places = self.related.iter_mut().map(|label| &mut label.place).chain([&mut self.place]);
        places.for_each(|place| place.container = Some(path.to_string_lossy().into_owned()));
    }
}

fn line_checksum(place: Location) -> u32 {
    const MOST_BYTES: usize = 100;
    let rest = place.file.bytes().get(place.range().start..).unwrap_or_default();
    let mut checksum = flate2::Crc::new();
    checksum.update(rest[..rest.len().min(MOST_BYTES)].lines().next().unwrap_or_default().trim_ascii());
    checksum.sum()
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

fn severity_name<S: Serializer>(severity: &Severity, out: S) -> Result<S::Ok, S::Error> {
    severity.name().serialize(out)
}

fn lossy_path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
