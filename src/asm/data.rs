//! The directives that give bytes.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Assembler;
use super::evaluate::Operand;
use super::fixup::{FixupKind, misfit};
use super::layout::as_number;
use super::value::Unknown;
use crate::diagnostic::{Fault, quoted};
use crate::expand::{Session, Step};
use crate::image::{Content, Origin, SectionId};
use crate::syntax::keyword::Data;
use crate::syntax::{Input, Kind, Problem, literal, operands};

/// How often a byte is in memory, at most, on its way into an object.
const COPIES: usize = 4;
/// Zeros that take no memory must still leave offsets far from overflowing.
const MOST_ZERO_FILL: u64 = 1 << 48;

impl Assembler {
    /// Appends `count` copies of an item to the current section.
    #[inline]
    pub(super) fn emit(&mut self, cx: &mut Session, item: &[u8], count: u64, cause: Range<usize>) -> Step {
        let size = (item.len() as u64).saturating_mul(count);
        if self.sections.has_bits() {
            cx.spend(usize::try_from(size).unwrap_or(usize::MAX).saturating_mul(COPIES), cause)?;
        } else if size > 0 && item.iter().any(|&byte| byte != 0) {
            return Err(self.only_zeros(cx, cause).into());
        } else if size.saturating_add(self.sections.here().offset as u64) > MOST_ZERO_FILL {
            return Err(Fault::OutOfRange.at(cx.span(cause), "this makes the section larger than 256 TiB").into());
        }
        self.sections.append(item, count);
        Ok(())
    }

    #[cold]
    pub(super) fn only_zeros(&self, cx: &Session, cause: Range<usize>) -> crate::diagnostic::Diagnostic {
        let name = quoted(&self.sections.get(self.sections.id()).0.name);
        Fault::MisplacedDirective
            .at(cx.span(cause), format!("{name} takes no room in the file, so it can hold only zeros"))
            .help("put `.text`, `.rodata` or `.data` before this")
    }

    pub(super) fn data(&mut self, cx: &mut Session, data: Data, statement: Input) -> Step {
        let mut input = statement.skip(1);
        match data {
            Data::Align { power, fill } => return self.align(cx, power, fill, statement),
            Data::Org => return self.org(cx, input),
            _ => {}
        }
        self.has_code |= self.sections.is_executable();
        cx.spend(2 * size_of::<Origin>(), statement.range())?;
        self.sections.begin(Content::Data, || cx.span(statement.range()));
        let is_list =
            !matches!(data, Data::Space(_) | Data::Block(_) | Data::FloatBlock(_) | Data::Fill | Data::IncludeBinary);
        while !(is_list && input.is(Kind::End)) {
            let rest = self.item(cx, data, input)?;
            input = match (rest.peek().kind, data) {
                (Kind::String, Data::Strings { terminated: false }) => rest,
                (Kind::Comma, _) if is_list && rest.second() != Kind::End => rest.skip(1),
                _ => return cx.end(rest),
            };
        }
        Ok(())
    }

