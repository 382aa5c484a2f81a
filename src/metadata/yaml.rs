//! Builds the tree from YAML events.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, ScanError};
use thin_vec::ThinVec;

use super::repair::{Repaired, column};
use super::{Entry, Node, Value, scalar, yaml_error};
use crate::asm::MetadataBlock;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::source::Span;

type Outcome<T> = Result<T, Box<Diagnostic>>;

/// The first document of a block that is not empty. An empty block gives an empty map.
pub fn parse(block: &MetadataBlock) -> Outcome<Node> {
    let mut repaired = Repaired::new(&block.text);
    let has_tabs = block.text.contains('\t');
    loop {
        let mut builder = Builder { block, has_tabs, finished: Vec::new(), open: Vec::new() };
        let Some(error) = builder.read(&repaired.text, |offset| repaired.original(offset))? else {
            return Ok(builder.finished.pop().unwrap_or(Node::written(Value::Map(ThinVec::new()), block.opener)));
        };
        let at = error.marker().byte_offset().unwrap_or(0);
        let bracket = builder.open.last().map(|open| open.start).filter(|&start| builder.is_bracket(start));
        let in_map = bracket.is_none() && builder.open.last().is_some_and(|open| open.is_map);
        if !repaired.repair(error.kind(), at, in_map.then(|| builder.indent())) {
            return Err(Box::new(yaml_error::explain(block, &error, repaired.original(at), bracket)));
        }
    }
}

/// The marker that ends a block's document, and the first line after it that holds more than markers and comments.
pub fn text_after(document: &Node, block: &MetadataBlock) -> Option<(Span, Span)> {
    let span = |start, text: &str| Span::new(block.text_span.source, start..start + text.len());
    let end = (document.span.source == block.text_span.source).then_some(document.span.end as usize)?;
    let (mut start, mut marker) = (block.text.get(..end)?.rfind(['\n', '\r']).map_or(0, |at| at + 1), None);
    for line in block.text[start..].split_inclusive(['\n', '\r']) {
        let after_marker = line.strip_prefix("---").or(line.strip_prefix("..."));
        marker = marker.or(after_marker.filter(|_| start >= end).map(|_| span(start, "---")));
        let text = after_marker.unwrap_or(line).trim_ascii_start();
        start += line.len();
        if let Some(marker) = marker.filter(|_| !text.is_empty() && !text.starts_with('#')) {
            return Some((marker, span(start - text.len(), text.trim_ascii_end())));
        }
    }
    None
}

struct Builder<'a> {
    block: &'a MetadataBlock,
    has_tabs: bool,
    /// The children of all the open lists and maps.
    finished: Vec<Node>,
    open: Vec<Collection>,
}

/// A list or map that has not ended yet.
#[derive(Clone, Copy)]
struct Collection {
    is_map: bool,
    /// The index of its first child.
    first: usize,
    /// Its offset in the text.
    start: usize,
}

