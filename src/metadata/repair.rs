//! Rewrites what LLVM reads, though it is no YAML, into YAML that means the same.

use std::borrow::Cow;

use granit_parser::ErrorKind;

/// How much text may be parsed again for the sake of repairs.
const RETRY_BUDGET: usize = 16 << 20;

/// The text that the parser is given.
pub struct Repaired<'a> {
    pub text: Cow<'a, str>,
    /// Where text was put in, and how much up to and with that place.
    insertions: Vec<(usize, usize)>,
    /// Each repair lies after the one before, so that repairing ends.
    frontier: usize,
    spent: usize,
}

impl<'a> Repaired<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.into(), insertions: Vec::new(), frontier: 0, spent: 0 }
    }

    /// The offset that a place had before any repair.
    pub fn original(&self, offset: usize) -> usize {
        let before = &self.insertions[..self.insertions.partition_point(|&(at, _)| at < offset)];
        offset.saturating_sub(before.last().map_or(0, |&(_, added)| added))
    }

    /// Mends what stopped the parser, or gives false. `map_indent` is that of the map, with no brackets, that it was in.
    #[cold]
    pub fn repair(&mut self, problem: &ErrorKind, at: usize, map_indent: Option<usize>) -> bool {
        use ErrorKind::*;
        if at < self.frontier || self.spent > RETRY_BUDGET {
            return false;
        }
        self.spent += self.text.len();
        match (problem, &self.text.as_bytes()[at..]) {
            (TabNotAllowed | TabInBlockIndentation | TabInIndentation | TabInPlainScalar, _) => return self.untab(),
            // A line with no colon, such as a `/* */` comment, is a key with no value.
            (SimpleKeyExpected, _) => self.insert(at, "? "),
            // So is text after a closing quote or bracket.
            (InvalidTrailingSingleQuotedScalar | InvalidTrailingDoubleQuotedScalar | ExpectedBlockMappingKey, _)
                if let Some(indent) = map_indent
                    && self.text[..at].trim_end_matches([' ', '\t']).ends_with(['"', '\'', ']', '}']) =>
            {
                self.insert(at, &format!("\n{:indent$}? ", ""))
            }
            (CommentNotSeparated, _) => self.insert(at, " "),
            (_, [b',', ..]) if self.text[..at].trim_end().ends_with([',', '[', '{']) => {
                self.text.to_mut().replace_range(at..=at, " ")
            }
            _ => return false,
        }
        true
    }

    fn insert(&mut self, at: usize, addition: &str) {
        self.text.to_mut().insert_str(at, addition);
        self.insertions.push((at, self.insertions.last().map_or(0, |&(_, added)| added) + addition.len()));
        self.frontier = at + addition.len() + 1;
    }

    /// LLVM counts a tab as one column of indentation.
    fn untab(&mut self) -> bool {
        let mut text = String::with_capacity(self.text.len());
        for line in self.text.split_inclusive('\n') {
            let content = line.trim_start_matches([' ', '\t']);
            text.extend(std::iter::repeat_n(" ", line.len() - content.len()).chain([content]));
        }
        std::mem::replace(&mut self.text, text.into()) != self.text
    }
}

/// How many bytes stand before an offset on its line.
pub fn column(text: &str, offset: usize) -> usize {
    offset - memchr::memrchr(b'\n', &text.as_bytes()[..offset]).map_or(0, |newline| newline + 1)
}
