//! Cuts the operands of a macro call into arguments, which are text.

use core::fmt::NumBuffer;
use std::ops::Range;

use super::macros::Macro;
use super::{Expander, Sink, Step};
use crate::diagnostic::{Diagnostic, Fault, nearest, quoted};
use crate::syntax::expression::precedence;
use crate::syntax::operands::Qualifier;
use crate::syntax::{Input, Kind, Token, literal};

#[derive(Default)]
pub struct Arguments {
    text: Vec<u8>,
    /// By position. `None` for one that was left out.
    values: Vec<Option<Range<usize>>>,
}

impl Arguments {
    #[inline]
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        Some(&self.text[self.values.get(index)?.clone()?])
    }

    /// Up to the last that was given.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    #[inline]
    fn set(&mut self, index: usize, start: usize) {
        if self.values.len() <= index {
            self.values.resize(index + 1, None);
        }
        self.values[index] = Some(start..self.text.len());
    }
}

/// What stands between a token and the next.
#[inline]
fn gap_after<'t>(input: Input<'t>) -> &'t [u8] {
    &input.text[input.peek().end as usize..input.skip(1).peek().start as usize]
}

/// A space next to one of these does not end an argument.
#[inline]
pub fn joins(input: Input, token: Token) -> bool {
    match token.kind {
        Kind::Percent => false,
        Kind::Tilde | Kind::Assign => true,
        Kind::Name => input.slice(token) == b".",
        kind => precedence(kind) > 0,
    }
}

impl<S: Sink> Expander<'_, '_, S> {
    /// Reads a call's arguments, or with no macro the values of an `.irp`.
    #[inline]
    pub(super) fn arguments(&mut self, mut input: Input, callee: Option<&Macro>, arguments: &mut Arguments) -> Step {
        arguments.text.clear();
        arguments.values.clear();
        let (mut position, mut by_name) = (0, false);
        while !input.is(Kind::End) {
            let mut index = position;
            if let Some(callee) = callee {
                if position >= callee.parameters.len() {
                    return Err(self.too_many(callee, input).into());
                } else if input.is(Kind::Name) && input.second() == Kind::Assign {
                    (index, by_name, input) = (self.parameter_named(callee, input)?, true, input.skip(2));
                } else if by_name {
                    let message = "an argument without a name cannot follow one with a name";
                    return Err(Fault::MacroCall.at(self.cx.span(input.peek().range()), message).into());
                }
            }
            let variadic = callee.is_some_and(|callee| callee.parameters[position].qualifier == Qualifier::Variadic);
            let start = arguments.text.len();
            let rest = self.argument(input, variadic, &mut arguments.text)?;
            if rest.tokens().len() < input.tokens().len() {
                arguments.set(index, start);
                position += usize::from(has_phantom_argument(input, rest));
            }
            position += 1;
            input = rest.skip(usize::from(rest.is(Kind::Comma)));
            if rest.is(Kind::Comma)
                && input.is(Kind::End)
                && let Some(callee) = callee
                && position == callee.parameters.len()
            {
                return Err(self.too_many(callee, rest).into());
            }
        }
        Ok(())
    }

