//! Findings as the client shows them.

use std::collections::HashMap;
use std::path::Path;

use gen_lsp_types::{
    self as lsp, CodeDescription, DiagnosticRelatedInformation, DiagnosticSeverity, DiagnosticTag, Location, Range, Uri,
};

use super::client::Client;
use super::locator::Locator;
use super::root::Buffers;
use super::rule_pages::page_of;
use super::workspace::Workspace;
use crate::config::ConfigError;
use crate::diagnostic::{Diagnostic, Severity};
use crate::ide::{Place, Unit};
use crate::source::{File, Loader, Span};

/// How many of the macro calls that led to a finding are listed with it.
const MOST_CALLS: usize = 8;

type Shown = (Uri, lsp::Diagnostic);

/// All that is shown because of one root. Nothing, if it is gone.
pub fn of_root(path: &Path, workspace: &Workspace, client: &Client) -> Vec<Shown> {
    let Some(root) = workspace.roots.get(path) else { return Vec::new() };
    let locator = Locator { documents: &workspace.documents, root, encoding: client.encoding };
    let mut shown = match (&root.config_error, &root.unit) {
        (Some(error), _) => bad_configuration(error, path, locator, client).into(),
        (_, Err(fault)) => vec![(locator.uri(path), plain(Range::default(), DiagnosticSeverity::Error, fault.clone()))],
        (_, Ok(unit)) => findings(unit, locator, client),
    };
    for key in workspace.residents(path).filter(|_| client.dims_with_diagnostics) {
        shown.extend(inactive_branches(key, workspace, client).into_iter().flatten());
    }
    shown
}

fn findings(unit: &Unit, locator: Locator, client: &Client) -> Vec<Shown> {
    let (mut found, mut pages) = (Vec::new(), HashMap::new());
    for finding in unit.findings() {
        let page = pages.entry(finding.rule).or_insert_with(|| client.has_rule_links.then(|| page_of(finding.rule))?);
        for place in places(finding, unit) {
            let mut shown = convert(finding, &place, unit, locator, client);
            shown.code_description = page.clone().map(CodeDescription::new);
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

/// A finding as it is shown at one of its places. Where the client takes no related places, the message lists them.
pub fn convert(finding: &Diagnostic, at: &Place, unit: &Unit, locator: Locator, client: &Client) -> lsp::Diagnostic {
    let labels = finding.related.iter().map(|label| (label.span, &*label.message));
    let calls = unit.analysis.sources.calls(finding.span).take(MOST_CALLS).map(|call| (call, "in this macro call"));
    let related = [(finding.span, "the finding is here")].into_iter().chain(labels).chain(calls);
    let related = related.map(|(span, message)| (unit.place(span), message)).filter(|(place, _)| place != at);

    let mut lines = vec![finding.message.clone()];
    let mut information = Vec::new();
    for (place, message) in related {
        match client.has_related_information {
            true => information.push(DiagnosticRelatedInformation::new(locator.location(&place), message.to_owned())),
            false => lines.push(format!("{}: {message}", place.line_from(at.file))),
        }
    }
    lines.extend(finding.help.iter().map(|help| format!("help: {help}")));
    let severity = match finding.severity {
        Severity::Error => DiagnosticSeverity::Error,
        Severity::Warning => DiagnosticSeverity::Warning,
        Severity::Note => DiagnosticSeverity::Information,
    };
    lsp::Diagnostic {
        code: Some(finding.rule.to_owned().into()),
        related_information: client.has_related_information.then_some(information),
        ..plain(locator.text(at.file).range(&at.range), severity, lines.join("\n"))
    }
}

fn plain(range: Range, severity: DiagnosticSeverity, message: String) -> lsp::Diagnostic {
    let source = Some("amdhsa".to_owned());
    lsp::Diagnostic { range, severity: Some(severity), source, message: message.into(), ..Default::default() }
}

/// It stands in for the source's own findings, which would follow from the wrong settings.
fn bad_configuration(error: &ConfigError, source: &Path, locator: Locator, client: &Client) -> [Shown; 2] {
    let file = File::new(&error.path, Buffers::new(locator.documents).read(&error.path).unwrap_or_default());
    let (uri, range) = (locator.uri(&error.path), locator.text(&file).range(&error.range));
    let cause = DiagnosticRelatedInformation::new(Location::new(uri.clone(), range), error.message.clone());
    let mut in_source = plain(Range::default(), DiagnosticSeverity::Error, error.to_string());
    in_source.related_information = client.has_related_information.then(|| vec![cause]);
    [(locator.uri(source), in_source), (uri, plain(range, DiagnosticSeverity::Error, error.message.clone()))]
}

fn inactive_branches(key: &Path, workspace: &Workspace, client: &Client) -> Option<Vec<Shown>> {
    let (view, locator) = workspace.view(key, client.encoding)?;
    let hints = view.inactive_branches().into_iter().map(|body| {
        let range = locator.text(view.file).range(&body);
        let hint = plain(range, DiagnosticSeverity::Hint, "this branch is not taken".to_owned());
        (locator.uri(view.file.path()), lsp::Diagnostic { tags: Some(vec![DiagnosticTag::Unnecessary]), ..hint })
    });
    Some(hints.collect())
}
