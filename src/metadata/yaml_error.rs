//! Says why a block is no YAML. The parser's own words name the symptom, which often lies after the cause.

use std::ops::Range;

use granit_parser::{ErrorKind, ScanError};

use super::repair::column;
use crate::asm::MetadataBlock;
use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Span;
use crate::syntax::keyword::Keyword;

/// The error for a parser that stopped at offset `at`, inside the bracket at `bracket` if in any.
#[cold]
pub fn explain(block: &MetadataBlock, error: &ScanError, at: usize, bracket: Option<usize>) -> Diagnostic {
    use ErrorKind::*;
    let span = |range| Span::new(block.text_span.source, range);
    let at = at.min(block.text.trim_end().len());
    if let Some(word) = directive_near(&block.text, at) {
        let message = format!("`{}` cannot stand inside a metadata block", &block.text[word.clone()]);
        return Fault::MisplacedDirective
            .at(span(word), message)
            .help("the block is read as YAML, so no directive in it runs")
            .help("put each variant of the block in a branch of its own, or the block in a macro with parameters");
    }
    let fault = Fault::Yaml.at(span(at..at), format!("invalid YAML: {}", error.info()));
    let fault = match (error.kind(), bracket) {
        (UnknownAnchor, _) => return alias(span(at..at)),
        (RecursionLimitExceeded, _) => return Fault::Yaml.at(span(at..at), "the metadata nests more than 255 deep"),
        (_, Some(bracket)) => fault
            .label(span(bracket..bracket + 1), "this bracket is still open")
            .help("a `,` or a closing bracket may be missing"),
        (ExpectedBlockSequenceEntry | ExpectedBlockMappingKey | InvalidIndentation, _) => {
            fault.help("the keys of one map must start in one column, and so must the `-` of one list")
        }
        (MappingValueNotAllowed | InvalidColonPlacement, _) => fault
            .help("this line may be indented too far, or the one above may lack `: ` or a closing bracket")
            .help("a string that holds `: ` needs double quotes"),
        _ => fault,
    };
    match block.tight_comments.first() {
        Some(&comment) => fault
            .label(comment, "the assembler cuts this off as a comment")
            .help("only double quotes protect `;` and `//`"),
        None => fault,
    }
}

pub fn alias(span: Span) -> Diagnostic {
    Fault::Yaml.at(span, "LLVM does not read YAML aliases").help("write the value out, or put the block in a macro")
}

/// An assembler directive that starts the line at an offset, or the last line with text above it.
fn directive_near(text: &str, at: usize) -> Option<Range<usize>> {
    let line = at - column(text, at);
    let above = text[..line].trim_end().len();
    [above - column(text, above), line].into_iter().find_map(|line| {
        let rest = text[line..].trim_start();
        let word = rest.split(|letter: char| letter.is_whitespace() || letter == '(').next()?;
        // `.size` is a key of the metadata too.
        Keyword::spelt(word.as_bytes()).filter(|&keyword| keyword != Keyword::Size)?;
        text.substr_range(word).map(Range::from)
    })
}
