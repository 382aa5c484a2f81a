//! `.rept`, `.irp` and `.irpc`.

use std::ops::Range;

use nom::Parser;

use super::arguments::Arguments;
use super::macros::EXPANSION_COST;
use super::template::{Counts, Template};
use super::{Expander, Sink, Step};
use crate::diagnostic::Fault;
use crate::source::{Derivation, Derived, Span};
use crate::syntax::Table;
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Kind, Reader, operands};

const LOOPS: &[Keyword] = &[Keyword::Repeat, Keyword::ForEach, Keyword::ForEachCharacter];

impl<S: Sink> Expander<'_, '_, S> {
    pub(super) fn repeat(&mut self, statement: Input, reader: &mut Reader) -> Step {
        self.sink.observe_operands(self.cx, statement.skip(1));
        let body = self.body(statement, reader, LOOPS, Keyword::EndRepeat)?;
        let count = self.count(statement.skip(1)).inspect_err(|_| self.cx.has_gaps = true)?;
        let template = Template::new(&statement.text[body.clone()], None, false);
        let round_cost = EXPANSION_COST + body.len();
        // Only `.exitm` can end the loop early, so without one a hopeless count is refused at once.
        if memchr::memmem::find(&statement.text[body.clone()].to_ascii_lowercase(), b".exitm").is_none() {
            self.cx.afford(count.saturating_mul(round_cost), statement.range())?;
        }
        if !template.is_constant() {
            return self.rounds(statement, body, &template, count, |_| b"");
        }
        for _ in 0..count {
            self.cx.spend(round_cost, statement.range())?;
            let mut reader = Reader::new(&statement.text[..body.end], body.start);
            if !self.read_body(self.cx.source, &mut reader, statement.range())? {
                break;
            }
        }
        Ok(())
    }

    fn count(&mut self, input: Input) -> Step<usize> {
        let (rest, count) = self.sink.constant(self.cx, input)?;
        self.cx.end(rest)?;
        let negative =
            |_| Fault::OutOfRange.at(self.cx.span(input.range()), format!("a loop cannot run {count} times")).into();
        count.try_into().map_err(negative)
    }

    pub(super) fn for_each(&mut self, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step {
        self.sink.observe_operands(self.cx, statement.skip(1));
        let body = self.body(statement, reader, LOOPS, Keyword::EndRepeat)?;
        let (input, (name, _)) =
            self.cx.parse(statement.skip(1), |input| (operands::name, operands::comma).parse(input))?;
        let mut values = Arguments::default();
        self.arguments(input, None, &mut values)?;
        let mut parameters = Table::default();
        parameters.add(name.bytes, ());
        let template = Template::new(&statement.text[body.clone()], Some(&parameters), self.macros.alternate);
        if keyword == Keyword::ForEach {
            return self
                .rounds(statement, body, &template, values.len(), |round| values.get(round).unwrap_or_default());
        }
        let Some(letters) = values.get(0).filter(|_| input.second() == Kind::End) else {
            return Err(Fault::Syntax.at(self.cx.span(input.range()), "`.irpc` takes one word or string").into());
        };
        self.rounds(statement, body, &template, letters.len(), |round| &letters[round..=round])
    }

    fn rounds<'v>(
        &mut self,
        statement: Input,
        body: Range<usize>,
        template: &Template,
        count: usize,
        value: impl Fn(usize) -> &'v [u8],
    ) -> Step {
        let derived = Derived { template: Span::new(self.cx.source, body.clone()), how: Derivation::Round };
        // llvm-mc writes out all the rounds before it reads one, so calls in the body do not advance `\@`.
        let calls = self.macros.calls;
        for round in 0..count {
            let counts = Counts { calls, round: round as u64 };
            let text =
                self.fill(template, &statement.text[body.clone()], |_| value(round), counts, statement.range())?;
            if !self.read_expanded(text, derived, statement.range())? {
                break;
            }
        }
        Ok(())
    }
}
