//! Registers that code names beyond what its descriptor declares. Two rules report them.

use super::Context;
use super::findings::Draft;
use crate::code::{Code, Need};
use crate::module::Kernel;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::processor::{Features, SGPR_ENCODING_GRANULE, SHARED_VGPR_BLOCK};

pub struct Shortfall<'a> {
    pub kernel: &'a Kernel,
    code: &'a Code<'a>,
    pub need: Need,
    /// What the declared count is rounded up to.
    pub allocated: u32,
}

impl Context<'_> {
    /// For each kernel, the worst among its vector registers, and that of its SGPRs.
    pub fn shortfalls(&self) -> impl Iterator<Item = Shortfall<'_>> {
        self.with_code().flat_map(|(kernel, code)| {
            code.needs(&kernel.settings).filter_map(move |need| Shortfall::new(kernel, code, need))
        })
    }
}

impl<'a> Shortfall<'a> {
    fn new(kernel: &'a Kernel, code: &'a Code<'a>, need: Need) -> Option<Self> {
        let settings = &kernel.settings;
        if need.count <= settings.get(need.directive) {
            return None;
        }
        let allocated = match need.is_scalar() {
            true if settings.target().has(Features::FIXED_SGPRS) => u32::MAX,
            true => settings.total_sgprs().max(1).next_multiple_of(SGPR_ENCODING_GRANULE),
            false => settings.encoded_vgprs() + settings.get(Directive::SharedVgprCount) * SHARED_VGPR_BLOCK,
        };
        let shortfall = Self { kernel, code, need, allocated };
        // Shared VGPRs lie above the count by design, and a descriptor's bytes have no count but the rounded one.
        let is_shared = !need.is_scalar() && settings.is_on(Directive::SharedVgprCount);
        let has_exact_count = kernel.block().is_some() && !is_shared;
        (has_exact_count || !shortfall.is_saved_by_rounding()).then_some(shortfall)
    }

    pub fn is_saved_by_rounding(&self) -> bool {
        self.need.count <= self.allocated
    }

    pub fn kind(&self) -> &'static str {
        if self.need.is_scalar() { "SGPR" } else { "VGPR" }
    }

    pub fn span(&self, context: &Context) -> Span {
        context.operand(self.code, self.need.register)
    }

    /// Adds the declaration and the remedy to a finding.
    pub fn explain(&self, finding: Draft, context: &Context) {
        let (kernel, Need { directive, count, .. }) = (self.kernel, self.need);
        let is_banked = self.need.register.operand.first > u8::MAX.into();
        let finding =
            if is_banked { finding.help("`s_set_vgpr_msb` has selected a higher bank here") } else { finding };
        finding
            .setting(kernel, directive)
            .help(format_args!("`{directive}` must be at least {count}"))
            .fix(|| context.set(kernel, directive, count));
    }
}
