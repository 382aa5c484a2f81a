//! Data and alignment directives. Only their sizes matter, unless an object is being recorded.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::engine::Expander;
use super::interrupt::Step;
use super::sizing::Cause;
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
            Data::Align { power, fill } => return self.align(power, fill, input),
            Data::Org => return self.org(input),
            _ if self.sections.is_executable() => self.mark(Marks::DATA, statement),
            _ => {}
        }
        if let (Data::Integers(size), None) = (data, &self.recording) {
            // Plain values that fit need nothing but their count.
            while let Some((rest, _)) = self.plain_value(input).filter(|&(_, value)| fits(value, size))
                && (rest.is(Kind::End) || rest.is(Kind::Comma) && rest.second() != Kind::End)
            {
                self.sections.advance(Some(size.into()));
                if rest.is(Kind::End) {
                    return Ok(());
                }
                input = rest.skip(1);
            }
        }
        let is_list =
            !matches!(data, Data::Space(_) | Data::Block(_) | Data::FloatBlock(_) | Data::Fill | Data::IncludeBinary);
        while !(is_list && input.is(Kind::End)) {
            let (rest, size) = self.item(data, input)?;
            if size.is_none() {
                self.note_gap(statement.slice(statement.peek()), statement.range(), Cause::Length);
            }
            self.sections.advance(size);
            input = match (rest.peek().kind, data) {
                (Kind::String, Data::Strings { terminated: false }) => rest,
                (Kind::Comma, _) if is_list && rest.second() != Kind::End => rest.skip(1),
                _ => return self.parse(rest, operands::end).map(drop),
            };
        }
        Ok(())
    }

    #[inline(never)]
    fn item<'t>(&mut self, data: Data, input: Input<'t>) -> Sized<'t> {
        match data {
            Data::Integers(size) => self.integer(input, size),
            Data::Octa => match literal::wide_integer(input.slice(input.peek())) {
                Ok(value) => self.copies(input, input.skip(1), &value.to_le_bytes(), Some(1)),
                Err(_) => self.check(input, input.expected("a number of up to 128 bits")),
            },
            Data::Floats(size) => self.float(input, size, Some(1)),
            Data::FloatBlock(size) => {
                let (rest, count) = self.count_of_items(input)?;
                self.float(self.parse(rest, operands::comma)?.0, size, count)
            }
            Data::Strings { terminated } => {
                let (rest, mut text) = self.parse(input, operands::string)?;
                text.extend(terminated.then_some(0));
                self.copies(input, rest, &text, Some(1))
            }
            Data::Base64 => {
                let (rest, text) = self.parse(input, operands::raw_string)?;
                match BASE64_STANDARD.decode(text.bytes) {
                    Ok(bytes) => self.copies(input, rest, &bytes, Some(1)),
                    Err(_) => self.check(input, input.fail(Problem::Malformed("is not Base64"))),
                }
            }
            Data::Leb128 { signed } => self.leb128(input, signed),
            Data::Space(size) => {
                let (rest, count) = self.count_of_items(input)?;
                self.copies(input, rest, &[0; 12][..size.into()], count)
            }
            Data::Block(size) => {
                let (rest, count) = self.count_of_items(input)?;
                if let Some(count @ ..0) = count.filter(|_| size == 1) {
                    return Err(self.out_of_range(input, rest, format!("a size cannot be {count} bytes")).into());
                }
                let (rest, value) = self.next_constant(rest)?;
                self.copies(input, rest, &value.unwrap_or(0).to_le_bytes()[..size.into()], count)
            }
            Data::Fill => {
                let (rest, count) = self.count_of_items(input)?;
                let (rest, size) = self.next_constant(rest)?;
                let (rest, value) = self.next_constant(rest)?;
                // Only four bytes of the value count, whatever the size.
                let value = u64::from(value.unwrap_or(0) as u32).to_le_bytes();
                self.copies(input, rest, &value[..size.unwrap_or(1).clamp(0, 8) as usize], count)
            }
            Data::IncludeBinary => self.included_binary(input),
            Data::Align { .. } | Data::Org => unreachable!("these have no items"),
        }
    }

    /// The item from `input` up to `rest` stands for `count` copies of these bytes.
    #[inline]
    fn copies<'t>(&mut self, input: Input<'t>, rest: Input<'t>, bytes: &[u8], count: Option<i64>) -> Sized<'t> {
        let count = count.map(|count| count.max(0) as u64);
        self.record(bytes, count, input.up_to(rest))?;
        Ok((rest, count.and_then(|count| count.checked_mul(bytes.len() as u64))))
    }

    fn integer<'t>(&mut self, input: Input<'t>, size: u8) -> Sized<'t> {
        let (rest, value) = self.expression(input)?;
        match value {
            Definition::Known(Value::Integer(value) | Value::Distance(value))
                if let Some(message) = misfit(value, size) =>
            {
                Err(self.out_of_range(input, rest, message).into())
            }
            Definition::Unknown(unknown @ Unknown::Arithmetic(_)) => Err(self.unknown_now(unknown, input.up_to(rest))),
            _ => self.record_integer(value, size, input.up_to(rest)).map(|()| (rest, Some(size.into()))),
        }
    }

    fn float<'t>(&mut self, input: Input<'t>, size: u8, count: Option<i64>) -> Sized<'t> {
        let number = input.skip(usize::from(matches!(input.peek().kind, Kind::Plus | Kind::Minus)));
        let (text, sign) = (number.slice(number.peek()), u64::from(input.is(Kind::Minus)) << (8 * size - 1));
        // Rounding twice, by way of 64 bits, can give another result.
        let narrow = || str::from_utf8(text).ok()?.parse::<f32>().ok().map(|value| value.to_bits().into());
        match if size == 4 { narrow() } else { literal::float(text).map(f64::to_bits) } {
            // LLVM's NaN has every bit of its payload set.
            Some(bits) => {
                let bits = if text.eq_ignore_ascii_case(b"nan") { u64::MAX >> (65 - 8 * size) } else { bits };
                self.copies(input, number.skip(1), &(bits | sign).to_le_bytes()[..size.into()], count)
            }
            None => self.check(number, number.fail(Problem::Expected("a decimal number"))),
        }
    }

    fn leb128<'t>(&mut self, input: Input<'t>, signed: bool) -> Sized<'t> {
        let (rest, value) = self.expression(input)?;
        let Ok(value) = self.symbols.resolve(value).and_then(Value::integer) else {
            return self.copies(input, rest, &[], None);
        };
        let (wide, bits) = match signed {
            true => (i128::from(value), 65 - (value ^ (value >> 63)).leading_zeros()),
            false => (i128::from(value as u64), 64 - value.leading_zeros()),
        };
        let count = bits.div_ceil(7).max(1);
        let byte = |index| (wide >> (7 * index)) as u8 & 0x7f | u8::from(index + 1 < count) << 7;
        self.copies(input, rest, &(0..count).map(byte).collect::<Vec<_>>(), Some(1))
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
        let size = count.map_or(bytes.len(), |count| bytes.len().min(count.max(0) as usize));
        self.copies(input, rest, &bytes[..size], Some(1))
    }

    /// `alignment, fill, most`
    #[inline(never)]
    fn align(&mut self, power: bool, fill_size: u8, input: Input) -> Step {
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
        let (rest, fill) = self.next_constant(rest)?;
        let (rest, most) = self.next_constant(rest)?;
        self.parse(rest, operands::end)?;
        let (most, fill) =
            (most.filter(|&most| most > 0).map_or(u64::MAX, |most| most as u64), fill.map(i64::to_le_bytes));
        self.record_padding(alignment, most, fill.as_ref().map(|fill| &fill[..fill_size.into()]), input.range())?;
        self.sections.align(alignment, most);
        Ok(())
    }

    /// `offset, fill`
    pub fn org(&mut self, input: Input) -> Step {
        let (after, offset) = self.expression(input)?;
        let (rest, fill) = self.next_constant(after)?;
        self.parse(rest, operands::end)?;
        let distance = match (self.symbols.resolve(offset), self.sections.here(), self.sections.place().offset()) {
            (Ok(Value::Address(to)), Value::Address(here), _) if (to.section, to.run) == (here.section, here.run) => {
                Some(to.offset.wrapping_sub(here.offset))
            }
            (Ok(Value::Integer(to) | Value::Distance(to)), _, Some(here)) => Some(to.wrapping_sub(here as i64)),
            (Ok(Value::Integer(to @ 0..) | Value::Distance(to @ 0..)), _, None) => {
                self.record(&[], None, input.range())?;
                self.sections.move_to(to as u64);
                return Ok(());
            }
            _ => None,
        };
        if distance.is_some_and(i64::is_negative) {
            return Err(self.out_of_range(input, after, "this offset lies before the current one".into()).into());
        }
        self.record(&[fill.unwrap_or(0) as u8], distance.map(|distance| distance as u64), input.range())?;
        if distance.is_none() {
            self.note_gap(b".org", input.range(), Cause::Length);
        }
        self.sections.advance(distance.map(|distance| distance as u64));
        Ok(())
    }

    pub fn out_of_range(&self, operand: Input, rest: Input, message: String) -> Diagnostic {
        Fault::OutOfRange.at(self.span(operand.up_to(rest)), message)
    }
}

/// Whether signed or not.
#[inline]
fn fits(value: i64, size: u8) -> bool {
    size >= 8 || (-(1 << (8 * size - 1))..1 << (8 * size)).contains(&value)
}

pub(super) fn misfit(value: i64, size: u8) -> Option<String> {
    (!fits(value, size)).then(|| format!("{value} does not fit in {} bits", 8 * size))
}
