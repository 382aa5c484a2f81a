//! What cuts a statement short, the wording of the general errors, and how reading goes on after one.

use std::ops::Range;

use bstr::ByteSlice;

use super::engine::Expander;
use crate::diagnostic::{Diagnostic, Fault, Report, nearest, quoted};
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::target::Target;
use crate::syntax::{Input, Kind, Parsed, Problem, Reader, SyntaxError, Token, literal};

pub type Step<T = ()> = Result<T, Interrupt>;

pub enum Interrupt {
    /// An error, after which the next statement is read.
    Fault(Box<Diagnostic>),
    /// The consequence of an error that was reported before.
    Reported,
    /// An error after which nothing more is read.
    Fatal(Box<Diagnostic>),
    ExitMacro,
    End,
    /// The source named its target, and must be read again with it.
    Target(Target),
}

impl From<Diagnostic> for Interrupt {
    #[cold]
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl Expander<'_> {
    #[inline]
    pub fn parse<'t, T>(
        &self,
        input: Input<'t>,
        parser: impl FnOnce(Input<'t>) -> Parsed<'t, T>,
    ) -> Step<(Input<'t>, T)> {
        self.check(input, parser(input))
    }

    #[inline]
    pub fn check<'t, T>(&self, input: Input<'t>, parsed: Parsed<'t, T>) -> Step<(Input<'t>, T)> {
        parsed.map_err(|error| match error {
            nom::Err::Error(error) | nom::Err::Failure(error) => self.syntax_error(input, error),
            nom::Err::Incomplete(_) => unreachable!("a statement is read whole before it is parsed"),
        })
    }

    #[cold]
    fn syntax_error(&self, input: Input, SyntaxError { found, problem }: SyntaxError) -> Interrupt {
        let text = input.slice(found);
        if let Some(fault) = self.bad_token(input, found) {
            return fault.into();
        }
        let span =
            self.span(if found.kind == Kind::End { found.range().start..found.range().start } else { found.range() });
        match problem {
            Problem::TooDeep => self.too_deep(found.range()),
            Problem::Malformed(why) => Fault::Syntax.at(span, format!("{} {why}", quoted(text))).into(),
            Problem::Expected(what) if found.kind == Kind::End => {
                Fault::Syntax.at(span, format!("expected {what} before the end of the line")).into()
            }
            Problem::Expected(what) => {
                Fault::Syntax.at(span, format!("expected {what}, found {}", quoted(text))).into()
            }
        }
    }

    /// The error for a token that no statement can hold.
    fn bad_token(&self, input: Input, token: Token) -> Option<Diagnostic> {
        let (text, start) = (input.slice(token), token.start as usize);
        let opening = |length| self.span(start..start + length);
        Some(match token.kind {
            Kind::UnclosedComment => Fault::Unclosed.at(opening(2), "this comment has no `*/`"),
            Kind::String if literal::contents(text).is_none() => Fault::Unclosed.at(opening(1), UNCLOSED_STRING),
            Kind::Character if literal::character(text).is_none() => {
                Fault::Syntax.at(opening(1), "a single quote must enclose exactly one character")
            }
            Kind::Hash => Fault::Syntax
                .at(opening(1), "`#` starts a comment only at the start of a line")
                .help("use `//` or `;` for a comment after a statement"),
            Kind::Other if text == b"\\" => Fault::Syntax
                .at(opening(1), "this `\\` names no parameter of a macro or loop")
                .help("check the parameter's spelling, and put `\\()` between it and any letters that follow"),
            Kind::Invalid => {
                let (letter, length) = bstr::decode_utf8(&input.text[start..]);
                let name =
                    letter.map_or(format!("the byte {:#04x}", text[0]), |letter| format!("U+{:04X}", letter as u32));
                Fault::Syntax
                    .at(opening(length), format!("{name} cannot stand outside a comment or string"))
                    .help("delete it, or type the plain ASCII character that it looks like")
            }
            _ => return None,
        })
    }

    /// Passes over operands that are not parsed, unless one is no token at all.
    pub fn check_tokens(&self, input: Input) -> Step {
        input.tokens.iter().find_map(|&token| self.bad_token(input, token)).map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Reports a statement's error, or passes on what must end the text too.
    #[cold]
    pub fn recover(&mut self, interrupt: Interrupt, input: Input, reader: &mut Reader) -> Step {
        let mut fault = match interrupt {
            Interrupt::Fault(fault) => *fault,
            Interrupt::Reported => return Ok(()),
            other => return Err(other),
        };
        // A stray quote takes in the lines after it. They are read again, so that it causes just one error.
        let runaway = input.tokens.iter().filter(|token| matches!(token.kind, Kind::String | Kind::Character));
        let runaway = runaway.filter_map(|&token| Some((token, input.slice(token).find_byteset(b"\r\n")?))).next();
        if let Some((token, line_end)) =
            runaway.filter(|_| fault.rule == Fault::Syntax.name() || fault.rule == Fault::Unclosed.name())
        {
            let start = token.start as usize;
            if token.kind == Kind::String {
                fault = Fault::Unclosed.at(self.span(start..start + 1), UNCLOSED_STRING);
            }
            self.spend(reader.position() - start, token.range())?;
            reader.seek(start + line_end);
        }
        self.found.outline.has_gaps |= input.tokens.iter().any(|token| token.kind == Kind::UnclosedComment);
        self.push_error(fault)
    }

    /// Reports an error without leaving the statement.
    pub fn push_error(&mut self, fault: Diagnostic) -> Step {
        let span = fault.span;
        self.report.push(fault);
        if self.report.errors() < Report::MAX_ERRORS {
            return Ok(());
        }
        Err(Interrupt::Fatal(Box::new(
            Fault::Limit.at(span, format!("reading stops after {} errors", Report::MAX_ERRORS)),
        )))
    }

    /// Reports a step's error, if it has one, without leaving the statement.
    pub fn attempt<T>(&mut self, step: Step<T>) -> Step<Option<T>> {
        match step {
            Ok(value) => Ok(Some(value)),
            Err(Interrupt::Fault(fault)) => self.push_error(*fault).map(|()| None),
            Err(Interrupt::Reported) => Ok(None),
            Err(other) => Err(other),
        }
    }

    #[cold]
    pub fn unknown_word(&mut self, statement: Input) -> Interrupt {
        let (span, word) = (self.span(statement.peek().range()), statement.slice(statement.peek()).to_str_lossy());
        if self.found.outline.has_gaps {
            return Interrupt::Reported;
        }
        // It may have been meant to open a block or to define something.
        let near = self
            .report
            .suggests()
            .then(|| nearest(&word, self.words.directives_and_macros()))
            .flatten()
            .map(str::to_owned);
        self.found.outline.has_gaps = near.as_deref().is_some_and(|near| self.words.shapes_the_source(near));
        if word.starts_with(PREFIX) && Directive::named(&word).is_some() {
            let message = format!("`{word}` can stand only between `.amdhsa_kernel` and `.end_amdhsa_kernel`");
            return Fault::MisplacedDirective.at(span, message).into();
        }
        if word.starts_with('.') {
            let fault = Fault::UnknownDirective.at(span, format!("unknown directive {}", quoted(&*word)));
            return match &*word {
                ".word" | ".hword" | ".dword" => {
                    fault.help("AMDGPU has `.short`, `.long` and `.quad` for 2, 4 and 8 bytes")
                }
                _ => fault.suggest(near),
            }
            .into();
        }
        let fault = Fault::UnknownInstruction.at(span, format!("{} is no AMDGPU instruction or macro", quoted(&*word)));
        match near {
            None => fault.help("a macro must be defined above its first use, and a label needs a `:`"),
            near => fault.suggest(near),
        }
        .into()
    }

    #[cold]
    pub fn stray_end(&self, statement: Input) -> Interrupt {
        if self.found.outline.has_gaps {
            return Interrupt::Reported;
        }
        let message = format!("{} has nothing to end", quoted(statement.slice(statement.peek())));
        Fault::MisplacedDirective
            .at(self.span(statement.peek().range()), message)
            .help("remove it, or add the directive that it belongs to")
            .into()
    }

    /// One error stands for all of a file's version 2 syntax, whose blocks are passed over.
    #[cold]
    pub fn obsolete(&mut self, statement: Input, closer: Option<&str>, reader: &mut Reader) -> Interrupt {
        if let Some((at, closer)) =
            closer.and_then(|closer| Some((statement.text[reader.position()..].find(closer)?, closer)))
        {
            reader.seek(reader.position() + at + closer.len());
        }
        let word = quoted(statement.slice(statement.peek()));
        let fault = Fault::ObsoleteSyntax
            .at(self.span(statement.peek().range()), format!("{word} belongs to code object version 2, which is no longer supported"))
            .help("use `.amdgcn_target` for the processor, an `.amdhsa_kernel` block for `.amd_kernel_code_t`, and `.amdgpu_metadata` for the metadata");
        if std::mem::replace(&mut self.found.outline.has_gaps, true) { Interrupt::Reported } else { fault.into() }
    }

    #[cold]
    pub fn over_budget(&self, cause: Range<usize>) -> Interrupt {
        let message = format!("the source expands to more than the limit of {} MiB", self.options.limits.expansion_mib);
        self.limit(cause, message, "look for a wrong count or a runaway macro, or raise `--max-expansion`")
    }

    #[cold]
    pub fn too_deep(&self, cause: Range<usize>) -> Interrupt {
        let message = format!("this nests deeper than the limit of {}", self.options.limits.nesting);
        self.limit(cause, message, "look for a macro that calls itself without end, or raise `--max-nesting`")
    }

    #[cold]
    pub fn too_long(&self, statement: Input) -> Interrupt {
        let message = format!("this statement has more than the limit of {} tokens", Reader::MAX_TOKENS);
        self.limit(statement.peek().range(), message, "split it over several lines")
    }

    fn limit(&self, cause: Range<usize>, message: String, help: &str) -> Interrupt {
        Interrupt::Fatal(Box::new(Fault::Limit.at(self.span(cause), message).help(help)))
    }
}

const UNCLOSED_STRING: &str = "this string has no closing quote on its line";
