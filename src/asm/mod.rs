//! The assembler: the sink of [`expand`](crate::expand), which turns statements into an [`Image`] and kernel blocks.
//!
//! Each instruction is encoded as it is read, so every offset is known at once. A field whose value is not known yet
//! gets a fixup, which is filled in or becomes a relocation when the source ends. Descriptors and YAML leave as values
//! and text; nothing here knows their layout.

mod counters;
mod data;
mod declaration;
mod evaluate;
mod fixup;
mod frame;
mod index;
mod instruction;
mod integers;
mod kernel_block;
mod layout;
mod line_table;
mod link_info;
mod metadata_block;
mod padding;
mod pal;
#[cfg(feature = "lsp")]
mod probe;
mod register_names;
mod section_directive;
mod sections;
mod setting;
mod stray;
mod symbol_table;
mod symbols;
mod target;
mod value;

pub use declaration::Linkage;
pub use index::{Index, Values};
pub use kernel_block::KernelBlock;
pub use metadata_block::MetadataBlock;
pub use pal::PalBlock;
#[cfg(feature = "lsp")]
pub use probe::{Lines, assemble_watching, transcribe};
pub use setting::Setting;
pub use symbols::Symbols;

use std::sync::Arc;

use counters::Counters;
use declaration::Declarations;
use fixup::Fixup;
use frame::Frames;
use index::Recorder;
use kernel_block::Kernels;
use layout::Layout;
use register_names::{BareIndex, NamedConstant};
use sections::Sections;
use symbol_table::SymbolTable;
use target::Targeting;

use crate::diagnostic::{Diagnostic, Report};
use crate::expand::{self, Remarks, Session, Sink, Step};
use crate::image::Image;
use crate::isa::{Caveat, Isa, Spelling};
use crate::options::Options;
use crate::source::{File, Loader, Sources, Span};
use crate::spec::metadata;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;
use crate::syntax::keyword::Keyword;
use crate::syntax::operands::Text;
use crate::syntax::{Input, Reader, Token};

/// All that a source says.
pub struct Assembly {
    pub sources: Sources,
    pub report: Report,
    /// For the expressions in metadata.
    pub symbols: Symbols,
    pub target: Option<Target>,
    pub version: Option<CodeObjectVersion>,
    /// As llvm-mc's object, but with zeros for descriptors and without notes.
    pub image: Image,
    /// Each with its name.
    pub kernels: Vec<(String, Box<KernelBlock>)>,
    pub metadata: Vec<MetadataBlock>,
    pub pal: Vec<PalBlock>,
    pub outline: Outline,
}

/// Facts about the source's text, as opposed to its kernels and its image.
#[derive(Debug, Default)]
pub struct Outline {
    /// The operand of the first `.amdgcn_target`.
    pub target_directive: Option<Span>,
    /// The operand of the last `.amdhsa_code_object_version`.
    pub version_directive: Option<Span>,
    pub remarks: Remarks,
    pub literals: fixup::DoubtfulLiterals,
    /// Operands whose bits do not say what their text says.
    pub caveats: Vec<(Span, Caveat)>,
    pub bare_indices: Vec<BareIndex>,
    /// The error for the first statement that keeps an object from being written.
    pub obstacle: Option<Diagnostic>,
    /// It has an instruction, or data in a section for code.
    pub has_code: bool,
    /// An error hid some of the source, so what seems to be missing may not be.
    pub has_gaps: bool,
}

/// Assembles a file and all that it includes.
pub fn assemble(file: &Arc<File>, options: &Options, loader: &dyn Loader) -> Assembly {
    let (assembler, cx) = read(options, loader, |cx, assembler| expand::expand(file, cx, assembler));
    assembler.finish(cx)
}

/// Reads the source, and again if it proves wrong what the reading began with: the target or the [`Layout`].
fn read<'a>(
    options: &'a Options,
    loader: &'a dyn Loader,
    mut expand: impl FnMut(&mut Session, &mut Assembler),
) -> (Assembler, Session<'a>) {
    let mut targeting = Targeting::from_options(options);
    let mut layout = Layout::default();
    loop {
        let mut cx = Session::new(options, loader);
        let mut assembler = Assembler::new(options, targeting, layout);
        expand(&mut cx, &mut assembler);
        if let Some(named) = assembler.targeting.retarget {
            targeting = Targeting::named(named, options);
            layout = Layout::default();
            continue;
        }
        assembler.symbols.close();
        match assembler.layout.revised(&mut cx, &mut assembler.symbols, &assembler.sections) {
            Some(revised) => layout = revised,
            None => return (assembler, cx),
        }
    }
}

