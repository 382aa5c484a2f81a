//! Reads `.amdhsa_kernel` blocks into values. Whether those make a descriptor is decided later.

use std::borrow::Cow;

use bstr::ByteSlice;
use smallvec::SmallVec;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::sections::Place;
use super::setting::{Lines, near_directive};
use super::symbols::{Linkage, SymbolId};
use super::usage::Usage;
use super::words::Meaning;
use crate::diagnostic::{Fault, nearest, quoted};
use crate::source::Span;
use crate::spec::directive::PREFIX;
use crate::spec::field::{DESCRIPTOR_SIZE, SYMBOL_SUFFIX};
use crate::syntax::{Input, Kind, Reader, Statement, Token, operands};

const KERNEL_COST: usize = 2048;
const END: &[u8] = b".end_amdhsa_kernel";

#[derive(Clone, Debug)]
pub struct KernelBlock {
    /// The name after `.amdhsa_kernel`.
    pub span: Span,
    /// `.end_amdhsa_kernel`
    pub end: Span,
    pub settings: Lines,
    /// An error may have hidden directives.
    pub has_gaps: bool,
    /// Where the descriptor lies.
    pub place: Place,
    /// That of the kernel's symbol when the block was read, which is what the descriptor's symbol takes.
    pub linkage: Linkage,
    /// `None` if the source has no label of the kernel's name.
    pub entry: Option<Entry>,
    /// In bytes. It is looked for only if the options ask for it.
    pub code_size: Option<u32>,
    pub(super) symbol: SymbolId,
}

/// A kernel's label and the code after it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub span: Span,
    pub place: Place,
    pub linkage: Linkage,
    pub usage: Usage,
}

