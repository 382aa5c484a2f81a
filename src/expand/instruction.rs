//! Finds the registers in an instruction's operands. Nothing else about the instruction is checked.

use std::ops::Range;

use super::engine::Expander;
use super::interrupt::Step;
use super::prologue::{Mnemonic, Operand};
use super::symbols::Definition;
use super::usage::Marks;
use super::value::Value;
use crate::diagnostic::{Diagnostic, Fault};
use crate::spec::processor::{NAMEABLE_SGPRS, NAMEABLE_VGPRS, WIDEST_OPERAND};
use crate::syntax::register::{OperandName, RegisterFile};
use crate::syntax::{Input, Kind};

/// Where the scan stands. A name is a register only where an operand can start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    Start,
    /// After a number or symbol. An operator goes on with the expression, and a name starts a new operand.
    AfterValue,
    InExpression,
}

/// What the code since the last label is on record for. Most instructions add nothing to it.
#[derive(Default)]
pub struct Counted {
    marks: Marks,
    /// For each [`RegisterFile`].
    registers: [Range<i64>; 3],
}

impl Expander<'_> {
    #[inline(never)]
    pub fn instruction(&mut self, statement: Input, mut marks: Marks) -> Step {
        if let Some(follower) = &mut self.regions.follower {
            follower.operands.clear();
        }
        let has_mask = marks.contains(Marks::HAS_MASK);
        let (mut input, mut position) = (statement.skip(1), Position::Start);
        loop {
            let token = input.peek();
            (input, position) = match (token.kind, position) {
                (Kind::End, _) => break,
                (Kind::Name, Position::Start | Position::AfterValue) => match OperandName::of(input.slice(token)) {
                    OperandName::Register(RegisterFile::Accumulation, 16)
                        if is_image_modifier(marks, statement, input) =>
                    {
                        (input.skip(1), Position::AfterValue)
                    }
                    OperandName::Register(file, index) => {
                        self.register(file, index.into(), index.into(), token.range())?;
                        if file == RegisterFile::Scalar && has_mask && is_lane_mask(statement, input) {
                            marks |= Marks::NARROW_MASK;
                        }
                        (input.skip(1), Position::Start)
                    }
                    OperandName::File(file) if input.second() == Kind::OpenBracket => {
                        let (rest, is_single) = self.register_range(file, input)?;
                        if file == RegisterFile::Scalar && has_mask && is_lane_mask(statement, input) {
                            marks |= if is_single { Marks::NARROW_MASK } else { Marks::WIDE_MASK };
                        }
                        (rest, Position::Start)
                    }
                    OperandName::Modifier if input.second() == Kind::OpenParen => (input.skip(2), Position::Start),
                    name => {
                        marks |= marks_of(name, marks);
                        if matches!(name, OperandName::VccHalf) && has_mask && is_lane_mask(statement, input) {
                            marks |= Marks::NARROW_MASK;
                        }
                        (input.skip(1), Position::AfterValue)
                    }
                },
                (Kind::Name | Kind::Number | Kind::Float, _) => (input.skip(1), Position::AfterValue),
                (Kind::Comma | Kind::CloseParen | Kind::CloseBracket, _)
                | (Kind::Minus | Kind::Or | Kind::OpenBracket, Position::Start) => (input.skip(1), Position::Start),
                (Kind::OpenParen | Kind::OpenBracket, _) => (after_group(input), Position::AfterValue),
                (
                    Kind::String | Kind::Character | Kind::Hash | Kind::Other | Kind::Invalid | Kind::UnclosedComment,
                    _,
                ) => {
                    self.bad_token(input, token).map_or(Ok(()), Err)?;
                    (input.skip(1), Position::AfterValue)
                }
                _ => (input.skip(1), Position::InExpression),
            };
        }
        self.mark(marks, statement);
        self.pass_instruction(statement);
        Ok(())
    }

    #[inline(always)]
    pub fn mark(&mut self, marks: Marks, statement: Input) {
        if !self.counted.marks.contains(marks) {
            self.count_marks(marks, statement);
        }
    }

    #[inline(never)]
    fn count_marks(&mut self, marks: Marks, statement: Input) {
        self.follow_prologue(statement, marks);
        if !self.regions.usage(self.sections.current()).has(marks) {
            let span = self.span(statement.range());
            self.regions.usage(self.sections.current()).mark(marks, span);
        }
        if self.regions.follower.is_none() {
            self.counted.marks |= marks;
        }
    }

    /// `v[first]` or `v[first:last]`. Also tells whether that is a single register.
    #[inline(always)]
    fn register_range<'t>(&mut self, file: RegisterFile, input: Input<'t>) -> Step<(Input<'t>, bool)> {
        let (rest, first) = self.constant(input.skip(2))?;
        let (rest, last) = if rest.is(Kind::Colon) { self.constant(rest.skip(1))? } else { (rest, first) };
        if !rest.is(Kind::CloseBracket) {
            return self.check(rest, rest.expected("`:` or `]`")).map(|(rest, ())| (rest, false));
        }
        self.register(file, first, last, input.up_to(rest.skip(1)))?;
        Ok((rest.skip(1), first == last))
    }

    #[inline(always)]
    fn register(&mut self, file: RegisterFile, first: i64, last: i64, operand: Range<usize>) -> Step {
        let counted = &self.counted.registers[file as usize];
        if counted.start <= first && first <= last && last < counted.end && last - first < WIDEST_OPERAND {
            return Ok(());
        }
        self.count_register(file, first, last, operand)
    }

    #[inline(never)]
    fn count_register(&mut self, file: RegisterFile, first: i64, last: i64, operand: Range<usize>) -> Step {
        let count = if file == RegisterFile::Scalar { NAMEABLE_SGPRS } else { NAMEABLE_VGPRS };
        if !(0..count.into()).contains(&first) || !(first..first + WIDEST_OPERAND).contains(&last) {
            return Err(self.no_such_register(file, first, last, count, operand).into());
        }
        if !self.regions.usage(self.sections.current()).covers(file, first as u32, last as u32) {
            let span = self.span(operand.clone());
            self.regions.usage(self.sections.current()).extend(file, first as u32, last as u32, span);
            if self.is_pal() {
                self.count_pal_register(file, last as u32);
            }
        }
        if let Some(follower) = &mut self.regions.follower {
            follower.operands.push(Operand { file, first: first as u32, last: last as u32, range: operand.clone() });
        }
        match self.counters.get(file as usize).map(|&counter| (counter, self.symbols.definition(counter))) {
            Some((_, &Definition::Known(Value::Integer(next_free)))) if next_free > last => {}
            Some((counter, _)) => {
                let next_free = self.symbols.resolve_symbol(counter).and_then(Value::integer);
                let next_free = next_free.map_err(|unknown| self.unknown_now(unknown, operand))?;
                self.symbols.define(counter, Definition::Known(Value::Integer(next_free.max(last + 1))));
            }
            None => {}
        }
        if self.regions.follower.is_none() {
            // Only of AGPRs does the lowest one matter.
            let counted = &mut self.counted.registers[file as usize];
            let start = if counted.is_empty() { first } else { counted.start.min(first) };
            let end = counted.end.max(last + 1).min(count.into());
            *counted = if file == RegisterFile::Accumulation { start..end } else { 0..end };
        }
        Ok(())
    }

    #[cold]
    fn no_such_register(
        &self,
        file: RegisterFile,
        first: i64,
        last: i64,
        count: u32,
        operand: Range<usize>,
    ) -> Diagnostic {
        let letter = file.letter();
        let message = if !(0..count.into()).contains(&first) {
            format!("there is no {letter}{first}; operands name {letter}0 to {letter}{}", count - 1)
        } else {
            format!("{letter}[{first}:{last}] must go upwards, over at most {WIDEST_OPERAND} registers")
        };
        Fault::Register.at(self.span(operand), message)
    }
}

