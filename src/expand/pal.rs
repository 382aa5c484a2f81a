//! PAL's directives, the symbols that exist only under its triple, and the code that its metadata may name.

use rustc_hash::{FxHashMap, FxHashSet};

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::metadata_block::MetadataBlock;
use super::symbols::{Binding, Definition};
use super::usage::Usage;
use super::value::Value;
use crate::diagnostic::{Fault, quoted};
use crate::source::Span;
use crate::spec::pal::{CLOSER, LEGACY_DIRECTIVE};
use crate::spec::processor::Features;
use crate::spec::target::{Os, Target};
use crate::syntax::register::RegisterFile;
use crate::syntax::{Input, Kind, Reader};

const OPERAND_COST: usize = 256;
const GENERATION: [&str; 3] =
    [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"];
const VGPRS: &str = ".kernel.vgpr_count";
const SGPRS: &str = ".kernel.sgpr_count";
const AGPRS: &str = ".kernel.agpr_count";

#[derive(Debug, Default)]
pub struct PalSource {
    pub blocks: Vec<PalBlock>,
    pub code: Code,
    /// The registers named so far, in the order of [`RegisterFile`].
    counts: [u32; 3],
}

#[derive(Debug)]
pub enum PalBlock {
    Yaml(MetadataBlock),
    /// The legacy directive, whose operands are a register and a value in turn.
    Pairs {
        opener: Span,
        span: Span,
        operands: Vec<(i64, Span)>,
    },
}

/// The symbols that are defined, each with what its code uses if it may be a function.
pub type Code = FxHashMap<String, Option<Usage>>;

/// The symbols that take the place of `.amdgcn.*`.
pub fn predefined(target: Target) -> impl Iterator<Item = (&'static str, i64)> {
    let counters = [VGPRS, SGPRS].into_iter().chain(target.has(Features::AGPRS).then_some(AGPRS));
    GENERATION.into_iter().zip(target.processor.version.map(i64::from)).chain(counters.map(|name| (name, 0)))
}

impl Expander<'_> {
    #[inline]
    pub fn is_pal(&self) -> bool {
        self.found.target.is_some_and(|target| target.os == Os::Pal)
    }

    pub fn pal_block(&mut self, statement: Input, reader: &mut Reader) -> Step {
        let block = self.yaml_block(statement, reader, CLOSER)?;
        self.found.pal.blocks.push(PalBlock::Yaml(block));
        Ok(())
    }

    /// `.amd_amdgpu_pal_metadata register, value, …`
    pub fn pal_pairs<'t>(&mut self, statement: Input<'t>) -> Step<Input<'t>> {
        let opener = self.span(statement.peek().range());
        if self.found.target.is_some() && !self.is_pal() {
            let fault =
                Fault::MisplacedDirective.at(opener, format!("`{LEGACY_DIRECTIVE}` needs the triple `{}`", Os::Pal));
            return Err(fault.help("give it in `.amdgcn_target` or with `--triple`").into());
        }
        let (mut rest, mut operands) = (statement, Vec::new());
        while operands.is_empty() || rest.is(Kind::Comma) {
            let input = rest.skip(1);
            if !matches!(input.peek().kind, Kind::Number | Kind::Name | Kind::Character) {
                self.check(input, input.expected::<()>("a value that starts with a number or a symbol"))?;
            }
            let value;
            (rest, value) = self.constant(input)?;
            self.spend(OPERAND_COST, input.up_to(rest))?;
            operands.push((value, self.span(input.up_to(rest))));
        }
        if let Some(&(_, span)) = operands.last().filter(|_| operands.len() % 2 == 1) {
            let fault = Fault::Syntax.at(span, "this register has no value");
            return Err(fault.help("the operands are pairs of a register's number and its value").into());
        }
        self.found.pal.blocks.push(PalBlock::Pairs { opener, span: self.span(statement.up_to(rest)), operands });
        Ok(rest)
    }

    /// Refuses one of HSA's directives, and passes over the block that it opens.
    #[cold]
    pub fn hsa_only(&mut self, statement: Input, closer: Option<&str>, reader: &mut Reader) -> Interrupt {
        closer.into_iter().for_each(|closer| super::stray::skip_past(closer, reader));
        let message = format!("{} does not exist under `{}`", quoted(statement.slice(statement.peek())), Os::Pal);
        Fault::MisplacedDirective
            .at(self.span(statement.peek().range()), message)
            .help(format!("PAL takes a shader's resources from `.amdgpu_pal_metadata`; for HSA, use `{}`", Os::Hsa))
            .into()
    }

    /// Keeps `.kernel.*_count` up to date. They only grow, whatever is assigned to them.
    #[cold]
    pub fn count_pal_register(&mut self, file: RegisterFile, index: u32) {
        let (Some(target), counts) = (self.found.target, &mut self.found.pal.counts) else { return };
        if index < counts[file as usize] {
            return;
        }
        counts[file as usize] = index + 1;
        let (vgprs, agprs) = (counts[RegisterFile::Vector as usize], counts[RegisterFile::Accumulation as usize]);
        let is_unified = target.has(Features::UNIFIED_AGPRS) && agprs > 0;
        let total = if is_unified { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) };
        let changes: &[_] = match file {
            RegisterFile::Scalar => &[(SGPRS, index + 1)],
            RegisterFile::Vector => &[(VGPRS, total)],
            RegisterFile::Accumulation => &[(VGPRS, total), (AGPRS, agprs)],
        };
        for &(name, count) in changes {
            let id = self.symbols.intern(name.as_bytes());
            self.symbols.define(id, Definition::Known(Value::Integer(count.into())));
        }
    }

    /// A label starts a function if it is declared one, is visible outside, or is named in the metadata.
    #[inline(never)]
    pub fn settle_pal_code(&mut self) {
        let texts = self.found.pal.blocks.iter().filter_map(|block| match block {
            PalBlock::Yaml(block) => Some(&block.text),
            PalBlock::Pairs { .. } => None,
        });
        let is_gap = |letter: char| letter.is_whitespace() || ":,{}[]'\"".contains(letter);
        let words: FxHashSet<&str> = texts.flat_map(|text| text.split(is_gap)).collect();
        let (mut code, mut functions) = (Code::default(), FxHashMap::default());
        for name in self.symbols.defined_names().filter(|name| !name.starts_with(".L")) {
            code.insert(name.to_owned(), None);
            let Some(id) = self.symbols.find(name.as_bytes()) else { continue };
            let is_declared = self.symbols[id].is_function || self.symbols[id].linkage.binding != Binding::Local;
            if is_declared || words.contains(name) || name.starts_with("_amdgpu_") {
                functions.insert(id, name);
            }
        }
        for (id, usage) in self.regions.functions(|id| functions.contains_key(&id)) {
            code.insert(functions[&id].to_owned(), Some(usage));
        }
        self.found.pal.code = code;
    }
}