struct Assembler {
    targeting: Targeting,
    /// That of the target.
    isa: Option<Isa>,
    symbols: Symbols,
    declarations: Declarations,
    counters: Counters,
    sections: Sections,
    layout: Layout,
    fixups: Vec<Fixup>,
    lines: line_table::Lines,
    frames: Frames,
    kernels: Kernels,
    metadata: Vec<MetadataBlock>,
    pal: Vec<PalBlock>,
    caveats: Vec<(Span, Caveat)>,
    named_constants: Vec<NamedConstant>,
    obstacle: Option<Diagnostic>,
    has_code: bool,
    has_labels: bool,
    /// Only editors ask for one.
    index: Option<Box<Recorder>>,
}

impl Assembler {
    fn new(options: &Options, targeting: Targeting, layout: Layout) -> Self {
        let mut symbols = Symbols::new(targeting.target);
        let counters = Counters::new(&mut symbols, targeting.target);
        target::predefine(&mut symbols, targeting.target, &options.symbols);
        let mut assembler = Self {
            targeting,
            isa: targeting.target.as_ref().map(Isa::new),
            symbols,
            declarations: Declarations::default(),
            counters,
            sections: Sections::new(),
            layout,
            fixups: Vec::new(),
            lines: line_table::Lines::default(),
            frames: Frames::default(),
            kernels: Kernels::new(),
            metadata: Vec::new(),
            pal: Vec::new(),
            has_code: false,
            has_labels: false,
            caveats: Vec::new(),
            named_constants: Vec::new(),
            obstacle: None,
            index: None,
        };
        assembler.define_section_symbol();
        assembler
    }

    fn finish(mut self, mut cx: Session) -> Assembly {
        self.targeting.check_options(&mut cx);
        self.kernels.resolve_late_settings(&mut cx, &mut self.symbols);
        self.find_entries();
        let mut table = SymbolTable::new(self.sections.finish(), &mut self.symbols, &self.declarations);
        table.add_listed(&mut cx);
        let literals = fixup::resolve(&mut cx, self.fixups, &mut table);
        self.frames.finish(&mut cx, &mut table);
        let mut image = table.finish();
        self.lines.finish(&mut cx, &mut image);
        let outline = Outline {
            target_directive: self.targeting.target_directive,
            version_directive: self.targeting.version_directive,
            remarks: cx.remarks,
            literals,
            caveats: self.caveats,
            bare_indices: self.symbols.bare_indices(&self.named_constants),
            obstacle: self.obstacle,
            has_code: self.has_code,
            has_gaps: cx.has_gaps,
        };
        Assembly {
            sources: cx.sources,
            report: cx.report,
            symbols: self.symbols,
            target: self.targeting.target,
            version: self.targeting.version,
            image,
            kernels: self.kernels.blocks,
            metadata: self.metadata,
            pal: self.pal,
            outline,
        }
    }
}

impl Sink for Assembler {
    type Mnemonic = (Isa, Spelling);

    fn mnemonic(&self, word: &[u8]) -> Option<Self::Mnemonic> {
        self.isa.and_then(|isa| Some((isa, isa.spelling(word).ok()?)))
    }

    fn label(&mut self, cx: &mut Session, statement: Input) -> Step {
        self.label_statement(cx, statement)
    }

    #[inline]
    fn assignment(&mut self, cx: &mut Session, statement: Input) -> Step {
        self.observe_operands(cx, statement.skip(1));
        self.assignment_statement(cx, statement)
    }

    #[inline]
    fn instruction(&mut self, cx: &mut Session, mnemonic: Self::Mnemonic, statement: Input) -> Step {
        self.observe_operands(cx, statement.skip(1));
        self.instruction_statement(cx, mnemonic, statement)
    }

