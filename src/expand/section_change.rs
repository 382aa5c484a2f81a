//! The directives that choose the section.

use smallvec::SmallVec;

use super::engine::Expander;
use super::instruction::Counted;
use super::interrupt::Step;
use super::sections::{Section, SectionKey};
use crate::diagnostic::{Fault, quoted};
use crate::syntax::keyword::SectionChange;
use crate::syntax::{Input, Kind, literal, operands};

impl Expander<'_> {
    pub fn change_section(&mut self, change: SectionChange, statement: Input) -> Step {
        self.spend(size_of::<Section>() * 2, statement.range())?;
        self.counted = Counted::default();
        let input = statement.skip(1);
        let returned = match change {
            SectionChange::Standard => {
                let name = SmallVec::from(statement.slice(statement.peek()));
                return self.subsection(SectionKey { name, group: None, subsection: 0 }, input);
            }
            SectionChange::Subsection => return self.subsection(self.sections.key().clone(), input),
            SectionChange::Switch => return self.named_section(input),
            SectionChange::Push => {
                self.sections.push();
                return self.named_section(input);
            }
            SectionChange::Pop => self.sections.pop(),
            SectionChange::Previous => self.sections.swap(),
        };
        self.parse(input, operands::end)?;
        returned.ok_or_else(|| {
            Fault::MisplacedDirective.at(self.span(statement.range()), "there is no section to return to").into()
        })
    }

    fn subsection(&mut self, key: SectionKey, input: Input) -> Step {
        let (rest, subsection) = if input.is(Kind::End) { (input, 0) } else { self.constant(input)? };
        self.parse(rest, operands::end)?;
        let executable = self.sections.key().name == key.name && self.sections.is_executable();
        self.sections.switch(SectionKey { subsection, ..key }, executable);
        Ok(())
    }

    /// `name, "flags", @type, group…`, or `name, #alloc, #execinstr`.
    fn named_section(&mut self, input: Input) -> Step {
        let (rest, name) = self.parse(input, operands::section_name)?;
        let rest = if rest.is(Kind::End) { rest } else { self.parse(rest, operands::comma)?.0 };
        let (rest, subsection) = if rest.is(Kind::Number) { self.constant(rest)? } else { (rest, 0) };
        let rest = rest.skip(usize::from(rest.is(Kind::Comma)));
        let words: Vec<&[u8]> =
            rest.tokens().iter().filter(|token| token.kind != Kind::End).map(|&token| rest.slice(token)).collect();
        let flags = if rest.is(Kind::End) || rest.is(Kind::Hash) { b"" } else { self.section_flags(rest)? };
        let executable = flags.contains(&b'x') || words.contains(&&b"execinstr"[..]);
        let distinct = flags.contains(&b'G') || words.contains(&&b"unique"[..]);
        let group = distinct.then(|| words[1..].concat().into());
        self.sections.switch(SectionKey { name: name.into(), group, subsection }, executable);
        self.record_section(flags, &words, input.range());
        Ok(())
    }

    /// A string of letters, or a number in quotes.
    fn section_flags<'t>(&self, input: Input<'t>) -> Step<&'t [u8]> {
        const LETTERS: &str = "awxeoGMRST?";
        let (rest, flags) = self.parse(input, operands::raw_string)?;
        if !rest.is(Kind::End) {
            self.parse(rest, operands::comma)?;
        }
        match flags.bytes.iter().find(|letter| !LETTERS.as_bytes().contains(letter)) {
            Some(&letter) if literal::integer(flags.bytes).is_err() => {
                let message = format!("{} is no section flag; the flags are `{LETTERS}`", quoted([letter]));
                Err(Fault::Syntax.at(self.span(flags.token.range()), message).into())
            }
            _ => Ok(flags.bytes),
        }
    }
}
