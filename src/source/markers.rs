//! Leads the lines of a preprocessor's output back to the files that it read.

use std::ops::Range;
use std::sync::Arc;

use bstr::ByteSlice;

use super::File;

/// The lines from one `# 12 "file"` marker up to the next.
#[derive(Clone, Debug)]
pub struct MarkedLines {
    /// Where they start in the preprocessor's output.
    pub offset: usize,
    pub original: Arc<File>,
    /// The index of the first of them in `original`.
    pub line: usize,
}

impl MarkedLines {
    /// The bytes of the original that a range of `output` stands for. The preprocessor changes spaces and replaces its
    /// macros, so the text is looked for in its line. Where it is not there, the whole line stands for it.
    pub(super) fn find(&self, output: &File, range: Range<usize>) -> Range<usize> {
        let index = output.line_index(range.start);
        let written = output.line(index);
        let line = self.original.line(self.line + index - output.line_index(self.offset));
        let text = &self.original.bytes()[line.clone()];
        let start = range.start.clamp(written.start, written.end);
        let needle = &output.bytes()[start..range.end.clamp(start, written.end)];
        let before = &output.bytes()[written.start..start];
        let found = match needle {
            _ if text == &output.bytes()[written] => Some(before.len()),
            [] => None,
            _ => text.find_iter(needle).nth(before.find_iter(needle).count()),
        };
        match found {
            Some(at) => line.start + at..line.start + at + needle.len(),
            None => {
                let start = line.end - text.trim_ascii_start().len();
                start..start + text.trim_ascii().len()
            }
        }
    }
}
