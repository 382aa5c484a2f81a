//! `.if` and its kin.

use nom::Parser;

use super::engine::Expander;
use super::interrupt::Step;
use super::symbols::Definition;
use super::value::Unknown;
use crate::diagnostic::Fault;
use crate::source::Span;
use crate::syntax::keyword::{Conditional, Keyword, Test};
use crate::syntax::{Input, Kind, operands};

/// A loop can repeat one without end.
const MOST_MISSPELT: usize = 100;

pub struct Condition {
    branch: Branch,
    seen_else: bool,
    /// It does not keep its expansion on record, so it holds only while that is being read.
    opened_at: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// No branch has been taken so far.
    Sought,
    /// No further branch will be taken.
    Done,
}

impl Condition {
    #[inline]
    pub fn is_taken(&self) -> bool {
        self.branch == Branch::Taken
    }

    pub fn is_sought(&self) -> bool {
        self.branch == Branch::Sought
    }
}

impl Expander<'_> {
    /// In a branch that is not taken, only conditionals count.
    #[inline]
    pub fn skipped_statement(&mut self, statement: Input) -> Step {
        match self.words.keyword(statement.slice(statement.peek())) {
            Some(Keyword::Conditional(Conditional::If(..))) => self.open(Branch::Done, statement),
            Some(Keyword::Conditional(conditional)) => self.conditional(conditional, statement),
            None if matches!(statement.slice(statement.peek()), b".elif" | b".elsif") => {
                if self.found.outline.misspelt_branches.len() < MOST_MISSPELT {
                    let span = self.span(statement.peek().range());
                    self.found.outline.misspelt_branches.push(span);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, branch: Branch, statement: Input) -> Step {
        let opener = statement.peek().range();
        self.conditions.push(Condition { branch, seen_else: false, opened_at: Span::new(self.source, opener.clone()) });
        self.afford(self.conditions.len() * size_of::<Condition>() * 4, opener)
    }

    pub fn conditional(&mut self, conditional: Conditional, statement: Input) -> Step {
        let operands = statement.skip(1);
        let branch = match (conditional, self.conditions.last()) {
            (Conditional::If(test, expected), _) => {
                let branch = self.choose(test, expected, operands)?;
                return self.open(branch, statement);
            }
            (_, None) => return Err(self.stray_end(statement)),
            (Conditional::EndIf, _) => {
                self.conditions.pop();
                return self.parse(operands, operands::end).map(drop);
            }
            (_, Some(Condition { seen_else: true, .. })) => {
                let span = self.span(statement.peek().range());
                return Err(Fault::MisplacedDirective
                    .at(span, "no branch can follow `.else`")
                    .help("an `.endif` may be missing above")
                    .into());
            }
            (_, Some(Condition { branch: Branch::Taken | Branch::Done, .. })) => Branch::Done,
            (Conditional::ElseIf, _) => self.choose(Test::Zero, false, operands)?,
            (Conditional::Else, _) => Branch::Taken,
        };
        let seen_else = conditional == Conditional::Else;
        if let Some(condition) = self.conditions.last_mut() {
            (condition.branch, condition.seen_else) = (branch, seen_else);
        }
        if seen_else { self.parse(operands, operands::end).map(drop) } else { Ok(()) }
    }

    /// A test that fails with an error takes no branch at all.
    #[inline]
    fn choose(&mut self, test: Test, expected: bool, operands: Input) -> Step<Branch> {
        let holds = self.holds(test, operands);
        let holds = self.attempt(holds)?;
        self.found.outline.has_gaps |= holds.is_none();
        Ok(holds.map_or(Branch::Done, |holds| if holds == expected { Branch::Taken } else { Branch::Sought }))
    }

    #[inline]
    fn holds(&mut self, test: Test, input: Input) -> Step<bool> {
        let (rest, holds) = match test {
            Test::Zero => self.constant(input).map(|(rest, value)| (rest, value == 0))?,
            Test::Negative => self.constant(input).map(|(rest, value)| (rest, value < 0))?,
            Test::Positive => self.constant(input).map(|(rest, value)| (rest, value > 0))?,
            Test::Defined => {
                let (rest, name) = self.parse(input, operands::name)?;
                let symbol = self.symbols.find(name.bytes);
                if symbol.is_some_and(|symbol| self.symbols.resolve_symbol(symbol) == Err(Unknown::NoTarget)) {
                    return Err(self.unknown_now(Unknown::NoTarget, name.token.range()));
                }
                let (is_defined, visited) = symbol.map_or((false, 0), |symbol| self.symbols.counts_as_defined(symbol));
                self.spend(visited * size_of::<Definition>(), name.token.range())?;
                (rest, is_defined || self.sections.iter().any(|section| section.name.as_bytes() == name.bytes))
            }
            Test::Blank => (input.exhausted(), input.is(Kind::End)),
            Test::SameText => {
                let comma = input.skip(
                    input.tokens().iter().take_while(|token| !matches!(token.kind, Kind::Comma | Kind::End)).count(),
                );
                let (second, _) = self.parse(comma, operands::comma)?;
                // A `/* */` comment after the text is part of it.
                let text = |from: Input, to: Input| {
                    input.text[from.peek().start as usize..to.peek().start as usize].trim_ascii_end()
                };
                (input.exhausted(), text(input, comma) == text(second, input.exhausted()))
            }
            Test::SameString => {
                let strings = |input| (operands::raw_string, operands::comma, operands::raw_string).parse(input);
                self.parse(input, strings).map(|(rest, (first, _, second))| (rest, first.bytes == second.bytes))?
            }
        };
        self.parse(rest, operands::end).map(|_| holds)
    }

    /// Ends the conditions that an expansion opened and left open, where they cannot go on outside it.
    #[inline]
    pub fn leave_conditions(&mut self, outer: usize) {
        match self.conditions.get(outer..).and_then(<[_]>::last) {
            Some(condition) if condition.is_taken() => self.keep(condition.opened_at),
            Some(_) => self.report_open_conditions(outer),
            None => {}
        }
    }

    pub fn report_open_conditions(&mut self, outer: usize) {
        let innermost = self.conditions.drain(outer..).next_back();
        if let Some(condition) = innermost.filter(|_| !self.found.outline.has_gaps) {
            self.keep(condition.opened_at);
            self.report.push(Fault::Unclosed.at(condition.opened_at, "this condition has no `.endif`"));
            self.found.outline.has_gaps = true;
        }
    }
}
