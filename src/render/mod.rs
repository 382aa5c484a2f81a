//! Diagnostics for people, with the source lines that they concern.

mod excerpt;

use std::collections::BTreeMap;

use codespan_reporting::diagnostic as codespan;
use codespan_reporting::term::{self, Config};
use excerpt::Excerpts;

use crate::diagnostic::{Diagnostic, Severity, quoted};
use crate::source::{Location, Sources, Span};

/// How many findings of one rule are shown for a file.
const SHOWN_PER_RULE: usize = 20;
/// How many calls are shown from each end of a long chain.
const CALLS_SHOWN: usize = 4;

/// Replaces each character that a terminal would act on by one that it shows.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let is_active = |letter: char| {
        letter.is_control() && letter != '\t' || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|letter| if is_active(letter) { char::REPLACEMENT_CHARACTER } else { letter }).collect()
}

pub fn render<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources, colour: bool) -> Vec<u8> {
    let mut cap = Cap::default();
    let shown = diagnostics.into_iter().filter(|diagnostic| cap.admits(diagnostic));
    let mut text: Vec<u8> = shown.flat_map(|diagnostic| render_one(diagnostic, sources, colour)).collect();
    text.extend(cap.left_out().bytes());
    text
}

/// Keeps one rule's findings in a file from burying the others.
#[derive(Default)]
pub struct Cap(BTreeMap<(&'static str, Severity), usize>);

impl Cap {
    pub fn admits(&mut self, diagnostic: &Diagnostic) -> bool {
        self.has_room(diagnostic.rule, diagnostic.severity) || diagnostic.left_out > 0
    }

    /// Counts one more finding.
    pub fn has_room(&mut self, rule: &'static str, severity: Severity) -> bool {
        let count = self.0.entry((rule, severity)).or_default();
        *count += 1;
        *count <= SHOWN_PER_RULE
    }

    pub fn left_out(&self) -> String {
        let mut text = String::new();
        for ((rule, severity), count) in self.0.iter().filter(|&(_, &count)| count > SHOWN_PER_RULE) {
            let (severity, more) = (severity.name(), count - SHOWN_PER_RULE);
            text +=
                &format!("{severity}[{rule}]: {more} more are not shown; `amdhsa check --format short` lists them\n\n");
        }
        text
    }
}

/// Says that a rule has findings which no format lists.
pub fn past_cap(count: usize) -> Option<String> {
    (count > 0).then(|| format!("{count} more findings of this rule are left out"))
}

/// The labels that lead from a place in a macro out to the file's top level.
pub fn call_labels<'a>(span: Span, sources: &'a Sources) -> Vec<(Location<'a>, String)> {
    let calls: Vec<_> = sources.calls(span).map(|call| sources.origin(call)).collect();
    let mut labels: Vec<(Location, String)> = Vec::new();
    for (depth, call) in
        calls.iter().enumerate().filter(|(depth, _)| *depth < CALLS_SHOWN || depth + CALLS_SHOWN >= calls.len())
    {
        let name = call.text().split(|byte| byte.is_ascii_whitespace()).next().unwrap_or_default();
        if !labels.iter().any(|(place, _)| place.span == call.span) {
            labels.push((*call, format!("{} this call of {}", if depth == 0 { "in" } else { "from" }, quoted(name))));
        }
    }
    labels
}

pub fn render_one(diagnostic: &Diagnostic, sources: &Sources, colour: bool) -> Vec<u8> {
    let mut labels = vec![(sources.origin(diagnostic.span), String::new())];
    labels.extend(diagnostic.related.iter().map(|label| (sources.origin(label.span), label.message.clone())));
    labels.extend(call_labels(diagnostic.span, sources));
    // A binary has no lines to show, so its places are given as offsets.
    let (offsets, labels): (Vec<_>, Vec<_>) = labels.into_iter().partition(|(place, _)| place.file.is_binary());
    let offsets = offsets.into_iter().map(|(place, message)| {
        let (path, colon) = (place.file.path().to_string_lossy(), if message.is_empty() { "" } else { ": " });
        format!("in {} at offset {:#x}{colon}{message}", printable(&path), place.range().start)
    });
    let excerpts = Excerpts::new(&labels.iter().map(|&(place, _)| place).collect::<Vec<_>>());
    let labels = labels.into_iter().enumerate().map(|(index, (place, message))| {
        let style = if index == 0 { codespan::LabelStyle::Primary } else { codespan::LabelStyle::Secondary };
        let (file, range) = excerpts.find(&place);
        codespan::Label::new(style, file, range).with_message(printable(&message))
    });
    let repeats =
        (diagnostic.repeats > 0).then(|| format!("note: this place gave it {} times", diagnostic.repeats + 1));
    let left_out = past_cap(diagnostic.left_out).map(|text| format!("note: {text}"));
    let help = diagnostic
        .help
        .iter()
        .map(|help| format!("help: {}", help.lines().map(printable).collect::<Vec<_>>().join("\n")));
    let fix = diagnostic.fix.iter().filter(|_| !diagnostic.help.iter().any(|help| help.starts_with("did you mean")));
    let fix = fix.map(|fix| format!("{}fix: {}", if fix.safe { "" } else { "unsafe " }, printable(&fix.title)));
    let fix = fix.chain(diagnostic.alternatives.iter().map(|fix| format!("possible fix: {}", printable(&fix.title))));
    let severity = match diagnostic.severity {
        Severity::Error => codespan::Severity::Error,
        Severity::Warning => codespan::Severity::Warning,
        Severity::Note => codespan::Severity::Note,
    };
    let rendered = codespan::Diagnostic::new(severity)
        .with_code(diagnostic.rule)
        .with_message(printable(&diagnostic.message))
        .with_labels_iter(labels)
        .with_notes_iter(offsets.chain(help).chain(fix).chain(repeats).chain(left_out));
    let mut out = Vec::new();
    _ = match colour {
        #[cfg(feature = "cli")]
        true => {
            let mut out = term::termcolor::Ansi::new(&mut out);
            term::emit_to_write_style(&mut out, &Config::default(), &excerpts, &rendered)
        }
        _ => term::emit_to_io_write(&mut out, &Config::default(), &excerpts, &rendered),
    };
    out
}
