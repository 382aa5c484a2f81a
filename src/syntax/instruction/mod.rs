//! Reads an instruction's operands and modifiers, and has them encoded.

mod advice;
mod immediate;
mod modifier;
mod operand;
mod printed;
mod register;
#[cfg(test)]
mod tests;

use std::ops::Range;

use arrayvec::ArrayVec;
use nom::error::{ErrorKind, ParseError};

pub use printed::parse_printed;

use super::{Input, Kind, Token};
use crate::diagnostic::quoted;
use crate::isa::{
    Caveat, Culprit, File, Fixup, Instruction, Isa, MAX_MODIFIERS, MAX_OPERANDS, Operand, Register, Spelling, Value,
    Written,
};

/// Gives expressions their values. A method returns `None` after an error, which it has recorded itself.
pub trait Evaluate {
    /// An expression whose value comes later, or only from the linker.
    type Deferred;

    /// Reads an expression whose value must be known now.
    fn constant<'a>(&mut self, input: Input<'a>) -> Option<(Input<'a>, i64)>;

    /// Reads the first index between a register's brackets.
    fn register_index<'a>(&mut self, input: Input<'a>, _: File) -> Option<(Input<'a>, i64)> {
        self.constant(input)
    }

    fn operand<'a>(&mut self, input: Input<'a>, extent: Extent) -> Option<(Input<'a>, Evaluated<Self::Deferred>)>;

    /// Takes note of a register operand before the next operand is read, since that may read a counter of registers.
    fn register(&mut self, _: Register, _: Range<usize>) -> Option<()> {
        Some(())
    }
}

/// How much of the input an operand's expression takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Expression,
    /// No operator outside brackets, since `|` closes an absolute value.
    Primary,
}

pub enum Evaluated<D> {
    Constant(i64),
    Deferred(D),
}

pub struct Assembled<D> {
    pub instruction: Instruction,
    pub fixup: Option<(Fixup, D)>,
    pub warning: Option<(Caveat, Range<usize>)>,
}

#[derive(Debug)]
pub enum Error {
    /// The evaluator has the error.
    Evaluation,
    Mistake(Box<Mistake>),
}

#[derive(Debug)]
pub struct Mistake {
    /// In the statement's text.
    pub range: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

type Parsed<'a, T> = nom::IResult<Input<'a>, T, Error>;

impl ParseError<Input<'_>> for Error {
    fn from_error_kind(input: Input, _: ErrorKind) -> Self {
        expectation(input, "an operand")
    }

    fn append(_: Input, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// Parses and encodes the statement that starts at a mnemonic.
pub fn parse<E: Evaluate>(
    isa: Isa,
    spelling: Spelling,
    statement: Input,
    evaluator: &mut E,
) -> Result<Assembled<E::Deferred>, Error> {
    let mut parser = Parser::new(isa, spelling, evaluator);
    parser.items(statement.skip(1)).map_err(|error| match error {
        nom::Err::Error(error) | nom::Err::Failure(error) => error,
        nom::Err::Incomplete(_) => unreachable!("a statement is complete"),
    })?;
    match isa.encode(&parser.written) {
        Ok(encoded) => Ok(Assembled {
            instruction: encoded.instruction,
            fixup: encoded.fixup.zip(parser.deferred.take()),
            warning: encoded.caveat.map(|(culprit, caveat)| (caveat, parser.range_of(culprit, statement))),
        }),
        Err(refusal) => {
            let range = parser.range_of(refusal.culprit, statement);
            let help = match refusal.operand(&parser.written) {
                Some(Operand { value: Value::Deferred, .. }) => {
                    Some(advice::for_unknown_value(&statement.text[range.clone()], refusal.is_surplus()))
                }
                _ => refusal.help(&parser.written),
            };
            Err(Error::Mistake(Box::new(Mistake { range, message: refusal.to_string(), help })))
        }
    }
}

/// Where the statement that gave an instruction has its operands. Its mnemonic may be a macro's parameter.
pub fn operand_ranges(instruction: &Instruction, statement: Input) -> Vec<Range<usize>> {
    /// Only the extent of each expression matters.
    struct Skip;

    impl Evaluate for Skip {
        type Deferred = ();

        fn constant<'a>(&mut self, input: Input<'a>) -> Option<(Input<'a>, i64)> {
            super::expression::expression(input, &mut (), SKIPPED_NESTING).ok().map(|(rest, ())| (rest, 1))
        }

        fn operand<'a>(&mut self, input: Input<'a>, extent: Extent) -> Option<(Input<'a>, Evaluated<()>)> {
            let (rest, _) = match extent {
                Extent::Expression => self.constant(input)?,
                Extent::Primary => (super::expression::primary(input, &mut (), SKIPPED_NESTING).ok()?.0, 1),
            };
            Some((rest, Evaluated::Constant(1)))
        }
    }