    fn directive(&mut self, cx: &mut Session, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step {
        let operands = statement.skip(1);
        if let Keyword::Set { redefinable } = keyword {
            return self.set(cx, operands, redefinable);
        }
        self.observe_operands(cx, operands);
        let is_pal = self.targeting.is_pal();
        match keyword {
            Keyword::Attribute(attribute) => self.attribute(cx, attribute, operands),
            Keyword::Type => self.symbol_type(cx, operands),
            Keyword::Size => self.symbol_size(cx, operands),
            Keyword::Common { is_local } => self.common(cx, operands, is_local),
            Keyword::WeakReference => self.weak_reference(cx, operands),
            Keyword::Lds => self.lds_variable(cx, operands),
            Keyword::AddressSignificance { names_symbol } => self.address_significance(cx, operands, names_symbol),
            Keyword::Section(change) => self.change_section(cx, change, statement),
            Keyword::Data(data) => self.data(cx, data, statement),
            Keyword::Ident => self.ident(cx, operands),
            Keyword::Relocation => self.explicit_relocation(cx, operands),
            Keyword::CodeObjectVersion if is_pal => Err(stray::hsa_only(cx, statement, None, reader)),
            Keyword::Kernel if is_pal => Err(stray::hsa_only(cx, statement, Some(kernel_block::END), reader)),
            Keyword::Metadata if is_pal => Err(stray::hsa_only(cx, statement, Some(metadata::CLOSER), reader)),
            Keyword::Isa if !is_pal => Err(stray::obsolete(cx, statement, None, reader)),
            Keyword::Target | Keyword::Isa => {
                let rest = self.targeting.target_directive(cx, &mut self.symbols, operands)?;
                read_on(cx, rest, reader)
            }
            Keyword::CodeObjectVersion => {
                let (rest, number) = self.constant(cx, operands)?;
                self.targeting.set_version(number, cx.span(operands.up_to(rest)))?;
                read_on(cx, rest, reader)
            }
            Keyword::Kernel => self.kernel_block(cx, statement, reader),
            Keyword::Metadata => self.metadata_block(cx, statement, reader),
            Keyword::PalMetadata => self.pal_block(cx, statement, reader),
            Keyword::LegacyPalMetadata => self.pal_pairs(cx, statement).and_then(|rest| read_on(cx, rest, reader)),
            Keyword::LinkInfo => {
                self.bar_objects(cx, statement);
                link_info::block(cx, statement, reader)
            }
            Keyword::File => self.file_directive(cx, operands),
            Keyword::Location => self.location_directive(cx, operands),
            Keyword::Frame(directive) => self.frame_directive(cx, directive, statement),
            Keyword::Ignored => cx.check_tokens(operands),
            Keyword::Unsupported => cx.check_tokens(operands).map(|()| self.bar_objects(cx, statement)),
            Keyword::Obsolete(closer) => Err(stray::obsolete(cx, statement, closer, reader)),
            // The expander keeps its own directives, so only the ends of blocks are left.
            _ => Err(cx.stray_end(statement)),
        }
    }

    fn unknown(&mut self, cx: &mut Session, statement: Input, near: Option<&str>, reader: &mut Reader) -> Step {
        let outcome = self.unknown_instruction(cx, statement, near);
        outcome.unwrap_or_else(|| Err(stray::unknown_word(cx, statement, near, reader)))
    }

    fn lose(&mut self, cx: &mut Session, statement: Input) -> Step {
        self.lose_statement(cx, statement)
    }

    #[inline(always)]
    fn constant<'t>(&mut self, cx: &mut Session, input: Input<'t>) -> Step<(Input<'t>, i64)> {
        self.evaluator(cx).constant(input)
    }

    fn is_defined(&mut self, cx: &mut Session, name: Text) -> Step<bool> {
        self.test_definition(cx, name)
    }

    #[inline(always)]
    fn observe_operands(&mut self, cx: &Session, operands: Input) {
        if let Some(index) = &mut self.index {
            index.record_operands(cx, &mut self.symbols, operands);
        }
    }

    #[inline(always)]
    fn observe_branch(&mut self, cx: &Session, directive: Token, is_active: bool) {
        if let Some(index) = &mut self.index {
            index.record_branch(cx, directive, is_active);
        }
    }
}

/// AMDGPU's own directives need no line end, so what follows one is read again as a statement.
fn read_on(cx: &mut Session, rest: Input, reader: &mut Reader) -> Step {
    reader.seek(rest.peek().start as usize);
    cx.spend(rest.range().len(), rest.range())
}
