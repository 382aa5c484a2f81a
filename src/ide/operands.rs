//! The text that names each register of an instruction: its operand, and the arguments of the macro calls that fill it.

use std::ops::Range;

use arrayvec::ArrayVec;
use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::program::{Instance, Program};
use super::{ItemKind, Place, macros};
use crate::code;
use crate::expand::word_end;
use crate::isa::{Access, Instruction, MAX_OPERANDS, Register};
use crate::source::{File, Span};

/// One use of a register, at one of the places that have a part in naming it.
#[derive(Clone)]
pub struct Naming<'a> {
    pub instance: Instance,
    pub register: Register,
    pub access: Access,
    pub place: Place<'a>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The text is the operand, or an argument that becomes all of it.
    Operand,
    /// It is an argument from which the register's index is counted.
    Index,
    /// No operand is written for it, so the place is the mnemonic or the data.
    Implied,
}

/// Where some text starts.
type Start = (*const File, usize);

type Ranges = ArrayVec<Option<Range<usize>>, MAX_OPERANDS>;

/// Reads each statement of a macro once, however often it ran.
pub struct Operands<'p, 'a> {
    program: &'p Program<'a>,
    /// The operands of each statement.
    ranges: FxHashMap<Start, Vec<Range<usize>>>,
    /// The argument that a text in a macro's body takes from a call.
    arguments: FxHashMap<(Start, Start), Option<(Place<'a>, Form)>>,
}

fn start(place: &Place) -> Start {
    (place.file, place.range.start)
}

impl<'p, 'a> Operands<'p, 'a> {
    pub fn new(program: &'p Program<'a>) -> Self {
        Self { program, ranges: FxHashMap::default(), arguments: FxHashMap::default() }
    }

    /// Adds those of an instruction's registers that are wanted.
    pub fn add(&mut self, instance: Instance, is_wanted: impl Fn(Register) -> bool, found: &mut Vec<Naming<'a>>) {
        let (graph, span) = (self.program.graph(instance), self.program.span(instance));
        let (instruction, statement) = (graph.instruction(instance.node), self.program.unit.place(span));
        let is_written = self.program.is_written(instance);
        let ranges = if is_written { self.register_ranges(instruction, &statement, span) } else { Ranges::new() };
        let ranges = ranges.into_iter().chain(std::iter::repeat(None));
        for (used, range) in graph.registers(instance.node).iter().zip(ranges).filter(|it| is_wanted(it.0.register)) {
            let (place, form) = match range.map(|range| statement.part(range)) {
                Some(operand) if may_name(operand.text(), used.register) => (operand, Form::Operand),
                _ if is_written => (statement.part(0..word_end(statement.text(), 0)), Form::Implied),
                _ => (statement.clone(), Form::Implied),
            };
            found.push(Naming { instance, register: used.register, access: used.access, place, form });
            if form == Form::Operand {
                self.add_arguments(span, found);
            }
        }
    }

    /// The place in a statement of each operand that is a register.
    fn register_ranges(&mut self, instruction: &Instruction, statement: &Place, span: Span) -> Ranges {
        let read = || code::operand_ranges(instruction, statement.text());
        let written = match self.program.unit.analysis.sources.is_expanded(span) {
            true => &*self.ranges.entry(start(statement)).or_insert_with(read),
            false => &read(),
        };
        let operands = instruction.operands().zip(instruction.written_indices(written.len()));
        let registers = operands.filter(|(used, _)| used.operand.register().is_some());
        registers.map(|(_, index)| written.get(index?).cloned()).collect()
    }

    /// Follows the last naming out through the calls, for as long as an argument has a part in it.
    fn add_arguments(&mut self, span: Span, found: &mut Vec<Naming<'a>>) {
        let unit = self.program.unit;
        for call in unit.analysis.sources.calls(span).map(|call| unit.place(call)) {
            let Some(inner) = found.last().filter(|inner| inner.place.text().contains(&b'\\')) else { return };
            let argument = self.arguments.entry((start(&inner.place), start(&call)));
            let Some((place, form)) = argument.or_insert_with(|| argument_of(self.program, &inner.place, &call)) else {
                return;
            };
            let form = if inner.form == Form::Index { Form::Index } else { *form };
            found.push(Naming { place: place.clone(), form, ..inner.clone() });
        }
    }
}

/// Guards against an argument that held several operands, after which the body's do not line up with the instruction's.
fn may_name(operand: &[u8], register: Register) -> bool {
    let word = &operand[..word_end(operand, 0)];
    let is_indexed =
        |rest: &[u8]| rest.first().or(operand.get(word.len())).is_some_and(|it| matches!(it, b'0'..=b'9' | b'['));
    let file = crate::isa::File::strip_letters(word).filter(|(_, rest)| is_indexed(rest)).map(|(file, _)| file);
    file.is_none_or(|file| file == register.file) && !operand.first().is_some_and(u8::is_ascii_digit)
}

/// The argument for the parameter that a text starts with, or that its brackets do.
fn argument_of<'a>(program: &Program<'a>, inner: &Place<'a>, call: &Place<'a>) -> Option<(Place<'a>, Form)> {
    let text = inner.text();
    let backslash = text.find_byte(b'\\')?;
    let (before, end) = (text[..backslash].trim_ascii_end(), word_end(text, backslash + 1));
    let is_sign = |text: &[u8]| text.iter().all(|byte| b"-| ".contains(byte));
    let form = match before {
        _ if is_sign(before) && is_sign(&text[end..]) => Form::Operand,
        [] | [.., b'['] | [b'v' | b's' | b'a'] | [.., b'[', b'('] => Form::Index,
        _ => return None,
    };
    let definition = program.unit.view(inner.file)?.block_at(inner.range.start, ItemKind::Macro)?;
    let parameters = macros::parameters(inner.file, definition);
    let index = parameters.iter().position(|it| inner.file.bytes()[it.name.clone()] == text[backslash + 1..end])?;
    let arguments = macros::arguments(call.file, call.range.clone(), 1);
    let position = |at: usize| macros::parameter_for(&arguments, at, call.file, &parameters, inner.file);
    let argument = (0..arguments.len()).find(|&at| position(at) == Some(index))?;
    Some((Place { file: call.file, range: arguments[argument].value.clone() }, form))
}