impl Builder<'_> {
    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.block.text_span.source, range)
    }

    fn is_bracket(&self, offset: usize) -> bool {
        matches!(self.block.text.as_bytes().get(offset), Some(b'[' | b'{'))
    }

    /// The column of the innermost list or map that has no brackets.
    fn indent(&self) -> usize {
        let innermost = self.open.iter().rfind(|open| !self.is_bracket(open.start));
        innermost.map_or(0, |open| column(&self.block.text, open.start))
    }

    /// Builds the first document, or gives the parser's error. `original` leads from `text` to the block's text.
    fn read(&mut self, text: &str, original: impl Fn(usize) -> usize) -> Outcome<Option<ScanError>> {
        let mut parser = Parser::new_from_str(text);
        // An event is large, so it is looked at where the parser leaves it.
        while let Some(event) = &parser.next() {
            match event {
                Ok((Event::DocumentEnd { .. }, _)) if !self.finished.is_empty() => break,
                Ok((event, span)) => {
                    let range = span.byte_range().unwrap_or_default();
                    self.take(event, original(range.start)..original(range.end))?
                }
                Err(error) => return Ok(Some(error.clone())),
            }
            if self.open.is_empty() {
                self.finished.retain(|document| document.value != Value::List(ThinVec::new()));
                // A scalar may be only a stray line before the real document, which the next event then shows.
                if self.finished.iter().any(|document| matches!(document.value, Value::List(_) | Value::Map(_))) {
                    break;
                }
            }
        }
        Ok(None)
    }

    fn take(&mut self, event: &Event, range: Range<usize>) -> Outcome<()> {
        match event {
            Event::Scalar { value, style, tag, .. } => {
                self.check_bytes(*style, range.clone())?;
                let span = self.span(range);
                // LLVM takes no notice of a key's tag.
                let is_key = |open: &Collection| open.is_map && (self.finished.len() - open.first).is_multiple_of(2);
                let value = match tag.as_ref().filter(|_| !self.open.last().is_some_and(is_key)) {
                    _ if matches!(style, ScalarStyle::Plain { implicit: true, .. }) => Value::List(ThinVec::new()),
                    None => scalar::untagged(value),
                    Some(tag) => tagged(&tag.original().to_string(), value, span)?,
                };
                self.finished.push(Node::written(value, span));
            }
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                let is_map = matches!(event, Event::MappingStart { .. });
                self.open.push(Collection { is_map, first: self.finished.len(), start: range.start });
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Collection { is_map, first, start }) = self.open.pop() else { return Ok(()) };
                // A flow collection ends with its bracket, and a block one with its last child.
                let last_end = self.finished[first..].last().map_or(start, |child| child.span.end as usize);
                let span = self.span(start..if range.is_empty() { last_end.max(start) } else { range.end });
                let children = self.finished.drain(first..);
                let value = if is_map { map(children)? } else { Value::List(children.collect()) };
                self.finished.push(Node::written(value, span));
            }
            Event::Alias { .. } => return Err(Box::new(yaml_error::alias(self.span(range)))),
            _ => {}
        }
        Ok(())
    }

    fn check_bytes(&self, style: ScalarStyle, range: Range<usize>) -> Outcome<()> {
        let invalid = &self.block.invalid_bytes;
        if let Some(&at) = invalid.get(invalid.partition_point(|&at| at < range.start)).filter(|&&at| at < range.end) {
            let fault = Fault::Encoding.at(self.span(at..at + 1), "this byte of a metadata string is not UTF-8");
            return Err(Box::new(fault.help("save the file as UTF-8")));
        }
        if self.has_tabs && matches!(style, ScalarStyle::Plain { implicit: false, .. }) {
            self.refuse_tab_after(range.end)?;
        }
        Ok(())
    }

    /// LLVM looks for more of an unquoted value on the next lines, and then takes no tab in their indentation.
    fn refuse_tab_after(&self, end: usize) -> Outcome<()> {
        let rest = self.block.text.get(end..).unwrap_or_default();
        let gap = &rest[..rest.len() - rest.trim_ascii_start().len()];
        let mut tabs = gap.match_indices('\n').filter_map(|(newline, _)| {
            let column = gap[newline + 1..].find(|letter| letter != ' ')?;
            let tab = end + newline + 1 + column;
            (self.block.text.as_bytes()[tab] == b'\t' && column <= self.indent()).then_some(tab)
        });
        tabs.next().map_or(Ok(()), |tab| {
            let fault = Fault::Yaml.at(self.span(tab..tab + 1), "a tab cannot indent the line after an unquoted value");
            Err(Box::new(fault.help("indent the metadata with spaces, its comments and empty lines too")))
        })
    }
}

#[cold]
fn tagged(tag: &str, text: &str, span: Span) -> Outcome<Value> {
    let refusal = |expected| Fault::Yaml.at(span, format!("`{tag}` needs {expected}, not {}", quoted(text)));
    scalar::tagged(tag, text).map_err(|expected| Box::new(refusal(expected)))
}

/// Pairs keys with values, and sorts them.
fn map(mut children: impl ExactSizeIterator<Item = Node>) -> Outcome<Value> {
    let mut entries = ThinVec::with_capacity(children.len() / 2);
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        if matches!(key.value, Value::List(_) | Value::Map(_)) {
            return Err(Box::new(Fault::Yaml.at(key.span, "a key must be a word or a number")));
        }
        entries.push(Entry { key, value });
    }
    sort(&mut entries).map(|()| Value::Map(entries))
}

/// Sorts entries by their keys, which must all differ.
fn sort(entries: &mut [Entry]) -> Outcome<()> {
    entries.sort_by(|left, right| left.key.value.key_order(&right.key.value));
    match entries.array_windows().find(|[first, second]| first.key == second.key) {
        Some([first, second]) => {
            let fault = Fault::Yaml
                .at(second.key.span, format!("the key {} is given twice", quoted(second.key.value.to_string())));
            Err(Box::new(fault.label(first.key.span, "first given here")))
        }
        _ => Ok(()),
    }
}
