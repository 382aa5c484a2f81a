//! Includes, macros, conditions and loops.
//!
//! The [`Expander`] reads text and hands each statement that is left to a [`Sink`], which it also asks for the values
//! that conditions and loop counts need. It knows nothing of sections, instructions or kernels.

mod arguments;
mod conditional;
mod error;
mod include;
mod loops;
mod macros;
mod message;
mod preprocessed;
mod session;
mod template;
mod words;

pub use arguments::joins;
pub use error::{Interrupt, Step};
pub use include::search_directories;
pub use preprocessed::{PREPROCESSOR_RULE, preprocessor_error};
pub use session::{Remarks, Session};
pub use template::word_end;

use std::ops::Range;
use std::sync::Arc;

use conditional::Conditions;
use macros::Macros;
use words::{Meaning, Words};

use crate::diagnostic::Fault;
use crate::source::{Derived, File, SourceId, Splice};
use crate::syntax::keyword::Keyword;
use crate::syntax::operands::Text;
use crate::syntax::{Input, Kind, Reader, Statement, Token};

/// Takes the statements that expansion leaves. Each method gets the statement from its first token on.
pub trait Sink {
    /// What the sink wants to remember about a mnemonic, so that it looks each one up once.
    type Mnemonic: Copy;

    fn mnemonic(&self, word: &[u8]) -> Option<Self::Mnemonic>;

    /// `name:`
    fn label(&mut self, cx: &mut Session, statement: Input) -> Step;

    /// `name = value`
    fn assignment(&mut self, cx: &mut Session, statement: Input) -> Step;

    fn instruction(&mut self, cx: &mut Session, mnemonic: Self::Mnemonic, statement: Input) -> Step;

