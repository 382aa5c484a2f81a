//! One line of an `.amdhsa_kernel` block.

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::kernel_block::KernelBlock;
use super::symbols::Definition;
use super::value::Value;
use crate::diagnostic::{Fault, nearest, quoted};
use crate::source::{SourceId, Span};
use crate::spec::directive::{Deadline, Directive};
use crate::syntax::{Input, Kind, operands};

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub directive: Directive,
    /// The directive's name, after an error.
    pub value_span: Span,
    name_start: u32,
    value: i64,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unknown,
    Computed,
}

impl Setting {
    pub fn name_span(&self) -> Span {
        Span { start: self.name_start, end: self.name_start + self.directive.name().len() as u32, ..self.value_span }
    }

    /// `None` after an error.
    pub fn value(&self) -> Option<i64> {
        (self.state != State::Unknown).then_some(self.value)
    }
}

/// The settings of one block. They are most of a kernel's memory, so they are packed.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    source: SourceId,
    /// One bit for each directive among them.
    given: u64,
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    directive: Directive,
    state: State,
    /// Where the name starts, and where the value starts and ends.
    offsets: [u32; 3],
    value: i64,
}

impl Lines {
    pub(super) fn new(source: SourceId, expected: usize) -> Self {
        Self { source, given: 0, lines: Vec::with_capacity(expected) }
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Setting> {
        self.lines.iter().map(|&Line { directive, state, offsets: [name_start, start, end], value }| Setting {
            directive,
            value_span: Span { source: self.source, start, end },
            name_start,
            value,
            state,
        })
    }

    #[inline]
    pub fn get(&self, directive: Directive) -> Option<Setting> {
        self.has(directive).then(|| self.iter().find(|setting| setting.directive == directive))?
    }

    fn has(&self, directive: Directive) -> bool {
        self.given & directive.bit() != 0
    }

    #[inline]
    fn add(&mut self, line: Line) {
        self.given |= line.directive.bit();
        self.lines.push(line);
    }
}

/// A setting whose value waits for the end of the source.
pub struct LateSetting {
    kernel: usize,
    line: usize,
    value: Definition,
}

impl Expander<'_> {
    pub fn setting<'t>(&mut self, block: &mut KernelBlock, directive: Directive, input: Input<'t>) -> Step<Input<'t>> {
        let (name, operand) = (input.peek(), input.skip(1));
        match block.settings.get(directive) {
            // These are the branches of a condition that was reported.
            Some(_) if block.end != block.span => return Err(Interrupt::Reported),
            Some(earlier) => {
                let fault = Fault::Redefinition.at(self.span(name.range()), format!("`{directive}` is given twice"));
                return Err(fault.label(earlier.name_span(), "first given here").into());
            }
            None => {}
        }
        let mut line = Line { directive, state: State::Unknown, offsets: [name.start, name.start, name.end], value: 0 };
        let rest = self.setting_value(directive, operand).map(|(rest, value)| {
            line.offsets = [name.start, operand.peek().start, operand.up_to(rest).end as u32];
            match value {
                Definition::Known(Value::Integer(value)) => (line.value, line.state) = (value, State::Computed),
                value => self.late_settings.push(LateSetting {
                    kernel: self.found.kernels.len(),
                    line: block.settings.lines.len(),
                    value,
                }),
            }
            rest
        });
        block.settings.add(line);
        rest
    }

    /// Another directive may follow on the same line.
    #[inline(always)]
    fn setting_value<'t>(&mut self, directive: Directive, operand: Input<'t>) -> Step<(Input<'t>, Definition)> {
        let (rest, value) = match directive.row().deadline {
            Deadline::Block => {
                self.constant(operand).map(|(rest, value)| (rest, Definition::Known(Value::Integer(value))))?
            }
            Deadline::EndOfFile => self.expression(operand)?,
        };
        if !(rest.is(Kind::Name) && rest.slice(rest.peek()).starts_with(b".")) {
            self.parse(rest, operands::end)?;
        }
        Ok((rest, value))
    }

    #[cold]
    pub fn unknown_setting(&mut self, block: &mut KernelBlock, input: Input) -> Interrupt {
        let word = input.slice(input.peek());
        let near = self.report.suggests().then(|| near_directive(word)).flatten();
        block.has_gaps = true;
        Fault::UnknownDirective
            .at(self.span(input.peek().range()), format!("unknown directive {}", quoted(word)))
            .suggest(near)
            .into()
    }

    pub fn settle_late_settings(&mut self) {
        for late in std::mem::take(&mut self.late_settings) {
            let value = self.symbols.resolve(late.value).and_then(Value::integer);
            let Lines { source, lines, .. } = &mut self.found.kernels[late.kernel].settings;
            let Line { offsets: [_, start, end], value: stored, state, .. } = &mut lines[late.line];
            let span = Span { source: *source, start: *start, end: *end };
            match value {
                Ok(value) => (*stored, *state) = (value, State::Computed),
                Err(unknown) => self.explain(unknown, span).into_iter().for_each(|fault| self.report.push(fault)),
            }
        }
    }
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
