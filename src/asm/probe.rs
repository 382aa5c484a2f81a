//! Reads a source once more, to see inside its expansions: what one macro call gives, or where a name is pasted together.

use std::path::Path;
use std::sync::Arc;

use bstr::ByteSlice;

use super::{Assembler, Assembly};
use crate::expand::{self, Session, Sink, Step, word_end};
use crate::isa::{Isa, Spelling};
use crate::options::Options;
use crate::source::{Derivation, Derived, File, Loader, SourceId, Span, Splice};
use crate::spec::field::SYMBOL_SUFFIX;
use crate::syntax::keyword::Keyword;
use crate::syntax::operands::Text;
use crate::syntax::{Input, Reader, Token};

/// How many statements of each kind a transcript keeps.
const MOST_LINES: usize = 64;

/// The statements that the first run of a macro call leaves, once its conditions, loops and own calls are done.
#[derive(Default)]
pub struct Transcript {
    /// Labels, directives and instructions, whose operands are resolved.
    pub code: Lines,
    /// Each with its value, where that is a number.
    pub assignments: Lines,
    /// How often the call ran.
    pub runs: usize,
}

#[derive(Default)]
pub struct Lines {
    pub first: Vec<String>,
    pub count: usize,
}

/// Stands between the expander and the assembler, so that no other reading pays for it.
struct Probe<'a> {
    assembler: &'a mut Assembler,
    interest: Interest<'a>,
    found: &'a mut Found,
    /// The expansion that is being transcribed.
    within: Option<SourceId>,
}

#[derive(Clone, Copy)]
enum Interest<'a> {
    /// The call that starts at an offset in a file.
    Call(&'a Path, usize),
    Name(&'a [u8]),
}

#[derive(Default)]
struct Found {
    transcript: Transcript,
    pasted: Option<Span>,
}

pub fn transcribe(file: &Arc<File>, options: &Options, loader: &dyn Loader, call: (&Path, usize)) -> Transcript {
    read(file, options, loader, Interest::Call(call.0, call.1)).0.transcript
}

/// Also gives the first place at which an expansion puts a name together from several parts.
pub fn assemble_watching(
    file: &Arc<File>,
    options: &Options,
    loader: &dyn Loader,
    name: &[u8],
) -> (Assembly, Option<Span>) {
    let (found, assembler, cx) = read(file, options, loader, Interest::Name(name));
    (assembler.finish(cx), found.pasted)
}

fn read<'a>(
    file: &Arc<File>,
    options: &'a Options,
    loader: &'a dyn Loader,
    interest: Interest,
) -> (Found, Assembler, Session<'a>) {
    let mut found = Found::default();
    let (assembler, cx) = super::read(options, loader, |cx, assembler| {
        found = Found::default();
        expand::expand(file, cx, &mut Probe { assembler, interest, found: &mut found, within: None });
    });
    (found, assembler, cx)
}

impl Lines {
    fn push(&mut self, line: impl FnOnce() -> String) {
        self.first.extend((self.count < MOST_LINES).then(line));
        self.count += 1;
    }
}

impl Probe<'_> {
    fn record_code(&mut self, line: impl FnOnce(&Assembler) -> String) {
        if self.within.is_some() {
            self.found.transcript.code.push(|| line(self.assembler));
        }
    }

    fn record_assignment(&mut self, name: Input, statement: Input) {
        if self.within.is_some() {
            let name = name.slice(name.peek());
            let resolved = self.assembler.symbols.integer(name).map(|value| format!("{} = {value}", name.as_bstr()));
            self.found.transcript.assignments.push(|| resolved.unwrap_or_else(|| written(statement)));
        }
    }
}

fn written(statement: Input) -> String {
    statement.text[statement.range()].to_str_lossy().into_owned()
}

/// The instruction that was just assembled, under the mnemonic that it was written with. A label stays a label.
fn resolved(assembler: &Assembler, isa: Isa, size: u64, statement: Input) -> Option<String> {
    let instruction = isa.decode_with(assembler.sections.tail(size), |_| {})?;
    let printed = instruction.branch_offset().is_none().then(|| instruction.to_string())?;
    let operands = printed.find(' ').map_or("", |space| &printed[space..]);
    Some(format!("{}{operands}", statement.slice(statement.peek()).as_bstr()))
}

