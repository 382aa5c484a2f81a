//! Findings as the client shows them, and which files need them sent again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use serde_json::{Value, json};

use super::client::{Client, UNNECESSARY};
use super::locator::Locator;
use super::root::Buffers;
use super::rule_pages::page_of;
use super::text::Range;
use super::workspace::Workspace;
use crate::config::ConfigError;
use crate::diagnostic::{Diagnostic, Severity};
use crate::ide::{Place, Unit};
use crate::source::{File, Loader, Span};

/// How many of the macro calls that led to a finding are listed with it.
const MOST_CALLS: usize = 8;
const HINT: u8 = 4;

/// The parameters of the last `publishDiagnostics` for each URI.
#[derive(Default)]
pub struct Published {
    last: BTreeMap<String, Value>,
}

impl Published {
    /// The parameters for each file whose version or findings have changed.
    pub fn update(&mut self, workspace: &Workspace, client: &Client) -> Vec<Value> {
        let mut found = Vec::new();
        for (path, root) in &workspace.roots {
            let locator = Locator { documents: &workspace.documents, root, encoding: client.encoding };
            match (&root.config_error, &root.unit) {
                (Some(error), _) => found.extend(bad_configuration(error, path, locator)),
                (_, Err(fault)) => found.push((locator.uri(path), plain(Range::default(), Severity::Error, fault))),
                (_, Ok(unit)) => found.extend(findings(unit, locator)),
            }
        }
        for key in workspace.documents.keys().filter(|_| client.dims_with_diagnostics) {
            found.extend(inactive_branches(key, workspace, client).into_iter().flatten());
        }

        let open = workspace.documents.values().map(|document| (&document.uri, document.version));
        let mut now: BTreeMap<_, _> = open
            .map(|(uri, version)| (uri.clone(), json!({"uri": uri, "version": version, "diagnostics": []})))
            .collect();
        // Several roots may include one file, and find the same in it.
        let mut seen = HashSet::new();
        for (uri, finding) in
            found.into_iter().filter(|(uri, it)| seen.insert(format!("{uri}{}{}", it["range"], it["message"])))
        {
            let params = now.entry(uri).or_insert_with_key(|uri| json!({"uri": uri, "diagnostics": []}));
            if let Value::Array(all) = &mut params["diagnostics"] {
                all.push(finding);
            }
        }
        let cleared =
            self.last.keys().filter(|&uri| !now.contains_key(uri)).map(|uri| json!({"uri": uri, "diagnostics": []}));
        let changed =
            now.iter().filter(|&(uri, params)| self.last.get(uri) != Some(params)).map(|(_, params)| params.clone());
        let updates = cleared.chain(changed).collect();
        self.last = now;
        updates
    }
}

fn findings(unit: &Unit, locator: Locator) -> Vec<(String, Value)> {
    let (mut found, mut pages) = (Vec::new(), HashMap::new());
    for finding in unit.findings() {
        let link = pages.entry(finding.rule).or_insert_with(|| page_of(finding.rule));
        for place in places(finding, unit) {
            let mut shown = convert(finding, &place, unit, locator);
            if let Some(href) = link {
                shown["codeDescription"] = json!({"href": href});
            }
            found.push((locator.uri(place.file.path()), shown));
        }
    }
    found
}

/// Where a finding is shown: at its text and, for a grave one in an included file, also where the top file leads to it.
pub fn places<'a>(finding: &Diagnostic, unit: &'a Unit) -> impl Iterator<Item = Place<'a>> {
    let sources = &unit.analysis.sources;
    let is_in_root = |span: &Span| sources.included_at(*span).is_none();
    let outermost = sources.calls(finding.span).last().unwrap_or(finding.span);
    let includes = std::iter::successors(Some(outermost), |&span| sources.included_at(span));
    let is_echoed = !is_in_root(&finding.span) && finding.severity > Severity::Note;
    let echo = sources.calls(finding.span).chain(includes).find(is_in_root).filter(|_| is_echoed);
    [finding.span].into_iter().chain(echo).map(|span| unit.place(span))
}

/// A finding as it is shown at one of its places.
pub fn convert(finding: &Diagnostic, shown_at: &Place, unit: &Unit, locator: Locator) -> Value {
    let labels = finding.related.iter().map(|label| (label.span, &*label.message));
    let calls = unit.analysis.sources.calls(finding.span).take(MOST_CALLS).map(|call| (call, "in this macro call"));
    let related = [(finding.span, "the finding is here")].into_iter().chain(labels).chain(calls);
    let related = related.map(|(span, message)| (unit.place(span), message));
    let related =
        related.filter(|(place, _)| place.file.path() != shown_at.file.path() || place.range != shown_at.range);
    let lines: Vec<&str> = [&finding.message].into_iter().chain(&finding.help).map(String::as_str).collect();

    let mut shown =
        plain(locator.text(shown_at.file).range(&shown_at.range), finding.severity, &lines.join("\nhelp: "));
    shown["code"] = finding.rule.into();
    shown["relatedInformation"] =
        related.map(|(place, message)| json!({"location": locator.location(&place), "message": message})).collect();
    shown
}

fn plain(range: Range, severity: Severity, message: &str) -> Value {
    let severity = match severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        Severity::Note => 3,
    };
    json!({"range": range, "severity": severity, "source": "amdhsa", "message": message})
}

/// It stands in for the source's own findings, which would follow from the wrong settings.
fn bad_configuration(error: &ConfigError, source: &Path, locator: Locator) -> [(String, Value); 2] {
    let file = File::new(&error.path, Buffers::new(locator.documents).read(&error.path).unwrap_or_default());
    let (uri, range) = (locator.uri(&error.path), locator.text(&file).range(&error.range));
    let mut in_source = plain(Range::default(), Severity::Error, &error.to_string());
    in_source["relatedInformation"] = json!([{"location": {"uri": uri, "range": range}, "message": error.message}]);
    [(locator.uri(source), in_source), (uri, plain(range, Severity::Error, &error.message))]
}

fn inactive_branches(key: &Path, workspace: &Workspace, client: &Client) -> Option<Vec<(String, Value)>> {
    let (view, locator) = workspace.view(key, client.encoding)?;
    let hints = view.inactive_branches().into_iter().map(|body| {
        let mut hint = plain(locator.text(view.file).range(&body), Severity::Note, "this branch is not taken");
        (hint["severity"], hint["tags"]) = (json!(HINT), json!([UNNECESSARY]));
        (locator.uri(view.file.path()), hint)
    });
    Some(hints.collect())
}
