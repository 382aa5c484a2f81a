//! Reads back what the printer wrote, with no assembler around it.

use super::{Assembled, Error, Evaluate, Evaluated, Extent, parse};
use crate::isa::{Isa, Spelling};
use crate::syntax::{Input, Kind, Reader, Statement, Token, literal};

/// Reads the only expressions that printers write: integers, with or without a sign.
struct Integers;

impl Evaluate for Integers {
    type Deferred = ();

    fn constant<'a>(&mut self, input: Input<'a>) -> Option<(Input<'a>, i64)> {
        let digits = input.skip(input.is(Kind::Minus).into());
        let value = literal::integer(digits.slice(digits.peek())).ok().filter(|_| digits.is(Kind::Number))?;
        Some((digits.skip(1), if input.is(Kind::Minus) { value.wrapping_neg() } else { value }))
    }

    fn operand<'a>(&mut self, input: Input<'a>, _: Extent) -> Option<(Input<'a>, Evaluated<()>)> {
        self.constant(input).map(|(rest, value)| (rest, Evaluated::Constant(value)))
    }
}

/// `spelling` is that of the line's first word. `tokens` is only room to work in.
pub fn parse_printed(
    isa: Isa,
    spelling: Spelling,
    line: &str,
    tokens: &mut Vec<Token>,
) -> Result<Assembled<()>, Error> {
    Reader::new(line.as_bytes(), 0).read(tokens);
    parse(isa, spelling, Statement::new(line.as_bytes(), tokens).start(), &mut Integers)
}
