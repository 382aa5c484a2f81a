//! Files that need the C preprocessor, and files that came out of it.

use std::sync::Arc;

use bstr::ByteSlice;
use indexmap::IndexMap;

use super::{Interrupt, Session, Step};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{File, MarkedLines, SourceId, Span};
use crate::syntax::preprocessor::{LineMarker, PreprocessorLines};

/// The name of the lint. At its own level it stops the assembler, since all that follows would be a misreading.
pub const PREPROCESSOR_RULE: &str = "preprocessor-line";

/// The finding for the preprocessor's directives in a source.
pub fn preprocessor_error(lines: &[Span]) -> Option<Diagnostic> {
    let (first, others) = lines.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(", and so are {} more", others.len()) };
    let message = format!("this line is for the C preprocessor, which an assembler does not run{more}");
    let error = Diagnostic::new(PREPROCESSOR_RULE, Severity::Error, *first, message)
        .help("preprocess the file first: `clang -E -x assembler-with-cpp k.S -o k.s`; findings then keep their lines")
        .help("or write `.set`, `.include` and `.if`; if the line is only a comment, start it with `//`");
    Some(error)
}

impl Session<'_> {
    /// Refuses a file that needs the preprocessor, and follows the line markers of one that came out of it.
    pub(super) fn check_preprocessor_lines(&mut self, file: &File, source: SourceId) -> Step {
        let is_for_preprocessor = file.path().extension().is_some_and(|extension| extension == "S");
        let lines = PreprocessorLines::find(file.bytes(), file.text_start(), is_for_preprocessor);
        self.follow_markers(file, source, &lines.markers);
        let directives: Vec<_> = lines.directives.into_iter().map(|line| Span::new(source, line)).collect();
        let Some(error) = preprocessor_error(&directives) else { return Ok(()) };
        let is_error = matches!(self.options.levels.of(PREPROCESSOR_RULE), None | Some(Some(Severity::Error)));
        // A comment that names the rule may turn it off, which is for the lint to decide.
        if is_error && !file.bytes().contains_str(PREPROCESSOR_RULE) {
            return Err(Interrupt::Fatal(Box::new(error)));
        }
        self.remarks.preprocessor_lines.extend(directives);
        Ok(())
    }

    fn follow_markers(&mut self, file: &File, source: SourceId, markers: &[LineMarker]) {
        let ends = markers.iter().skip(1).map(|next| file.whole_line(file.line_index(next.offset - 1)).start);
        let mut by_path = IndexMap::<&[u8], Vec<_>>::new();
        for (marker, end) in markers.iter().zip(ends.chain([file.bytes().len()])) {
            by_path
                .entry(&marker.path)
                .or_default()
                .push((marker, &file.bytes()[marker.offset..end.max(marker.offset)]));
        }
        let mut marked = Vec::new();
        for (path, parts) in by_path {
            let Some(original) = self.original(path, &parts) else { return };
            marked.extend(parts.iter().map(|(marker, _)| MarkedLines {
                offset: marker.offset,
                original: original.clone(),
                line: first_line(marker),
            }));
        }
        self.sources.mark_lines(source, marked);
    }

    /// The file that markers name. If it cannot be read or is too short, a stand-in has the marked lines at their
    /// numbers. `None` if that would pass the limit on expansion.
    fn original(&mut self, path: &[u8], parts: &[(&LineMarker, &[u8])]) -> Option<Arc<File>> {
        let path = path.to_path_lossy();
        let mut lines: Vec<(usize, &[u8])> = Vec::new();
        for (marker, text) in parts {
            lines.extend((first_line(marker)..).zip(text.lines()).filter(|(_, line)| !line.trim_ascii().is_empty()));
        }
        lines.sort_by_key(|&(index, _)| index);
        lines.dedup_by_key(|&mut (index, _)| index);
        let count = lines.last().map_or(0, |&(index, _)| index + 1);
        let stored = (count > 0).then(|| self.loader.read(&path).ok()).flatten();
        if let Some(bytes) = stored.filter(|bytes| bytes.lines().count() >= count) {
            self.spend(bytes.len(), 0..0).ok()?;
            return Some(File::new(path, bytes));
        }
        self.spend(count, 0..0).ok()?;
        let (mut bytes, mut next) = (Vec::new(), 0);
        for (index, line) in lines {
            bytes.extend(std::iter::repeat_n(b'\n', index - next));
            bytes.extend(line);
            next = index;
        }
        Some(File::new(path, bytes))
    }
}

/// GCC numbers its own first lines 0.
fn first_line(marker: &LineMarker) -> usize {
    marker.line.saturating_sub(1) as usize
}