    const SKIPPED_NESTING: usize = 64;
    let (isa, mut evaluator) = (instruction.isa(), Skip);
    let spelling = isa.spelling(instruction.mnemonic().as_bytes()).ok().filter(|_| statement.is(Kind::Name));
    let Some(spelling) = spelling else { return Vec::new() };
    let mut parser = Parser::new(isa, spelling, &mut evaluator);
    // The stand-in values may not suit a modifier, but the operands come before those.
    let _ = parser.items(statement.skip(1));
    parser.operand_ranges.to_vec()
}

struct Parser<'e, E: Evaluate> {
    isa: Isa,
    evaluator: &'e mut E,
    written: Written,
    deferred: Option<E::Deferred>,
    operand_ranges: ArrayVec<Range<usize>, MAX_OPERANDS>,
    modifier_ranges: ArrayVec<Range<usize>, MAX_MODIFIERS>,
    second_mnemonic: Range<usize>,
}

impl<'e, E: Evaluate> Parser<'e, E> {
    #[inline(always)]
    fn new(isa: Isa, spelling: Spelling, evaluator: &'e mut E) -> Self {
        Self {
            isa,
            evaluator,
            written: Written::new(spelling),
            deferred: None,
            operand_ranges: ArrayVec::new(),
            modifier_ranges: ArrayVec::new(),
            second_mnemonic: 0..0,
        }
    }

    /// All that follows the mnemonic. As in LLVM, the commas are optional.
    fn items<'a>(&mut self, mut input: Input<'a>) -> Parsed<'a, ()> {
        let mut follows_comma = false;
        while !input.is(Kind::End) {
            (input, ()) = if let Some(register) = self.indexed_register(input, follows_comma) {
                let (rest, register) = register?;
                self.push_operand(input, rest, Operand::new(Value::Register(register)))?
            } else if starts_second(input) {
                self.second(input.skip(2))?
            } else if let Some(name) = self.modifier_name(input, follows_comma) {
                self.modifier(input, name)?
            } else {
                self.operands(input)?
            };
            follows_comma = input.is(Kind::Comma);
            input = input.skip(follows_comma.into());
        }
        Ok((input, ()))
    }

    /// The mnemonic after `::`.
    fn second<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        if self.written.second.is_some() {
            return mistake(input.peek().range(), "only two instructions can be issued together");
        }
        let (rest, name) = token(Kind::Name, "a `v_dual_` instruction")(input)?;
        match self.isa.spelling(input.slice(name)) {
            Ok(spelling) => self.written.second = Some((spelling, self.written.operands.len())),
            Err(unknown) => return mistake_with_help(name.range(), unknown.message(), unknown.help()),
        }
        self.second_mnemonic = name.range();
        Ok((rest, ()))
    }

    #[inline(always)]
    fn push_operand<'a>(&mut self, input: Input<'a>, rest: Input<'a>, operand: Operand) -> Parsed<'a, ()> {
        let mut earlier = self.written.modifiers.iter().zip(&self.modifier_ranges);
        if let Some((_, range)) = earlier.find(|((modifier, _), _)| !modifier.is_format()) {
            return mistake(range.clone(), "a modifier must follow all the operands");
        }
        if self.written.operands.try_push(operand).is_err() {
            return mistake(input.up_to(rest), "no instruction has so many operands");
        }
        self.operand_ranges.push(input.up_to(rest));
        if let Value::Register(register) = operand.value {
            self.evaluator.register(register, input.up_to(rest)).ok_or(nom::Err::Failure(Error::Evaluation))?;
        }
        Ok((rest, ()))
    }

    #[inline(always)]
    fn constant<'a>(&mut self, input: Input<'a>) -> Parsed<'a, i64> {
        self.evaluator.constant(input).ok_or(nom::Err::Failure(Error::Evaluation))
    }

    /// An expression whose value must lie in a range.
    fn bounded<'a>(&mut self, input: Input<'a>, least: i64, most: i64) -> Parsed<'a, i64> {
        let (rest, value) = self.constant(input)?;
        if !(least..=most).contains(&value) {
            return mistake(input.up_to(rest), format!("this is {value}, and must be from {least} to {most}"));
        }
        Ok((rest, value))
    }

    fn range_of(&self, culprit: Culprit, statement: Input) -> Range<usize> {
        match culprit {
            Culprit::Mnemonic => statement.peek().range(),
            Culprit::SecondMnemonic => self.second_mnemonic.clone(),
            Culprit::Operand(index) => self.operand_ranges[index].clone(),
            Culprit::Modifier(index) => self.modifier_ranges[index].clone(),
            Culprit::End => statement.range(),
        }
    }
}

