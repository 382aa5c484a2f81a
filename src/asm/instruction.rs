//! Has instructions encoded, and puts them into the current section.

use std::ops::Range;

use super::Assembler;
use super::counters::Counters;
use super::evaluate::{Deferred, Evaluator};
use super::fixup::FixupKind;
use super::register_names::NamedConstant;
use super::symbols::SymbolId;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::expand::{Interrupt, Session, Step};
use crate::image::{Content, Origin};
use crate::isa::{self, Caveat, File, Isa, Register, Spelling};
use crate::source::Span;
use crate::syntax::Input;
use crate::syntax::instruction::{self, Assembled, Error, Evaluate, Evaluated, Extent};
use crate::syntax::register::is_mnemonic;

/// What stands in for an instruction that cannot be read, so that the labels around it differ.
const PLACEHOLDER: [u8; 4] = [0; 4];

impl Assembler {
    #[inline(never)]
    pub(super) fn instruction_statement(
        &mut self,
        cx: &mut Session,
        (isa, spelling): (Isa, Spelling),
        statement: Input,
    ) -> Step {
        let evaluator = Evaluator::new(cx, &mut self.symbols, &self.sections);
        let mut operands = Operands { evaluator, counters: &mut self.counters, error: None, named: None };
        let error = match instruction::parse(isa, spelling, statement, &mut operands) {
            Ok(assembled) => {
                if let Some((symbol, value, range)) = operands.named {
                    cx.spend(2 * size_of::<NamedConstant>(), range.clone())?;
                    let unit = assembled.instruction.unit();
                    self.named_constants.push(NamedConstant { span: cx.span(range), symbol, value, unit });
                }
                return self.emit_instruction(cx, assembled, statement);
            }
            Err(Error::Evaluation) => operands.error.unwrap_or(Interrupt::Reported),
            Err(Error::Mistake(mistake)) => match cx.check_tokens(statement) {
                Err(error) => error,
                Ok(()) if cx.options.levels.allows_unknown_instructions() => return self.pass_over(cx, statement),
                Ok(()) => {
                    let error = Fault::Operand.at(cx.span(mistake.range), mistake.message);
                    Diagnostic { help: mistake.help.into_iter().collect(), ..error }.into()
                }
            },
        };
        self.leave_gap(cx, statement, None)?;
        Err(error)
    }

    #[inline]
    fn emit_instruction(&mut self, cx: &mut Session, assembled: Assembled<Deferred>, statement: Input) -> Step {
        self.has_code = true;
        let range = statement.range();
        if let Some((fixup, value)) = assembled.fixup {
            let kind = match fixup.kind {
                isa::FixupKind::Branch => FixupKind::Branch,
                isa::FixupKind::Literal32 => FixupKind::Literal(4),
                isa::FixupKind::Literal64 => FixupKind::Literal(8),
            };
            self.add_fixup(cx, fixup.offset, kind, value)?;
        }
        if let Some((caveat, range)) = assembled.warning {
            cx.spend(2 * size_of::<(Span, Caveat)>(), range.clone())?;
            self.caveats.push((cx.span(range), caveat));
        }
        cx.spend(2 * size_of::<Origin>(), range.clone())?;
        self.sections.begin(Content::Instruction, || cx.span(range.clone()));
        self.emit(cx, &assembled.instruction.bytes(), 1, range)
    }

    /// A statement whose first word is no macro, directive or mnemonic of the processor. `None` if it does not even look
    /// like an instruction.
    #[cold]
    pub(super) fn unknown_instruction(
        &mut self,
        cx: &mut Session,
        statement: Input,
        near: Option<&str>,
    ) -> Option<Step> {
        let word = statement.slice(statement.peek());
        let unknown = self.isa.and_then(|isa| isa.spelling(word).err());
        let is_elsewhere = unknown.as_ref().is_some_and(isa::Unknown::is_mnemonic);
        (is_elsewhere || is_mnemonic(&String::from_utf8_lossy(word).to_ascii_lowercase())).then_some(())?;
        // Without a target, its absence is the error.
        let Some(unknown) = unknown else { return Some(self.leave_gap(cx, statement, None)) };
        if near.is_none() && cx.options.levels.allows_unknown_instructions() {
            return Some(cx.check_tokens(statement).and_then(|()| self.pass_over(cx, statement)));
        }
        let mut error = Fault::UnknownInstruction.at(cx.span(statement.peek().range()), unknown.message());
        // Looking through the whole table takes time.
        let help = cx.report.suggests().then(|| unknown.help()).flatten();
        let error = match (near.filter(|_| !is_elsewhere), help) {
            (Some(near), _) => error.suggest(Some(near)).into(),
            (None, Some(help)) => error.help(help).into(),
            // What an earlier error hid may hold a macro of this name.
            (None, None) if cx.has_gaps && !is_elsewhere => Interrupt::Reported,
            (None, None) => {
                error.help.extend((!is_elsewhere).then(|| NEWER.to_owned()));
                error.into()
            }
        };
        Some(self.leave_gap(cx, statement, None).and(Err(error)))
    }

