//! Shows diagnostics on a terminal.

use std::io::{IsTerminal, Write};

use crate::diagnostic::Diagnostic;
pub use crate::render::{Cap, past_cap, printable, render, render_one};
use crate::source::Sources;

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn to_stderr<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    let (mut stderr, mut diagnostics) = (std::io::stderr(), diagnostics.into_iter().peekable());
    if diagnostics.peek().is_some() {
        _ = stderr.write_all(&render(diagnostics, sources, wants_colour(&stderr)));
    }
}
