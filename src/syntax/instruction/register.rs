//! Registers: `v1`, `v1.h`, `s[4:7]`, `vcc` and `[s0,s1]`.

use nom::Parser as _;
use nom::combinator::cut;
use nom::multi::separated_list1;
use nom::sequence::delimited;

use super::{Error, Evaluate, Parsed, Parser, expected, mistake, name, token};
use crate::isa::{File, Half, Register};
use crate::syntax::{Input, Kind, literal};

/// Indices are kept in 16 bits. The encoder knows how many registers there really are.
const MAX_INDEX: i64 = 9999;

/// What the name at the start of a register says.
#[derive(Clone, Copy)]
enum Start {
    Whole(Register),
    /// The indices follow in brackets.
    File(File),
}

fn start(input: Input) -> Option<Start> {
    indexed_start(input).or_else(|| Register::special(name(input)?).map(Start::Whole))
}

#[inline(always)]
fn indexed_start(input: Input) -> Option<Start> {
    let (file, rest) = File::strip_letters(name(input)?)?;
    let (digits, half) = match rest {
        [] => return (input.second() == Kind::OpenBracket).then_some(Start::File(file)),
        [digits @ .., b'.', b'l'] => (digits, Some(Half::Low)),
        [digits @ .., b'.', b'h'] => (digits, Some(Half::High)),
        digits => (digits, None),
    };
    let first = literal::small_decimal(digits)?.try_into().unwrap_or(u16::MAX);
    Some(Start::Whole(Register { file, first, count: 1, half }))
}

/// Whether a register starts here. Its name is never taken for a symbol.
pub fn is_register(input: Input) -> bool {
    input.is(Kind::OpenBracket) || start(input).is_some()
}

impl<E: Evaluate> Parser<'_, E> {
    /// `None` if no register starts here.
    pub(super) fn register<'a>(&mut self, input: Input<'a>) -> Option<Parsed<'a, Register>> {
        if input.is(Kind::OpenBracket) { Some(self.joined(input)) } else { self.named_register(input) }
    }

    /// A register such as `v1` or `s[4:7]`, where it can be nothing else. Most operands are, so this is tried first.
    #[inline(always)]
    pub(super) fn indexed_register<'a>(
        &mut self,
        input: Input<'a>,
        follows_comma: bool,
    ) -> Option<Parsed<'a, Register>> {
        let start = indexed_start(input)?;
        // Without a comma, `a16` may be a flag; and before a colon, any name is a modifier.
        let is_operand = (follows_comma || self.written.operands.is_empty()) && input.second() != Kind::Colon;
        is_operand.then(|| self.rest_of_register(input, start))
    }

    fn named_register<'a>(&mut self, input: Input<'a>) -> Option<Parsed<'a, Register>> {
        Some(self.rest_of_register(input, start(input)?))
    }

    #[inline(always)]
    fn rest_of_register<'a>(&mut self, input: Input<'a>, start: Start) -> Parsed<'a, Register> {
        match start {
            Start::Whole(register) => Ok((input.skip(1), register)),
            Start::File(file) => self.range(input, file),
        }
    }

    /// `v[first]` or `v[first:last]`
    fn range<'a>(&mut self, input: Input<'a>, file: File) -> Parsed<'a, Register> {
        let first = self.evaluator.register_index(input.skip(2), file);
        let (rest, first) = first.ok_or(nom::Err::Failure(Error::Evaluation))?;
        let (rest, last) = if rest.is(Kind::Colon) { self.constant(rest.skip(1))? } else { (rest, first) };
        let (rest, _) = token(Kind::CloseBracket, "`:` or `]`")(rest)?;
        let letters = input.slice(input.peek()).escape_ascii();
        if !(0..=MAX_INDEX).contains(&first) || last > MAX_INDEX {
            return mistake(
                input.up_to(rest),
                format!("there is no {letters}[{}]", if first < 0 { first } else { last }),
            );
        }
        if last < first {
            return mistake(input.up_to(rest), format!("{letters}[{first}:{last}] must go upwards"));
        }
        let half = match name(rest) {
            Some(b".l") if first == last => Some(Half::Low),
            Some(b".h") if first == last => Some(Half::High),
            _ => None,
        };
        let register = Register { file, first: first as u16, count: (last - first + 1) as u16, half };
        Ok((rest.skip(half.is_some().into()), register))
    }

    /// The registers between brackets, each with its place.
    pub(super) fn register_list<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Vec<(Input<'a>, Input<'a>, Register)>> {
        let item = |input| {
            let (rest, register) = self.named_register(input).unwrap_or_else(|| expected(input, "a register"))?;
            Ok((rest, (input, rest, register)))
        };
        let items = separated_list1(token(Kind::Comma, "`,`"), cut(item));
        delimited(token(Kind::OpenBracket, "`[`"), items, token(Kind::CloseBracket, "`,` or `]`")).parse(input)
    }

    /// `[s0,s1]`, which is `s[0:1]`.
    fn joined<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Register> {
        let (rest, items) = self.register_list(input)?;
        let (.., first) = items[0];
        for (offset, &(start, end, register)) in items.iter().enumerate() {
            let follows = usize::from(register.first) == usize::from(first.first) + offset;
            if items.len() > 1 && (register != Register::new(first.file, register.first, 1) || !follows) {
                return mistake(start.up_to(end), "a list must have single, consecutive registers of one kind");
            }
        }
        Ok((rest, if items.len() == 1 { first } else { Register::new(first.file, first.first, items.len() as u16) }))
    }
}
