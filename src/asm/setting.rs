//! One line of an `.amdhsa_kernel` block.

use super::Assembler;
use super::kernel_block::{KernelBlock, Kernels};
use super::symbols::{Definition, Symbols};
use super::value::Value;
use crate::diagnostic::{Fault, nearest, quoted};
use crate::expand::{Interrupt, Session, Sink, Step};
use crate::source::Span;
use crate::spec::directive::{Deadline, Directive};
use crate::syntax::{Input, Kind};

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub directive: Directive,
    /// The directive's name, after an error.
    pub value_span: Span,
    name_start: u32,
    value: Option<i64>,
}

impl Setting {
    pub fn name_span(&self) -> Span {
        Span { start: self.name_start, end: self.name_start + self.directive.name().len() as u32, ..self.value_span }
    }

    /// `None` after an error.
    pub fn value(&self) -> Option<i64> {
        self.value
    }
}

/// The settings of one block, in the order that they are written.
#[derive(Clone, Debug, Default)]
pub struct Lines(Vec<Setting>);

impl Lines {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Setting> {
        self.0.iter().copied()
    }

    pub fn get(&self, directive: Directive) -> Option<Setting> {
        self.iter().find(|setting| setting.directive == directive)
    }
}

/// A setting whose value waits for the end of the source.
pub struct LateSetting {
    kernel: usize,
    line: usize,
    value: Definition,
}

impl Assembler {
    pub(super) fn setting<'t>(
        &mut self,
        cx: &mut Session,
        block: &mut KernelBlock,
        directive: Directive,
        input: Input<'t>,
    ) -> Step<Input<'t>> {
        let (name, operand) = (cx.span(input.peek().range()), input.skip(1));
        match block.settings.get(directive) {
            // These are the branches of a condition that was reported.
            Some(_) if block.end != block.span => return Err(Interrupt::Reported),
            Some(earlier) => {
                let error = Fault::Redefinition.at(name, format!("`{directive}` is given twice"));
                return Err(error.label(earlier.name_span(), "first given here").into());
            }
            None => {}
        }
        let line = block.settings.0.len();
        let setting =
            block.settings.0.push_mut(Setting { directive, value_span: name, name_start: name.start, value: None });
        let (rest, value) = match directive.row().deadline {
            Deadline::Block => {
                self.constant(cx, operand).map(|(rest, value)| (rest, Definition::Known(Value::Integer(value))))?
            }
            Deadline::EndOfFile => self.evaluator(cx).definition(operand)?,
        };
        // Another directive may follow on the same line.
        if !(rest.is(Kind::Name) && rest.slice(rest.peek()).starts_with(b".")) {
            cx.end(rest)?;
        }
        setting.value_span = cx.span(operand.up_to(rest));
        match value {
            Definition::Known(Value::Integer(value)) => setting.value = Some(value),
            value => self.kernels.late_settings.push(LateSetting { kernel: self.kernels.blocks.len(), line, value }),
        }
        Ok(rest)
    }
}

impl Kernels {
    pub fn resolve_late_settings(&mut self, cx: &mut Session, symbols: &mut Symbols) {
        for late in self.late_settings.drain(..) {
            let setting = &mut self.blocks[late.kernel].1.settings.0[late.line];
            match symbols.resolve(&late.value).and_then(Value::integer) {
                Ok(value) => setting.value = Some(value),
                Err(unknown) => symbols.report(cx, unknown, setting.value_span),
            }
        }
    }
}

#[cold]
pub fn unknown_setting(cx: &Session, block: &mut KernelBlock, input: Input) -> Interrupt {
    let word = input.slice(input.peek());
    let near = cx.report.suggests().then(|| near_directive(word)).flatten();
    block.has_gaps = true;
    let error =
        Fault::UnknownDirective.at(cx.span(input.peek().range()), format!("unknown directive {}", quoted(word)));
    error.suggest(near).into()
}

pub fn near_directive(word: &[u8]) -> Option<&'static str> {
    let word = String::from_utf8_lossy(word);
    let names = || Directive::ALL.iter().map(|directive| directive.name());
    // Words are often left out or put in, as in `.amdhsa_user_sgpr_kernarg_ptr` and `.amdhsa_kernarg_segment_size`.
    let within = |short: &str, long: &str| {
        let mut words = long.split('_');
        short.matches('_').count() > 1 && short.split('_').all(|word| words.any(|other| other == word))
    };
    let exact_without_prefix = Directive::named(word.trim_start_matches('.')).map(Directive::name);
    exact_without_prefix.or_else(|| nearest(&word, names())).or_else(|| {
        names()
            .filter(|name| within(&word, name) || within(name, &word))
            .min_by_key(|name| name.len().abs_diff(word.len()))
    })
}
