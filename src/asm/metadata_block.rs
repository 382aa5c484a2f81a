//! Cuts the text of an `.amdgpu_metadata` block out of the source, as llvm-mc hands it to its YAML parser.

use std::ops::Range;

use bstr::ByteSlice;

use super::Assembler;
use super::symbols::Snapshot;
use crate::diagnostic::{Diagnostic, Fault};
use crate::expand::{Session, Sink, Step, word_end};
use crate::source::{Derivation, Derived, Span, Splice};
use crate::spec::metadata::CLOSER;
use crate::syntax::{Input, Kind, Reader, Statement, Token};

const BLOCK_COST: usize = 1024;
/// The size of a node of the tree that YAML becomes.
const NODE_COST: usize = 32;
/// How often a node is in memory while several blocks are merged.
const MERGED_COPIES: usize = 3;

const CHUNK: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct MetadataBlock {
    /// From the opening directive to the end of the closing one.
    pub span: Span,
    /// The opening directive.
    pub opener: Span,
    /// The YAML, without assembler comments.
    pub text: String,
    /// All of `text`.
    pub text_span: Span,
    /// Where `text` has a stand-in for a byte that is not UTF-8.
    pub invalid_bytes: Vec<usize>,
    /// `;` and `//` comments that follow text with no space before them, and so may be meant as part of it.
    pub tight_comments: Vec<Span>,
    /// Once it is parsed, the marker that ends its document and the first line of any text after that.
    pub ignored: Option<(Span, Span)>,
    /// The definitions that expressions in the block see.
    pub snapshot: Snapshot,
}

impl MetadataBlock {
    /// YAML that stands in no source.
    pub fn of_yaml(text: &str) -> Self {
        Self { text: text.trim_start_matches('\u{feff}').to_owned(), ..Self::default() }
    }
}

#[derive(Default)]
struct Yaml {
    text: Vec<u8>,
    splices: Vec<Splice>,
}

impl Assembler {
    pub(super) fn metadata_block(&mut self, cx: &mut Session, statement: Input, reader: &mut Reader) -> Step {
        let block = self.yaml_block(cx, statement, reader, CLOSER)?;
        self.metadata.push(block);
        Ok(())
    }

    pub(super) fn yaml_block(
        &mut self,
        cx: &mut Session,
        statement: Input,
        reader: &mut Reader,
        end_name: &str,
    ) -> Step<MetadataBlock> {
        let (source, opener) = (statement.text, cx.span(statement.peek().range()));
        let start = opener.end as usize;
        let (mut yaml, mut tight_comments, mut runaway) = (Yaml::default(), Vec::new(), None);
        let (mut tokens, mut copied, mut line) = (statement.skip(1).tokens().to_vec(), start, start);
        let closer = loop {
            let (first, end) = (tokens[0], tokens[tokens.len() - 1]);
            if &source[first.range()] == end_name.as_bytes() {
                break first;
            }
            if tokens.len() > Reader::MAX_TOKENS {
                return Err(cx.too_long(Statement::new(source, &tokens).start()));
            }
            self.observe_operands(cx, Statement::new(source, &tokens).start());
            // A `/* */` comment counts as one only in a line's indentation. Anywhere else it is YAML.
            let lead = &source[line..first.start as usize];
            if matches!(lead, [b' ' | b'\t', ..]) && lead.contains(&b'/') {
                for comment in block_comments(source, line..first.start as usize) {
                    yaml.replace(source, copied, comment.clone(), b"", start);
                    copied = comment.end;
                }
            }
            line = end.end as usize;
            let comment = &source[end.range()];
            if !matches!(comment, b"\n" | b"\r\n") {
                // Most lines need no change, and are copied together with their neighbours.
                yaml.replace(source, copied, end.range(), b"\n", start);
                copied = end.end as usize;
                if matches!(comment, [b';' | b'/', ..]) && tokens.len() > 1 && tokens[tokens.len() - 2].end == end.start
                {
                    tight_comments
                        .push(cx.span(end.start as usize..end.start as usize + comment.trim_ascii_end().len()));
                }
            }
            runaway =
                runaway.or_else(|| tokens.iter().copied().find(|&token| swallows(source, token, end_name.as_bytes())));
            if !reader.read(&mut tokens) {
                cx.has_gaps = true;
                return Err(self.unclosed_metadata(cx, source, opener, runaway, end_name).into());
            }
        };
        yaml.text.extend_from_slice(&source[copied..closer.start as usize]);
        reader.seek(closer.end as usize);
        let copies = if self.metadata.is_empty() { 1 } else { MERGED_COPIES };
        cx.spend(BLOCK_COST + yaml.text.len() + copies * NODE_COST * nodes(&yaml.text), opener.range())?;

        let derived = Derived { template: cx.span(start..closer.start as usize), how: Derivation::Cleaned };
        let text_span = Span::new(cx.sources.add_derived(derived, &yaml.splices), 0..yaml.text.len());
        cx.keep(text_span);
        let (text, invalid_bytes) = as_utf8(yaml.text);
        let (span, snapshot) = (opener.to(cx.span(closer.range())), self.symbols.take_snapshot());
        Ok(MetadataBlock { span, opener, text, text_span, invalid_bytes, tight_comments, ignored: None, snapshot })
    }

