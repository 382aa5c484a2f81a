//! Leads a span in derived text back to the file that it came from.
//!
//! A derived text is not kept. Its record says which template it copies and where it departs from it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{File, MarkedLines, Position, SourceId, Span};

/// Every text that one analysis read.
#[derive(Debug, Default)]
pub struct Sources {
    sources: Vec<Source>,
    splices: Vec<Splice>,
    /// For each file that came out of the C preprocessor, by offset.
    marked: BTreeMap<SourceId, Vec<MarkedLines>>,
}

#[derive(Debug)]
enum Source {
    File { file: Arc<File>, included_at: Option<Span> },
    Derived { derived: Derived, splices: Range<u32> },
}

/// A copy of `template` with some parts replaced.
#[derive(Clone, Copy, Debug)]
pub struct Derived {
    pub template: Span,
    pub how: Derivation,
}

#[derive(Clone, Copy, Debug)]
pub enum Derivation {
    /// A macro's body, expanded for the call at this span.
    Call(Span),
    /// One round of a loop.
    Round,
    /// YAML without its assembler comments.
    Cleaned,
}

/// Bytes `new` of a derived text stand for bytes `old` of its template. Both count from their text's start.
#[derive(Clone, Debug)]
pub struct Splice {
    pub new: Range<u32>,
    pub old: Range<u32>,
}

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug)]
pub struct Location<'a> {
    /// The file.
    pub file: &'a File,
    pub(crate) span: Span,
}

impl<'a> Location<'a> {
    /// The bytes' offsets in the file.
    pub fn range(&self) -> Range<usize> {
        self.span.range()
    }

    /// The line and column of the first byte.
    pub fn start(&self) -> Position {
        self.file.position(self.range().start)
    }

    /// The bytes themselves.
    pub fn text(&self) -> &'a [u8] {
        self.file.bytes().get(self.range()).unwrap_or_default()
    }
}

impl Sources {
    /// The one file that spans in a binary lie in.
    pub(crate) fn of_binary(path: impl Into<std::path::PathBuf>) -> Self {
        Self { sources: vec![Source::File { file: File::binary(path), included_at: None }], ..Self::default() }
    }

    pub(crate) fn add_file(&mut self, file: Arc<File>, included_at: Option<Span>) -> SourceId {
        self.add(Source::File { file, included_at })
    }

    pub(crate) fn add_derived(&mut self, derived: Derived, splices: &[Splice]) -> SourceId {
        let first = self.splices.len() as u32;
        self.splices.extend_from_slice(splices);
        self.add(Source::Derived { derived, splices: first..self.splices.len() as u32 })
    }

    pub(crate) fn mark_lines(&mut self, file: SourceId, mut lines: Vec<MarkedLines>) {
        lines.sort_by_key(|lines| lines.offset);
        self.marked.extend((!lines.is_empty()).then_some((file, lines)));
    }

    fn add(&mut self, source: Source) -> SourceId {
        self.sources.push(source);
        SourceId(self.sources.len() as u32 - 1)
    }

    /// Drops the record of `id` if it is the newest text. No span may point into it.
    pub(crate) fn forget(&mut self, id: SourceId) {
        if let [Source::Derived { splices, .. }] = &self.sources[id.0 as usize..] {
            self.splices.truncate(splices.start as usize);
            self.sources.pop();
        }
    }

    /// The file that was asked for.
    pub fn root(&self) -> &File {
        self.locate(Span::default()).file
    }