    /// `reader` stands after the statement. A directive that opens a block reads on from it.
    fn directive(&mut self, cx: &mut Session, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step;

    /// A statement whose first word means nothing. `near` is the macro or directive that it is spelt most like.
    fn unknown(&mut self, cx: &mut Session, statement: Input, near: Option<&str>, reader: &mut Reader) -> Step;

    /// Tells the sink that an error has kept a statement from giving whatever code it stands for.
    fn lose(&mut self, cx: &mut Session, statement: Input) -> Step;

    /// The value of an expression that is needed now.
    fn constant<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Step<(Input<'t>, i64)>;

    /// What `.ifdef` says of a name.
    fn is_defined(&mut self, cx: &mut Session, name: Text) -> Step<bool>;

    /// Shows the sink operands that are about to be read, whoever reads them. Editors want their values.
    fn observe_operands(&mut self, cx: &Session, operands: Input);

    /// Shows the sink a conditional directive, and whether the branch after it is taken or might have been.
    fn observe_branch(&mut self, cx: &Session, directive: Token, is_active: bool);

    /// Shows the sink the text of an expansion before it is read.
    fn observe_expansion(&mut self, _: &Session, _: SourceId, _: Derived, _text: &[u8], _: &[Splice]) {}

    /// Tells the sink that an expansion has been read.
    fn observe_return(&mut self, _: SourceId) {}
}

/// Reads a file and all that it includes into a sink.
pub fn expand(file: &Arc<File>, cx: &mut Session, sink: &mut impl Sink) {
    let mut expander = Expander {
        cx,
        sink,
        words: Words::default(),
        macros: Macros::default(),
        conditions: Conditions::default(),
        open_files: Vec::new(),
        spare_tokens: Vec::new(),
        depth: 0,
    };
    match expander.read_file(file, None) {
        Ok(()) | Err(Interrupt::Reported | Interrupt::ExitMacro) => expander.conditions.report_open(expander.cx, 0),
        Err(Interrupt::Stop) => {}
        Err(Interrupt::Error(error) | Interrupt::Fatal(error)) => {
            cx.report.push(*error);
            cx.has_gaps = true;
        }
    }
}

struct Expander<'a, 'cx, S: Sink> {
    cx: &'a mut Session<'cx>,
    sink: &'a mut S,
    words: Words<S::Mnemonic>,
    macros: Macros,
    conditions: Conditions,
    /// The files being read, outermost first.
    open_files: Vec<Arc<File>>,
    /// Buffers for the next texts, so that an expansion allocates nothing.
    spare_tokens: Vec<Vec<Token>>,
    /// How many texts are being read.
    depth: usize,
}

impl<S: Sink> Expander<'_, '_, S> {
    /// Reads on as the text named `source`. `cause` is the statement that asked for it.
    #[inline(always)]
    fn read(&mut self, source: SourceId, reader: &mut Reader, cause: Range<usize>) -> Step {
        if self.depth > self.cx.nesting() {
            return Err(self.cx.too_deep(cause));
        }
        if self.cx.options.is_cancelled() {
            return Err(Interrupt::Stop);
        }
        let outer = std::mem::replace(&mut self.cx.source, source);
        let mut tokens = self.spare_tokens.pop().unwrap_or_default();
        self.depth += 1;
        let outcome = self.statements(reader, &mut tokens);
        self.depth -= 1;
        self.spare_tokens.push(tokens);
        self.cx.source = outer;
        outcome
    }

    #[inline(never)]
    fn statements(&mut self, reader: &mut Reader, tokens: &mut Vec<Token>) -> Step {
        loop {
            let is_skipped = self.conditions.is_skipping();
            let is_read = if is_skipped { reader.skim(tokens) } else { reader.read(tokens) };
            if !is_read {
                return Ok(());
            }
            let statement = Statement::new(reader.text(), tokens);
            let input = statement.start();
            let outcome = match is_skipped {
                _ if tokens.len() > Reader::MAX_TOKENS => Err(self.cx.too_long(input)),
                true => self.skipped_statement(input),
                false => self.statement(input, reader),
            };
            if let Err(interrupt) = outcome {
                self.cx.recover(interrupt, input, reader)?;
                if !is_skipped && self.may_give_code(input) {
                    self.sink.lose(self.cx, input)?;
                }
            }
        }
    }

    /// Whether a statement with an error may have been meant to give instructions, or to decide which are read.
    #[cold]
    fn may_give_code(&mut self, mut statement: Input) -> bool {
        use Keyword::*;
        while statement.second() == Kind::Colon {
            statement = statement.skip(2);
        }
        match self.words.keyword(statement.slice(statement.peek())) {
            Some(keyword) => {
                matches!(keyword, Conditional(_) | Repeat | ForEach | ForEachCharacter | EndRepeat | Include | Data(_))
            }
            None => !(statement.is(Kind::Name) && statement.second() == Kind::Assign),
        }
    }

    #[inline(always)]
    fn statement(&mut self, mut input: Input, reader: &mut Reader) -> Step {
        while input.second() == Kind::Colon {
            self.sink.label(self.cx, input)?;
            input = input.skip(2);
        }
        if input.is(Kind::End) {
            return Ok(());
        }
        if input.second() == Kind::Assign {
            return self.sink.assignment(self.cx, input);
        }
        if !input.is(Kind::Name) {
            return Err(self.cx.expected(input, "a label, directive or instruction"));
        }
        match self.words.meaning(input.slice(input.peek()), self.macros.disabled, |word| self.sink.mnemonic(word)) {
            Meaning::Instruction(mnemonic) => self.sink.instruction(self.cx, mnemonic, input),
            Meaning::Macro(definition) => self.call(&definition, input),
            Meaning::Keyword(Keyword::Conditional(conditional)) => self.conditional(conditional, input),
            Meaning::Keyword(keyword) => self.directive(keyword, input, reader),
            Meaning::Unknown => {
                let near = self.words.near(input.slice(input.peek()));
                self.sink.unknown(self.cx, input, near, reader)
            }
        }
    }

    #[inline(never)]
    fn directive(&mut self, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step {
        let operands = statement.skip(1);
        match keyword {
            Keyword::Macro => self.define_macro(statement, reader),
            Keyword::EndMacro | Keyword::ExitMacro => self.exit_macro(statement),
            Keyword::PurgeMacro => self.purge_macro(operands),
            Keyword::AltMacro(on) => self.cx.end(operands).map(|()| self.macros.alternate = on),
            Keyword::MacrosEnabled(on) => self.cx.end(operands).map(|()| self.macros.disabled = !on),
            Keyword::Repeat => self.repeat(statement, reader),
            Keyword::ForEach | Keyword::ForEachCharacter => self.for_each(keyword, statement, reader),
            Keyword::EndRepeat => Err(self.cx.stray_end(statement)),
            Keyword::Include => self.include(statement),
            Keyword::End => self.end(statement),
            Keyword::Message(kind) => message::message(self.cx, kind, statement),
            _ => self.sink.directive(self.cx, keyword, statement, reader),
        }
    }

    /// `.end`
    fn end(&mut self, statement: Input) -> Step {
        self.cx.end(statement.skip(1))?;
        let span = self.cx.span(statement.range());
        self.cx.remarks.end_directive = Some(span);
        let is_in_condition = self.conditions.depth() > 0;
        if is_in_condition && self.cx.report.errors() == 0 {
            let message = "`.end` stops the assembler inside a condition, which then has no `.endif`";
            self.cx.report.push(Fault::Unclosed.at(span, message).help("move it after the `.endif`"));
        }
        self.cx.has_gaps |= is_in_condition;
        Err(Interrupt::Stop)
    }
}