    /// Lets an instruction that cannot be read pass, until some output needs its bytes, size or registers.
    fn pass_over(&mut self, cx: &mut Session, statement: Input) -> Step {
        let span = cx.span(statement.range());
        self.obstacle.get_or_insert_with(|| {
            let word = quoted(statement.slice(statement.peek()));
            let error = Fault::UnknownInstruction
                .at(span, format!("this {word} cannot be encoded, and an object needs its bytes"));
            error.help(
                "give its words with `.long`, or write the source out with `--emit asm` for an assembler that knows it",
            )
        });
        self.leave_gap(cx, statement, Some(span))
    }

    /// Leaves a gap for any other statement that cannot be read, once code or a label shows that a function may hold it.
    #[cold]
    pub(super) fn lose_statement(&mut self, cx: &mut Session, statement: Input) -> Step {
        let had_code = self.has_code;
        if (had_code || self.has_labels) && self.sections.is_executable() && self.sections.has_bits() {
            self.leave_gap(cx, statement, None)?;
            self.has_code = had_code;
        }
        Ok(())
    }

    /// Leaves the size and the registers of an instruction unknown. What needs them gets an error that shows `blamed`, or
    /// none if the instruction has had one.
    fn leave_gap(&mut self, cx: &mut Session, statement: Input, blamed: Option<Span>) -> Step {
        self.has_code = true;
        cx.spend(2 * (size_of::<Origin>() + size_of_val(&blamed)), statement.range())?;
        self.sections.begin(Content::Unknown, || cx.span(statement.range()));
        self.emit(cx, &PLACEHOLDER, 1, statement.range())?;
        let gap = self.symbols.gaps.add(blamed);
        self.sections.mark_gap(gap);
        self.counters.lose_track(&mut self.symbols, gap);
        Ok(())
    }
}

const NEWER: &str =
    "a macro must be defined above its first use; if this is newer than `amdhsa`, pass `--allow unknown-instruction`";

/// Gives the operand parser its values, and keeps the error that stops it.
struct Operands<'a, 'cx> {
    evaluator: Evaluator<'a, 'cx>,
    counters: &'a mut Counters,
    error: Option<Interrupt>,
    /// An operand that may be the index of a register, with its value. One that is known to be is preferred.
    named: Option<(SymbolId, i64, Range<usize>)>,
}

impl Evaluate for Operands<'_, '_> {
    type Deferred = Deferred;

    #[inline]
    fn constant<'t>(&mut self, input: Input<'t>) -> Option<(Input<'t>, i64)> {
        self.evaluator.constant(input).map_err(|error| self.error = Some(error)).ok()
    }

    #[inline]
    fn register_index<'t>(&mut self, input: Input<'t>, file: File) -> Option<(Input<'t>, i64)> {
        self.evaluator.symbols.mark_index(input, file);
        self.constant(input)
    }

    #[inline]
    fn register(&mut self, register: Register, range: Range<usize>) -> Option<()> {
        let counted = self.counters.count(self.evaluator.symbols, register);
        counted.map_err(|unknown| self.error = Some(self.evaluator.needed_now(unknown, range))).ok()
    }

    #[inline]
    fn operand<'t>(&mut self, input: Input<'t>, extent: Extent) -> Option<(Input<'t>, Evaluated<Deferred>)> {
        let operand = match extent {
            Extent::Expression => self.evaluator.operand(input),
            Extent::Primary => self.evaluator.primary_operand(input),
        };
        let (rest, operand) = operand.map_err(|error| self.error = Some(error)).ok()?;
        let symbols = &self.evaluator.symbols;
        if let Evaluated::Constant(value) = operand
            && let Some(symbol) = symbols.possible_index(input, value)
            && (self.named.is_none() || symbols[symbol].indexes.is_some())
        {
            self.named = Some((symbol, value, input.up_to(rest)));
        }
        Some((rest, operand))
    }
}
