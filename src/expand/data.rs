//! Data and alignment directives. Only their sizes matter here.

use super::engine::Expander;
use super::interrupt::Step;
use super::symbols::Definition;
use super::usage::Marks;
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault};
use crate::syntax::keyword::Data;
use crate::syntax::{Input, Kind, Problem, literal, operands};

/// An item's size in bytes, if it is known.
type Sized<'t> = Step<(Input<'t>, Option<u64>)>;

const MAX_ALIGNMENT_POWER: i64 = 31;

impl Expander<'_> {
    pub fn data(&mut self, data: Data, statement: Input) -> Step {
        let mut input = statement.skip(1);
        match data {
            Data::Align { power, .. } => return self.align(power, input),
            Data::Org => return self.org(input),
            _ if self.sections.is_executable() => self.mark(Marks::DATA, statement),
            _ => {}
        }
        let is_list = !matches!(data, Data::Space(_) | Data::Block(_) | Data::Fill | Data::IncludeBinary);
        while !(is_list && input.is(Kind::End)) {
            let (rest, size) = self.item(data, input)?;
            self.sections.advance(size);
            input = match (rest.peek().kind, data) {
                (Kind::String, Data::Strings { terminated: false }) => rest,
                (Kind::Comma, _) if is_list && rest.second() != Kind::End => rest.skip(1),
                _ => return self.parse(rest, operands::end).map(drop),
            };
        }
        Ok(())
    }

    fn item<'t>(&mut self, data: Data, input: Input<'t>) -> Sized<'t> {
        let sized = |(rest, size): (Input<'t>, usize)| (rest, Some(size as u64));
        match data {
            Data::Integers(size) => self.integer(input, size),
            Data::Octa => match literal::wide_integer(input.slice(input.peek())) {
                Ok(_) => Ok((input.skip(1), Some(16))),
                Err(_) => self.check(input, input.expected("a number of up to 128 bits")),
            },
            Data::Floats(size) => self.float(input).map(|rest| (rest, Some(size.into()))),
            Data::Strings { terminated } => self
                .parse(input, operands::string)
                .map(|(rest, text)| sized((rest, text.len() + usize::from(terminated)))),
            Data::Base64 => self
                .parse(input, operands::raw_string)
                .map(|(rest, text)| sized((rest, text.bytes.iter().filter(|&&letter| letter != b'=').count() * 3 / 4))),
            Data::Leb128 { signed } => self.leb128(input, signed),
            Data::Space(size) => self.count_of_items(input).map(|(rest, count)| (rest, times(count, size.into()))),
            Data::Block(size) => {
                let (rest, count) = self.count_of_items(input)?;
                if let Some(count @ ..0) = count.filter(|_| size == 1) {
                    return Err(self.out_of_range(input, rest, format!("a size cannot be {count} bytes")).into());
                }
                Ok((self.next_constant(rest)?.0, times(count, size.into())))
            }
            Data::Fill => {
                let (rest, count) = self.count_of_items(input)?;
                let (rest, size) = self.next_constant(rest)?;
                Ok((self.next_constant(rest)?.0, times(count, size.unwrap_or(1).clamp(0, 8) as u64)))
            }
            Data::IncludeBinary => self.included_binary(input),
            Data::Align { .. } | Data::Org => unreachable!("these have no items"),
        }
    }

    fn integer<'t>(&mut self, input: Input<'t>, size: u8) -> Sized<'t> {
        let (rest, value) = self.expression(input)?;
        let bits = 8 * u32::from(size);
        match value {
            Definition::Known(Value::Integer(value))
                if !(-(1 << (bits - 1))..1 << bits).contains(&i128::from(value)) =>
            {
                Err(self.out_of_range(input, rest, format!("{value} does not fit in {bits} bits")).into())
            }
            Definition::Unknown(unknown @ Unknown::Arithmetic(_)) => Err(self.unknown_now(unknown, input.up_to(rest))),
            _ => Ok((rest, Some(size.into()))),
        }
    }

    fn float<'t>(&mut self, input: Input<'t>) -> Step<Input<'t>> {
        let number = input.skip(usize::from(matches!(input.peek().kind, Kind::Plus | Kind::Minus)));
        match literal::float(number.slice(number.peek())) {
            Some(_) => Ok(number.skip(1)),
            None => self.check(number, number.fail(Problem::Expected("a decimal number"))).map(|(rest, ())| rest),
        }
    }

    fn leb128<'t>(&mut self, input: Input<'t>, signed: bool) -> Sized<'t> {
        let (rest, value) = self.expression(input)?;
        let bits = self.symbols.resolve(value).and_then(Value::integer).ok().map(|value| match signed {
            true => 65 - (value ^ (value >> 63)).leading_zeros(),
            false => 64 - value.leading_zeros(),
        });
        Ok((rest, bits.map(|bits| bits.div_ceil(7).max(1).into())))
    }

    /// A count, which may be known only later.
    fn count_of_items<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Option<i64>)> {
        let (rest, count) = self.expression(input)?;
        Ok((rest, self.symbols.resolve(count).and_then(Value::integer).ok()))
    }

    /// `"file", skip, count`
    fn included_binary<'t>(&mut self, input: Input<'t>) -> Sized<'t> {
        let (rest, file) = self.load(input)?;
        self.spend(file.bytes().len(), input.up_to(rest))?;
        self.sources.add_file(file.clone(), Some(self.span(input.range())));
        let (rest, skip) = self.next_constant(rest)?;
        let (rest, count) = self.next_constant(rest)?;
        let Some(bytes) = usize::try_from(skip.unwrap_or(0)).ok().and_then(|skip| file.bytes().get(skip..)) else {
            return Err(self
                .out_of_range(input, rest, format!("the skip is outside the file's {} bytes", file.bytes().len()))
                .into());
        };
        Ok((rest, Some((bytes.len() as u64).min(count.map_or(u64::MAX, |count| count.max(0) as u64)))))
    }

    /// `alignment, fill, most`
    fn align(&mut self, power: bool, input: Input) -> Step {
        if power && input.is(Kind::End) {
            return Ok(());
        }
        let (rest, value) = self.constant(input)?;
        let alignment = match (power, value) {
            (true, 0..=MAX_ALIGNMENT_POWER) => 1 << value,
            (false, 0..=0x8000_0000) if value.count_ones() <= 1 => value.max(1) as u64,
            (true, _) => {
                let message = format!("the power of two must be from 0 to {MAX_ALIGNMENT_POWER}, not {value}");
                return Err(self.out_of_range(input, rest, message).help("`.p2align 8` aligns to 256 bytes").into());
            }
            (false, _) => {
                return Err(self
                    .out_of_range(input, rest, format!("the alignment must be a power of two, not {value}"))
                    .into());
            }
        };
        let (rest, _fill) = self.next_constant(rest)?;
        let (rest, most) = self.next_constant(rest)?;
        self.parse(rest, operands::end)?;
        self.sections.align(alignment, most.filter(|&most| most > 0).map_or(u64::MAX, |most| most as u64));
        Ok(())
    }

    /// `offset, fill`
    pub fn org(&mut self, input: Input) -> Step {
        let (after, offset) = self.expression(input)?;
        let (rest, _fill) = self.next_constant(after)?;
        self.parse(rest, operands::end)?;
        let distance = match (self.symbols.resolve(offset), self.sections.here(), self.sections.place().offset()) {
            (Ok(Value::Address(to)), Value::Address(here), _) if (to.section, to.run) == (here.section, here.run) => {
                Some(to.offset.wrapping_sub(here.offset))
            }
            (Ok(Value::Integer(to)), _, Some(here)) => Some(to.wrapping_sub(here as i64)),
            (Ok(Value::Integer(to @ 0..)), _, None) => {
                self.sections.move_to(to as u64);
                return Ok(());
            }
            _ => None,
        };
        if distance.is_some_and(i64::is_negative) {
            return Err(self.out_of_range(input, after, "this offset lies before the current one".into()).into());
        }
        self.sections.advance(distance.map(|distance| distance as u64));
        Ok(())
    }

    pub fn out_of_range(&self, operand: Input, rest: Input, message: String) -> Diagnostic {
        Fault::OutOfRange.at(self.span(operand.up_to(rest)), message)
    }
}

/// A negative count stands for nothing.
fn times(count: Option<i64>, size: u64) -> Option<u64> {
    (count?.max(0) as u64).checked_mul(size)
}