    fn unclosed_metadata(
        &self,
        cx: &Session,
        source: &[u8],
        opener: Span,
        runaway: Option<Token>,
        end_name: &str,
    ) -> Diagnostic {
        match runaway {
            Some(token) => Fault::Unclosed
                .at(
                    cx.span(token.start as usize..token.start as usize + 1),
                    format!("this starts a string or comment that takes in `{end_name}`"),
                )
                .help("the assembler reads quotes and `/*` before YAML does, even after `#`; close it or remove it"),
            None => {
                let error = Fault::Unclosed.at(opener, format!("this block has no `{end_name}`"));
                let other_end = source[opener.end as usize..].find(".end_").map(|at| opener.end as usize + at);
                match other_end.map(|start| start..word_end(source, start)) {
                    Some(word) if source[word.clone()] != *b".end_amdhsa_kernel" => {
                        error.label(cx.span(word), "this does not end it")
                    }
                    _ => error,
                }
                .help("it must be spelt so and start a line, in the same file or macro")
            }
        }
    }
}

impl Yaml {
    /// Copies the source from `copied` up to `old`, and then `new` in its place. The block's text starts at `start`.
    fn replace(&mut self, source: &[u8], copied: usize, old: Range<usize>, new: &[u8], start: usize) {
        self.text.extend_from_slice(&source[copied..old.start]);
        let (at, old) = (self.text.len() as u32, (old.start - start) as u32..(old.end - start) as u32);
        self.splices.push(Splice { new: at..at + new.len() as u32, old });
        self.text.extend_from_slice(new);
    }
}

/// About how many nodes text gives. Flow style packs them most densely, so its marks count twice.
fn nodes(text: &[u8]) -> usize {
    let weight = |&byte: &u8| {
        let is_flow = (byte == b',') | (byte == b'[') | (byte == b'{') | (byte == b'?');
        u8::from((byte == b':') | (byte == b'-')) + 2 * u8::from(is_flow)
    };
    // A sum that fits in a byte becomes vector code.
    let (chunks, rest) = text.as_chunks::<CHUNK>();
    chunks.iter().map(|chunk| usize::from(chunk.iter().map(weight).sum::<u8>())).sum::<usize>() + rest.len()
}

/// The comments in a gap between tokens.
fn block_comments(source: &[u8], mut gap: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let open = gap.start + source[gap.clone()].find("/*")?;
        gap.start = open + 2 + source[open + 2..gap.end].find("*/")? + 2;
        Some(open..gap.start)
    })
}

/// Whether a string, comment or character token runs over the closing directive.
fn swallows(source: &[u8], token: Token, closer: &[u8]) -> bool {
    matches!(token.kind, Kind::String | Kind::Character | Kind::UnclosedComment)
        && source[token.start as usize..source.len().min(token.end as usize + closer.len() - 1)].contains_str(closer)
}

/// Replaces each byte that is not UTF-8 by one other, so that offsets hold.
fn as_utf8(bytes: Vec<u8>) -> (String, Vec<usize>) {
    String::from_utf8(bytes).map(|text| (text, Vec::new())).unwrap_or_else(|error| {
        let (mut text, mut invalid) = (String::new(), Vec::new());
        for chunk in error.as_bytes().utf8_chunks() {
            text.push_str(chunk.valid());
            invalid.extend(text.len()..text.len() + chunk.invalid().len());
            text.extend(chunk.invalid().iter().map(|_| '_'));
        }
        (text, invalid)
    })
}