    /// Appends one argument's text.
    #[inline]
    fn argument<'t>(&mut self, input: Input<'t>, variadic: bool, text: &mut Vec<u8>) -> Step<Input<'t>> {
        if self.macros.alternate {
            if input.is(Kind::Percent) {
                let (rest, value) = self.sink.constant(self.cx, input.skip(1))?;
                text.extend_from_slice(value.format_into(&mut NumBuffer::new()).as_bytes());
                return Ok(rest);
            }
            if let Some(rest) = angle_string(input, text) {
                return Ok(rest);
            }
        }
        if variadic {
            text.extend_from_slice(&input.text[input.peek().start as usize..input.exhausted().peek().start as usize]);
            return Ok(input.exhausted());
        }
        self.plain_argument(input, text)
    }

    /// Appends the text up to a comma or a space that ends it, without its quotes and other spaces.
    #[inline(always)]
    pub(super) fn plain_argument<'t>(&mut self, first: Input<'t>, text: &mut Vec<u8>) -> Step<Input<'t>> {
        let (mut input, mut depth, mut spaced) = (first, 0u32, false);
        // What has been passed and is still to be appended.
        let mut start = first.peek().start as usize;
        loop {
            let token = input.peek();
            match token.kind {
                Kind::End if depth > 0 => {
                    return Err(Fault::MacroCall
                        .at(self.cx.span(first.range()), "a `(` in this argument has no `)`")
                        .into());
                }
                Kind::End | Kind::Comma if depth == 0 => {
                    text.extend_from_slice(&input.text[start..token.start as usize]);
                    return Ok(input);
                }
                Kind::Assign if !spaced => {
                    let error = Fault::MacroCall.at(self.cx.span(token.range()), "an argument cannot hold `=`");
                    return Err(error.help("put the argument in double quotes").into());
                }
                Kind::OpenParen => depth += 1,
                Kind::CloseParen => depth = depth.saturating_sub(1),
                Kind::String if let Some(contents) = literal::contents(input.slice(token)) => {
                    text.extend_from_slice(&input.text[start..token.start as usize]);
                    text.extend_from_slice(contents);
                    start = token.end as usize;
                }
                _ => {}
            }
            spaced = depth == 0 && !matches!(gap_after(input), [] | [b'/', .., b'/']);
            input = input.skip(1);
            if spaced {
                text.extend_from_slice(&input.text[start..token.end as usize]);
                start = input.peek().start as usize;
                if !joins(input, token) && !joins(input, input.peek()) {
                    return Ok(input);
                }
            }
        }
    }

    fn parameter_named(&self, callee: &Macro, input: Input) -> Step<usize> {
        let name = input.slice(input.peek());
        callee.positions.get(name).map(|(index, ())| index as usize).ok_or_else(|| {
            let known = callee.positions.iter().filter_map(|(name, ())| str::from_utf8(name).ok());
            Fault::MacroCall
                .at(
                    self.cx.span(input.peek().range()),
                    format!("{} has no parameter {}", quoted(&callee.name), quoted(name)),
                )
                .label(callee.defined_at, "the macro is defined here")
                .suggest(nearest(&String::from_utf8_lossy(name), known))
                .into()
        })
    }

    #[cold]
    fn too_many(&self, callee: &Macro, extra: Input) -> Diagnostic {
        let message = format!("too many arguments: {} takes {}", quoted(&callee.name), callee.parameters.len());
        Fault::MacroCall
            .at(self.cx.span(extra.range()), message)
            .label(callee.defined_at, "the macro is defined here")
            .help("a space ends an argument, unless it is next to an operator or inside parentheses")
    }
}

/// llvm-mc sees an empty argument in `a /* comment */ b`, between the two spaces.
#[inline]
fn has_phantom_argument(argument: Input, rest: Input) -> bool {
    let gap = &rest.text[argument.up_to(rest).end..rest.peek().start as usize];
    !rest.is(Kind::End) && matches!(gap, [b' ' | b'\t', middle @ .., b' ' | b'\t'] if middle.contains(&b'/'))
}

/// `<text>`, in which `!` makes the next character plain.
fn angle_string<'t>(input: Input<'t>, text: &mut Vec<u8>) -> Option<Input<'t>> {
    if !input.is(Kind::Less) {
        return None;
    }
    let mut contents = Vec::new();
    let mut letters = (input.peek().end..input.exhausted().peek().start).map(|at| (at, input.text[at as usize]));
    loop {
        match letters.next()? {
            (_, b'!') => contents.push(letters.next()?.1),
            (close, b'>') => {
                text.append(&mut contents);
                return Some(input.skip(input.tokens().partition_point(|token| token.start <= close)));
            }
            (_, letter) => contents.push(letter),
        }
    }
}