/// The first whole word of an expansion that is `name`, and that has the edge of a splice within it.
fn find_pasted(name: &[u8], text: &[u8], splices: &[Splice]) -> Option<usize> {
    text.find_iter(name).find(|&start| {
        let (end, follows_letter) = (start + name.len(), start > 0 && word_end(text, start - 1) >= start);
        let is_whole =
            matches!(&text[end..word_end(text, end)], rest if rest.is_empty() || rest == SYMBOL_SUFFIX.as_bytes());
        let later = &splices[splices.partition_point(|splice| splice.new.end as usize <= start)..];
        let mut edges = later.iter().take(1).flat_map(|splice| [splice.new.start, splice.new.end]);
        !follows_letter && is_whole && edges.any(|edge| (start + 1..end).contains(&(edge as usize)))
    })
}

impl Sink for Probe<'_> {
    type Mnemonic = (Isa, Spelling);

    fn mnemonic(&self, word: &[u8]) -> Option<Self::Mnemonic> {
        self.assembler.mnemonic(word)
    }

    fn label(&mut self, cx: &mut Session, statement: Input) -> Step {
        self.record_code(|_| format!("{}:", statement.slice(statement.peek()).as_bstr()));
        self.assembler.label(cx, statement)
    }

    fn assignment(&mut self, cx: &mut Session, statement: Input) -> Step {
        let outcome = self.assembler.assignment(cx, statement);
        self.record_assignment(statement, statement);
        outcome
    }

    fn instruction(&mut self, cx: &mut Session, mnemonic: Self::Mnemonic, statement: Input) -> Step {
        let (start, fixups) = (self.assembler.sections.here().offset, self.assembler.fixups.len());
        let outcome = self.assembler.instruction(cx, mnemonic, statement);
        self.record_code(|assembler| {
            let is_final = outcome.is_ok() && assembler.fixups.len() == fixups && assembler.obstacle.is_none();
            let size = assembler.sections.here().offset.abs_diff(start);
            is_final
                .then(|| resolved(assembler, mnemonic.0, size, statement))
                .flatten()
                .unwrap_or_else(|| written(statement))
        });
        outcome
    }

    fn directive(&mut self, cx: &mut Session, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step {
        let next = reader.position();
        let outcome = self.assembler.directive(cx, keyword, statement, reader);
        match keyword {
            Keyword::Set { .. } if statement.tokens().len() > 2 => self.record_assignment(statement.skip(1), statement),
            _ if reader.position() > next && self.within.is_some() => {
                for line in statement.text[statement.range().start..reader.position()].trim_ascii_end().lines() {
                    self.record_code(|_| line.to_str_lossy().into_owned());
                }
            }
            _ => self.record_code(|_| written(statement)),
        }
        outcome
    }

    fn unknown(&mut self, cx: &mut Session, statement: Input, near: Option<&str>, reader: &mut Reader) -> Step {
        self.record_code(|_| written(statement));
        self.assembler.unknown(cx, statement, near, reader)
    }

    fn lose(&mut self, cx: &mut Session, statement: Input) -> Step {
        self.assembler.lose(cx, statement)
    }

    fn constant<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        Sink::constant(self.assembler, cx, input)
    }

    fn is_defined(&mut self, cx: &mut Session, name: Text) -> Step<bool> {
        self.assembler.is_defined(cx, name)
    }

    fn observe_operands(&mut self, _: &Session, _: Input) {}

    fn observe_branch(&mut self, _: &Session, _: Token, _: bool) {}

    fn observe_expansion(&mut self, cx: &Session, source: SourceId, derived: Derived, text: &[u8], splices: &[Splice]) {
        match (self.interest, derived.how) {
            (Interest::Name(name), _) if self.found.pasted.is_none() => {
                let span = find_pasted(name, text, splices).map(|start| Span::new(source, start..start + name.len()));
                self.found.pasted = span.inspect(|&span| cx.keep(span));
            }
            (Interest::Call(path, offset), Derivation::Call(call)) => {
                let place = cx.sources.locate(call);
                if place.range().start == offset && place.file.path() == path {
                    self.within = self.within.or((self.found.transcript.runs == 0).then_some(source));
                    self.found.transcript.runs += 1;
                }
            }
            _ => {}
        }
    }

    fn observe_return(&mut self, source: SourceId) {
        self.within.take_if(|within| *within == source);
    }
}
