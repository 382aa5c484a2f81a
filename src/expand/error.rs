//! What cuts a statement short, the wording of the general errors, and how reading goes on after one.

use std::ops::Range;

use bstr::ByteSlice;

use super::Session;
use super::template::word_end;
use crate::diagnostic::{Diagnostic, Fault, Report, quoted};
use crate::source::Span;
use crate::syntax::{Input, Kind, Parsed, Problem, Reader, SyntaxError, Token, literal, operands};

pub type Step<T = ()> = Result<T, Interrupt>;

pub enum Interrupt {
    /// An error, after which the next statement is read.
    Error(Box<Diagnostic>),
    /// The consequence of an error that was reported before.
    Reported,
    /// An error after which nothing more is read.
    Fatal(Box<Diagnostic>),
    ExitMacro,
    /// Nothing more is to be read, through no error.
    Stop,
}

impl From<Diagnostic> for Interrupt {
    #[cold]
    fn from(error: Diagnostic) -> Self {
        Self::Error(Box::new(error))
    }
}

impl Session<'_> {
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

    /// Checks that a statement ends here.
    #[inline]
    pub fn end(&self, input: Input) -> Step {
        self.parse(input, operands::end).map(drop)
    }

    /// The error for the next token, in whose place `what` should have stood.
    #[cold]
    pub fn expected(&self, input: Input, what: &'static str) -> Interrupt {
        self.syntax_error(input, SyntaxError { found: input.peek(), problem: Problem::Expected(what) })
    }

    /// The error for the operand that runs up to `rest`.
    #[cold]
    pub fn out_of_range<'t>(&self, operand: Input<'t>, rest: Input<'t>, message: String) -> Diagnostic {
        Fault::OutOfRange.at(self.span(operand.up_to(rest)), message)
    }

    /// The error for a directive that ends what nothing began.
    #[cold]
    pub fn stray_end(&self, statement: Input) -> Interrupt {
        if self.has_gaps {
            return Interrupt::Reported;
        }
        let message = format!("{} has nothing to end", quoted(statement.slice(statement.peek())));
        Fault::MisplacedDirective
            .at(self.span(statement.peek().range()), message)
            .help("remove it, or add the directive that it belongs to")
            .into()
    }

    #[cold]
    fn syntax_error(&self, input: Input, SyntaxError { found, problem }: SyntaxError) -> Interrupt {
        let text = input.slice(found);
        if let Some(error) = self.bad_token(input, found) {
            return error.into();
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
    #[cold]
    pub fn bad_token(&self, input: Input, token: Token) -> Option<Diagnostic> {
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
            Kind::Other if text == b"\\" => {
                let word = &input.text[start..word_end(input.text, start + 1)];
                Fault::Syntax
                    .at(opening(word.len()), format!("{} names no parameter of a macro or loop", quoted(word)))
                    .help("check the parameter's spelling, and put `\\()` between it and any letters that follow")
            }
            Kind::Invalid => {
                let (letter, length) = bstr::decode_utf8(&input.text[start..]);
                let name =
                    letter.map_or(format!("the byte {:#04x}", text[0]), |letter| format!("U+{:04X}", letter as u32));
                Fault::Syntax.at(opening(length), format!("{name} cannot stand outside a comment or string")).help(
                    match letter {
                        Some('\x1b') => "it starts a terminal's colour code; save the text without colours",
                        _ => "delete it, or type the plain ASCII character that it looks like",
                    },
                )
            }
            _ => return None,
        })
    }

    /// Passes over operands that are not parsed, unless one is no token at all.
    pub fn check_tokens(&self, input: Input) -> Step {
        input.tokens().iter().find_map(|&token| self.bad_token(input, token)).map_or(Ok(()), |error| Err(error.into()))
    }

    /// Reports a statement's error, or passes on what must end the text too.
    #[cold]
    pub fn recover(&mut self, interrupt: Interrupt, input: Input, reader: &mut Reader) -> Step {
        let mut error = match interrupt {
            Interrupt::Error(error) => *error,
            Interrupt::Reported => return Ok(()),
            other => return Err(other),
        };
        // A stray quote takes in the lines after it. They are read again, so that it causes just one error.
        let runaway = input.tokens().iter().filter(|token| matches!(token.kind, Kind::String | Kind::Character));
        let runaway = runaway.filter_map(|&token| Some((token, input.slice(token).find_byteset(b"\r\n")?))).next();
        if let Some((token, line_end)) =
            runaway.filter(|_| error.rule == Fault::Syntax.name() || error.rule == Fault::Unclosed.name())
        {
            let start = token.start as usize;
            if token.kind == Kind::String {
                error = Fault::Unclosed.at(self.span(start..start + 1), UNCLOSED_STRING);
            }
            self.spend(reader.position() - start, token.range())?;
            reader.seek(start + line_end);
        }
        self.has_gaps |= input.tokens().iter().any(|token| token.kind == Kind::UnclosedComment);
        self.push_error(self.blame_empty_argument(error, input))
    }

    /// A statement that cannot be read where a macro's argument is empty gets its error for the argument.
    fn blame_empty_argument(&self, error: Diagnostic, statement: Input) -> Diagnostic {
        if ![Fault::Syntax.name(), Fault::Operand.name()].contains(&error.rule) || error.span.source != self.source {
            return error;
        }
        let before = statement.tokens().iter().rfind(|token| token.end <= error.span.start && token.start < token.end);
        // An error for a whole statement says that operands are missing, which may be those at its end.
        let is_whole = error.span.range() == statement.range();
        let end = if is_whole { statement.exhausted().peek().start } else { error.span.end };
        let near = before.map_or(error.span.start, |token| token.end) as usize..end as usize;
        let Some(parameter) = self.sources.empty_argument(Span::new(self.source, near)) else { return error };
        let name = self.sources.locate(parameter).text().trim_prefix(b"\\");
        Fault::MacroCall
            .at(error.span, format!("the argument {} is missing or empty", quoted(name)))
            .label(parameter, format!("without it: {}", error.message))
            .help(format!("give it in the call, or a default in the definition, as in `{}=0`", name.as_bstr()))
    }

    /// Reports an error without leaving the statement.
    pub fn push_error(&mut self, error: Diagnostic) -> Step {
        let span = error.span;
        self.report.push(error);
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
            Err(Interrupt::Error(error)) => self.push_error(*error).map(|()| None),
            Err(Interrupt::Reported) => Ok(None),
            Err(other) => Err(other),
        }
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
