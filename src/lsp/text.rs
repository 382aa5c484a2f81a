//! How the protocol names files and places in them.

use std::ops;
use std::path::{Path, PathBuf};

use bstr::{ByteSlice, ByteVec};
use gen_lsp_types::{Position, Range, Uri};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde::Deserialize;

use crate::config::normalized;
use crate::source::File;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The path that a URI names. A buffer that is no file gets a name in the working directory.
pub fn path_of(Uri(uri): &Uri) -> PathBuf {
    let Some(path) = uri.strip_prefix("file:") else { return normalized(Path::new(&uri.replace(['/', ':'], "_"))) };
    let path = path
        .strip_prefix("//localhost/")
        .or(path.strip_prefix("///"))
        .map_or(path.to_owned(), |path| format!("/{path}"));
    let mut path: Vec<u8> = percent_decode_str(&path).collect();
    if cfg!(windows) && path.get(2) == Some(&b':') {
        path.remove(0);
        path[0].make_ascii_uppercase();
    }
    normalized(&path.to_path_lossy())
}

pub fn uri_of(path: &Path) -> Uri {
    let path = Vec::from_path_lossy(&normalized(path)).replace(std::path::MAIN_SEPARATOR_STR, "/");
    Uri(format!("file://{}{}", if path.starts_with(b"/") { "" } else { "/" }, percent_encode(&path, ESCAPED)))
}

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
}

/// An edit by the user. With no range, it replaces the whole text. The protocol's own type would also take an edit
/// with a malformed range for that.
#[derive(Deserialize)]
pub struct Change {
    pub range: Option<Range>,
    pub text: String,
}

/// A file as the client counts in it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub file: &'a File,
    pub encoding: Encoding,
    /// An editor drops a byte order mark when it loads a file, so only one that it sends takes a column.
    pub is_buffer: bool,
}

impl Text<'_> {
    fn line(&self, index: usize) -> ops::Range<usize> {
        let line = self.file.line(index);
        if index == 0 && self.is_buffer { 0..line.end } else { line }
    }

    fn width(&self, letter: char, bytes: usize) -> usize {
        if self.encoding == Encoding::Utf8 { bytes } else { letter.len_utf16() }
    }

    pub fn position(&self, offset: usize) -> Position {
        let (text, line) = (self.file.bytes(), self.file.line_index(offset));
        let end = offset.min(text.len());
        let end = end - usize::from(end > 0 && text[end - 1..].starts_with(b"\r\n"));
        let start = memchr::memrchr2(b'\n', b'\r', &text[..end]).map_or_else(|| self.line(0).start, |at| at + 1);
        let before = &text[start.min(end)..end];
        let widths = before.char_indices().map(|(start, end, letter)| self.width(letter, end - start));
        let character = if before.is_ascii() { before.len() } else { widths.sum() };
        Position::new(line as u32, character as u32)
    }

    pub fn range(&self, range: &ops::Range<usize>) -> Range {
        Range { start: self.position(range.start), end: self.position(range.end) }
    }

    /// A column past the end of its line stands for that end, and one inside a character for its start.
    pub fn offset(&self, position: Position) -> usize {
        let (line, mut column) = (self.line(position.line as usize), 0);
        let letter = self.file.bytes()[line.clone()].char_indices().find(|&(start, end, letter)| {
            column += self.width(letter, end - start);
            column > position.character as usize
        });
        letter.map_or(line.end, |(start, ..)| line.start + start)
    }

    pub fn offsets(&self, range: Range) -> ops::Range<usize> {
        let start = self.offset(range.start);
        start..self.offset(range.end).max(start)
    }

    pub fn changed(&self, Change { range, text }: Change) -> Vec<u8> {
        let (Some(range), old) = (range.map(|range| self.offsets(range)), self.file.bytes()) else {
            return text.into();
        };
        [&old[..range.start], text.as_bytes(), &old[range.end..]].concat()
    }
}
