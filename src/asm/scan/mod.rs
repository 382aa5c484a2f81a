//! Finds the registers in an instruction's operands. Nothing else about the instruction is checked.

mod prologue;
mod usage;

pub use prologue::Load;
pub use usage::{Marks, RegisterUse, Usage};

use std::ops::Range;

use prologue::{Mnemonic, Operand};

use super::Assembler;
use super::symbols::SymbolId;
use crate::diagnostic::{Diagnostic, Fault};
use crate::expand::{Session, Sink, Step};
use crate::spec::processor::{NAMEABLE_SGPRS, NAMEABLE_VGPRS, WIDEST_OPERAND};
use crate::syntax::operands::Text;
use crate::syntax::register::{OperandName, RegisterFile};
use crate::syntax::{Input, Kind};

#[derive(Default)]
pub struct Scan {
    pub regions: usage::Regions,
}

/// Where the scan stands. A name is a register only where an operand can start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    Start,
    /// After a number or symbol. An operator goes on with the expression, and a name starts a new operand.
    AfterValue,
    InExpression,
}

impl Assembler {
    pub(super) fn scan_label(&mut self, cx: &mut Session, id: SymbolId, name: Text) -> Step {
        // Assembler-local labels cannot be kernels, so they need no account of their own.
        if !self.symbols.is_temporary(id) {
            cx.spend(2 * size_of::<Usage>(), name.token.range())?;
            self.scan.regions.start(self.sections.id().index(), id, self.may_be_entry(id));
        }
        Ok(())
    }

    pub(super) fn scan_data(&mut self, cx: &mut Session, statement: Input) {
        if self.sections.is_executable() {
            self.count_marks(cx, Marks::DATA, statement);
        }
    }

    /// The parser has reported any error.
    pub(super) fn scan(&mut self, cx: &mut Session, statement: Input) {
        let marks =
            Marks::of_mnemonic(&String::from_utf8_lossy(statement.slice(statement.peek())).to_ascii_lowercase());
        _ = self.scan_instruction(cx, statement, marks);
    }

    fn scan_instruction(&mut self, cx: &mut Session, statement: Input, mut marks: Marks) -> Step {
        if let Some(follower) = &mut self.scan.regions.follower {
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
                        self.register(cx, file, index.into(), index.into(), token.range())?;
                        if file == RegisterFile::Scalar && has_mask && is_lane_mask(statement, input) {
                            marks |= Marks::NARROW_MASK;
                        }
                        (input.skip(1), Position::Start)
                    }
                    OperandName::File(file) if input.second() == Kind::OpenBracket => {
                        let (rest, is_single) = self.register_range(cx, file, input)?;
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
                    cx.bad_token(input, token).map_or(Ok(()), Err)?;
                    (input.skip(1), Position::AfterValue)
                }
                _ => (input.skip(1), Position::InExpression),
            };
        }
        self.count_marks(cx, marks, statement);
        Ok(())
    }

    #[inline(never)]
    fn count_marks(&mut self, cx: &mut Session, marks: Marks, statement: Input) {
        self.follow_prologue(cx, statement, marks);
        if !self.scan.regions.usage(self.sections.id().index()).has(marks) {
            let span = cx.span(statement.range());
            self.scan.regions.usage(self.sections.id().index()).mark(marks, span);
        }
    }

    /// `v[first]` or `v[first:last]`. Also tells whether that is a single register.
    #[inline(always)]
    fn register_range<'t>(
        &mut self,
        cx: &mut Session,
        file: RegisterFile,
        input: Input<'t>,
    ) -> Step<(Input<'t>, bool)> {
        let (rest, first) = self.constant(cx, input.skip(2))?;
        let (rest, last) = if rest.is(Kind::Colon) { self.constant(cx, rest.skip(1))? } else { (rest, first) };
        if !rest.is(Kind::CloseBracket) {
            return cx.check(rest, rest.expected("`:` or `]`")).map(|(rest, ())| (rest, false));
        }
        self.register(cx, file, first, last, input.up_to(rest.skip(1)))?;
        Ok((rest.skip(1), first == last))
    }

    #[inline(never)]
    fn register(&mut self, cx: &mut Session, file: RegisterFile, first: i64, last: i64, operand: Range<usize>) -> Step {
        let count = if file == RegisterFile::Scalar { NAMEABLE_SGPRS } else { NAMEABLE_VGPRS };
        if !(0..count.into()).contains(&first) || !(first..first + WIDEST_OPERAND).contains(&last) {
            return Err(self.no_such_register(cx, file, first, last, count, operand).into());
        }
        if !self.scan.regions.usage(self.sections.id().index()).covers(file, first as u32, last as u32) {
            let span = cx.span(operand.clone());
            self.scan.regions.usage(self.sections.id().index()).extend(file, first as u32, last as u32, span);
        }
        if let Some(follower) = &mut self.scan.regions.follower {
            follower.operands.push(Operand { file, first: first as u32, last: last as u32, range: operand.clone() });
        }
        Ok(())
    }

    #[cold]
    fn no_such_register(
        &self,
        cx: &Session,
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
        Fault::Operand.at(cx.span(operand), message)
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
