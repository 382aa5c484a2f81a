//! Markdown in which the user's text stays text.

use std::fmt::Display;
use std::ops::Range;

use bstr::ByteSlice;

use super::Item;
use crate::source::File;

/// More rows than this would bury what follows them.
const MOST_ROWS: usize = 64;
const MOST_BULLETS: usize = 16;
/// How many lines of comment above a definition are shown with it.
const MOST_COMMENT_LINES: usize = 20;

/// A code span.
pub fn code(text: impl Display) -> String {
    let plain = |letter: char| letter.is_control() || letter == '`';
    format!("`{}`", text.to_string().replace(plain, "\u{fffd}"))
}

/// Lines of source, without their indents.
pub fn source(text: &[u8]) -> String {
    fenced(&text.lines().map(|line| line.trim_ascii().to_str_lossy()).collect::<Vec<_>>().join("\n"))
}

/// The fence is longer than any in the text.
pub fn fenced(text: &str) -> String {
    let longest_run = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}amdgcn\n{text}\n{fence}")
}

/// The line that opens an item, and the comments just above it.
pub fn definition(file: &File, item: &Item) -> String {
    source(&file.bytes()[comments_above(file, item).start..file.line(file.line_index(item.head.start)).end])
}

pub fn comments_above(file: &File, item: &Item) -> Range<usize> {
    let line = file.line_index(item.head.start);
    let is_comment =
        |&index: &usize| matches!(file.bytes()[file.line(index)].trim_ascii(), [b'/', b'/', ..] | [b';' | b'#', ..]);
    let first = (0..line).rev().take(MOST_COMMENT_LINES).take_while(is_comment).last().unwrap_or(line);
    file.line(first).start..file.line(line).start
}

/// A list under a title, unless it is empty. An item that repeats the one before it is left out.
pub fn section(title: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let (mut rest, mut lines) = (items, Vec::new());
    while lines.len() < MOST_BULLETS
        && let Some(item) = rest.next()
    {
        lines.extend(Some(format!("- {item}")).filter(|line| lines.last() != Some(line)));
    }
    lines.extend(rest.next().map(|_| "- …".to_owned()));
    (!lines.is_empty()).then(|| format!("**{title}**\n{}", lines.join("\n")))
}

/// Our Markdown reads well as plain text, once its fences and its marks for bold are gone.
pub fn plain_text(markdown: &str) -> String {
    let mut fence = None;
    let lines = markdown.lines().filter_map(|line| match fence {
        Some(open) if line == open => fence.take().and(None),
        Some(_) => Some(line.to_owned()),
        None if line.starts_with("```") => fence.replace(line.trim_end_matches(|letter| letter != '`')).and(None),
        None => Some(line.replace("**", "")),
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Columns are padded, because editors in a terminal show a table as it is written.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let mut all = rows.into_iter();
    let mut rows: Vec<_> = [header.map(str::to_owned)].into_iter().chain(all.by_ref().take(MOST_ROWS)).collect();
    rows.extend(all.next().map(|_| header.map(|_| "…".to_owned())));
    rows.iter_mut().flatten().for_each(|cell| *cell = cell.replace('|', "\u{fffd}"));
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

/// The first items of a list, with a mark if there are more.
pub fn few(items: &[impl ToString], most: usize) -> String {
    let shown = items.iter().take(most).map(ToString::to_string).chain((items.len() > most).then(|| "…".to_owned()));
    shown.collect::<Vec<_>>().join(", ")
}
