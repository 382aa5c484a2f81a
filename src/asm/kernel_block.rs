//! Reads `.amdhsa_kernel` blocks into values. Whether those make a descriptor is decided later.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::evaluate::Deferred;
use super::fixup::FixupKind;
use super::setting::{LateSetting, Lines, near_directive, unknown_setting};
use super::symbols::{Formula, SymbolId};
use super::value::Value;
use super::{Assembler, Linkage};
use crate::diagnostic::{Fault, nearest, quoted};
use crate::expand::{Interrupt, Session, Sink, Step};
use crate::image::{Address, Binding, Content};
use crate::source::Span;
use crate::spec::directive::{Directive, PREFIX};
use crate::spec::field::{DESCRIPTOR_SIZE, ENTRY_OFFSET, SYMBOL_SUFFIX};
use crate::syntax::expression::{Operator, Specifier, Term};
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Kind, Reader, Statement, Table, Token, operands};

const KERNEL_COST: usize = 2048;
pub const END: &str = ".end_amdhsa_kernel";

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
    pub place: Address,
    /// That of the kernel's symbol when the block was read, which is what the descriptor's symbol takes.
    pub linkage: Linkage,
    /// `None` if the source has no label of the kernel's name.
    pub entry: Option<Entry>,
    /// In bytes.
    pub code_size: Option<u32>,
    symbol: SymbolId,
}

/// A kernel's label.
#[derive(Clone, Debug)]
pub struct Entry {
    pub span: Span,
    pub place: Address,
    pub linkage: Linkage,
}

/// The blocks read so far.
pub struct Kernels {
    /// Each with its name.
    pub blocks: Vec<(String, Box<KernelBlock>)>,
    pub late_settings: Vec<LateSetting>,
    directives: Table<Directive>,
}

impl Kernels {
    pub fn new() -> Self {
        let mut directives = Table::default();
        for &directive in Directive::ALL {
            directives.add(directive.name().as_bytes(), directive);
        }
        Self { blocks: Vec::new(), late_settings: Vec::new(), directives }
    }

    fn directive(&self, name: &[u8]) -> Option<Directive> {
        self.directives.get(name).map(|(_, &directive)| directive)
    }
}

impl Assembler {
    #[inline(never)]
    pub(super) fn kernel_block(&mut self, cx: &mut Session, statement: Input, reader: &mut Reader) -> Step {
        cx.spend(KERNEL_COST, statement.range())?;
        let named = cx.parse(statement.skip(1), operands::name);
        let named = cx.attempt(named)?;
        let (name, span) = match named {
            Some((_, name)) => (name.bytes, cx.span(name.token.range())),
            None => (&b""[..], cx.span(statement.range())),
        };
        let text = name.to_str_lossy();
        if let Cow::Owned(_) = text {
            let error = Fault::Encoding.at(span, "this name is not UTF-8, so the metadata cannot hold it");
            cx.push_error(error.help("save the file as UTF-8"))?;
        }
        let symbol = self.symbols.intern(name);
        let mut block = Box::new(KernelBlock {
            span,
            end: span,
            settings: Lines::default(),
            has_gaps: false,
            place: self.sections.here().in_image(),
            linkage: self.declarations.linkage(symbol),
            entry: None,
            code_size: None,
            symbol,
        });
        let late_before = self.kernels.late_settings.len();
        let mut tokens = named.map_or(statement.exhausted(), |(rest, _)| rest).tokens().to_vec();
        let emitted = self.block_body(cx, &mut block, &mut tokens, reader).and_then(|()| match named {
            Some(_) => self.emit_descriptor(cx, &block),
            None => Err(Interrupt::Reported),
        });
        if emitted.is_ok() {
            self.kernels.blocks.push((text.into_owned(), block));
        } else {
            self.kernels.late_settings.truncate(late_before);
            cx.has_gaps = true;
        }
        emitted
    }

    /// Leaves room for a descriptor, under its symbol and with the relocation that leads to the code.
    fn emit_descriptor(&mut self, cx: &mut Session, block: &KernelBlock) -> Step {
        let (kernel, span) = (block.symbol, block.span);
        let name = [self.symbols.name(kernel), SYMBOL_SUFFIX.as_bytes()].concat();
        let id = self.define_label(cx, &name, span)?;
        // A name that nothing has defined or bound so far counts as global.
        let is_open = block.linkage.bound_at.is_none() && !self.symbols.is_defined(kernel);
        let binding = if is_open { Binding::Global } else { block.linkage.binding };
        let descriptor = self.declarations.entry(id);
        descriptor.linkage = Linkage { binding, bound_at: Some(span), ..block.linkage };
        descriptor.describe_object(DESCRIPTOR_SIZE as i64, span);
        self.declarations.entry(kernel).is_kernel = true;
        self.symbols[kernel].is_referenced = true;

        // The relocation counts from its own field, and the entry offset from the descriptor.
        let formula = Formula::from_iter([
            self.symbols.capture(kernel, None),
            Term::Operator(Operator::Specifier(Specifier::Rel64)),
            Term::Integer(ENTRY_OFFSET.start as i64),
            Term::Operator(Operator::Binary(Kind::Plus)),
        ]);
        self.add_fixup(
            cx,
            ENTRY_OFFSET.start as u8,
            FixupKind::Data(ENTRY_OFFSET.len() as u8),
            Deferred { formula, span },
        )?;
        self.sections.begin(Content::Descriptor, || span);
        self.emit(cx, &[0], DESCRIPTOR_SIZE as u64, span.range())
    }

