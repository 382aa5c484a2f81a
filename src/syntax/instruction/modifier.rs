//! Modifiers: `glc`, `offset:16`, `op_sel:[0,1]` and the rest.

use nom::Parser as _;
use nom::combinator::cut;
use nom::multi::{many0, separated_list1};
use nom::sequence::{delimited, preceded, terminated};

use super::advice::suggestion;
use super::register::is_register;
use super::{Evaluate, Parsed, Parser, expected, is_call, mistake, mistake_with_help, name, one_of, token};
use crate::diagnostic::{list, quoted};
use crate::isa::symbolic::dimensions::{self, DIMENSIONS};
use crate::isa::symbolic::{buffer_format, dpp, hint, swizzle};
use crate::isa::{Modifier, Notation};
use crate::syntax::{Input, Kind, literal};

/// A modifier's name, as it stands in the source.
#[derive(Clone, Copy)]
pub enum Name {
    /// It stands alone. `noglc` is `glc` turned off.
    Flag(Modifier, bool),
    /// A colon follows it. `None` if there is no such modifier.
    Valued(Option<Modifier>),
}

/// `[item,…]`
fn bracketed<'a, T>(input: Input<'a>, item: impl FnMut(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, Vec<T>> {
    let items = separated_list1(token(Kind::Comma, "`,`"), cut(item));
    delimited(token(Kind::OpenBracket, "`[`"), items, token(Kind::CloseBracket, "`,` or `]`")).parse(input)
}

impl<E: Evaluate> Parser<'_, E> {
    /// `None` if an operand starts here.
    pub(super) fn modifier_name(&self, input: Input, follows_comma: bool) -> Option<Name> {
        let word = name(input)?;
        if input.second() == Kind::Colon && input.skip(1).second() != Kind::Colon {
            return Some(Name::Valued(Modifier::named(word)));
        }
        // `scc` and `a16` are the names of both flags and registers.
        if !self.written.spelling.takes_flag_after(self.written.operands.len()) || follows_comma && is_register(input) {
            return None;
        }
        let flag = |word| Modifier::named(word).filter(|it| it.notation() == Notation::Flag || dpp::is_flag(word));
        match flag(word) {
            Some(modifier) => Some(Name::Flag(modifier, true)),
            None => flag(word.strip_prefix(b"no")?).filter(|&it| it != Modifier::Dpp).map(|it| Name::Flag(it, false)),
        }
    }

    pub(super) fn modifier<'a>(&mut self, input: Input<'a>, name: Name) -> Parsed<'a, ()> {
        let word = input.slice(input.peek());
        let (modifier, (rest, value)) = match name {
            Name::Flag(Modifier::Dpp, _) => (Modifier::Dpp, self.dpp_control(input)?),
            Name::Flag(modifier, is_on) => (modifier, (input.skip(1), is_on.into())),
            Name::Valued(Some(modifier)) => (modifier, self.modifier_value(input, modifier)?),
            Name::Valued(None) => {
                let help = suggestion(word, Modifier::names());
                return mistake_with_help(input.peek().range(), format!("unknown modifier {}", quoted(word)), help);
            }
        };
        if self.written.modifiers.try_push((modifier, value)).is_err() {
            return mistake(input.up_to(rest), "no instruction has so many modifiers");
        }
        self.modifier_ranges.push(input.up_to(rest));
        Ok((rest, ()))
    }

    /// The value of the `name:value` that starts here.
    fn modifier_value<'a>(&mut self, start: Input<'a>, modifier: Modifier) -> Parsed<'a, i64> {
        let (word, input) = (start.slice(start.peek()), start.skip(2));
        let index = |(rest, index): (Input<'a>, usize)| (rest, index as i64);
        match modifier.notation() {
            Notation::Flag => mistake(start.up_to(input), format!("{} takes no value", quoted(word))),
            Notation::Decimal if is_call(input, b"swizzle") && self.written.spelling.takes_swizzle() => {
                self.swizzle(input)
            }
            Notation::Named(names) if input.is(Kind::Name) => one_of(input, names.iter().copied()).map(index),
            Notation::Named(names) => self.bounded(input, 0, names.len() as i64 - 1),
            Notation::Bits => self.packed(input, 1..=4, 1),
            Notation::Dpp8 => self.packed(input, 8..=8, 3),
            Notation::Dpp if word == modifier.name().as_bytes() => self.packed(input, 4..=4, 2),
            Notation::Dpp => self.dpp_control(start),
            Notation::Omod => self.output_modifier(input, word),
            Notation::Hint => self.hint(input),
            Notation::Dimensions => {
                let written = input.slice(input.peek()).trim_prefix(dimensions::PREFIX.as_bytes());
                match DIMENSIONS.iter().position(|dimensions| dimensions.name.as_bytes() == written) {
                    Some(code) => Ok((input.skip(1), code as i64)),
                    None => one_of(input, DIMENSIONS.iter().map(|dimensions| dimensions.name)).map(index),
                }
            }
            Notation::BufferFormat if input.is(Kind::OpenBracket) => self.buffer_format(input),
            Notation::Decimal | Notation::Hex | Notation::BufferFormat => self.constant(input),
        }
    }

    /// A list of numbers of `width` bits each, packed with the first one lowest.
    fn packed<'a>(
        &mut self,
        input: Input<'a>,
        counts: std::ops::RangeInclusive<usize>,
        width: usize,
    ) -> Parsed<'a, i64> {
        let (rest, items) = bracketed(input, |input| self.bounded(input, 0, (1 << width) - 1))?;
        if !counts.contains(&items.len()) {
            let limit = if counts.start() == counts.end() { "exactly" } else { "at most" };
            return mistake(input.up_to(rest), format!("this list must have {limit} {} items", counts.end()));
        }
        Ok((rest, items.iter().rfold(0, |packed, item| packed << width | item)))
    }

    fn output_modifier<'a>(&mut self, input: Input<'a>, word: &[u8]) -> Parsed<'a, i64> {
        let (rest, factor) = self.constant(input)?;
        match (word, factor) {
            (b"mul", 1 | 2 | 4) => Ok((rest, factor / 2)),
            (b"div", 1) => Ok((rest, 0)),
            (b"div", 2) => Ok((rest, 3)),
            _ => mistake(input.up_to(rest), "a result can be scaled only by `mul:2`, `mul:4` or `div:2`"),
        }
    }

    /// `row_shl:1`, `row_mirror` and their like.
    fn dpp_control<'a>(&mut self, start: Input<'a>) -> Parsed<'a, i64> {
        let word = start.slice(start.peek());
        let controls = || dpp::controls(self.isa).filter(|control| control.name.as_bytes() == word);
        let controls: Vec<_> = controls().collect();
        match controls[..] {
            [] => return mistake(start.peek().range(), format!("this processor has no {}", quoted(word))),
            [only] if only.values.is_none() => return Ok((start.skip(1), only.code.into())),
            _ => {}
        }
        let (rest, value) = self.constant(start.skip(2))?;
        let ranges = controls.iter().filter_map(|control| Some((control.code, control.values.clone()?)));
        for (code, values) in ranges.clone() {
            if let Some(value) = u16::try_from(value).ok().filter(|value| values.contains(value)) {
                return Ok((rest, (code + value - values.start()).into()));
            }
        }
        let words = ranges.map(|(_, values)| match values.into_inner() {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("from {least} to {most}"),
        });
        mistake(start.skip(2).up_to(rest), format!("this is {value}, and must be {}", list(words, "or")))
    }

    fn hint<'a>(&mut self, input: Input<'a>) -> Parsed<'a, i64> {
        let class = self.written.spelling.class();
        if let Some(value) = name(input).and_then(|name| hint::value(class, name)) {
            return Ok((input.skip(1), value));
        }
        let (prefix, hints) = hint::hints(class);
        expected(input, &format!("`{prefix}` with one of {}", list(hints.iter().map(|(end, _)| end), "or")))
    }

    /// `[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]` or `[BUF_FMT_32_FLOAT]`
    fn buffer_format<'a>(&mut self, input: Input<'a>) -> Parsed<'a, i64> {
        let (rest, tokens) = bracketed(input, token(Kind::Name, "a format"))?;
        let names: Vec<_> =
            tokens.iter().map(|&token| str::from_utf8(input.slice(token)).unwrap_or_default()).collect();
        match buffer_format::code(self.isa, &names) {
            Some(code) => Ok((rest, code.into())),
            None => mistake(input.up_to(rest), "this processor has no such buffer format"),
        }
    }

    /// `swizzle(MODE, …)`
    fn swizzle<'a>(&mut self, start: Input<'a>) -> Parsed<'a, i64> {
        let (comma, close) = (token(Kind::Comma, "`,`"), token(Kind::CloseParen, "`)`"));
        let (input, index) = one_of(start.skip(2), swizzle::MODES.iter().map(|&(mode, _)| mode))?;
        let (mode, needs) = swizzle::MODES[index];
        let (rest, offset) = if mode == "BITMASK_PERM" {
            let (rest, string) = delimited(comma, token(Kind::String, needs), close).parse(input)?;
            (rest, literal::contents(input.slice(string)).and_then(swizzle::from_letters))
        } else {
            let numbers = many0(preceded(comma, |input| self.constant(input)));
            let (rest, numbers) = terminated(numbers, close).parse(input)?;
            (rest, swizzle::from_numbers(self.isa, mode, &numbers))
        };
        match offset {
            Some(offset) => Ok((rest, offset)),
            None => mistake(start.up_to(rest), format!("`{mode}` takes {needs}")),
        }
    }
}
