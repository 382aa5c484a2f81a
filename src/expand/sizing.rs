//! When instructions are sized. That takes time, so a source is first read without, and again once it proves to need it.

use std::ops::Range;

use super::engine::Expander;
use super::interrupt::{Interrupt, Step};
use super::kernel_block::KernelBlock;
use super::value::Run;
use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::field::ENTRY_ALIGNMENT;
use crate::syntax::Input;

/// Beyond this many statements of unknown size, errors no longer say which one is at fault.
const MOST_GAPS: usize = 1 << 16;

/// The statements of unknown size, by the run that each one ends.
#[derive(Debug, Default)]
pub struct Gaps(std::collections::BTreeMap<Run, Span>);

impl Gaps {
    /// Why a run ends. Where an alignment ends it, that is the fault of the gap before.
    fn after(&self, run: Run) -> Option<Span> {
        let (&gap, &span) = self.0.range(..=run).next_back()?;
        (gap == run || gap.section == run.section && self.0.len() < MOST_GAPS).then_some(span)
    }

    /// The error for a value that needs the distance from a run to a later one.
    pub fn explain(&self, run: Run, value: Span) -> Diagnostic {
        let fault = Fault::UnknownSize.at(value, "this value depends on a size that is not known");
        let fault = match self.after(run) {
            Some(gap) => fault.label(gap, "this cannot be sized"),
            None => fault,
        };
        fault
            .help("instructions are sized from gfx11 on, if they are valid and their form is plain from the text")
            .help("give the instruction an `_e32` or `_e64` and plain constants, or write the number here")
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
                self.note_gap(statement.range());
                self.sections.pass_instruction();
            }
        }
    }

    /// Remembers the statement that is about to end the current run.
    pub fn note_gap(&mut self, statement: Range<usize>) {
        if self.pass.sizes && self.symbols.gaps.0.len() < MOST_GAPS {
            let span = self.span(statement);
            self.symbols.gaps.0.insert(self.sections.place().run(), span);
        }
    }

    /// Whether reading the source again could tell more about its code.
    fn could_size(&self) -> bool {
        !self.pass.sizes && self.found.target.is_some_and(|target| target.processor.family.instruction_set.is_some())
    }

    /// Prefetching is checked against the code's size. Asking at once saves reading the other kernels twice.
    pub fn size_for(&self, block: &KernelBlock) -> Step {
        if self.could_size() && may_be_on(block, Directive::InstPrefSize) { Err(Interrupt::Sizes) } else { Ok(()) }
    }

    /// Whether only sizes tell where a kernel is entered: it follows instructions with no alignment between, or it
    /// preloads arguments and its prologue may be padded by hand.
    pub fn ends_in_need_of_sizes(&self) -> bool {
        let needs_sizes = |block: &KernelBlock| {
            self.symbols[block.symbol].label.is_some_and(|place| place.remainder(ENTRY_ALIGNMENT).is_none())
                || self.regions.has_unmeasured_padding && may_be_on(block, Directive::UserSgprKernargPreloadLength)
        };
        self.could_size() && self.found.kernels.iter().any(|block| needs_sizes(block))
    }
}

fn may_be_on(block: &KernelBlock, directive: Directive) -> bool {
    block.settings.iter().any(|setting| setting.directive == directive && setting.value != Some(0))
}
