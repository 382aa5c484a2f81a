//! Lines of the text, each with the bytes that it stands for.

use std::fmt::{self, Write};
use std::ops::{Index, Range};

#[derive(Clone, Copy)]
pub struct Statement {
    /// In its section.
    offset: u32,
    /// 0 for a comment or a directive that adds no bytes.
    size: u32,
    pub text: Text,
}

/// Whole lines in [`Texts`].
#[derive(Clone, Copy)]
pub struct Text {
    start: usize,
    end: usize,
}

/// One buffer for all statements. Those of equal instructions share their text.
#[derive(Default)]
pub struct Texts(String);

/// Comments after instructions start in this column, where there is room.
const COMMENT_COLUMN: usize = 56;

impl Statement {
    pub fn new(bytes: Range<usize>, text: Text) -> Self {
        Self { offset: bytes.start as u32, size: bytes.len() as u32, text }
    }

    pub fn bytes(&self) -> Range<usize> {
        self.offset as usize..self.offset as usize + self.size as usize
    }
}

impl Texts {
    /// Room that is never written costs nothing, while growing would copy.
    pub fn reserve(&mut self, lines: usize) {
        self.0.reserve(2 * COMMENT_COLUMN * lines);
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds an indented line.
    pub fn line(&mut self, line: impl fmt::Display) -> Text {
        self.add(|out| _ = writeln!(out, "  {line}"))
    }

    pub fn add(&mut self, write: impl FnOnce(&mut String)) -> Text {
        let start = self.0.len();
        write(&mut self.0);
        Text { start, end: self.0.len() }
    }

    /// A comment on a line of its own.
    pub fn comment(&mut self, offset: usize, comment: impl fmt::Display) -> Statement {
        Statement::new(offset..offset, self.line(format_args!("// {}", one_line(comment))))
    }

    /// A copy of a line with a comment at its end.
    pub fn commented(&mut self, text: Text, comment: impl fmt::Display) -> Text {
        let line = self[text].trim_end().to_owned();
        self.add(|out| _ = writeln!(out, "{line:<COMMENT_COLUMN$} // {}", one_line(comment)))
    }
}

impl Index<Text> for Texts {
    type Output = str;

    fn index(&self, text: Text) -> &str {
        &self.0[text.start..text.end]
    }
}

/// Names come from the file, and must not end a comment.
pub fn one_line(comment: impl fmt::Display) -> String {
    comment.to_string().replace(char::is_control, " ")
}
