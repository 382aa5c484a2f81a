//! The immediates that have a notation of their own, such as `vmcnt(0)` and `hwreg(HW_REG_MODE, 0, 4)`.

use nom::Parser as _;
use nom::combinator::{cut, opt};
use nom::multi::separated_list0;
use nom::sequence::{delimited, preceded, terminated};

use super::advice::suggestion;
use super::{Error, Evaluate, Parsed, Parser, expected, is_call, mistake, mistake_with_help, name, one_of, token};
use crate::diagnostic::quoted;
use crate::isa::Data;
use crate::isa::symbolic::counters::Counters;
use crate::isa::symbolic::message::{self, Message};
use crate::isa::symbolic::{INDEX_MODES, Names, graphics, hwreg};
use crate::syntax::{Input, Kind, Token};

/// A count with this after its name is cut to the largest that fits.
const SATURATING: &[u8] = b"_sat";

fn comma(input: Input) -> Parsed<Token> {
    token(Kind::Comma, "`,`")(input)
}

fn close(input: Input) -> Parsed<Token> {
    token(Kind::CloseParen, "`)`")(input)
}

fn is_brace(input: Input, brace: &[u8]) -> bool {
    input.slice(input.peek()) == brace
}

impl<E: Evaluate> Parser<'_, E> {
    /// `None` if the operand is not in the notation of its data, and so is a plain number.
    pub(super) fn symbolic<'a>(&mut self, input: Input<'a>, data: Data) -> Option<Parsed<'a, i64>> {
        let parsed = match data {
            Data::WaitCnt | Data::DepCtr | Data::Delay if input.is(Kind::Name) && input.second() == Kind::OpenParen => {
                self.counters(input, Counters::of(self.isa, data)?, data)
            }
            Data::HwReg if is_call(input, b"hwreg") => self.hwreg(input.skip(2)),
            Data::HwReg if is_brace(input, b"{") => self.hwreg_fields(input.skip(1)),
            Data::Message if is_call(input, b"sendmsg") => self.message(input),
            Data::IndexMode if is_call(input, b"gpr_idx") => index_modes(input),
            Data::Parameter => one_of(input, graphics::PARAMETERS.iter().copied()).map(|(rest, it)| (rest, it as u32)),
            Data::Attribute => match name(input).and_then(graphics::attribute) {
                Some(code) => Ok((input.skip(1), code)),
                None => expected(input, &format!("an attribute from `attr0.x` to `attr{}.w`", graphics::MAX_ATTRIBUTE)),
            },
            Data::ExportTarget => {
                match graphics::export_targets(self.isa).find(|(target, _)| Some(target.as_bytes()) == name(input)) {
                    Some((_, code)) => Ok((input.skip(1), code)),
                    None => expected(input, "an export target of this processor, such as `mrt0` or `pos0`"),
                }
            }
            _ => return None,
        };
        Some(parsed.map(|(rest, word)| (rest, word.into())))
    }

    /// `vmcnt(0) & lgkmcnt(1)` and its like, up to the end of the statement.
    fn counters<'a>(&mut self, mut input: Input<'a>, counters: Counters, data: Data) -> Parsed<'a, u32> {
        let (mut word, mut seen) = (counters.default(), 0u8);
        loop {
            let written = input.slice(input.peek());
            let bare = written.strip_suffix(SATURATING).filter(|_| data == Data::WaitCnt);
            let found = counters.iter().enumerate().find(|(_, it)| it.name.as_bytes() == bare.unwrap_or(written));
            let Some((index, counter)) = found else {
                return one_of(input, counters.iter().map(|counter| counter.name)).map(|(rest, _)| (rest, 0));
            };
            if data == Data::DepCtr && seen >> index & 1 == 1 {
                return mistake(input.peek().range(), "this counter is given twice");
            }
            seen |= 1 << index;
            let most = i64::from(counter.max());
            let value = |input| match counter.values {
                [] if bare.is_some() => {
                    self.constant(input).map(|(rest, it)| (rest, (it as u64).min(most as u64) as u32))
                }
                [] => self.bounded(input, 0, most).map(|(rest, value)| (rest, value as u32)),
                names => one_of(input, names.iter().copied()).map(|(rest, index)| (rest, index as u32)),
            };
            let (rest, value) = delimited(token(Kind::OpenParen, "`(`"), value, close).parse(input.skip(1))?;
            word = counter.put(word, value);
            input = match (rest.peek().kind, data) {
                (Kind::End, _) => return Ok((rest, word)),
                (Kind::Or, Data::Delay) | (Kind::And | Kind::Comma, Data::WaitCnt | Data::DepCtr) => rest.skip(1),
                (_, Data::Delay) => return expected(rest, "`|`"),
                _ => rest,
            };
        }
    }

    /// A name from a table, or else a number up to `most`. Also tells which it was.
    fn named<'a>(&mut self, input: Input<'a>, names: Names, most: u32) -> Parsed<'a, (u32, bool)> {
        let word = name(input).unwrap_or_default();
        if let Some(value) = names.value(self.isa, word) {
            return Ok((input.skip(1), (value.into(), true)));
        }
        let (isa, range) = (self.isa, input.peek().range());
        let help = || suggestion(word, names.of(isa).map(|name| name.text));
        let unknown = |help| mistake_with_help(range, format!("this processor has no {}", quoted(word)), help);
        if names.knows(word) {
            return unknown(help());
        }
        match self.bounded(input, 0, most.into()) {
            // A symbol may stand here too, so a name counts as misspelt only if it has no value.
            Err(nom::Err::Failure(Error::Evaluation)) if let Some(help) = help() => unknown(Some(help)),
            parsed => parsed.map(|(rest, value)| (rest, (value as u32, false))),
        }
    }

    fn hwreg_part<'a>(&mut self, input: Input<'a>, index: usize) -> Parsed<'a, i64> {
        let range = &hwreg::PARTS[index].range;
        self.bounded(input, *range.start(), *range.end())
    }

    /// What follows `hwreg(`.
    fn hwreg<'a>(&mut self, input: Input<'a>) -> Parsed<'a, u32> {
        let mut values = hwreg::PARTS.each_ref().map(|part| part.default);
        let (mut rest, (id, _)) = self.named(input, hwreg::REGISTERS, *hwreg::PARTS[0].range.end() as u32)?;
        values[0] = id.into();
        if rest.is(Kind::Comma) {
            for (index, value) in values.iter_mut().enumerate().skip(1) {
                (rest, *value) = preceded(comma, |input| self.hwreg_part(input, index)).parse(rest)?;
            }
        }
        Ok((close(rest)?.0, hwreg::pack(values)))
    }

    /// What follows the brace of `{id: 1, offset: 0, size: 4}`.
    fn hwreg_fields<'a>(&mut self, mut input: Input<'a>) -> Parsed<'a, u32> {
        let mut values = [None; 3];
        while !is_brace(input, b"}") {
            if values.iter().any(Option::is_some) {
                (input, _) = token(Kind::Comma, "`,` or `}`")(input)?;
            }
            let field = |input| one_of(input, hwreg::PARTS.iter().map(|part| part.name));
            let (rest, index) = terminated(field, token(Kind::Colon, "`:`")).parse(input)?;
            let (rest, value) = self.hwreg_part(rest, index)?;
            if values[index].replace(value).is_some() {
                return mistake(input.peek().range(), "this field is given twice");
            }
            input = rest;
        }
        let values = std::array::from_fn(|index| values[index].unwrap_or(hwreg::PARTS[index].default));
        Ok((input.skip(1), hwreg::pack(values)))
    }

    /// `sendmsg(…)`
    fn message<'a>(&mut self, input: Input<'a>) -> Parsed<'a, u32> {
        let (rest, (id, is_named)) = self.named(input.skip(2), message::MESSAGES, message::max_id(self.isa))?;
        let operation = |input| self.named(input, message::operations(id), message::MAX_OPERATION);
        let (rest, operation) = opt(preceded(comma, cut(operation))).parse(rest)?;
        let stream = |input| self.bounded(input, 0, message::MAX_STREAM.into());
        let (rest, stream) = terminated(opt(preceded(comma, cut(stream))), close).parse(rest)?;
        let message = Message { id, operation: operation.map(|(it, _)| it), stream: stream.map(|it| it as u32) };
        match message.fault(self.isa).filter(|_| is_named) {
            Some(fault) => mistake(input.up_to(rest), fault),
            None => Ok((rest, message.pack())),
        }
    }
}

/// `gpr_idx(SRC0,DST)`
fn index_modes(input: Input) -> Parsed<u32> {
    let modes = separated_list0(comma, |input| one_of(input, INDEX_MODES.iter().copied()));
    let (rest, modes) =
        terminated(modes, token(Kind::CloseParen, "SRC0, SRC1, SRC2, DST or `)`")).parse(input.skip(2))?;
    let mask = modes.iter().fold(0u32, |mask, index| mask | 1 << index);
    if mask.count_ones() as usize != modes.len() {
        return mistake(input.up_to(rest), "this names an operand twice");
    }
    Ok((rest, mask))
}
