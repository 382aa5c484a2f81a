//! One file's bytes and its lines.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bstr::ByteSlice;

const BLOCK: usize = 512;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A file as it was read. Its bytes need not be UTF-8.
#[derive(Debug)]
pub struct File {
    path: PathBuf,
    bytes: Vec<u8>,
    /// For each `BLOCK` as far as any was asked for, the lines that end before it. That is far quicker to find than the
    /// start of every line.
    lines_before_blocks: Mutex<Vec<u32>>,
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
    pub(crate) fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Arc<Self> {
        Arc::new(Self {
            path: path.into(),
            bytes: bytes.into(),
            lines_before_blocks: Mutex::default(),
            is_binary: false,
        })
    }

    pub(crate) fn binary(path: impl Into<PathBuf>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), bytes: Vec::new(), lines_before_blocks: Mutex::default(), is_binary: true })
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

    /// The offset of the last byte of each line end in a range.
    fn line_ends(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let ends = memchr::memchr2_iter(b'\n', b'\r', &self.bytes[range.clone()]).map(move |at| range.start + at);
        ends.filter(|&at| !self.bytes[at..].starts_with(b"\r\n"))
    }

    fn count_line_ends(&self, range: Range<usize>) -> usize {
        match memchr::memchr(b'\r', &self.bytes[range.clone()]) {
            Some(_) => self.line_ends(range).count(),
            // This counts many bytes at once.
            None => memchr::memchr_iter(b'\n', &self.bytes[range]).count(),
        }
    }

    /// The counts up to the first block that `suffices`, given its index and count, or else for all blocks.
    fn lines_before_blocks(&self, suffices: impl Fn(usize, usize) -> bool) -> MutexGuard<'_, Vec<u32>> {
        let mut counts = self.lines_before_blocks.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.is_empty() {
            counts.push(0);
        }
        while let (block, Some(&before)) = (counts.len() - 1, counts.last())
            && (block + 1) * BLOCK <= self.bytes.len()
            && !suffices(block, before as usize)
        {
            counts.push(before + self.count_line_ends(block * BLOCK..(block + 1) * BLOCK) as u32);
        }
        counts
    }

    /// The line, from 0, that holds an offset.
    pub(crate) fn line_index(&self, offset: usize) -> usize {
        let offset = offset.min(self.bytes.len());
        let before = self.lines_before_blocks(|block, _| block >= offset / BLOCK)[offset / BLOCK];
        before as usize + self.count_line_ends(offset - offset % BLOCK..offset)
    }

    fn line_start(&self, index: usize) -> usize {
        let blocks = self.lines_before_blocks(|_, before| before >= index);
        let Some(block) = blocks.partition_point(|&before| (before as usize) < index).checked_sub(1) else {
            return self.text_start();
        };
        let mut ends = self.line_ends(block * BLOCK..self.bytes.len());
        ends.nth(index - blocks[block] as usize - 1).map_or(self.bytes.len(), |end| end + 1)
    }

    /// The bytes of a line with its line end. Empty past the last line.
    pub(crate) fn whole_line(&self, index: usize) -> Range<usize> {
        self.line_start(index)..self.line_start(index + 1)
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

    #[test]
    fn lines_are_found_across_blocks() {
        for end in ["\n", "\r\n", "\r"] {
            let lines: Vec<String> = (0..200).map(|line| "x".repeat(line * line % 1100) + end).collect();
            let (file, mut start) = (File::new("k.s", lines.concat().into_bytes()), 0);
            for (index, line) in lines.iter().enumerate() {
                assert_eq!(file.whole_line(index), start..start + line.len());
                assert_eq!([start, start + line.len() - 1].map(|offset| file.line_index(offset)), [index; 2]);
                start += line.len();
            }
            assert_eq!((file.line_index(start), file.whole_line(201)), (200, start..start));
        }
    }
}
