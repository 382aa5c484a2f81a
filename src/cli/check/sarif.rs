//! Findings as a SARIF 2.1.0 log.

use std::collections::BTreeSet;
use std::path::Path;

use indexmap::IndexMap;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::finding::{Finding, Fix, Place};
use crate::explain::Topic;

const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn log(findings: &[&Finding]) -> Value {
    let rules: BTreeSet<&str> = findings.iter().map(|finding| finding.rule).collect();
    let driver = json!({"name": "amdhsa", "version": env!("CARGO_PKG_VERSION"), "rules": rules.into_iter().map(rule).collect::<Vec<_>>()});
    let results: Vec<Value> = findings.iter().copied().map(result).collect();
    json!({"version": "2.1.0", "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}]})
}

fn rule(name: &str) -> Value {
    let Some(topic) = Topic::named(name).next() else { return json!({"id": name}) };
    json!({"id": name, "shortDescription": {"text": topic.summary()}, "help": {"text": topic.markdown(None), "markdown": topic.markdown(None)}})
}

fn result(finding: &Finding) -> Value {
    let related = finding.related.iter().enumerate();
    let related = related.map(
        |(id, label)| json!({"id": id, "physicalLocation": location(&label.place), "message": message(&label.message)}),
    );
    let help: String = finding.help.iter().map(|help| format!("\nhelp: {help}")).collect();
    json!({
        "ruleId": finding.rule,
        "level": finding.severity.name(),
        "message": message(&format!("{}{help}", finding.message)),
        "locations": [{"physicalLocation": location(&finding.place)}],
        "relatedLocations": related.collect::<Vec<_>>(),
        "fixes": finding.fix.iter().map(fix).collect::<Vec<_>>(),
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
    json!({"artifactLocation": artifact(&place.file), "region": region(place)})
}

fn artifact(file: &Path) -> Value {
    let scheme = if file.is_absolute() { "file://" } else { "" };
    json!({"uri": format!("{scheme}{}", percent_encode(file.as_os_str().as_encoded_bytes(), ESCAPED_IN_URI))})
}

fn region(place: &Place) -> Value {
    if let Some(offset) = place.offset {
        return json!({"byteOffset": offset});
    }
    json!({"startLine": place.line, "startColumn": place.column, "endLine": place.end_line, "endColumn": place.end_column})
}
