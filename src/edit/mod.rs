//! Builds the edits of fixes, so that they fit the text around them.

mod block;
mod metadata;
mod safety;

pub use block::{move_to_rodata, remove_directive, rename_directive, set_directives};
pub use metadata::{add_key, complete_metadata, metadata_block, set_text, set_value, write_out};
pub use safety::{is_self_contained, withdraw_doubtful_fixes};

use bstr::ByteSlice;

use crate::diagnostic::{Edit, Fix};
use crate::source::{Location, Sources, Span};

/// The line of a file on which a place starts.
struct Line<'a> {
    place: Location<'a>,
    index: usize,
}

impl<'a> Line<'a> {
    fn of(span: Span, sources: &'a Sources) -> Self {
        let place = sources.locate(span);
        Self { place, index: place.file.line_index(place.range().start) }
    }

    /// The line on which a place ends.
    fn last_of(span: Span, sources: &'a Sources) -> Self {
        let place = sources.locate(span);
        let end = place.range().start + place.text().trim_ascii_end().len();
        Self { place, index: place.file.line_index(end) }
    }

    fn span(&self, range: std::ops::Range<usize>) -> Span {
        Span::new(self.place.span.source, range)
    }

    fn before(&self) -> &'a [u8] {
        self.place
            .file
            .bytes()
            .get(self.place.file.line(self.index).start..self.place.range().start)
            .unwrap_or_default()
    }

    fn after(&self) -> &'a [u8] {
        self.place.file.bytes().get(self.place.range().end..self.place.file.line(self.index).end).unwrap_or_default()
    }

    /// Blanks that reach as far as the place does.
    fn indent(&self) -> String {
        self.before().chars().map(|letter| if letter == '\t' { '\t' } else { ' ' }).collect()
    }

    /// Puts a statement before the place, on a line of its own.
    fn insert_before(&self, indent: &str, text: &str) -> Edit {
        let at = self.place.range().start;
        let lines: String = text.split('\n').flat_map(|line| [indent, line, "\n"]).collect();
        match self.before().trim_ascii() {
            [] => Edit { span: self.span(at - self.before().len()..at - self.before().len()), text: lines },
            _ => Edit { span: self.span(at..at), text: format!("\n{lines}") },
        }
    }

    /// Puts lines after this one, and so after its comment.
    fn append(&self, indent: &str, lines: &str) -> Edit {
        let end = self.place.file.line(self.index).end;
        Edit { span: self.span(end..end), text: lines.lines().flat_map(|line| ["\n", indent, line]).collect() }
    }
}

/// A fix that puts a statement before the one that `span` starts. It changes the object.
pub fn insert_statement(statement: &str, span: Span, sources: &Sources) -> Fix {
    let line = Line::of(span, sources);
    let indent = line.before().iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let start = line.place.file.line(line.index).start + indent;
    let line = Line::of(line.span(start..start), sources);
    Fix { title: format!("add `{statement}`"), safe: false, edits: vec![line.insert_before(&line.indent(), statement)] }
}

/// A fix that puts instructions, one on each line, before the one that `span` starts. They go after any label on its
/// line, so that branches to the label run them too.
pub fn insert_instructions(instructions: &str, span: Span, sources: &Sources) -> Fix {
    let line = Line::of(span, sources);
    let (at, indent) = (line.place.range().start, line.indent());
    let text = instructions.lines().flat_map(|instruction| [instruction, "\n", &indent]).collect();
    let title = format!("add `{}`", instructions.replace('\n', "`, `"));
    Fix { title, safe: false, edits: vec![Edit { span: line.span(at..at), text }] }
}
