//! Makes one document of a source's PAL directives, as llvm-mc does, and notes what that passes over in silence.

use std::collections::BTreeMap;

use thin_vec::ThinVec;

use super::model::PalMetadata;
use super::path;
use super::pipeline::register_entries;
use super::schema;
use crate::asm::{PalBlock, Symbols};
use crate::diagnostic::{Diagnostic, Fault, Report, quoted};
use crate::metadata::{self, Entry, Node, Value};
use crate::source::Span;
use crate::spec::pal::*;

/// What only source has.
#[derive(Debug, Default)]
pub struct PalText {
    /// Each directive, with its block or operands.
    pub blocks: Vec<Span>,
    pub remarks: Vec<Remark>,
}

#[derive(Debug)]
pub enum Remark {
    /// Text follows the number in a register's key.
    Named { span: Span, number: u64, rest: String },
    /// A block spells one register in two ways.
    Repeated { number: u64, lost: Entry, kept: Entry },
    /// A directive drops what an earlier one said, or all of it but the registers.
    Replaced { lost: Span, by: Span, keeps_registers: bool },
    /// A value on the way to `.registers` is of the wrong kind, and is dropped.
    Reshaped { span: Span, message: String },
    /// An operand of the legacy directive has more than 32 bits.
    Cut { span: Span, value: i64 },
}

type Pair = ([u32; 2], Span);

/// What the directives so far amount to, and the last of them.
enum State {
    Document(Node, Span),
    Pairs(Vec<Pair>, Span),
}

/// With `evaluates`, integer keys and registers may hold assembler expressions.
pub fn read(
    blocks: Vec<PalBlock>,
    symbols: &mut Symbols,
    evaluates: bool,
    report: &mut Report,
) -> (Option<PalMetadata>, PalText) {
    let mut text = PalText::default();
    let (mut state, errors_before) = (None, report.errors());
    for block in blocks {
        match block {
            PalBlock::Yaml(block) => {
                text.blocks.push(block.span);
                let document = metadata::parse(&block).and_then(|document| shaped(document, &mut text.remarks));
                let Ok(mut document) = document.map_err(|fault| report.push(*fault)) else { continue };
                if evaluates {
                    schema::evaluate(&mut document, &mut |text, span| {
                        // Other text may be meant as text, but a distance between labels is meant as a number.
                        let value = symbols.evaluate(text, block.snapshot, span);
                        value.map_err(|fault| fault.filter(|it| it.lacks_size()).map(|it| report.push(*it))).ok()
                    });
                }
                if let Some(State::Document(_, lost) | State::Pairs(_, lost)) =
                    state.replace(State::Document(document, block.opener))
                {
                    text.remarks.push(Remark::Replaced { lost, by: block.opener, keeps_registers: false });
                }
            }
            PalBlock::Pairs { opener, span, operands } => {
                text.blocks.push(span);
                let mut pairs = match state.take() {
                    Some(State::Pairs(pairs, _)) => pairs,
                    Some(State::Document(document, lost)) => {
                        text.remarks.push(Remark::Replaced { lost, by: opener, keeps_registers: true });
                        registers_alone(&document, report)
                    }
                    None => Vec::new(),
                };
                let cut = operands.iter().filter(|(value, _)| !(i32::MIN.into()..=u32::MAX.into()).contains(value));
                text.remarks.extend(cut.map(|&(value, span)| Remark::Cut { span, value }));
                let pair = |&[(number, _), (value, span)]: &[(i64, Span); 2]| ([number as u32, value as u32], span);
                pairs.extend(operands.as_chunks().0.iter().map(pair));
                state = Some(State::Pairs(pairs, opener));
            }
        }
    }
    let metadata = state.filter(|_| report.errors() == errors_before).map(|state| match state {
        State::Document(document, _) => PalMetadata { document, is_legacy: false },
        State::Pairs(pairs, span) => PalMetadata::of_pairs(pairs.into_iter(), span),
    });
    (metadata, text)
}

