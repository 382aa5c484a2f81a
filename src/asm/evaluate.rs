//! Gives operands their values, and says why one has none.

use std::ops::Range;

use bstr::ByteSlice;

use super::Assembler;
use super::sections::Sections;
use super::symbols::{Definition, Formula, Snapshot, Symbols};
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault, nearest, quoted};
use crate::expand::{Interrupt, Session, Step};
use crate::source::Span;
use crate::syntax::expression::{Reference, Term, expression, primary};
use crate::syntax::instruction::Evaluated;
use crate::syntax::{Input, Kind, Reader, Statement};

/// What a kept formula is charged for each of its terms, with the symbol that the term may add.
const TERM_COST: usize = 128;

/// Reads expressions at the current place.
pub struct Evaluator<'a, 'cx> {
    pub cx: &'a mut Session<'cx>,
    pub symbols: &'a mut Symbols,
    sections: &'a Sections,
}

/// The value for a field of an instruction or of data.
pub type Operand = Evaluated<Deferred>;

/// An expression for a fixup: it holds addresses, or symbols that are not defined yet.
pub struct Deferred {
    pub formula: Formula,
    pub span: Span,
}

impl Assembler {
    #[inline(always)]
    pub(super) fn evaluator<'a, 'cx>(&'a mut self, cx: &'a mut Session<'cx>) -> Evaluator<'a, 'cx> {
        Evaluator::new(cx, &mut self.symbols, &self.sections)
    }
}

impl<'a, 'cx> Evaluator<'a, 'cx> {
    pub fn new(cx: &'a mut Session<'cx>, symbols: &'a mut Symbols, sections: &'a Sections) -> Self {
        Self { cx, symbols, sections }
    }

    /// An expression whose value is needed now.
    #[inline(always)]
    pub fn constant<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        match self.symbols.plain_value(input, self.cx.nesting()) {
            Some(plain) => Ok(plain),
            None => self.any_constant(input),
        }
    }

    #[inline(never)]
    fn any_constant<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        let (rest, definition) = self.any_definition(input)?;
        match self.symbols.resolve(&definition).and_then(Value::integer) {
            Ok(value) => Ok((rest, value)),
            Err(unknown) => Err(self.needed_now(unknown, input.up_to(rest))),
        }
    }

    /// `, expression`, if a comma follows.
    pub fn next_constant<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Option<i64>)> {
        match (input.peek().kind, input.second()) {
            (Kind::Comma, Kind::Comma) => Ok((input.skip(1), None)),
            (Kind::Comma, _) => self.constant(input.skip(1)).map(|(rest, value)| (rest, Some(value))),
            _ => Ok((input, None)),
        }
    }

    /// An expression whose value may come later, as a symbol or a setting holds it.
    #[inline(always)]
    pub fn definition<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Definition)> {
        match self.symbols.plain_value(input, self.cx.nesting()) {
            Some((rest, value)) => Ok((rest, Definition::Known(Value::Integer(value)))),
            None => self.any_definition(input),
        }
    }

    #[inline(never)]
    fn any_definition<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Definition)> {
        let mut terms = Vec::new();
        let (rest, ()) = self.cx.check(input, expression(input, &mut terms, self.cx.nesting()))?;
        if let Some(definition) = self.symbols.compute_now(&terms, input.text) {
            return Ok((rest, definition));
        }
        let formula = self.formula(&terms, input, rest)?;
        Ok((rest, Definition::Formula { formula, waits_for: None }))
    }

    /// An expression for a field. As in llvm-mc, it is a constant only if no label takes part in it.
    #[inline(always)]
    pub fn operand<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Operand)> {
        if let Some((rest, value)) = self.symbols.plain_value(input, self.cx.nesting()) {
            return Ok((rest, Operand::Constant(value)));
        }
        let mut terms = Vec::new();
        let (rest, ()) = self.cx.check(input, expression(input, &mut terms, self.cx.nesting()))?;
        Ok((rest, self.any_operand(&terms, input, rest)?))
    }

    /// As [`Self::operand`], but up to any operator that stands outside brackets.
    pub fn primary_operand<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Operand)> {
        let mut terms = Vec::new();
        let (rest, ()) = self.cx.check(input, primary(input, &mut terms, self.cx.nesting()))?;
        Ok((rest, self.any_operand(&terms, input, rest)?))
    }

    #[inline(never)]
    fn any_operand<'t>(&mut self, terms: &[Term<Reference>], input: Input<'t>, rest: Input<'t>) -> Step<Operand> {
        let formula = self.formula(terms, input, rest)?;
        match self.symbols.resolve_formula(&formula) {
            Ok(Value::Integer(value)) => Ok(Operand::Constant(value)),
            Ok(_) | Err(Unknown::Undefined(_) | Unknown::Address | Unknown::Size(_)) => {
                Ok(Operand::Deferred(Deferred { formula, span: self.cx.span(input.up_to(rest)) }))
            }
            Err(unknown) => Err(self.needed_now(unknown, input.up_to(rest))),
        }
    }

    fn formula<'t>(&mut self, terms: &[Term<Reference>], input: Input<'t>, rest: Input<'t>) -> Step<Formula> {
        self.cx.spend(terms.len() * TERM_COST, input.up_to(rest))?;
        Ok(self.symbols.formula(terms, input.text, Some(self.sections.here()), None))
    }

    /// The error for a value that is needed where it stands, and is not known there.
    #[cold]
    pub fn needed_now(&mut self, unknown: Unknown, operand: Range<usize>) -> Interrupt {
        self.cx.has_gaps |= matches!(unknown, Unknown::Size(_));
        match self.symbols.error(self.cx, unknown, self.cx.span(operand)) {
            Some(error) if matches!(unknown, Unknown::Undefined(_)) && error.help.is_empty() => {
                error.help("the value is needed here, so define it above this line, or with `--defsym`").into()
            }
            error => error.map_or(Interrupt::Reported, Interrupt::from),
        }
    }
}

