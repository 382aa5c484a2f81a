//! The state of the pass, and the loop that hands each statement to the code for its kind.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::conditional::Condition;
use super::image::Recording;
use super::index::Record;
use super::instruction::Counted;
use super::interrupt::{Interrupt, Step};
use super::macros::Macros;
use super::sections::Sections;
use super::setting::LateSetting;
use super::size::Mnemonics;
use super::symbols::{Definition, SymbolId, Symbols};
use super::usage::Regions;
use super::words::{Meaning, Words};
use super::{Expansion, Found};
use crate::diagnostic::{Fault, Report};
use crate::options::Options;
use crate::source::{File, Loader, SourceId, Sources, Span};
use crate::spec::metadata;
use crate::spec::processor::Features;
use crate::spec::target::Target;
use crate::syntax::expression::{Reference, Term};
use crate::syntax::keyword::Keyword;
use crate::syntax::{Input, Kind, Reader, Statement, Token, operands};

/// What earlier readings of the source have found out.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub target: Option<Target>,
    /// The target is that of `.amdgcn_target`.
    pub target_is_named: bool,
    /// Instructions are sized.
    pub sizes: bool,
}

pub struct Expander<'a> {
    pub pass: Pass,
    pub options: &'a Options,
    pub loader: &'a dyn Loader,
    pub sources: Sources,
    pub report: Report,
    pub found: Found,
    pub symbols: Symbols,
    pub sections: Sections,
    pub regions: Regions,
    pub counted: Counted,
    pub words: Words,
    pub mnemonics: Mnemonics,
    pub macros: Macros,
    pub conditions: Vec<Condition>,
    pub late_settings: Vec<LateSetting>,
    /// The operands of `.size`, if an object or code sizes are asked for.
    pub declared_sizes: FxHashMap<SymbolId, Definition>,
    /// `.amdgcn.next_free_vgpr` and `.amdgcn.next_free_sgpr`.
    pub counters: [SymbolId; 2],
    /// The files being read, outermost first.
    pub open_files: Vec<Arc<File>>,
    /// The text being read.
    pub source: SourceId,
    /// The newest text that a span was made in. Later expansions are forgotten when they end.
    pub newest_in_use: Cell<SourceId>,
    /// The last expression parsed.
    pub terms: Vec<Term<Reference>>,
    /// Only object files ask for one.
    pub recording: Option<Box<Recording>>,
    /// Only editors ask for one.
    pub index: Option<Box<Record>>,
    pub spare_tokens: Vec<Vec<Token>>,
    depth: usize,
    /// The bytes that are left of the limit on expansion.
    pub budget: usize,
}

impl<'a> Expander<'a> {
    pub fn new(options: &'a Options, pass: Pass, loader: &'a dyn Loader) -> Self {
        let target = pass.target;
        let mut symbols = Symbols::new(target);
        let counters = super::target::predefine(&mut symbols, target, &options.symbols);
        Self {
            pass,
            options,
            loader,
            sources: Sources::default(),
            report: Report::default(),
            found: Found { target, version: options.version, ..Found::default() },
            symbols,
            sections: Sections::new(),
            regions: Regions::default(),
            counted: Counted::default(),
            words: Words::new(),
            mnemonics: Mnemonics::default(),
            macros: Macros::default(),
            conditions: Vec::new(),
            late_settings: Vec::new(),
            declared_sizes: FxHashMap::default(),
            counters,
            open_files: Vec::new(),
            source: SourceId::ROOT,
            newest_in_use: Cell::new(SourceId::ROOT),
            terms: Vec::new(),
            recording: options.keeps_data.then(Box::default),
            index: None,
            spare_tokens: Vec::new(),
            depth: 0,
            budget: usize::from(options.limits.expansion_mib) << 20,
        }
    }

    /// Reads the whole source, unless it shows that it must be read again.
    pub fn read_root(&mut self, file: &Arc<File>) -> Option<Pass> {
        match self.read_file(file, None) {
            Err(Interrupt::Target(target)) => {
                // LLVM 24, which spells targets anew, computes every kernel's prefetch from its size.
                let sizes = self.pass.sizes || target.spelling.is_new() && target.has(Features::INST_PREFETCH);
                return Some(Pass { target: Some(*target), target_is_named: true, sizes });
            }
            Err(Interrupt::Sizes) => return Some(Pass { sizes: true, ..self.pass }),
            Err(Interrupt::End) => {}
            Err(Interrupt::Fault(fault) | Interrupt::Fatal(fault)) => {
                self.report.push(*fault);
                self.found.outline.has_gaps = true;
            }
            _ => self.report_open_conditions(0),
        }
        self.ends_in_need_of_sizes().then_some(Pass { sizes: true, ..self.pass })
    }