    /// Finds each kernel's label and size, which only the end of the source tells.
    pub(super) fn find_entries(&mut self) {
        let functions = self.symbols.ids().filter(|&id| self.declarations.starts_function(id));
        let mut starts: Vec<_> = functions.filter_map(|id| self.symbols.label(id)).collect();
        starts.sort_unstable_by_key(|start| start.in_image());
        let ends = self.sections.ends();
        for (_, block) in &mut self.kernels.blocks {
            let id = block.symbol;
            let Some(start) = self.symbols.label(id) else { continue };
            let (place, linkage) = (start.in_image(), self.declarations.linkage(id));
            let span = self.symbols[id].defined_at.unwrap_or(block.span);
            block.entry = Some(Entry { span, place, linkage });
            // Without `.size`, the code runs up to the next function or the section's end.
            let next = starts.get(starts.partition_point(|other| other.in_image() <= place));
            let end = next.filter(|next| next.section == start.section).unwrap_or(&ends[&start.section]);
            let size = match self.declarations.get(id).and_then(|declaration| declaration.size.as_ref()) {
                Some((size, _)) => self.symbols.resolve(size).and_then(Value::integer),
                None => start.distance_to(*end),
            };
            block.code_size = size.ok().and_then(|size| size.try_into().ok());
        }
    }

    /// `tokens` hold the rest of the first line.
    fn block_body(
        &mut self,
        cx: &mut Session,
        block: &mut KernelBlock,
        tokens: &mut Vec<Token>,
        reader: &mut Reader,
    ) -> Step {
        loop {
            let line = Statement::new(reader.text(), tokens);
            let mut input = line.start();
            self.observe_operands(cx, input.skip(usize::from(!input.is(Kind::End))));
            while !input.is(Kind::End) {
                let (word, start) = (input.slice(input.peek()), input.peek().start as usize);
                if word == END.as_bytes() {
                    block.end = cx.span(input.peek().range());
                    // What follows on the line is a statement of its own.
                    reader.seek(start + END.len());
                    return Ok(());
                }
                let step = match word.strip_prefix(PREFIX.as_bytes()) {
                    _ if let Some(directive) = self.kernels.directive(word) => {
                        self.setting(cx, block, directive, input)
                    }
                    Some(name) if name != b"kernel" && name != b"code_object_version" => {
                        Err(unknown_setting(cx, block, input))
                    }
                    _ if block.has_gaps && start < block.end.end as usize => Err(Interrupt::Reported),
                    _ => match end_of_block(input.text, start) {
                        Some(end) => Err(intruder(cx, block, input, end)),
                        None => return unclosed_block(cx, block, reader, start),
                    },
                };
                input = match step {
                    Ok(rest) => rest,
                    Err(interrupt) => cx.recover(interrupt, input, reader).map(|()| input.exhausted())?,
                };
            }
            if !reader.read(tokens) {
                return unclosed_block(cx, block, reader, reader.position());
            }
        }
    }
}

/// Ends the block before `resume`, where the main loop goes on.
#[cold]
fn unclosed_block(cx: &mut Session, block: &KernelBlock, reader: &mut Reader, resume: usize) -> Step {
    let rest = &reader.text()[resume..];
    let word = &rest[..rest.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()];
    let misspelt = nearest(&word.to_str_lossy(), [END]);
    reader.seek(resume + if misspelt.is_some() { word.len() } else { 0 });
    cx.push_error(match misspelt {
        Some(_) => Fault::UnknownDirective
            .at(cx.span(resume..resume + word.len()), format!("unknown directive {}", quoted(word)))
            .suggest(misspelt),
        None => Fault::Unclosed
            .at(block.span, "this block has no `.end_amdhsa_kernel`")
            .help("it must end in the file or macro where it starts"),
    })
}

/// The error for the first statement in a block that is no directive of it. Later ones add nothing.
#[cold]
fn intruder(cx: &mut Session, block: &mut KernelBlock, statement: Input, block_end: usize) -> Interrupt {
    let (word, span) = (statement.slice(statement.peek()), cx.span(statement.peek().range()));
    if Keyword::named(word).is_none() && near_directive(word).is_some() && statement.second() != Kind::Assign {
        return unknown_setting(cx, block, statement);
    }
    (block.has_gaps, block.end) = (true, cx.span(block_end..block_end));
    cx.has_gaps = true;
    Fault::MisplacedDirective
        .at(span, format!("{} cannot stand inside an `.amdhsa_kernel` block", quoted(word)))
        .help("a block holds only `.amdhsa_` directives: no conditions, assignments, includes or macro calls")
        .help("compute the values above the block, and name their symbols in it")
        .into()
}

/// Where the current block ends, unless another starts first.
fn end_of_block(text: &[u8], from: usize) -> Option<usize> {
    let end = from + text[from..].find(b"amdhsa_kernel")? + b"amdhsa_kernel".len();
    text[..end].ends_with(END.as_bytes()).then_some(end)
}