impl Symbols {
    /// Reports an unknown value, unless its cause has had an error.
    pub(super) fn report(&mut self, cx: &mut Session, unknown: Unknown, span: Span) {
        if let Some(error) = self.error(cx, unknown, span) {
            cx.report.push(error);
        }
    }

    fn error(&mut self, cx: &Session, unknown: Unknown, span: Span) -> Option<Diagnostic> {
        // What an earlier error hid may hold the definition.
        let is_excused = cx.has_gaps && matches!(unknown, Unknown::Undefined(_));
        self.explain(unknown, span, cx.report.suggests() && !is_excused).filter(|_| !is_excused)
    }

    fn explain(&mut self, unknown: Unknown, span: Span, suggests: bool) -> Option<Diagnostic> {
        let error = |message: &str| Fault::UnknownValue.at(span, message);
        Some(match unknown {
            Unknown::Undefined(slot) => {
                self.reported.insert(Some(slot)).then_some(())?;
                let Some(id) = self.owner(slot) else { return Some(error("this numeric label is not defined")) };
                let name = self.name(id);
                let error = error(&format!("{} is not defined", quoted(name)));
                match suggests.then(|| nearest(&name.to_str_lossy(), self.defined_names())).flatten() {
                    Some(near) => error.help(format!("did you mean `{near}`?")),
                    None => error,
                }
            }
            Unknown::NoTarget => return self.no_target(span),
            Unknown::Cyclic => error("this value is defined in terms of itself"),
            Unknown::Size(_) if self.processor().is_none() => return self.no_target(span),
            Unknown::Size(gap) => Fault::UnknownSize
                .at(span, "this value depends on an instruction that cannot be read")
                .label(self.gaps.instruction(gap)?, "its size and its registers are not known")
                .help("write the value as a number"),
            Unknown::Address => error("this is an address, which only the linker knows, and a number is needed")
                .help("a difference of two labels in one section is a number"),
            Unknown::Arithmetic(message) => error(message),
            Unknown::Reported => return None,
        })
    }

    /// The error for a missing target, the first time that it matters.
    pub fn no_target(&mut self, span: Span) -> Option<Diagnostic> {
        self.reported.insert(None).then(|| {
            Fault::Target.at(span, "no target processor is given").help(
                "put a line such as `.amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"` at the top, \
                 pass `--mcpu gfx1100`, or set `mcpu` in `amdhsa.toml`",
            )
        })
    }

    /// The value of `text` as an expression that stood at a snapshot. `Err(None)` follows from an earlier error.
    pub fn evaluate(&mut self, text: &str, then: Snapshot, span: Span) -> Result<i64, Option<Box<Diagnostic>>> {
        const NESTING: usize = 64;
        const MOST_SUGGESTIONS: usize = 100;
        let (mut tokens, mut terms) = (Vec::new(), Vec::new());
        Reader::new(text.as_bytes(), 0).read(&mut tokens);
        let statement = Statement::new(text.as_bytes(), &tokens);
        let parsed = expression(statement.start(), &mut terms, NESTING);
        if !parsed.is_ok_and(|(rest, ())| rest.peek().start as usize == text.trim_end().len()) {
            let message = format!("expected an integer or an assembler expression, found {}", quoted(text));
            return Err(Some(Box::new(Fault::Schema.at(span, message))));
        }
        let formula = self.formula(&terms, text.as_bytes(), None, Some(then));
        let suggests = self.reported.len() < MOST_SUGGESTIONS;
        let value = self.resolve_formula(&formula).and_then(Value::integer);
        value.map_err(|unknown| self.explain(unknown, span, suggests).map(Box::new))
    }
}
