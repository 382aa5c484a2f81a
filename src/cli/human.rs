//! Diagnostics for people, with the source lines that they concern.

use std::io::{IsTerminal, Write};

use codespan_reporting::diagnostic as codespan;
use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::term::{self, Config};
use rustc_hash::FxHashMap;

use super::excerpt::Excerpts;
use crate::diagnostic::{Diagnostic, Severity, quoted};
use crate::source::Sources;

/// How many findings of one rule are shown for a file.
const SHOWN_PER_RULE: usize = 20;
/// How many calls are shown from each end of a long chain.
const CALLS_SHOWN: usize = 4;

/// Replaces each character that a terminal would act on by one that it shows.
pub fn printable(text: &str) -> String {
    let is_active = |letter: char| {
        letter.is_control() && letter != '\t' || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|letter| if is_active(letter) { char::REPLACEMENT_CHARACTER } else { letter }).collect()
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn to_stderr<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    let mut stderr = std::io::stderr();
    _ = stderr.write_all(&render(diagnostics, sources, wants_colour(&stderr)));
}

pub fn render<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources, colour: bool) -> Vec<u8> {
    let mut out = if colour { Buffer::ansi() } else { Buffer::no_color() };
    let mut counts = FxHashMap::<(&str, &str), usize>::default();
    for diagnostic in diagnostics {
        let count = counts.entry((diagnostic.rule, diagnostic.severity.name())).or_default();
        *count += 1;
        if *count <= SHOWN_PER_RULE {
            render_one(diagnostic, sources, &mut out);
        }
    }
    let mut capped: Vec<_> = counts.into_iter().filter(|&(_, count)| count > SHOWN_PER_RULE).collect();
    capped.sort_unstable();
    for ((rule, severity), count) in capped {
        _ = writeln!(
            out,
            "{severity}[{rule}]: {} more are not shown; `amdhsa check --format short` lists them\n",
            count - SHOWN_PER_RULE
        );
    }
    out.into_inner()
}

fn render_one(diagnostic: &Diagnostic, sources: &Sources, out: &mut Buffer) {
    let mut labels = vec![(sources.locate(diagnostic.span), String::new())];
    labels.extend(diagnostic.related.iter().map(|label| (sources.locate(label.span), printable(&label.message))));
    let calls: Vec<_> = sources.calls(diagnostic.span).map(|call| sources.locate(call)).collect();
    for (depth, call) in
        calls.iter().enumerate().filter(|(depth, _)| *depth < CALLS_SHOWN || depth + CALLS_SHOWN >= calls.len())
    {
        let name = call.text().split(|byte| byte.is_ascii_whitespace()).next().unwrap_or_default();
        let message = format!("{} this call of {}", if depth == 0 { "in" } else { "from" }, printable(&quoted(name)));
        if !labels.iter().skip(1).any(|(place, _)| place.span == call.span) {
            labels.push((*call, message));
        }
    }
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
        codespan::Label::new(style, file, range).with_message(message)
    });
    let repeats =
        (diagnostic.repeats > 0).then(|| format!("note: this place gave it {} times", diagnostic.repeats + 1));
    let help = diagnostic
        .help
        .iter()
        .map(|help| format!("help: {}", help.lines().map(printable).collect::<Vec<_>>().join("\n")));
    let severity = match diagnostic.severity {
        Severity::Error => codespan::Severity::Error,
        Severity::Warning => codespan::Severity::Warning,
        Severity::Note => codespan::Severity::Note,
    };
    let rendered = codespan::Diagnostic::new(severity)
        .with_code(diagnostic.rule)
        .with_message(printable(&diagnostic.message))
        .with_labels_iter(labels)
        .with_notes_iter(offsets.chain(help).chain(repeats));
    _ = term::emit_to_write_style(out, &Config::default(), &excerpts, &rendered);
}
