//! `.if` and its kin.

use std::cmp::Ordering;

use nom::Parser;
use nom::bytes::complete::take_till;

use super::{Expander, Session, Sink, Step};
use crate::diagnostic::Fault;
use crate::source::Span;
use crate::syntax::keyword::{Conditional, Keyword, Test};
use crate::syntax::{Input, Kind, Token, operands};

/// A loop can repeat a misspelt branch without end.
const MOST_MISSPELT: usize = 100;

/// The conditions that are open, outermost first.
#[derive(Default)]
pub struct Conditions(Vec<Condition>);

struct Condition {
    branch: Branch,
    seen_else: bool,
    /// This span does not keep its expansion on record, so it holds only while that is being read.
    opened_at: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// No branch has been taken so far.
    Sought,
    /// No further branch will be taken.
    Done,
    /// A test failed with an error, so no branch is taken, though any might have been.
    Undecided,
}

impl Conditions {
    #[inline]
    pub fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|condition| condition.branch != Branch::Taken)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Drops the conditions that `.exitm` leaves.
    pub fn truncate(&mut self, depth: usize) {
        self.0.truncate(depth);
    }

    /// Ends the conditions that an expansion opened and left open, where they cannot go on outside it.
    #[inline]
    pub fn leave(&mut self, cx: &mut Session, depth: usize) {
        match self.0.get(depth..).and_then(<[_]>::last) {
            Some(condition) if condition.branch == Branch::Taken => cx.keep(condition.opened_at),
            Some(_) => self.report_open(cx, depth),
            None => {}
        }
    }

    pub fn report_open(&mut self, cx: &mut Session, depth: usize) {
        let innermost = self.0.drain(depth..).next_back();
        if let Some(condition) = innermost.filter(|_| !cx.has_gaps) {
            cx.keep(condition.opened_at);
            cx.report.push(Fault::Unclosed.at(condition.opened_at, "this condition has no `.endif`"));
            cx.has_gaps = true;
        }
    }
}

impl<S: Sink> Expander<'_, '_, S> {
    /// In a branch that is not taken, only conditionals count.
    #[inline]
    pub(super) fn skipped_statement(&mut self, statement: Input) -> Step {
        let word = statement.slice(statement.peek());
        match self.words.keyword(word) {
            Some(Keyword::Conditional(Conditional::If(..))) => {
                let is_undecided = self.conditions.0.last().is_some_and(|outer| outer.branch == Branch::Undecided);
                self.open(if is_undecided { Branch::Undecided } else { Branch::Done }, statement)
            }
            Some(Keyword::Conditional(conditional)) => self.conditional(conditional, statement),
            None if matches!(word, b".elif" | b".elsif") && self.cx.remarks.misspelt_branches.len() < MOST_MISSPELT => {
                let span = self.cx.span(statement.peek().range());
                self.cx.remarks.misspelt_branches.push(span);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, branch: Branch, statement: Input) -> Step {
        let opened_at = Span::new(self.cx.source, statement.peek().range());
        self.conditions.0.push(Condition { branch, seen_else: false, opened_at });
        self.sink.observe_branch(self.cx, statement.peek(), matches!(branch, Branch::Taken | Branch::Undecided));
        self.cx.afford(self.conditions.depth() * size_of::<Condition>() * 4, opened_at.range())
    }

    pub(super) fn conditional(&mut self, conditional: Conditional, statement: Input) -> Step {
        let operands = statement.skip(1);
        let branch = match (conditional, self.conditions.0.last()) {
            (Conditional::If(test, expected), _) => {
                let branch = self.choose(test, expected, operands)?;
                return self.open(branch, statement);
            }
            (_, None) => return Err(self.cx.stray_end(statement)),
            (Conditional::EndIf, _) => {
                self.conditions.0.pop();
                return self.cx.end(operands);
            }
            (_, Some(Condition { seen_else: true, .. })) => {
                let span = self.cx.span(statement.peek().range());
                let error = Fault::MisplacedDirective.at(span, "no branch can follow `.else`");
                return Err(error.help("an `.endif` may be missing above").into());
            }
            (_, Some(Condition { branch: Branch::Undecided, .. })) => Branch::Undecided,
            (_, Some(Condition { branch: Branch::Taken | Branch::Done, .. })) => Branch::Done,
            (Conditional::ElseIf, _) => self.choose(Test::Sign(Ordering::Equal), false, operands)?,
            (Conditional::Else, _) => Branch::Taken,
        };
        let seen_else = conditional == Conditional::Else;
        if let Some(condition) = self.conditions.0.last_mut() {
            condition.branch = branch;
            condition.seen_else = seen_else;
        }
        self.sink.observe_branch(self.cx, statement.peek(), matches!(branch, Branch::Taken | Branch::Undecided));
        if seen_else { self.cx.end(operands) } else { Ok(()) }
    }

    #[inline]
    fn choose(&mut self, test: Test, expected: bool, operands: Input) -> Step<Branch> {
        if test != Test::Defined {
            self.sink.observe_operands(self.cx, operands);
        }
        let holds = self.holds(test, operands);
        let Some(holds) = self.cx.attempt(holds)? else {
            self.cx.has_gaps = true;
            return self.sink.lose(self.cx, operands).map(|()| Branch::Undecided);
        };
        Ok(if holds == expected { Branch::Taken } else { Branch::Sought })
    }

    #[inline]
    fn holds(&mut self, test: Test, input: Input) -> Step<bool> {
        let (rest, holds) = match test {
            Test::Sign(sign) => {
                let (rest, value) = self.sink.constant(self.cx, input)?;
                (rest, value.cmp(&0) == sign)
            }
            Test::Defined => {
                let (rest, name) = self.cx.parse(input, operands::name)?;
                (rest, self.sink.is_defined(self.cx, name)?)
            }
            Test::Blank => (input.exhausted(), input.is(Kind::End)),
            Test::SameText => {
                let (comma, _) = self.cx.parse(input, take_till(|token: Token| token.kind == Kind::Comma))?;
                let (second, _) = self.cx.parse(comma, operands::comma)?;
                // A `/* */` comment after the text is part of it.
                let text = |from: Input, to: Input| {
                    input.text[from.peek().start as usize..to.peek().start as usize].trim_ascii_end()
                };
                (input.exhausted(), text(input, comma) == text(second, input.exhausted()))
            }
            Test::SameString => {
                let strings = |input| (operands::raw_string, operands::comma, operands::raw_string).parse(input);
                let (rest, (first, _, second)) = self.cx.parse(input, strings)?;
                (rest, first.bytes == second.bytes)
            }
        };
        self.cx.end(rest)?;
        Ok(holds)
    }
}
