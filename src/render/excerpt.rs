//! The few lines of each file that one diagnostic shows, made fit for a terminal.
//!
//! codespan-reporting wants UTF-8 and prints whole lines. Sources may be Latin-1, with lines of a megabyte.

use std::collections::BTreeMap;
use std::ops::Range;

use bstr::ByteSlice;
use codespan_reporting::files::{Error, Files};

use super::printable;
use crate::source::{File, Location};

/// Bytes of a long line that are shown before its first label, and in all.
const LEAD: usize = 60;
const WIDTH: usize = 200;

pub struct Excerpts<'a>(Vec<Excerpt<'a>>);

struct Excerpt<'a> {
    file: &'a File,
    text: String,
    lines: BTreeMap<usize, Line>,
}

struct Line {
    in_file: Range<usize>,
    in_text: Range<usize>,
    /// The length of the mark that stands for what is cut off the start.
    mark: usize,
}

impl<'a> Excerpts<'a> {
    pub fn new(places: &[Location<'a>]) -> Self {
        let mut files: Vec<&File> = Vec::new();
        for place in places {
            if !files.iter().any(|file| file.path() == place.file.path()) {
                files.push(place.file);
            }
        }
        let offsets = |file: &File| {
            places
                .iter()
                .filter(|place| place.file.path() == file.path())
                .map(|place| place.range().start)
                .collect::<Vec<_>>()
        };
        Self(files.into_iter().map(|file| Excerpt::new(file, &offsets(file))).collect())
    }

    /// The file and range for a label. It covers no more than the place's first line.
    pub fn find(&self, place: &Location) -> (usize, Range<usize>) {
        let id = self.0.iter().position(|excerpt| excerpt.file.path() == place.file.path()).unwrap_or(0);
        let (excerpt, range) = (&self.0[id], place.range());
        let line = &excerpt.lines[&excerpt.file.line_index(range.start)];
        let in_text = |offset: usize| {
            let before = &excerpt.file.bytes()[line.in_file.start..offset.clamp(line.in_file.start, line.in_file.end)];
            excerpt
                .text
                .floor_char_boundary((line.in_text.start + line.mark + shown(before).len()).min(line.in_text.end - 1))
        };
        (id, in_text(range.start)..in_text(range.end))
    }

    fn get(&self, id: usize) -> Result<&Excerpt<'a>, Error> {
        self.0.get(id).ok_or(Error::FileMissing)
    }
}

fn shown(bytes: &[u8]) -> String {
    printable(&bytes.to_str_lossy())
}

impl<'a> Excerpt<'a> {
    fn new(file: &'a File, offsets: &[usize]) -> Self {
        let mut focus = BTreeMap::new();
        for &offset in offsets {
            focus.entry(file.line_index(offset)).or_insert(offset);
        }
        // A single line between two labelled ones is shown too.
        for index in focus.keys().copied().collect::<Vec<_>>() {
            focus.entry(index + 1).or_insert(0);
        }
        let mut excerpt = Self { file, text: String::new(), lines: BTreeMap::new() };
        focus.into_iter().for_each(|(index, offset)| excerpt.add_line(index, offset));
        excerpt
    }

    fn add_line(&mut self, index: usize, focus: usize) {
        let whole = self.file.line(index);
        let start = if whole.len() > WIDTH { focus.saturating_sub(LEAD).max(whole.start) } else { whole.start };
        let in_file = start..whole.end.min(start + WIDTH);
        let mark = |cut: bool| if cut { "…" } else { "" };
        let (before, after) = (mark(in_file.start > whole.start), mark(in_file.end < whole.end));
        let text_start = self.text.len();
        self.text.extend([before, &shown(&self.file.bytes()[in_file.clone()]), after, "\n"]);
        self.lines.insert(index, Line { in_file, in_text: text_start..self.text.len(), mark: before.len() });
    }
}

impl<'a> Files<'a> for Excerpts<'_> {
    type FileId = usize;
    type Name = String;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<String, Error> {
        Ok(printable(&self.get(id)?.file.path().to_string_lossy()))
    }

    fn source(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(&self.get(id)?.text)
    }

    fn line_index(&'a self, id: usize, offset: usize) -> Result<usize, Error> {
        let line = self.get(id)?.lines.iter().rfind(|(_, line)| line.in_text.start <= offset);
        line.map(|(&index, _)| index).ok_or(Error::FileMissing)
    }

    fn line_range(&'a self, id: usize, index: usize) -> Result<Range<usize>, Error> {
        Ok(self.get(id)?.lines.get(&index).map_or(0..0, |line| line.in_text.clone()))
    }

    fn column_number(&'a self, id: usize, index: usize, offset: usize) -> Result<usize, Error> {
        let excerpt = self.get(id)?;
        let line = excerpt.lines.get(&index).ok_or(Error::FileMissing)?;
        let shown_before = excerpt.text.get(line.in_text.start + line.mark..offset).unwrap_or_default();
        Ok(excerpt.file.position(line.in_file.start).column + shown_before.chars().count())
    }
}
