//! Markdown in which the user's text stays text.

use std::fmt::Display;

use bstr::ByteSlice;

/// More rows than this would bury what follows them.
const MOST_ROWS: usize = 64;

/// A code span, also for a table's cell.
pub fn code(text: impl Display) -> String {
    let plain = |letter: char| letter.is_control() || matches!(letter, '`' | '|');
    format!("`{}`", text.to_string().replace(plain, "\u{fffd}"))
}

/// Lines of source, in a fence that is longer than any in them.
pub fn source(text: &[u8]) -> String {
    let longest_run = text.split(|&byte| byte != b'`').map(<[u8]>::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let lines: Vec<_> = text.lines().map(|line| line.trim_ascii().to_str_lossy()).collect();
    format!("{fence}amdgcn\n{}\n{fence}", lines.join("\n"))
}

/// Columns are padded, because editors in a terminal show a table as it is written.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let mut all = rows.into_iter();
    let mut rows: Vec<_> = [header.map(str::to_owned)].into_iter().chain(all.by_ref().take(MOST_ROWS)).collect();
    rows.extend(all.next().map(|_| header.map(|_| "…".to_owned())));
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    rows.insert(1, widths.map(|width| "-".repeat(width)));
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} ")).collect::<String>() + "|"
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn paragraphs(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
