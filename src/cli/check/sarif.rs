//! Findings as a SARIF 2.1.0 log.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use indexmap::IndexMap;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::diagnostic::Severity;
use crate::explain::Topic;
use crate::finding::{Finding, Fix, Place};
use crate::source::Location;
use bstr::ByteSlice;

const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
/// GitHub takes descriptions of up to this many characters.
const LONGEST_DESCRIPTION: usize = 1000;

#[derive(Serialize)]
pub struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    runs: [Run<'a>; 1],
    version: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<'a> {
    column_kind: &'static str,
    #[serde(serialize_with = "results")]
    results: &'a [&'a Finding],
    tool: Value,
}

pub fn log<'a>(findings: &'a [&'a Finding]) -> Log<'a> {
    let rules: BTreeSet<&str> = findings.iter().map(|finding| finding.rule).collect();
    let driver = json!({"name": "amdhsa", "version": env!("CARGO_PKG_VERSION"), "rules": rules.into_iter().map(rule).collect::<Vec<_>>()});
    let run = Run { tool: json!({"driver": driver}), column_kind: "unicodeCodePoints", results: findings };
    Log { schema: SCHEMA, version: "2.1.0", runs: [run] }
}

/// One at a time, since a tree of JSON takes many times the room of its text.
fn results<S: Serializer>(findings: &[&Finding], out: S) -> Result<S::Ok, S::Error> {
    let mut seen = HashMap::<_, usize>::new();
    out.collect_seq(findings.iter().map(|finding| {
        let count = seen.entry((finding.place.file_on_disk(), finding.rule, finding.line_checksum)).or_default();
        *count += 1;
        result(finding, format!("{:08x}:{count}", finding.line_checksum))
    }))
}

fn rule(name: &str) -> Value {
    let Some(topic) = Topic::named(name).next() else { return json!({"id": name}) };
    let (level, doc) = match topic {
        Topic::Rule(rule) => (rule.level, rule.doc),
        _ => (Severity::Error, topic.summary()),
    };
    let description = doc.split("\n\n").take(2).collect::<Vec<_>>().join(" ").replace('\n', " ");
    json!({
        "id": name,
        "name": name,
        "defaultConfiguration": {"level": level.name()},
        "shortDescription": {"text": topic.summary()},
        "fullDescription": {"text": description[..description.floor_char_boundary(LONGEST_DESCRIPTION)]},
        "help": {"text": topic.markdown(None), "markdown": topic.markdown(None)},
    })
}

fn result(finding: &Finding, fingerprint: String) -> Value {
    let related = finding.related.iter().enumerate();
    let related = related.map(
        |(id, label)| json!({"id": id, "physicalLocation": location(&label.place), "message": message(&label.message)}),
    );
    let help: String = finding.help.iter().map(|help| format!("\nhelp: {help}")).collect();
    json!({
        "ruleId": finding.rule,
        "level": finding.severity.name(),
        "message": message(&format!("{}{}{help}", finding.message, finding.place.in_binary().unwrap_or_default())),
        "partialFingerprints": {"lineChecksum/v1": fingerprint},
        "locations": [{"physicalLocation": location(&finding.place)}],
        "relatedLocations": related.collect::<Vec<_>>(),
        "fixes": finding.fix.iter().chain(&finding.alternatives).map(fix).collect::<Vec<_>>(),
    })
}

fn fix(fix: &Fix) -> Value {
    let mut by_file = IndexMap::<&Path, Vec<Value>>::new();
    for edit in &fix.edits {
        let replacement = json!({"deletedRegion": region(&edit.place), "insertedContent": {"text": edit.text}});
        by_file.entry(&edit.place.file).or_default().push(replacement);
    }
    let changes = by_file
        .into_iter()
        .map(|(file, replacements)| json!({"artifactLocation": artifact(file), "replacements": replacements}));
    json!({"description": message(&fix.title), "artifactChanges": changes.collect::<Vec<_>>()})
}

/// In a message, `[text](target)` would be a link and `{0}` a placeholder.
fn message(text: &str) -> Value {
    let text = if text.contains("](") {
        text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")
    } else {
        text.to_owned()
    };
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

fn location(place: &Place) -> Value {
    json!({"artifactLocation": artifact(place.file_on_disk()), "region": region(place)})
}

fn artifact(file: &Path) -> Value {
    let scheme = if file.is_absolute() { "file://" } else { "" };
    json!({"uri": format!("{scheme}{}", percent_encode(file.as_os_str().as_encoded_bytes(), ESCAPED_IN_URI))})
}

/// GitHub wants lines even for a binary. An offset in a bundle's member is none in the file, so only the message has it.
fn region(place: &Place) -> Value {
    let mut region = json!({"startLine": place.line, "startColumn": place.column, "endLine": place.end_line, "endColumn": place.end_column});
    if let (Some(offset), None) = (place.offset, &place.container) {
        region["byteOffset"] = offset.into();
    }
    region
}

pub fn line_checksum(place: Location) -> u32 {
    const MOST_BYTES: usize = 100;
    let rest = place.file.bytes().get(place.range().start..).unwrap_or_default();
    let mut checksum = flate2::Crc::new();
    checksum.update(rest[..rest.len().min(MOST_BYTES)].lines().next().unwrap_or_default().trim_ascii());
    checksum.sum()
}