    fn item<'t>(&mut self, cx: &mut Session, data: Data, input: Input<'t>) -> Step<Input<'t>> {
        match data {
            Data::Integers(size) => self.integer(cx, input, size),
            Data::Octa => match literal::wide_integer(input.slice(input.peek())) {
                Ok(value) => self.copies(cx, input, input.skip(1), &value.to_le_bytes(), 1),
                Err(_) => Err(cx.expected(input, "a number of up to 128 bits")),
            },
            Data::Floats(size) => self.float(cx, input, size, 1),
            Data::FloatBlock(size) => {
                let (rest, count) = self.layout_value(cx, input, None)?;
                let (rest, _) = cx.parse(rest, operands::comma)?;
                self.float(cx, rest, size, count)
            }
            Data::Strings { terminated } => {
                let (rest, mut text) = cx.parse(input, operands::string)?;
                text.extend(terminated.then_some(0));
                self.copies(cx, input, rest, &text, 1)
            }
            Data::Base64 => {
                let (rest, text) = cx.parse(input, operands::raw_string)?;
                match BASE64_STANDARD.decode(text.bytes) {
                    Ok(bytes) => self.copies(cx, input, rest, &bytes, 1),
                    Err(_) => cx.check(input, input.fail(Problem::Malformed("is not Base64"))).map(|(rest, ())| rest),
                }
            }
            Data::Leb128 { signed } => {
                let (rest, value) = self.layout_value(cx, input, None)?;
                self.copies(cx, input, rest, &leb128(value, signed), 1)
            }
            Data::Space(size) => {
                let (rest, count) = self.layout_value(cx, input, None)?;
                self.copies(cx, input, rest, &[0], count.saturating_mul(size.into()))
            }
            Data::Block(size) => {
                let (rest, count) = self.layout_value(cx, input, None)?;
                if count < 0 && size == 1 {
                    return Err(cx.out_of_range(input, rest, format!("a size cannot be {count} bytes")).into());
                }
                let (rest, value) = self.evaluator(cx).next_constant(rest)?;
                self.copies(cx, input, rest, &value.unwrap_or(0).to_le_bytes()[..size.into()], count)
            }
            Data::Fill => {
                let (rest, count) = self.layout_value(cx, input, None)?;
                let (rest, size) = self.evaluator(cx).next_constant(rest)?;
                let (rest, value) = self.evaluator(cx).next_constant(rest)?;
                // Only four bytes of the value count, whatever the size.
                let value = u64::from(value.unwrap_or(0) as u32).to_le_bytes();
                self.copies(cx, input, rest, &value[..size.unwrap_or(1).clamp(0, 8) as usize], count)
            }
            Data::IncludeBinary => self.included_binary(cx, input),
            Data::Align { .. } | Data::Org => unreachable!("these have no items"),
        }
    }

    /// Emits `count` copies of the bytes that the item from `input` up to `rest` stands for, and gives `rest`.
    #[inline]
    fn copies<'t>(
        &mut self,
        cx: &mut Session,
        input: Input,
        rest: Input<'t>,
        bytes: &[u8],
        count: i64,
    ) -> Step<Input<'t>> {
        let cause = input.peek().start as usize..rest.peek().start as usize;
        self.emit(cx, bytes, count.max(0) as u64, cause)?;
        Ok(rest)
    }

    fn integer<'t>(&mut self, cx: &mut Session, input: Input<'t>, size: u8) -> Step<Input<'t>> {
        let (rest, operand) = self.evaluator(cx).operand(input)?;
        let value = match operand {
            Operand::Constant(value) => value,
            Operand::Deferred(deferred) => {
                self.add_fixup(cx, 0, FixupKind::Data(size), deferred)?;
                0
            }
        };
        if let Some(message) = misfit(value, size) {
            return Err(cx.out_of_range(input, rest, message).into());
        }
        self.copies(cx, input, rest, &value.to_le_bytes()[..size.into()], 1)
    }

    fn float<'t>(&mut self, cx: &mut Session, input: Input<'t>, size: u8, count: i64) -> Step<Input<'t>> {
        let number = input.skip(usize::from(matches!(input.peek().kind, Kind::Plus | Kind::Minus)));
        let text = number.slice(number.peek());
        let bits = match size {
            // LLVM's NaN has every bit of its payload set.
            _ if text.eq_ignore_ascii_case(b"nan") => Some(u64::MAX >> (65 - 8 * size)),
            // Rounding twice, by way of 64 bits, can give another result.
            4 => {
                str::from_utf8(text).ok().and_then(|text| text.parse::<f32>().ok()).map(|value| value.to_bits().into())
            }
            _ => literal::float(text).map(f64::to_bits),
        };
        let bits = bits.ok_or_else(|| cx.expected(number, "a decimal number"))?;
        let sign = u64::from(input.is(Kind::Minus)) << (8 * size - 1);
        self.copies(cx, input, number.skip(1), &(bits | sign).to_le_bytes()[..size.into()], count)
    }

    /// A number that decides a size. If it is known only later, the layout assumes one.
    pub(super) fn layout_value<'t>(
        &mut self,
        cx: &mut Session,
        input: Input<'t>,
        offset_in: Option<SectionId>,
    ) -> Step<(Input<'t>, i64)> {
        let (rest, deferred) = match self.evaluator(cx).operand(input)? {
            (rest, Operand::Constant(value)) => return Ok((rest, value)),
            (rest, Operand::Deferred(deferred)) => (rest, deferred),
        };
        match self.symbols.resolve_formula(&deferred.formula).and_then(|value| as_number(value, offset_in)) {
            Ok(value) => Ok((rest, value)),
            Err(Unknown::Undefined(_)) => Ok((rest, self.layout.assume(deferred.formula, offset_in, deferred.span))),
            // What follows a gap has no known place anyway.
            Err(Unknown::Size(gap)) => {
                self.sections.mark_gap(self.symbols.gaps.repeat(gap));
                Ok((rest, 0))
            }
            Err(unknown) => Err(self.evaluator(cx).needed_now(unknown, input.up_to(rest))),
        }
    }

    /// `"file", skip, count`
    fn included_binary<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Step<Input<'t>> {
        let (rest, file) = cx.load(input)?;
        cx.spend(file.bytes().len(), input.up_to(rest))?;
        cx.sources.add_file(file.clone(), Some(cx.span(input.range())));
        let (rest, skip) = self.evaluator(cx).next_constant(rest)?;
        let (rest, count) = self.evaluator(cx).next_constant(rest)?;
        let Some(bytes) = usize::try_from(skip.unwrap_or(0)).ok().and_then(|skip| file.bytes().get(skip..)) else {
            let message = format!("the skip is outside the file's {} bytes", file.bytes().len());
            return Err(cx.out_of_range(input, rest, message).into());
        };
        let size = count.map_or(bytes.len(), |count| bytes.len().min(count.max(0) as usize));
        self.copies(cx, input, rest, &bytes[..size], 1)
    }
}

fn leb128(value: i64, signed: bool) -> Vec<u8> {
    let (wide, bits) = match signed {
        true => (i128::from(value), 65 - (value ^ (value >> 63)).leading_zeros()),
        false => (i128::from(value as u64), 64 - value.leading_zeros()),
    };
    let count = bits.div_ceil(7).max(1);
    (0..count).map(|index| (wide >> (7 * index)) as u8 & 0x7f | u8::from(index + 1 < count) << 7).collect()
}
