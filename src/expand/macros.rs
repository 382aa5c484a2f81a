//! Defining and calling macros.

use std::cell::{Cell, OnceCell};
use std::ops::Range;
use std::rc::Rc;

use super::arguments::Arguments;
use super::template::{Counts, Expanded, Template};
use super::{Expander, Interrupt, Sink, Step};
use crate::diagnostic::{Fault, quoted};
use crate::source::{Derivation, Derived, SourceId, Span};
use crate::syntax::Table;
use crate::syntax::keyword::Keyword;
use crate::syntax::operands::{self, Qualifier};
use crate::syntax::{Input, Kind, Reader, Statement, Token};

/// What every expansion is charged, so that empty ones reach the limit too.
pub const EXPANSION_COST: usize = 32;
const DEFINITION_COST: usize = 512;

#[derive(Default)]
pub struct Macros {
    /// Whether `.altmacro` is in force.
    pub alternate: bool,
    pub disabled: bool,
    /// The calls so far, which `\@` gives.
    pub calls: u64,
    /// How many macros and loops are being read.
    active: usize,
    spare_arguments: Arguments,
    spare_texts: Vec<Expanded>,
}

pub struct Macro {
    pub name: Box<[u8]>,
    pub defined_at: Span,
    /// It has the name of a conditional directive, which no macro can replace.
    pub is_hidden: bool,
    pub parameters: Vec<Parameter>,
    /// The names of the parameters.
    pub positions: Table<()>,
    body: Box<[u8]>,
    body_at: Span,
    /// Without and with `.altmacro`, which counts as of the call.
    templates: [OnceCell<Template>; 2],
    calls: Cell<u64>,
}

pub struct Parameter {
    pub qualifier: Qualifier,
    default: Vec<u8>,
    span: Span,
}

impl<S: Sink> Expander<'_, '_, S> {
    pub(super) fn define_macro(&mut self, statement: Input, reader: &mut Reader) -> Step {
        let body = self.body(statement, reader, &[Keyword::Macro], Keyword::EndMacro)?;
        self.cx.spend(DEFINITION_COST + 2 * body.len(), statement.range())?;
        let definition = self.signature(statement.skip(1), body).inspect_err(|_| self.cx.has_gaps = true)?;
        match self.words.definition(&definition.name) {
            Some(first) => Err(Fault::Redefinition
                .at(definition.defined_at, format!("the macro {} is defined twice", quoted(&first.name)))
                .label(first.defined_at, "first defined here")
                .help("`.purgem` removes a definition, and `.ifndef` can guard an included file")
                .into()),
            vacant => {
                *vacant = Some(Rc::new(definition));
                Ok(())
            }
        }
    }

    fn signature(&mut self, input: Input, body: Range<usize>) -> Step<Macro> {
        let (mut input, name) = self.cx.parse(input, operands::name)?;
        let (mut parameters, mut positions) = (Vec::<Parameter>::new(), Table::default());
        loop {
            input = input.skip(usize::from(input.is(Kind::Comma)));
            if input.is(Kind::End) {
                break;
            }
            let (rest, (name, qualifier, has_default)) = self.cx.parse(input, operands::parameter)?;
            let span = self.cx.span(name.token.range());
            if parameters.last().is_some_and(|last| last.qualifier == Qualifier::Variadic) {
                return Err(Fault::Syntax.at(span, "no parameter can follow a `:vararg` one").into());
            }
            if positions.get(name.bytes).is_some() {
                return Err(Fault::Redefinition
                    .at(span, format!("two parameters are named {}", quoted(name.bytes)))
                    .into());
            }
            positions.add(name.bytes, ());
            let mut default = Vec::new();
            input = if has_default { self.plain_argument(rest, &mut default)? } else { rest };
            parameters.push(Parameter { qualifier, default, span });
        }
        Ok(Macro {
            name: name.bytes.into(),
            defined_at: self.cx.span(name.token.range()),
            is_hidden: matches!(self.words.keyword(name.bytes), Some(Keyword::Conditional(_))),
            parameters,
            positions,
            body: input.text[body.clone()].into(),
            body_at: self.cx.span(body),
            templates: Default::default(),
            calls: Cell::new(0),
        })
    }

    /// Reads up to the directive that closes `opener`, and gives the text between them.
    pub(super) fn body(
        &mut self,
        opener: Input,
        reader: &mut Reader,
        nested: &[Keyword],
        closer: Keyword,
    ) -> Step<Range<usize>> {
        let (start, mut depth, mut tokens) = (reader.position(), 0, Vec::new());
        while reader.skim(&mut tokens) {
            let line = Statement::new(reader.text(), &tokens);
            let statement = line.start();
            let word = statement.slice(statement.peek());
            match self.words.keyword(word) {
                // llvm-mc takes `.MACRO`, but does not see it nest.
                Some(keyword) if nested.contains(&keyword) && !word.iter().any(u8::is_ascii_uppercase) => depth += 1,
                Some(keyword) if keyword == closer && depth > 0 => depth -= 1,
                Some(keyword) if keyword == closer => {
                    let closed = self.cx.end(statement.skip(1));
                    self.cx.attempt(closed)?;
                    return Ok(start..statement.peek().start as usize);
                }
                _ => {}
            }
        }
        self.cx.has_gaps = true;
        let closer = Keyword::all().find_map(|(name, keyword)| (keyword == closer).then_some(name)).unwrap_or_default();
        let message = format!("this {} has no `{closer}`", quoted(opener.slice(opener.peek())));
        Err(Fault::Unclosed
            .at(self.cx.span(opener.peek().range()), message)
            .help(format!("`{closer}` must start a line, in lower case"))
            .into())
    }