    /// The files read, the root first. A file comes once for each time it was included.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.sources.iter().filter_map(|source| match source {
            Source::File { file, .. } => Some(&**file),
            Source::Derived { .. } => None,
        })
    }

    /// Each of [`Sources::files`] from its start to its end.
    pub(crate) fn whole_files(&self) -> impl Iterator<Item = Location<'_>> {
        self.sources.iter().zip(0..).filter_map(|(source, id)| match source {
            Source::File { file, .. } => Some(Location { file, span: Span::new(SourceId(id), 0..file.bytes().len()) }),
            Source::Derived { .. } => None,
        })
    }

    /// A span and what it copies in each template, with the record that leads from one to the next.
    fn derivations(&self, mut span: Span) -> impl Iterator<Item = (Span, Derivation, &[Splice])> {
        std::iter::from_fn(move || {
            let Source::Derived { derived, splices } = &self.sources[span.source.0 as usize] else { return None };
            let outer = self.in_template(span, derived.template, splices);
            Some((
                std::mem::replace(&mut span, outer),
                derived.how,
                &self.splices[splices.start as usize..splices.end as usize],
            ))
        })
    }

    /// Whether a span lies in the body of a macro or loop.
    pub(crate) fn is_expanded(&self, span: Span) -> bool {
        self.derivations(span).any(|(_, how, _)| !matches!(how, Derivation::Cleaned))
    }

    /// Whether any of a span's text is a macro's argument.
    pub(crate) fn is_substituted(&self, span: Span) -> bool {
        let overlaps = |span: Span, splice: &Splice| splice.new.start < span.end && span.start < splice.new.end;
        self.derivations(span).any(|(span, how, splices)| {
            !matches!(how, Derivation::Cleaned) && splices.iter().any(|splice| overlaps(span, splice))
        })
    }

    /// Each included file, with the `.include` statement that brought it in.
    pub(crate) fn inclusions(&self) -> impl Iterator<Item = (&File, Span)> {
        self.whole_files().filter_map(|whole| Some((whole.file, self.included_at(whole.span)?)))
    }

    /// Where a span's text was written. For an expansion, that is in the macro's body.
    pub fn locate(&self, mut span: Span) -> Location<'_> {
        loop {
            match &self.sources[span.source.0 as usize] {
                Source::File { file, .. } => return Location { file, span },
                Source::Derived { derived, splices } => span = self.in_template(span, derived.template, splices),
            }
        }
    }

    /// The part of a span that stands for a range of the text which [`Sources::locate`] gives for it.
    pub(crate) fn narrow(&self, span: Span, part: Range<usize>) -> Span {
        let base = self.locate(span).range().start;
        let written = |offset: u32| self.locate(Span { start: offset, end: offset, ..span }).range().start;
        let first_at = |wanted| (span.start..span.end).find(|&offset| written(offset) >= base + wanted);
        let [start, end] = [part.start, part.end].map(|wanted| first_at(wanted).unwrap_or(span.end));
        Span { start, end, ..span }
    }

    /// Where the user wrote a span's text. That is [`Sources::locate`], unless a `# 12 "file"` marker of the C
    /// preprocessor leads on to another file. It is the place to show, and never one to edit.
    pub fn origin(&self, span: Span) -> Location<'_> {
        let place = self.locate(span);
        let Some(lines) = self.marked_lines(place.span) else { return place };
        Location { file: &lines.original, span: Span::new(place.span.source, lines.find(place.file, place.range())) }
    }

    /// Whether a span lies in a file that came out of the C preprocessor.
    pub(crate) fn is_preprocessed(&self, span: Span) -> bool {
        self.marked.contains_key(&self.locate(span).span.source)
    }

    fn marked_lines(&self, in_file: Span) -> Option<&MarkedLines> {
        let marked = self.marked.get(&in_file.source)?;
        marked[..marked.partition_point(|lines| lines.offset <= in_file.start as usize)].last()
    }

    /// A parameter whose argument is empty, within or at either end of a span. It is a span in the macro's body.
    pub(crate) fn empty_argument(&self, span: Span) -> Option<Span> {
        self.derivations(span).find_map(|(span, how, splices)| {
            let Source::Derived { derived: Derived { template, .. }, .. } = self.sources[span.source.0 as usize] else {
                return None;
            };
            let empty =
                splices.iter().filter(|it| it.new.is_empty() && (span.start..=span.end).contains(&it.new.start));
            let mut parameters = empty.map(|it| Span {
                start: template.start + it.old.start,
                end: template.start + it.old.end,
                ..template
            });
            parameters.find(|&it| matches!(how, Derivation::Call(_)) && self.locate(it).text() != b"\\()")
        })
    }

    fn in_template(&self, span: Span, template: Span, splices: &Range<u32>) -> Span {
        let splices = &self.splices[splices.start as usize..splices.end as usize];
        let start = match splices[..splices.partition_point(|splice| splice.new.start <= span.start)].last() {
            Some(splice) if span.start < splice.new.end => splice.old.start,
            Some(splice) => splice.old.end + (span.start - splice.new.end),
            None => span.start,
        };
        let end = match splices[..splices.partition_point(|splice| splice.new.start < span.end)].last() {
            Some(splice) => splice.old.end + span.end.saturating_sub(splice.new.end),
            None => span.end,
        };
        let place = |offset: u32| (template.start + offset).min(template.end);
        Span { source: template.source, start: place(start), end: place(end.max(start)) }
    }

    /// The macro calls that led to a span, innermost first.
    pub fn calls(&self, span: Span) -> impl Iterator<Item = Span> {
        std::iter::successors(self.call(span), |&call| self.call(call))
    }

    fn call(&self, mut span: Span) -> Option<Span> {
        loop {
            span = match self.sources[span.source.0 as usize] {
                Source::File { included_at, .. } => included_at?,
                Source::Derived { derived: Derived { how: Derivation::Call(call), .. }, .. } => return Some(call),
                Source::Derived { derived, .. } => derived.template,
            }
        }
    }

    /// The `.include` statement that brought in the file where a span was written.
    pub(crate) fn included_at(&self, span: Span) -> Option<Span> {
        match self.sources[self.locate(span).span.source.0 as usize] {
            Source::File { included_at, .. } => included_at,
            Source::Derived { .. } => None,
        }
    }
}
