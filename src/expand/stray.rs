//! Statements that start with a word that is unknown, obsolete or out of place.

use bstr::ByteSlice;

use super::engine::Expander;
use super::interrupt::Interrupt;
use crate::diagnostic::{Fault, quoted};
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::{metadata, pal};
use crate::syntax::{Input, Reader};

impl Expander<'_> {
    #[cold]
    pub fn unknown_word(&mut self, statement: Input, reader: &mut Reader) -> Interrupt {
        let (span, word) = (self.span(statement.peek().range()), statement.slice(statement.peek()).to_str_lossy());
        if word.starts_with(PREFIX) && Directive::named(&word).is_some() {
            let message = format!("`{word}` can stand only between `.amdhsa_kernel` and `.end_amdhsa_kernel`");
            return self.first_gap(Fault::MisplacedDirective.at(span, message).into());
        }
        let near = self.words.near(&word);
        // The gap may hold a macro of this name, but hardly one that is spelt almost like a known word.
        if self.found.outline.has_gaps && near.is_none() {
            return Interrupt::Reported;
        }
        // It may have been meant to open a block or to define something.
        self.found.outline.has_gaps |= near.as_deref().is_some_and(|near| self.words.shapes_the_source(near));
        match near.as_deref() {
            Some(metadata::OPENER) => skip_past(metadata::CLOSER, reader),
            Some(pal::OPENER) => skip_past(pal::CLOSER, reader),
            Some(".macro") => skip_past(".endm", reader),
            _ => {}
        }
        if word.starts_with('.') {
            let fault = Fault::UnknownDirective.at(span, format!("unknown directive {}", quoted(&*word)));
            return match &*word {
                ".word" | ".hword" | ".dword" => {
                    fault.help("AMDGPU has `.short`, `.long` and `.quad` for 2, 4 and 8 bytes")
                }
                ".elif" | ".elsif" => fault.suggest(Some(".elseif")),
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
        closer.into_iter().for_each(|closer| skip_past(closer, reader));
        let word = quoted(statement.slice(statement.peek()));
        let fault = Fault::ObsoleteSyntax
            .at(self.span(statement.peek().range()), format!("{word} belongs to code object version 2, which is no longer supported"))
            .help("use `.amdgcn_target` for the processor, an `.amdhsa_kernel` block for `.amd_kernel_code_t`, and `.amdgpu_metadata` for the metadata");
        self.first_gap(fault.into())
    }

    /// An error that leaves a gap in what was read, unless it may follow from an earlier gap.
    fn first_gap(&mut self, error: Interrupt) -> Interrupt {
        if std::mem::replace(&mut self.found.outline.has_gaps, true) { Interrupt::Reported } else { error }
    }
}

/// Goes on after the line with `closer`, or at the end of the text if there is none.
pub fn skip_past(closer: &str, reader: &mut Reader) {
    let rest = &reader.text()[reader.position()..];
    let line_end = rest.find(closer).and_then(|at| Some(at + rest[at..].find_byteset(b"\r\n")?));
    reader.seek(reader.position() + line_end.unwrap_or(rest.len()));
}