impl Expander<'_> {
    #[inline(never)]
    pub fn kernel_block(&mut self, statement: Input, reader: &mut Reader) -> Step {
        self.spend(KERNEL_COST, statement.range())?;
        let named = self.parse(statement.skip(1), operands::name);
        let named = self.attempt(named)?;
        let (name, span) = match named {
            Some((_, name)) => (name.bytes, self.span(name.token.range())),
            None => (&b""[..], self.span(statement.range())),
        };
        let text = name.to_str_lossy();
        if let Cow::Owned(_) = text {
            let fault = Fault::Encoding.at(span, "this name is not UTF-8, so the metadata cannot hold it");
            self.push_error(fault.help("save the file as UTF-8"))?;
        }
        let symbol = self.symbols.intern(name);
        let mut block = Box::new(KernelBlock {
            span,
            end: span,
            settings: Lines::new(self.source, self.found.kernels.last().map_or(0, |last| last.settings.iter().len())),
            has_gaps: false,
            place: self.sections.place(),
            linkage: self.symbols[symbol].linkage,
            entry: None,
            code_size: None,
            symbol,
        });
        let late_before = self.late_settings.len();
        let first_line = named.map_or(statement.exhausted(), |(rest, _)| rest);
        let mut tokens = self.spare_tokens.pop().unwrap_or_default();
        first_line.tokens().clone_into(&mut tokens);
        let closed = self.block_body(&mut block, &mut tokens, reader);
        self.spare_tokens.push(tokens);
        let declared = closed.and_then(|()| match named {
            Some(_) => {
                let mut symbol = SmallVec::<u8, 64>::from(name);
                symbol.extend(SYMBOL_SUFFIX.as_bytes());
                self.define_label(&symbol, span)
            }
            None => Err(Interrupt::Reported),
        });
        if declared.is_ok() {
            self.symbols[symbol].kernel = Some(self.found.kernels.len() as u32);
            self.found.kernels.push(block);
            self.found.kernel_names.push(text.into_owned());
            self.size_if_needed()?;
        } else {
            self.late_settings.truncate(late_before);
            self.found.outline.has_gaps = true;
        }
        self.sections.advance(Some(DESCRIPTOR_SIZE as u64));
        declared.map(drop)
    }

    /// `tokens` hold the rest of the first line.
    fn block_body(&mut self, block: &mut KernelBlock, tokens: &mut Vec<Token>, reader: &mut Reader) -> Step {
        loop {
            let line = Statement::new(reader.text(), tokens);
            let mut input = line.start();
            self.index_operands(input);
            while !input.is(Kind::End) {
                let (word, start) = (input.slice(input.peek()), input.peek().start as usize);
                if word == END {
                    block.end = self.span(input.peek().range());
                    // What follows on the line is a statement of its own.
                    reader.seek(start + END.len());
                    return Ok(());
                }
                let step = match word.strip_prefix(PREFIX.as_bytes()) {
                    _ if let Some(directive) = self.words.setting(word) => self.setting(block, directive, input),
                    Some(name) if name != b"kernel" && name != b"code_object_version" => {
                        Err(self.unknown_setting(block, input))
                    }
                    _ if block.has_gaps && start < block.end.end as usize => Err(Interrupt::Reported),
                    _ => match end_of_block(input.text, start) {
                        Some(end) => Err(self.intruder(block, input, end)),
                        None => return self.unclosed_block(block, reader, start),
                    },
                };
                input = match step {
                    Ok(rest) => rest,
                    Err(interrupt) => self.recover(interrupt, input, reader).map(|()| input.exhausted())?,
                };
            }
            if !reader.read(tokens) {
                return self.unclosed_block(block, reader, reader.position());
            }
        }
    }

    /// Ends the block before `resume`, where the main loop goes on.
    #[cold]
    fn unclosed_block(&mut self, block: &KernelBlock, reader: &mut Reader, resume: usize) -> Step {
        let rest = &reader.text()[resume..];
        let word = &rest[..rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()];
        let misspelt = nearest(&word.to_str_lossy(), [".end_amdhsa_kernel"]);
        reader.seek(resume + if misspelt.is_some() { word.len() } else { 0 });
        self.push_error(match misspelt {
            Some(_) => Fault::UnknownDirective
                .at(self.span(resume..resume + word.len()), format!("unknown directive {}", quoted(word)))
                .suggest(misspelt),
            None => Fault::Unclosed
                .at(block.span, "this block has no `.end_amdhsa_kernel`")
                .help("it must end in the file or macro where it starts"),
        })
    }

    /// The error for the first statement in a block that is no directive of it. Later ones add nothing.
    #[cold]
    fn intruder(&mut self, block: &mut KernelBlock, statement: Input, block_end: usize) -> Interrupt {
        let (word, span) = (statement.slice(statement.peek()), self.span(statement.peek().range()));
        if matches!(self.words.meaning(word, false), Meaning::Unknown)
            && near_directive(word).is_some()
            && statement.second() != Kind::Assign
        {
            return self.unknown_setting(block, statement);
        }
        (block.has_gaps, block.end) = (true, self.span(block_end..block_end));
        self.found.outline.has_gaps = true;
        Fault::MisplacedDirective
            .at(span, format!("{} cannot stand inside an `.amdhsa_kernel` block", quoted(word)))
            .help("a block holds only `.amdhsa_` directives: no conditions, assignments, includes or macro calls")
            .help("compute the values above the block, and name their symbols in it")
            .into()
    }

    /// Fills in what only the end of the source tells: late values, and each kernel's code.
    pub fn settle_kernels(&mut self) {
        self.settle_late_settings();
        self.found.outline.has_code = self.regions.has_code();
        if self.is_pal() {
            return self.settle_pal_code();
        }
        for (id, usage) in self.regions.functions(|id| self.symbols[id].starts_function()) {
            let symbol = &self.symbols[id];
            if let (Some(index), Some(span), Some(place)) = (symbol.kernel, symbol.defined_at, symbol.label) {
                self.found.kernels[index as usize].entry = Some(Entry { span, place, linkage: symbol.linkage, usage });
            }
        }
    }
}

/// Where the current block ends, unless another starts first.
fn end_of_block(text: &[u8], from: usize) -> Option<usize> {
    let end = from + text[from..].find(b"amdhsa_kernel")? + b"amdhsa_kernel".len();
    text[..end].ends_with(END).then_some(end)
}