fn starts_second(input: Input) -> bool {
    input.is(Kind::Colon) && input.text[input.peek().range().start..].starts_with(b"::")
}

/// The text of the next token, if that is a name.
fn name<'a>(input: Input<'a>) -> Option<&'a [u8]> {
    input.is(Kind::Name).then(|| input.slice(input.peek()))
}

/// Whether the input starts with `word(`.
fn is_call(input: Input, word: &[u8]) -> bool {
    input.second() == Kind::OpenParen && name(input) == Some(word)
}

/// Takes one token of a kind, which `what` describes to the user.
fn token<'a>(kind: Kind, what: &'static str) -> impl Fn(Input<'a>) -> Parsed<'a, Token> + Copy {
    move |input| if input.is(kind) { Ok((input.skip(1), input.peek())) } else { expected(input, what) }
}

/// Takes one of some names, and gives its index.
fn one_of<'a>(input: Input<'a>, names: impl Iterator<Item = &'static str> + Clone) -> Parsed<'a, usize> {
    match names.clone().position(|name| name.as_bytes() == input.slice(input.peek())) {
        Some(index) => Ok((input.skip(1), index)),
        None => expected(input, &crate::diagnostic::list(names.map(quoted), "or")),
    }
}

fn expectation(input: Input, what: &str) -> Error {
    let (range, message) = match input.peek() {
        Token { kind: Kind::End, start, .. } => (start as usize..start as usize, format!("expected {what}")),
        found => (found.range(), format!("expected {what}, found {}", quoted(input.slice(found)))),
    };
    Error::Mistake(Box::new(Mistake { range, message, help: None }))
}

/// An error at the next token, after which another parser may try.
#[cold]
fn expected<'a, T>(input: Input<'a>, what: &str) -> Parsed<'a, T> {
    Err(nom::Err::Error(expectation(input, what)))
}

#[cold]
fn mistake<'a, T>(range: Range<usize>, message: impl Into<String>) -> Parsed<'a, T> {
    mistake_with_help(range, message, None)
}

#[cold]
fn mistake_with_help<'a, T>(range: Range<usize>, message: impl Into<String>, help: Option<String>) -> Parsed<'a, T> {
    Err(nom::Err::Failure(Error::Mistake(Box::new(Mistake { range, message: message.into(), help }))))
}