    pub fn finish(mut self) -> Expansion {
        if let Some(fault) = self.options.target.and_then(|target| self.triple_fault(target, Span::default())) {
            self.report.push(fault);
        }
        if self.options.keeps_data {
            self.settle_image();
        }
        self.settle_kernels();
        if self.options.code_sizes {
            self.measure_kernels();
        }
        self.found.outline.sections = self.sections.into_list();
        Expansion { sources: self.sources, report: self.report, symbols: self.symbols, found: self.found }
    }

    /// How deep texts and brackets may nest.
    #[inline]
    pub fn nesting(&self) -> usize {
        self.options.limits.nesting.into()
    }

    /// A span in the text being read, which is then remembered.
    #[inline]
    pub fn span(&self, range: Range<usize>) -> Span {
        let span = Span::new(self.source, range);
        self.keep(span);
        span
    }

    #[inline]
    pub fn keep(&self, span: Span) {
        self.newest_in_use.set(self.newest_in_use.get().max(span.source));
    }

    /// Charges bytes of text or memory to the limit on expansion.
    #[inline]
    pub fn spend(&mut self, bytes: usize, cause: Range<usize>) -> Step {
        self.afford(bytes, cause)?;
        self.budget -= bytes;
        Ok(())
    }

    #[inline]
    pub fn afford(&self, bytes: usize, cause: Range<usize>) -> Step {
        if bytes <= self.budget { Ok(()) } else { Err(self.over_budget(cause)) }
    }

    /// Reads on as the text named `source`. `cause` is the statement that asked for it.
    #[inline(always)]
    pub fn read(&mut self, source: SourceId, reader: &mut Reader, cause: Range<usize>) -> Step {
        if self.depth > self.nesting() {
            return Err(self.too_deep(cause));
        }
        if self.options.is_cancelled() {
            return Err(Interrupt::End);
        }
        let outer = std::mem::replace(&mut self.source, source);
        let mut tokens = self.spare_tokens.pop().unwrap_or_default();
        self.depth += 1;
        let outcome = self.statements(reader, &mut tokens);
        self.depth -= 1;
        self.spare_tokens.push(tokens);
        self.source = outer;
        outcome
    }

    #[inline(never)]
    fn statements(&mut self, reader: &mut Reader, tokens: &mut Vec<Token>) -> Step {
        loop {
            let is_skipped = self.conditions.last().is_some_and(|condition| !condition.is_taken());
            let is_read = if is_skipped && self.index.is_none() { reader.skim(tokens) } else { reader.read(tokens) };
            if !is_read {
                return Ok(());
            }
            let statement = Statement::new(reader.text(), tokens);
            let input = statement.start();
            let outcome = match is_skipped {
                _ if tokens.len() > Reader::MAX_TOKENS => Err(self.too_long(input)),
                _ if self.index.is_some() => self.indexed_statement(input, reader),
                true => self.skipped_statement(input),
                false => self.statement(input, reader),
            };
            if let Err(interrupt) = outcome {
                self.recover(interrupt, input, reader)?;
            }
        }
    }

    /// `reader` stands after the statement. Those that open a block read on from it.
    #[inline(always)]
    pub fn statement(&mut self, mut input: Input, reader: &mut Reader) -> Step {
        while input.second() == Kind::Colon {
            self.label(input)?;
            input = input.skip(2);
        }
        match input.peek().kind {
            Kind::End => Ok(()),
            _ if input.second() == Kind::Assign => self.assignment(input),
            Kind::Name => match self.words.meaning(input.slice(input.peek()), self.macros.disabled) {
                Meaning::Instruction(marks) => self.instruction(input, marks),
                Meaning::Macro(definition) => self.call(&definition, input),
                Meaning::Keyword(Keyword::Conditional(conditional)) => self.conditional(conditional, input),
                Meaning::Keyword(Keyword::Data(data)) => self.data(data, input),
                Meaning::Keyword(keyword) => self.directive(keyword, input, reader),
                Meaning::Unknown => Err(self.unknown_word(input, reader)),
            },
            _ => self.check(input, input.expected("a label, directive or instruction")).map(|(_, never)| never),
        }
    }

