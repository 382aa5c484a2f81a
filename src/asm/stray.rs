//! Statements that start with a word that is unknown, obsolete or out of place.

use bstr::ByteSlice;

use super::Assembler;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::expand::{Interrupt, Session};
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::target::Os;
use crate::spec::{metadata, pal};
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Reader};

#[cold]
pub fn unknown_word(cx: &mut Session, statement: Input, near: Option<&str>, reader: &mut Reader) -> Interrupt {
    let span = cx.span(statement.peek().range());
    let word = statement.slice(statement.peek()).to_str_lossy();
    if word.starts_with(PREFIX) && Directive::named(&word).is_some() {
        let message = format!("`{word}` can stand only between `.amdhsa_kernel` and `.end_amdhsa_kernel`");
        return first_gap(cx, Fault::MisplacedDirective.at(span, message));
    }
    // The gap may hold a macro of this name, but hardly one that is spelt almost like a known word.
    if cx.has_gaps && near.is_none() {
        return Interrupt::Reported;
    }
    cx.has_gaps |= near.and_then(|near| Keyword::spelt(near.as_bytes())).is_some_and(shapes_the_source);
    match near {
        Some(metadata::OPENER) => skip_past(metadata::CLOSER, reader),
        Some(pal::OPENER) => skip_past(pal::CLOSER, reader),
        Some(".macro") => skip_past(".endm", reader),
        _ => {}
    }
    if word.starts_with('.') {
        let error = Fault::UnknownDirective.at(span, format!("unknown directive {}", quoted(&*word)));
        return match &*word {
            ".word" | ".hword" | ".dword" => {
                error.help("AMDGPU has `.short`, `.long` and `.quad` for 2, 4 and 8 bytes")
            }
            ".elif" | ".elsif" => error.suggest(Some(".elseif")),
            _ => error.suggest(near),
        }
        .into();
    }
    let error = Fault::UnknownInstruction.at(span, format!("{} is no AMDGPU instruction or macro", quoted(&*word)));
    match near {
        None => error.help("a macro must be defined above its first use, and a label needs a `:`"),
        near => error.suggest(near),
    }
    .into()
}

/// Whether later statements can depend on a directive, because it opens a block or defines something.
fn shapes_the_source(keyword: Keyword) -> bool {
    use Keyword::*;
    let is_control = matches!(keyword, Conditional(_) | Macro | Repeat | ForEach | ForEachCharacter | Include);
    is_control || matches!(keyword, Set { .. } | Target | Kernel | Metadata | PalMetadata)
}

/// One error stands for all of a file's version 2 syntax, whose blocks are passed over.
#[cold]
pub fn obsolete(cx: &mut Session, statement: Input, closer: Option<&str>, reader: &mut Reader) -> Interrupt {
    closer.into_iter().for_each(|closer| skip_past(closer, reader));
    let word = quoted(statement.slice(statement.peek()));
    let message = format!("{word} belongs to code object version 2, which is no longer supported");
    let error = Fault::ObsoleteSyntax.at(cx.span(statement.peek().range()), message).help(
        "use `.amdgcn_target` for the processor, an `.amdhsa_kernel` block for `.amd_kernel_code_t`, and \
         `.amdgpu_metadata` for the metadata",
    );
    first_gap(cx, error)
}

/// Refuses one of HSA's directives under PAL, and passes over the block that it opens.
#[cold]
pub fn hsa_only(cx: &Session, statement: Input, closer: Option<&str>, reader: &mut Reader) -> Interrupt {
    closer.into_iter().for_each(|closer| skip_past(closer, reader));
    let message = format!("{} does not exist under `{}`", quoted(statement.slice(statement.peek())), Os::Pal);
    Fault::MisplacedDirective
        .at(cx.span(statement.peek().range()), message)
        .help(format!("PAL takes a shader's resources from `.amdgpu_pal_metadata`; for HSA, use `{}`", Os::Hsa))
        .into()
}

impl Assembler {
    /// Notes a statement that our objects cannot hold. Descriptors and notes do not depend on it.
    #[cold]
    pub(super) fn bar_objects(&mut self, cx: &Session, statement: Input) {
        self.obstacle.get_or_insert_with(|| {
            let message = format!("an object written here cannot hold {}", quoted(statement.slice(statement.peek())));
            Fault::Link
                .at(cx.span(statement.range()), message)
                .help("write the source out with `--emit asm`, and build that with clang or llvm-mc")
                .help("or build the code as it is, and add descriptors and metadata with `amdhsa patch OBJECT --from SOURCE`")
        });
    }
}

/// An error that leaves a gap in what was read, unless it may follow from an earlier gap.
fn first_gap(cx: &mut Session, error: Diagnostic) -> Interrupt {
    if std::mem::replace(&mut cx.has_gaps, true) { Interrupt::Reported } else { error.into() }
}

/// Goes on after the line with `closer`, or at the end of the text if there is none.
fn skip_past(closer: &str, reader: &mut Reader) {
    let rest = &reader.text()[reader.position()..];
    let line_end = rest.find(closer).and_then(|at| Some(at + rest[at..].find_byteset(b"\r\n")?));
    reader.seek(reader.position() + line_end.unwrap_or(rest.len()));
}
