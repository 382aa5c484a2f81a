//! When instructions are sized. That takes time, so a source is first read without, and again once it proves to need it.

use std::ops::Range;

use smallvec::SmallVec;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::kernel_block::KernelBlock;
use super::value::Run;
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::field::ENTRY_ALIGNMENT;
use crate::syntax::Input;

/// Beyond this many statements of unknown size, errors no longer say which one is at fault.
const MOST_GAPS: usize = 1 << 16;

/// Why a statement has no size.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    /// Such instructions are not sized on this processor.
    Processor(&'static str),
    NoTarget,
    Mnemonic,
    Operands,
    /// A directive's count or offset has no value where it stands.
    Length,
}

#[derive(Debug)]
struct Gap {
    /// The run that it ends.
    run: Run,
    span: Span,
    /// The mnemonic or directive, which a macro's text may not show.
    word: SmallVec<u8, 24>,
    cause: Cause,
}

/// The statements of unknown size, in the order that they came.
#[derive(Debug, Default)]
pub struct Gaps(Vec<Gap>);

impl Gaps {
    /// Why a run ends. Where an alignment ends it, that is the fault of the gap before.
    fn after(&self, run: Run) -> Option<&Gap> {
        let gap = self.0.iter().rfind(|gap| gap.run.section == run.section && gap.run <= run)?;
        (gap.run == run || self.0.len() < MOST_GAPS).then_some(gap)
    }

    /// The error for a value that needs the distance from a run to a later one.
    pub fn explain(&self, run: Run, value: Span) -> Diagnostic {
        const BY_HAND: &str = "write the number in place of the labels";
        let Some(Gap { span, word, cause, .. }) = self.after(run) else {
            return Fault::UnknownSize.at(value, "this value depends on a size that is not known").help(BY_HAND);
        };
        let (reason, remedy) = match cause {
            Cause::Processor(name) => {
                (format!("this is not sized on {name}"), "all instructions are sized from gfx11 on")
            }
            Cause::NoTarget => ("no processor is known yet".into(), "put `.amdgcn_target` above it, or pass `--mcpu`"),
            Cause::Mnemonic => {
                ("no size is known for this mnemonic".into(), "check its spelling, and that the processor has it")
            }
            Cause::Operands => (
                "these operands leave its size open".into(),
                "check the operands, write constants as plain numbers with no modifier, and add `_e32` or `_e64`",
            ),
            Cause::Length => ("its length is not known here".into(), "define what its length depends on above it"),
        };
        Fault::UnknownSize
            .at(value, format!("this value depends on the size of {}, which is not known", quoted(word)))
            .label(*span, reason)
            .help(format!("{remedy}; otherwise {BY_HAND}"))
    }
}

impl Expander<'_> {
    #[inline]
    pub fn pass_instruction(&mut self, statement: Input) {
        if self.pass.sizes { self.pass_sized_instruction(statement) } else { self.sections.pass_instruction() }
    }

    #[inline(never)]
    fn pass_sized_instruction(&mut self, statement: Input) {
        match self.instruction_size(statement) {
            Some(size) => self.sections.advance(Some(size.into())),
            None => {
                let cause = self.why_unsized(statement);
                self.note_gap(statement.slice(statement.peek()), statement.range(), cause);
                self.sections.pass_instruction();
            }
        }
    }

    /// Remembers the statement that is about to end the current run.
    pub fn note_gap(&mut self, word: &[u8], statement: Range<usize>, cause: Cause) {
        if self.pass.sizes && self.symbols.gaps.0.len() < MOST_GAPS {
            let (span, word) = (self.span(statement), SmallVec::from(word));
            self.symbols.gaps.0.push(Gap { run: self.sections.place().run(), span, word, cause });
        }
    }

    /// Whether reading the source again could tell more about its code.
    fn could_size(&self) -> bool {
        !self.pass.sizes && self.found.target.is_some_and(|target| target.processor.family.instruction_set.is_some())
    }

    /// Asks for sizes as soon as the last block is seen to need them, which saves reading the rest twice.
    pub fn size_if_needed(&self) -> Step {
        let is_needed = self.found.kernels.last().is_some_and(|block| self.needs_sizes(block));
        if is_needed && self.could_size() { Err(Interrupt::Sizes) } else { Ok(()) }
    }

    /// Prefetching is checked against the code's size, and so is a preload prologue that may be padded by hand.
    fn needs_sizes(&self, block: &KernelBlock) -> bool {
        may_be_on(block, Directive::InstPrefSize)
            || self.regions.has_unmeasured_padding && may_be_on(block, Directive::UserSgprKernargPreloadLength)
    }

    /// Where a kernel follows instructions with no alignment between, only sizes tell where it is entered.
    pub fn ends_in_need_of_sizes(&self) -> bool {
        let needs_sizes = |block: &KernelBlock| {
            self.symbols[block.symbol].label.is_some_and(|place| place.remainder(ENTRY_ALIGNMENT).is_none())
                || self.needs_sizes(block)
        };
        self.could_size() && self.found.kernels.iter().any(|block| needs_sizes(block))
    }
}

fn may_be_on(block: &KernelBlock, directive: Directive) -> bool {
    block.settings.get(directive).is_some_and(|setting| setting.value() != Some(0))
}