    #[inline(never)]
    fn directive(&mut self, keyword: Keyword, statement: Input, reader: &mut Reader) -> Step {
        let operands = statement.skip(1);
        match keyword {
            Keyword::Conditional(conditional) => self.conditional(conditional, statement),
            Keyword::Macro => self.define_macro(statement, reader),
            Keyword::EndMacro | Keyword::ExitMacro => self.exit_macro(statement),
            Keyword::PurgeMacro => self.purge_macro(operands),
            Keyword::AltMacro(on) => self.parse(operands, operands::end).map(|_| self.macros.alternate = on),
            Keyword::MacrosEnabled(on) => self.parse(operands, operands::end).map(|_| self.macros.disabled = !on),
            Keyword::Repeat => self.repeat(statement, reader),
            Keyword::ForEach | Keyword::ForEachCharacter => self.for_each(keyword, statement, reader),
            Keyword::Include => self.include(statement),
            Keyword::End => self.end(statement),
            Keyword::Message(message) => self.message(message, statement),
            Keyword::Set { redefinable } => self.set(operands, redefinable),
            Keyword::Attribute(attribute) => self.attribute(attribute, operands),
            Keyword::Type => self.symbol_type(operands),
            Keyword::Size => self.symbol_size(operands),
            Keyword::Common { is_local } => self.common(statement, is_local),
            Keyword::WeakReference => self.weak_reference(statement),
            Keyword::Lds => self.lds_variable(operands),
            Keyword::Section(change) => self.change_section(change, statement),
            Keyword::Data(data) => self.data(data, statement),
            Keyword::CodeObjectVersion if self.is_pal() => Err(self.hsa_only(statement, None, reader)),
            Keyword::Kernel if self.is_pal() => Err(self.hsa_only(statement, Some(".end_amdhsa_kernel"), reader)),
            Keyword::Metadata if self.is_pal() => Err(self.hsa_only(statement, Some(metadata::CLOSER), reader)),
            Keyword::PalMetadata => self.pal_block(statement, reader),
            Keyword::LegacyPalMetadata => self.pal_pairs(statement).and_then(|rest| self.statement_after(rest, reader)),
            Keyword::Isa if !self.is_pal() => Err(self.obsolete(statement, None, reader)),
            Keyword::Target | Keyword::Isa => {
                self.target_directive(operands).and_then(|rest| self.statement_after(rest, reader))
            }
            Keyword::CodeObjectVersion => {
                self.version_directive(operands).and_then(|rest| self.statement_after(rest, reader))
            }
            Keyword::Kernel => self.kernel_block(statement, reader),
            Keyword::Metadata => self.metadata_block(statement, reader),
            Keyword::EndRepeat | Keyword::EndKernel | Keyword::EndMetadata => Err(self.stray_end(statement)),
            Keyword::LinkInfo => self.link_info(statement, reader),
            Keyword::EndLinkInfo => Err(self.stray_end(statement)),
            Keyword::Ignored => self.check_tokens(operands).map(|()| self.record_ignored(statement)),
            Keyword::Obsolete(closer) => Err(self.obsolete(statement, closer, reader)),
        }
    }

    /// AMDGPU's own directives need no line end, so another statement may follow them.
    pub fn statement_after(&mut self, rest: Input, reader: &mut Reader) -> Step {
        if self.depth > self.nesting() {
            return Err(self.too_deep(rest.range()));
        }
        self.depth += 1;
        let outcome = self.statement(rest, reader);
        self.depth -= 1;
        outcome
    }

    fn end(&mut self, statement: Input) -> Step {
        self.parse(statement.skip(1), operands::end)?;
        self.found.outline.end_directive = Some(self.span(statement.range()));
        if !self.conditions.is_empty() && self.report.errors() == 0 {
            let message = "`.end` stops the assembler inside a condition, which then has no `.endif`";
            self.report
                .push(Fault::Unclosed.at(self.span(statement.range()), message).help("move it after the `.endif`"));
        }
        self.found.outline.has_gaps |= !self.conditions.is_empty();
        Err(Interrupt::End)
    }
}