fn registers_alone(document: &Node, report: &mut Report) -> Vec<Pair> {
    let low_bits = |node: &Node| match node.value {
        Value::Unsigned(number) => Some(number as u32),
        Value::Signed(number) => Some(number as u32),
        _ => None,
    };
    let entries = path::find(document, [Step::Key(PIPELINES), Step::Index(0)]).map_or_default(register_entries);
    let pair = |Entry { key, value }: &Entry| Some(([low_bits(key)?, low_bits(value)?], value.span));
    if let Some(entry) = entries.iter().find(|entry| pair(entry).is_none()) {
        report.push(
            Fault::Schema.at(entry.key.span, format!("`{LEGACY_DIRECTIVE}` follows, whose note holds only numbers")),
        );
    }
    entries.iter().filter_map(pair).collect()
}

/// Gives a document the first pipeline's `.registers`, with numbers for keys.
pub(super) fn shaped(mut document: Node, remarks: &mut Vec<Remark>) -> Result<Node, Box<Diagnostic>> {
    let mut node = &mut document;
    let mut kind = &*ROOT;
    let way = [Some(Step::Key(PIPELINES)), Some(Step::Index(0)), Some(Step::Key(REGISTERS)), None];
    for (name, step) in ["PAL metadata", "`amdpal.pipelines`", "a pipeline", "`.registers`"].into_iter().zip(way) {
        let (span, is_blank) = (node.span, node.is_derived() || node.value == Value::List(ThinVec::new()));
        if let Some(problem) = schema::mismatch(node, kind).filter(|_| !is_blank) {
            remarks.push(Remark::Reshaped { span, message: format!("{name} {problem}") });
        }
        node = match step {
            Some(Step::Key(key)) => path::child(node, key, span),
            Some(Step::Index(_)) => &mut path::items(node, 1, path::map(span))[0],
            None => node,
        };
        kind = step.and_then(|step| kind.below(step)).unwrap_or(kind);
    }
    node.value = Value::Map(numbered(node.entries(), remarks)?.into());
    Ok(document)
}

/// Of two spellings of one register, LLVM keeps the value of the one that sorts last.
fn numbered(written: &[Entry], remarks: &mut Vec<Remark>) -> Result<Vec<Entry>, Box<Diagnostic>> {
    let (mut registers, mut entries) = (BTreeMap::new(), Vec::new());
    for mut entry in written.iter().cloned() {
        let span = entry.key.span;
        let number = match &entry.key.value {
            &Value::Unsigned(number) => number,
            Value::String(text) => {
                let (number, rest) = leading_number(text).ok_or_else(|| no_number(text, span))?;
                remarks.push(Remark::Named { span, number, rest: rest.to_owned() });
                number
            }
            _ => {
                entries.push(entry);
                continue;
            }
        };
        entry.key.value = number.into();
        remarks.extend(registers.insert(number, entry.clone()).map(|lost| Remark::Repeated {
            number,
            lost,
            kept: entry,
        }));
    }
    entries.extend(registers.into_values());
    entries.sort_by(|left, right| left.key.value.key_order(&right.key.value));
    Ok(entries)
}

/// The integer that text starts with, in LLVM's spellings, and the rest.
pub fn leading_number(text: &str) -> Option<(u64, &str)> {
    let (radix, digits) = metadata::radix(text)?;
    let (digits, rest) = digits.split_at(digits.find(|letter: char| !letter.is_digit(radix)).unwrap_or(digits.len()));
    Some((u64::from_str_radix(digits, radix).ok()?, rest))
}

fn no_number(text: &str, span: Span) -> Diagnostic {
    let fault =
        Fault::Schema.at(span, format!("a register's key must start with its number, and {} does not", quoted(text)));
    match register_named(text.trim_matches(['(', ')'])) {
        Some(number) => fault.suggest(Some(register_key(number))),
        None => fault.help("write it like `0x2e12 (COMPUTE_PGM_RSRC1)`; the name is optional"),
    }
}
