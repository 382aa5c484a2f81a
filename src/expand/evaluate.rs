//! Gives operands their values, and says why one has none.

use std::ops::Range;

use bstr::ByteSlice;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::symbols::{Definition, Snapshot, Symbols};
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault, nearest, quoted};
use crate::source::Span;
use crate::syntax::expression::expression;
use crate::syntax::{Input, Kind, Reader, Statement};

/// What a kept formula is charged for each of its terms, with the symbol that the term may add.
const TERM_COST: usize = 64;

impl Expander<'_> {
    /// The value of an expression that has no error and holds only integers that are known by now.
    #[inline(always)]
    pub fn plain_value<'t>(&self, input: Input<'t>) -> Option<(Input<'t>, i64)> {
        self.symbols.plain_value(input, self.nesting())
    }

    /// An expression whose value may come later.
    #[inline(always)]
    pub fn expression<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Definition)> {
        match self.plain_value(input) {
            Some((rest, value)) => Ok((rest, Definition::Known(Value::Integer(value)))),
            None => self.any_expression(input),
        }
    }

    #[inline(never)]
    fn any_expression<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Definition)> {
        self.terms.clear();
        let nesting = self.nesting();
        let parsed = expression(input, &mut self.terms, nesting);
        let (rest, ()) = self.check(input, parsed)?;
        let definition = self.symbols.bind(&self.terms, input.text, self.sections.here());
        if let Definition::Formula { terms, .. } = &definition {
            self.spend(terms.len() * TERM_COST, input.up_to(rest))?;
        }
        Ok((rest, definition))
    }

    /// An expression whose value is needed now.
    #[inline(always)]
    pub fn constant<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        match self.plain_value(input) {
            Some(plain) => Ok(plain),
            None => self.any_constant(input),
        }
    }

    #[inline(never)]
    fn any_constant<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        let (rest, definition) = self.any_expression(input)?;
        match self.symbols.resolve(definition).and_then(Value::integer) {
            Ok(value) => Ok((rest, value)),
            Err(unknown) => Err(self.unknown_now(unknown, input.up_to(rest))),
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

    #[cold]
    pub fn unknown_now(&mut self, unknown: Unknown, operand: Range<usize>) -> Interrupt {
        if let Unknown::CodeSize(_) = unknown {
            if !self.pass.sizes {
                return Interrupt::Sizes;
            }
            self.found.outline.has_gaps = true;
        }
        match self.explain(unknown, self.span(operand)) {
            Some(fault) if matches!(unknown, Unknown::Undefined(_)) && fault.help.is_empty() => {
                fault.help("the value is needed here, so define it above this line, or with `--defsym`").into()
            }
            fault => fault.map_or(Interrupt::Reported, Interrupt::from),
        }
    }

    /// The error for an unknown value, unless its cause has had one.
    pub fn explain(&mut self, unknown: Unknown, span: Span) -> Option<Diagnostic> {
        let excused = self.found.outline.has_gaps && matches!(unknown, Unknown::Undefined(_));
        let suggest = self.report.suggests();
        self.symbols.explain(unknown, span, suggest && !excused).filter(|_| !excused)
    }
}

impl Symbols {
    pub(super) fn explain(&mut self, unknown: Unknown, span: Span, suggest: bool) -> Option<Diagnostic> {
        let fault = |message: &str| Fault::UnknownValue.at(span, message);
        Some(match unknown {
            Unknown::Undefined(slot) => {
                self.reported.insert(Some(slot)).then_some(())?;
                let Some(name) = self.name_of(slot) else { return Some(fault("this numeric label is not defined")) };
                let fault = fault(&format!("{} is not defined", quoted(name)));
                match suggest.then(|| nearest(&name.to_str_lossy(), self.defined_names())).flatten() {
                    Some(near) => fault.help(format!("did you mean `{near}`?")),
                    None => fault,
                }
            }
            Unknown::NoTarget => return self.no_target(span),
            Unknown::Cyclic => fault("this value is defined in terms of itself"),
            Unknown::CodeSize(run) => self.gaps.explain(run, span),
            Unknown::Address => fault("this is an address, which only the linker knows, and a number is needed")
                .help("a difference of two labels in one section is a number"),
            Unknown::Arithmetic(message) => fault(message),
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
        let (mut tokens, mut terms) = (Vec::new(), Vec::new());
        let mut reader = Reader::new(text.as_bytes(), 0);
        reader.read(&mut tokens);
        let statement = Statement::new(text.as_bytes(), &tokens);
        let parsed = expression(statement.start(), &mut terms, NESTING);
        if !parsed.is_ok_and(|(rest, ())| rest.peek().start as usize == text.trim_end().len()) {
            let message = format!("expected an integer or an assembler expression, found {}", quoted(text));
            return Err(Some(Box::new(Fault::Schema.at(span, message))));
        }
        let nowhere = Value::Address(super::value::Address { section: u32::MAX, run: 0, offset: 0 });
        let formula = self.formula(&terms, text.as_bytes(), nowhere, Some(then));
        let suggest = self.reported.len() < 100;
        self.resolve(formula)
            .and_then(Value::integer)
            .map_err(|unknown| self.explain(unknown, span, suggest).map(Box::new))
    }
}
