//! Registers that code names beyond what its descriptor declares. Two rules report them.

use super::Context;
use super::findings::Draft;
use crate::asm::RegisterUse;
use crate::module::Kernel;
use crate::spec::directive::Directive;
use crate::spec::processor::{Features, SGPR_ENCODING_GRANULE, SHARED_VGPR_BLOCK};
use crate::syntax::register::RegisterFile;

pub struct Shortfall<'a> {
    pub kernel: &'a Kernel,
    pub file: RegisterFile,
    pub highest: RegisterUse,
    /// The count that would cover the register.
    needed: u32,
    /// What the declared count is rounded up to.
    pub allocated: u32,
}

impl<'a> Context<'a> {
    /// For each kernel, the worst among its vector registers, and that of its SGPRs.
    pub fn shortfalls(&self) -> impl Iterator<Item = Shortfall<'a>> {
        self.with_code().flat_map(|(kernel, code)| {
            let of = |file| Shortfall::new(kernel, file, code.usage.highest(file)?);
            let agprs = of(RegisterFile::Accumulation).filter(|_| self.has(Features::AGPRS));
            let vector = of(RegisterFile::Vector).into_iter().chain(agprs).max_by_key(|shortfall| shortfall.needed);
            vector.into_iter().chain(of(RegisterFile::Scalar))
        })
    }
}

impl<'a> Shortfall<'a> {
    fn new(kernel: &'a Kernel, file: RegisterFile, highest: RegisterUse) -> Option<Self> {
        let settings = &kernel.settings;
        let first = if file == RegisterFile::Accumulation { settings.get(Directive::AccumOffset) } else { 0 };
        let mut shortfall = Self { kernel, file, highest, needed: first + highest.index + 1, allocated: 0 };
        if shortfall.needed <= settings.get(shortfall.directive()) {
            return None;
        }
        shortfall.allocated = match file {
            RegisterFile::Scalar if settings.target().has(Features::FIXED_SGPRS) => u32::MAX,
            RegisterFile::Scalar => settings.total_sgprs().max(1).next_multiple_of(SGPR_ENCODING_GRANULE),
            _ => settings.encoded_vgprs() + settings.get(Directive::SharedVgprCount) * SHARED_VGPR_BLOCK,
        };
        // Shared VGPRs lie above the count by design.
        let is_shared = file == RegisterFile::Vector && settings.is_on(Directive::SharedVgprCount);
        (!is_shared || !shortfall.is_saved_by_rounding()).then_some(shortfall)
    }

    pub fn is_saved_by_rounding(&self) -> bool {
        self.needed <= self.allocated
    }

    pub fn directive(&self) -> Directive {
        if self.file == RegisterFile::Scalar { Directive::NextFreeSgpr } else { Directive::NextFreeVgpr }
    }

    pub fn kind(&self) -> &'static str {
        if self.file == RegisterFile::Scalar { "SGPR" } else { "VGPR" }
    }

    pub fn register(&self) -> String {
        let name = format!("{}{}", self.file.letter(), self.highest.index);
        match self.needed - 1 {
            slot if slot == self.highest.index => name,
            slot => format!("{name}, which takes the place of v{slot}"),
        }
    }

    /// Adds the declaration and the remedy to a finding.
    pub fn explain(&self, finding: Draft, context: &Context) {
        let (kernel, directive) = (self.kernel, self.directive());
        finding
            .setting(kernel, directive)
            .help(format_args!("`{directive}` must be at least {}", self.needed))
            .fix(|| context.set(kernel, directive, self.needed));
    }
}
