//! One file's bytes and its lines.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use bstr::ByteSlice;

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A file as it was read. Its bytes need not be UTF-8.
#[derive(Debug)]
pub struct File {
    path: PathBuf,
    bytes: Vec<u8>,
    line_starts: OnceLock<Vec<u32>>,
    is_binary: bool,
}

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line. LF, CRLF and a bare CR each end one.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl File {
    pub(crate) fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), bytes, line_starts: OnceLock::new(), is_binary: false })
    }

    pub(crate) fn binary(path: impl Into<PathBuf>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), bytes: Vec::new(), line_starts: OnceLock::new(), is_binary: true })
    }

    /// Whether this is a code object. Its bytes are not kept, and a place in it has an offset but no line.
    pub fn is_binary(&self) -> bool {
        self.is_binary
    }

    /// The path by which the file was found.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The whole content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Where the text begins, after any byte order mark.
    pub(crate) fn text_start(&self) -> usize {
        if self.bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }
    }

    /// The line end that new text in this file should use.
    pub(crate) fn newline(&self) -> &'static str {
        match memchr::memchr2(b'\r', b'\n', &self.bytes).map(|at| &self.bytes[at..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let ends = memchr::memchr2_iter(b'\n', b'\r', &self.bytes);
            let ends = ends.filter(|&at| !self.bytes[at..].starts_with(b"\r\n"));
            std::iter::once(self.text_start()).chain(ends.map(|at| at + 1)).map(|at| at as u32).collect()
        })
    }

    /// The line, from 0, that holds an offset.
    pub(crate) fn line_index(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset).saturating_sub(1)
    }

    /// The bytes of a line with its line end. Empty past the last line.
    pub(crate) fn whole_line(&self, index: usize) -> Range<usize> {
        let start_of = |index| self.line_starts().get(index).map_or(self.bytes.len(), |&start: &u32| start as usize);
        start_of(index)..start_of(index + 1)
    }

    /// The bytes of a line without its line end.
    pub(crate) fn line(&self, index: usize) -> Range<usize> {
        let line = self.whole_line(index);
        let ending = self.bytes[line.clone()].iter().rev().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        line.start..line.end - ending
    }

    /// The line and column of an offset.
    pub fn position(&self, offset: usize) -> Position {
        let index = self.line_index(offset);
        let before = self.bytes.get(self.whole_line(index).start..offset).unwrap_or_default();
        Position { line: index + 1, column: before.chars().count() + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let file = File::new("k.s", b"\xef\xbb\xbfa\r\nb\rc\n\xe9d".to_vec());
        let positions = [3, 6, 8, 11].map(|offset| file.position(offset)).map(|at| (at.line, at.column));
        assert_eq!(positions, [(1, 1), (2, 1), (3, 1), (4, 2)]);
        assert_eq!(file.line(0), 3..4);
    }
}
