//! Builds the tree from YAML events.

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError};

use super::{Entry, Node, Value, scalar};
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::expand::MetadataBlock;
use crate::source::Span;

type Outcome<T> = Result<T, Box<Diagnostic>>;

/// How much text may be parsed again for the sake of keys with no colon.
const RETRY_BUDGET: usize = 16 << 20;
const EXPLICIT_KEY: &str = "? ";

/// The first document of a block. An empty block gives an empty map.
///
/// LLVM takes a line with no colon, such as a `/* */` comment, for a key with no value. YAML wants `?` before such a
/// key, so one is put in wherever the parser stops at one.
pub fn parse(block: &MetadataBlock) -> Outcome<Node> {
    let mut text = Cow::Borrowed(&*block.text);
    let mut insertions = Vec::new();
    loop {
        let mut builder = Builder { block, insertions: &insertions, finished: Vec::new(), open: Vec::new() };
        let Some(error) = builder.read(&text)? else {
            let document = builder.finished.pop().filter(|node| node.value != Value::List(Vec::new()));
            return Ok(document.unwrap_or(Node::written(Value::Map(Vec::new()), block.opener)));
        };
        let at = error.marker().byte_offset().unwrap_or(0);
        let is_new = insertions.last().is_none_or(|&last| at > last + EXPLICIT_KEY.len());
        if !matches!(error.kind(), ErrorKind::SimpleKeyExpected)
            || !is_new
            || insertions.len() * text.len() > RETRY_BUDGET
        {
            return Err(builder.syntax_error(builder.original(at), &error.info()));
        }
        text.to_mut().insert_str(at, EXPLICIT_KEY);
        insertions.push(at);
    }
}

struct Builder<'a> {
    block: &'a MetadataBlock,
    /// Where the parsed text has an `EXPLICIT_KEY` that the block has not.
    insertions: &'a [usize],
    /// The children of all the open lists and maps.
    finished: Vec<Node>,
    /// For each open list or map, its first child's index and its offset in the text.
    open: Vec<(usize, usize)>,
}

impl Builder<'_> {
    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.block.text_span.source, range)
    }

    fn original(&self, offset: usize) -> usize {
        offset.saturating_sub(EXPLICIT_KEY.len() * self.insertions.partition_point(|&at| at < offset))
    }

    /// Builds the first document, or gives the parser's error.
    fn read(&mut self, text: &str) -> Outcome<Option<ScanError>> {
        for event in Parser::new_from_str(text) {
            match event {
                Ok((event, span)) => {
                    let range = span.byte_range().unwrap_or_default();
                    self.take(event, self.original(range.start)..self.original(range.end))?
                }
                Err(error) => return Ok(Some(error)),
            }
            if self.open.is_empty() && !self.finished.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    fn take(&mut self, event: Event, range: Range<usize>) -> Outcome<()> {
        let node = match event {
            Event::Scalar { value, style, tag, .. } => {
                let tag = tag.map(|tag| tag.original().to_string());
                Node::written(self.scalar(&value, style, tag.as_deref(), range.clone())?, self.span(range))
            }
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                self.open.push((self.finished.len(), range.start));
                return Ok(());
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some((first, start)) = self.open.pop() else { return Ok(()) };
                // A flow collection ends with its bracket, and a block one with its last child.
                let last_end = self.finished[first..].last().map_or(start, |child| child.span.end as usize);
                let span = self.span(start..if range.is_empty() { last_end.max(start) } else { range.end });
                let children = self.finished.drain(first..);
                let is_map = matches!(event, Event::MappingEnd { .. });
                Node::written(if is_map { map(children)? } else { Value::List(children.collect()) }, span)
            }
            Event::Alias { .. } => {
                let fault = Fault::Yaml.at(self.span(range), "LLVM does not read YAML aliases");
                return Err(Box::new(fault.help("write the value out, or put the block in a macro")));
            }
            _ => return Ok(()),
        };
        self.finished.push(node);
        Ok(())
    }

    fn scalar(&self, text: &str, style: ScalarStyle, tag: Option<&str>, range: Range<usize>) -> Outcome<Value> {
        let invalid = &self.block.invalid_bytes;
        if let Some(&at) = invalid.get(invalid.partition_point(|&at| at < range.start)).filter(|&&at| at < range.end) {
            let fault = Fault::Encoding.at(self.span(at..at + 1), "this byte of a metadata string is not UTF-8");
            return Err(Box::new(fault.help("save the file as UTF-8")));
        }
        match tag {
            _ if matches!(style, ScalarStyle::Plain { implicit: true, .. }) => Ok(Value::List(Vec::new())),
            None => Ok(scalar::untagged(text)),
            Some(tag) => scalar::tagged(tag, text).map_err(|expected| {
                Box::new(Fault::Yaml.at(self.span(range), format!("`{tag}` needs {expected}, not {}", quoted(text))))
            }),
        }
    }

    fn syntax_error(&self, at: usize, problem: &str) -> Box<Diagnostic> {
        let at = at.min(self.block.text.trim_end().len());
        let fault = Fault::Yaml.at(self.span(at..at), format!("invalid YAML: {problem}"));
        Box::new(match self.block.tight_comments.first() {
            Some(&comment) => fault
                .label(comment, "the assembler cuts this off as a comment")
                .help("only double quotes protect `;` and `//`"),
            None => fault,
        })
    }
}

/// Pairs keys with values, and sorts them.
fn map(mut children: impl ExactSizeIterator<Item = Node>) -> Outcome<Value> {
    let mut entries = Vec::with_capacity(children.len() / 2);
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        if matches!(key.value, Value::List(_) | Value::Map(_)) {
            return Err(Box::new(Fault::Yaml.at(key.span, "a key must be a word or a number")));
        }
        entries.push(Entry { key, value });
    }
    entries.sort_by(|left, right| left.key.value.key_order(&right.key.value));
    match entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
        Some([first, second]) => {
            let fault = Fault::Yaml
                .at(second.key.span, format!("the key {} is given twice", quoted(second.key.value.to_string())));
            Err(Box::new(fault.label(first.key.span, "first given here")))
        }
        _ => Ok(Value::Map(entries)),
    }
}
