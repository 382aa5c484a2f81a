//! Takes the findings that a baseline has out of those of a rule.

use std::cell::OnceCell;

use bstr::ByteSlice;
use rustc_hash::FxHashSet;

use super::Context;
use crate::baseline::{Accepted, Fingerprint, Identity, Match, Tally};
use crate::code::Function;
use crate::diagnostic::Diagnostic;
use crate::isa::Instruction;
use crate::source::{Location, Span};

/// Of a longer line, only this many bytes count, from the finding on.
const LONGEST_LINE: usize = 240;
/// How many lines of blanks and comments are passed over on the way to the next statement.
const LONGEST_GAP: usize = 32;

pub struct Filter<'a> {
    context: &'a Context<'a>,
    accepted: &'a Accepted,
    /// Sorted by span.
    regions: OnceCell<Vec<Region<'a>>>,
    pub tally: Tally,
}

/// Some text or bytes that belong to a kernel.
struct Region<'a> {
    span: Span,
    kernel: &'a str,
    /// In a binary, the code that the span covers.
    function: Option<Function<'a>>,
}

impl<'a> Filter<'a> {
    pub fn new(context: &'a Context<'a>, accepted: &'a Accepted) -> Self {
        Self { context, accepted, regions: OnceCell::new(), tally: Tally::default() }
    }

    pub fn new_findings(&mut self, findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
        if findings.is_empty() {
            return findings;
        }
        let fingerprints: Vec<_> = findings.iter().map(|finding| self.fingerprint(finding)).collect();
        let matches = self.accepted.matches(&fingerprints);
        for fingerprint in fingerprints {
            *self.tally.found.entry(fingerprint).or_default() += 1;
        }
        let mut new = Vec::new();
        for (finding, matched) in findings.into_iter().zip(matches) {
            match matched {
                Match::Recorded => self.tally.hidden += 1,
                Match::New => new.push(finding),
                Match::Surplus => new.push(
                    finding.help("the baseline has this finding, but fewer times; the new copy may be another one"),
                ),
            }
        }
        new
    }

    fn fingerprint(&self, finding: &Diagnostic) -> Fingerprint {
        let sources = self.context.sources;
        let region = self.region(finding.span);
        let place = sources.origin(finding.span);
        let calls: Vec<_> = sources.calls(finding.span).map(|call| sources.origin(call)).collect();
        let [code, next] = match place.file.is_binary() {
            true => region.and_then(|region| region.instructions(finding.span)).unwrap_or_default(),
            false => [line(place), next_line(*calls.last().unwrap_or(&place))],
        };
        let identity = Identity {
            rule: finding.rule.to_owned(),
            kernel: region.map_or_default(|region| region.kernel.to_owned()),
            message: finding.message.clone(),
            code,
            calls: calls.into_iter().map(line).collect(),
        };
        Fingerprint { identity, next }
    }

    fn region(&self, span: Span) -> Option<&Region<'a>> {
        let regions = self.regions.get_or_init(|| regions(self.context));
        let before = regions.partition_point(|it| (it.span.source, it.span.start) <= (span.source, span.start));
        regions[..before].last().filter(|it| it.span.source == span.source && span.start < it.span.end)
    }
}

fn regions<'a>(context: &'a Context<'a>) -> Vec<Region<'a>> {
    let mut regions = Vec::new();
    for kernel in context.kernels() {
        let end = kernel.block().map(|block| block.end).filter(|end| end.source == kernel.span.source);
        regions.push(Region { span: kernel.span.to(end.unwrap_or(kernel.span)), kernel: &kernel.name, function: None });
    }
    let mut seen = FxHashSet::default();
    for (kernel, code) in context.with_code().filter(|&(_, code)| seen.insert(std::ptr::from_ref(code))) {
        let (kernel, function) = (&*kernel.name, code.function);
        if context.module.binary().is_some() {
            let first = context.instruction(code, function.start);
            let span = Span { end: first.start + (function.end - function.start) as u32, ..first };
            regions.push(Region { span, kernel, function: Some(function) });
        } else {
            regions.extend(function.origins().iter().map(|it| Region { span: it.span, kernel, function: None }));
        }
    }
    regions.sort_by_key(|region| region.span);
    regions
}

impl Region<'_> {
    /// The instruction at a span in a binary, and the next one.
    fn instructions(&self, span: Span) -> Option<[String; 2]> {
        let function = self.function?;
        let offset = function.start + (span.start - self.span.start) as usize;
        let instruction = function.decode(offset)?;
        let next = function.decode(offset + instruction.size());
        Some([Some(instruction), next].map(|it| it.map_or_default(|it| without_distance(&it))))
    }
}

/// A branch's distance changes with the code that it passes.
fn without_distance(instruction: &Instruction) -> String {
    match instruction.branch_offset() {
        Some(_) => instruction.mnemonic().to_owned(),
        None => instruction.to_string(),
    }
}

fn line(place: Location) -> String {
    let start = place.range().start;
    let line = place.file.line(place.file.line_index(start));
    let from = if line.len() > LONGEST_LINE { start } else { line.start };
    plain(place.file.bytes().get(from..line.end).unwrap_or_default())
}

fn next_line(place: Location) -> String {
    let index = place.file.line_index(place.range().start);
    let mut lines = (1..=LONGEST_GAP).map(|gap| plain(&place.file.bytes()[place.file.line(index + gap)]));
    lines.find(|text| !text.is_empty() && !text.starts_with('#')).unwrap_or_default()
}

/// A line without its comments, and with single spaces.
fn plain(line: &[u8]) -> String {
    let mut rest = &line[..line.len().min(LONGEST_LINE)];
    let mut code = Vec::new();
    while let Some((before, comment)) = rest.split_once_str("/*") {
        code.extend([before, b" "].concat());
        rest = comment.split_once_str("*/").map_or_default(|(_, after)| after);
    }
    code.extend(rest);
    let end = [&b"//"[..], b";", b" # "].iter().filter_map(|opener| code.find(opener)).min();
    let text = code[..end.unwrap_or(code.len())].to_str_lossy().replace(',', ", ");
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",")
}