fn marks_of(name: OperandName, instruction: Marks) -> Marks {
    match name {
        OperandName::Vcc if instruction.contains(Marks::HAS_MASK) => Marks::VCC | Marks::WIDE_MASK,
        OperandName::Vcc | OperandName::VccHalf => Marks::VCC,
        OperandName::Exec => Marks::WIDE_EXEC,
        _ => Marks::empty(),
    }
}

/// Whether an operand stands where its instruction has a lane mask. Short forms leave the mask out.
fn is_lane_mask(statement: Input, operand: Input) -> bool {
    let (mnemonic, commas_after) = (Mnemonic(statement.slice(statement.peek())), commas(operand));
    match (commas(statement).saturating_sub(commas_after), commas_after) {
        (0, 2) => mnemonic.starts("v_cmp"),
        (3, 0) => mnemonic.starts("v_cndmask"),
        (1, 2..) => !mnemonic.starts("v_cmp") && !mnemonic.starts("v_cndmask"),
        _ => false,
    }
}

/// Those outside brackets, up to the end of the statement.
fn commas(mut input: Input) -> usize {
    let mut count = 0;
    while !input.is(Kind::End) {
        count += usize::from(input.is(Kind::Comma));
        input =
            if input.is(Kind::OpenParen) || input.is(Kind::OpenBracket) { after_group(input) } else { input.skip(1) };
    }
    count
}

/// Image instructions have a modifier named `a16`, which follows their other operands with no comma.
fn is_image_modifier(marks: Marks, statement: Input, operand: Input) -> bool {
    let before = &statement.tokens()[1..statement.tokens().len() - operand.tokens().len()];
    marks.contains(Marks::IMAGE) && before.last().is_some_and(|token| token.kind != Kind::Comma)
}

/// Passes over brackets and what they hold.
pub fn after_group(mut input: Input) -> Input {
    let mut depth = 0;
    while !input.is(Kind::End) {
        match input.peek().kind {
            Kind::OpenParen | Kind::OpenBracket => depth += 1,
            Kind::CloseParen | Kind::CloseBracket if depth == 1 => return input.skip(1),
            Kind::CloseParen | Kind::CloseBracket => depth -= 1,
            Kind::Other | Kind::Invalid | Kind::UnclosedComment => break,
            _ => {}
        }
        input = input.skip(1);
    }
    input
}
