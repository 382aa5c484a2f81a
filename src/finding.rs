//! Findings with their places worked out, so that the files need not stay in memory. This is also their JSON form.

use std::fmt;
use std::path::{Path, PathBuf};

#[cfg(feature = "cli")]
use serde::{Serialize, Serializer};

use crate::diagnostic::{Diagnostic, Severity};
use crate::lint::Group;
use crate::render;
use crate::source::{Location, Sources};

/// A hard error or a lint. It prints as the command prints it, with the lines that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(Serialize))]
pub struct Finding {
    /// The name of the hard error or lint.
    pub rule: &'static str,
    /// `None` for a hard error.
    pub(crate) group: Option<Group>,
    /// How much it matters.
    #[cfg_attr(feature = "cli", serde(serialize_with = "severity_name"))]
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// Where it is wrong.
    #[cfg_attr(feature = "cli", serde(flatten))]
    pub place: Place,
    /// Other places that take part, and the macro calls that lead there.
    pub related: Vec<Related>,
    /// Remedies and background.
    pub help: Vec<String>,
    /// Edits that mend it.
    pub fix: Option<Fix>,
    /// Fixes of which only the user can know the right one.
    #[cfg_attr(feature = "cli", serde(skip_serializing_if = "Vec::is_empty"))]
    pub alternatives: Vec<Fix>,
    /// How many more findings of this rule the file has, past the cap.
    #[cfg_attr(feature = "cli", serde(skip_serializing_if = "is_zero"))]
    pub left_out: usize,
    /// For people. The command leaves it empty in the other formats, and past the cap.
    #[cfg_attr(feature = "cli", serde(skip))]
    pub(crate) rendered: Vec<u8>,
    /// Recognizes the finding's line after it has moved. Only the command sets it.
    #[cfg_attr(feature = "cli", serde(skip))]
    pub(crate) line_checksum: u32,
}

/// A range in a file. Lines and columns start at 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(Serialize))]
#[non_exhaustive]
pub struct Place {
    /// The name under which the file was read.
    #[cfg_attr(feature = "cli", serde(serialize_with = "lossy_path"))]
    pub file: PathBuf,
    /// That of the first character.
    pub line: usize,
    /// That of the first character.
    pub column: usize,
    /// That of the first character after the range.
    pub end_line: usize,
    /// That of the first character after the range.
    pub end_column: usize,
    /// In a binary, whose lines and columns are all 1, the offset in the code object.
    #[cfg_attr(feature = "cli", serde(skip_serializing_if = "Option::is_none"))]
    pub offset: Option<usize>,
    /// The bundle or host program that has the code object. `file` then names the member, and is no file on disk.
    #[cfg_attr(feature = "cli", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) container: Option<String>,
}

/// A place, and what it has to do with a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(Serialize))]
pub struct Related {
    /// Its part in the finding.
    pub message: String,
    /// The place.
    #[cfg_attr(feature = "cli", serde(flatten))]
    pub place: Place,
}

/// Edits that mend a finding. They apply together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(Serialize))]
pub struct Fix {
    /// What the edits do.
    pub title: String,
    /// False if the edits may change the output of some build, a macro's body or an included file.
    pub safe: bool,
    /// The edits.
    pub edits: Vec<Edit>,
}

/// New text for a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(Serialize))]
pub struct Edit {
    /// What is replaced.
    #[cfg_attr(feature = "cli", serde(flatten))]
    pub place: Place,
    /// What replaces it, with the file's own line ends.
    pub text: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(String::from_utf8_lossy(&self.rendered).trim_end())
    }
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
    pub(crate) fn file_on_disk(&self) -> &Path {
        self.container.as_ref().map_or(&self.file, Path::new)
    }

    /// What a format that has only files and lines must say in words about a place in a binary.
    pub(crate) fn in_binary(&self) -> Option<String> {
        self.offset.map(|offset| format!("\nin {} at offset {offset:#x}", self.file.display()))
    }

    /// `line:column`, or an offset.
    pub(crate) fn within_file(&self) -> String {
        self.offset.map_or_else(|| format!("{}:{}", self.line, self.column), |offset| format!("{offset:#x}"))
    }
}

impl Finding {
    pub(crate) fn new(diagnostic: &Diagnostic, sources: &Sources, rendered: Vec<u8>) -> Self {
        let labels = diagnostic.related.iter().map(|label| (sources.origin(label.span), label.message.clone()));
        let labels = labels.chain(render::call_labels(diagnostic.span, sources));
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
            help: diagnostic.help.iter().cloned().chain(render::past_cap(diagnostic.left_out)).collect(),
            left_out: diagnostic.left_out,
            fix: diagnostic.fix.as_ref().map(located),
            alternatives: diagnostic.alternatives.iter().map(located).collect(),
            rendered,
            line_checksum: 0,
        }
    }

    pub(crate) fn set_container(&mut self, path: &Path) {
        let places = self.related.iter_mut().map(|label| &mut label.place).chain([&mut self.place]);
        places.for_each(|place| place.container = Some(path.to_string_lossy().into_owned()));
    }
}

#[cfg(feature = "cli")]
fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[cfg(feature = "cli")]
fn severity_name<S: Serializer>(severity: &Severity, out: S) -> Result<S::Ok, S::Error> {
    severity.name().serialize(out)
}

#[cfg(feature = "cli")]
fn lossy_path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