    pub(super) fn purge_macro(&mut self, input: Input) -> Step {
        let (rest, name) = self.cx.parse(input, operands::name)?;
        self.cx.end(rest)?;
        match self.words.definition(name.bytes).take() {
            Some(_) => Ok(()),
            None => Err(Fault::MacroCall
                .at(self.cx.span(name.token.range()), format!("there is no macro {}", quoted(name.bytes)))
                .into()),
        }
    }

    pub(super) fn exit_macro(&mut self, statement: Input) -> Step {
        self.cx.end(statement.skip(1))?;
        Err(if self.macros.active == 0 { self.cx.stray_end(statement) } else { Interrupt::ExitMacro })
    }

    #[inline(never)]
    pub(super) fn call(&mut self, callee: &Macro, statement: Input) -> Step {
        self.sink.observe_operands(self.cx, statement.skip(1));
        let mut arguments = std::mem::take(&mut self.macros.spare_arguments);
        self.arguments(statement.skip(1), Some(callee), &mut arguments).inspect_err(|_| self.cx.has_gaps = true)?;
        let missing = |(index, parameter): &(usize, &Parameter)| {
            parameter.qualifier == Qualifier::Required && arguments.get(*index).is_none()
        };
        if let Some((_, parameter)) = callee.parameters.iter().enumerate().find(missing) {
            let message = format!(
                "{} needs a value for {}",
                quoted(&callee.name),
                quoted(self.cx.sources.locate(parameter.span).text())
            );
            self.cx.has_gaps = true;
            return Err(Fault::MacroCall
                .at(self.cx.span(statement.range()), message)
                .label(parameter.span, "required here")
                .into());
        }

        let alternate = self.macros.alternate;
        let template = callee.templates[usize::from(alternate)]
            .get_or_init(|| Template::new(&callee.body, Some(&callee.positions), alternate));
        let counts = Counts { calls: self.macros.calls, round: callee.calls.replace(callee.calls.get() + 1) };
        self.macros.calls += 1;
        // The caller's tokens stay in memory for as long as the call lasts.
        self.cx
            .spend((statement.tokens().len() + callee.parameters.len()) * size_of::<Token>() / 4, statement.range())?;
        let argument = |index| arguments.get(index).unwrap_or(&callee.parameters[index].default);
        let text = self.fill(template, &callee.body, argument, counts, statement.range())?;
        self.macros.spare_arguments = arguments;
        let how = Derivation::Call(Span::new(self.cx.source, statement.range()));
        self.read_expanded(text, Derived { template: callee.body_at, how }, statement.range()).map(drop)
    }

    #[inline]
    pub(super) fn fill<'a>(
        &mut self,
        template: &Template,
        body: &[u8],
        argument: impl Fn(usize) -> &'a [u8] + Copy,
        counts: Counts,
        cause: Range<usize>,
    ) -> Step<Expanded> {
        // While they are read, the text, its arguments and those of its callers take several times its size.
        self.cx.afford(body.len() + 16 * template.filling(argument), cause.clone())?;
        let mut expanded = self.macros.spare_texts.pop().unwrap_or_default();
        template.fill(body, argument, counts, &mut expanded);
        self.cx.spend(EXPANSION_COST + expanded.text.len().max(body.len()), cause)?;
        Ok(expanded)
    }

    /// Reads an expansion, which stays on record only if a span was made in it. False if `.exitm` ended it.
    #[inline]
    pub(super) fn read_expanded(&mut self, expanded: Expanded, derived: Derived, cause: Range<usize>) -> Step<bool> {
        let source = self.cx.sources.add_derived(derived, &expanded.splices);
        self.sink.observe_expansion(self.cx, source, derived, &expanded.text, &expanded.splices);
        let finished = self.read_body(source, &mut Reader::new(&expanded.text, 0), cause.clone())?;
        self.sink.observe_return(source);
        if !self.cx.is_in_use(source) {
            self.cx.sources.forget(source);
        } else {
            self.cx.spend(2 * (size_of::<Derived>() + size_of_val(&expanded.splices[..])), cause)?;
        }
        self.macros.spare_texts.push(expanded);
        Ok(finished)
    }

    /// False if `.exitm` ended it.
    #[inline]
    pub(super) fn read_body(&mut self, source: SourceId, reader: &mut Reader, cause: Range<usize>) -> Step<bool> {
        let outer_conditions = self.conditions.depth();
        self.macros.active += 1;
        let outcome = self.read(source, reader, cause);
        self.macros.active -= 1;
        if matches!(outcome, Err(Interrupt::ExitMacro)) {
            self.conditions.truncate(outer_conditions);
            return Ok(false);
        }
        outcome?;
        self.conditions.leave(self.cx, outer_conditions);
        Ok(true)
    }
}
