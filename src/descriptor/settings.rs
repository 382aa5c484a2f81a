//! The values of one kernel's directives, and the figures that follow from them.

use crate::spec::directive::{Directive, Unwritten};
use crate::spec::processor::Features;
use crate::spec::target::Target;

/// What an `.amdhsa_kernel` block says, for one target.
///
/// ```
/// use amdhsa::{Directive, Settings};
///
/// let settings = Settings::new("gfx1100".parse()?)
///     .with(Directive::NextFreeVgpr, 24)
///     .with(Directive::NextFreeSgpr, 16)
///     .with(Directive::GroupSegmentFixedSize, 4096);
/// let descriptor = settings.pack()?;
/// assert_eq!(descriptor.bytes()[..4], 4096u32.to_le_bytes());
///
/// let unpacked = descriptor.unpack(*settings.target());
/// assert_eq!(unpacked.get(Directive::WavefrontSize32), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    target: Target,
    /// One bit for each directive that has been set.
    written: u64,
    values: [u32; Directive::ALL.len()],
}

impl Settings {
    /// An empty block.
    pub fn new(target: Target) -> Self {
        Self { target, written: 0, values: [0; _] }
    }

    /// The target that the settings are for.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Sets a directive. [`pack`](Self::pack) checks the value.
    pub fn set(&mut self, directive: Directive, value: u32) {
        self.written |= directive.bit();
        self.values[directive as usize] = value;
    }

    pub(crate) fn unset(&mut self, directive: Directive) {
        self.written &= !directive.bit();
        self.values[directive as usize] = 0;
    }

    /// [`set`](Self::set), for chaining.
    #[must_use]
    pub fn with(mut self, directive: Directive, value: u32) -> Self {
        self.set(directive, value);
        self
    }

    /// A copy in which some directives have other values.
    pub(crate) fn with_all(&self, values: &[(Directive, u32)]) -> Self {
        values.iter().fold(self.clone(), |settings, &(directive, value)| settings.with(directive, value))
    }

    /// A directive's value, if it was set.
    pub fn written(&self, directive: Directive) -> Option<u32> {
        (self.written & directive.bit() != 0).then_some(self.values[directive as usize])
    }

    /// The value in force: the one set, or else the target's default. 0 for a directive that the target lacks.
    pub fn get(&self, directive: Directive) -> u32 {
        if let Some(value) = self.written(directive) { value } else { self.default(directive) }
    }

    pub(crate) fn default(&self, directive: Directive) -> u32 {
        match directive.row().default {
            Unwritten::Value(0) | Unwritten::Required => 0,
            _ if !directive.exists_on(self.target.processor) => 0,
            Unwritten::Value(value) => value,
            Unwritten::Follows(property) => property.holds(&self.target).into(),
            Unwritten::EnabledUserSgprs => self.enabled_user_sgprs(),
        }
    }

    pub(crate) fn is_on(&self, directive: Directive) -> bool {
        self.get(directive) != 0
    }

    /// Every directive of the target, with the value in force.
    pub fn iter(&self) -> impl Iterator<Item = (Directive, u32)> {
        Directive::on(self.target.processor).map(|directive| (directive, self.get(directive)))
    }

    /// Lanes per wave.
    pub fn wave_size(&self) -> u32 {
        if self.is_on(Directive::WavefrontSize32) { 32 } else { 64 }
    }

    /// Turns one of the processor's VGPR figures into that for this kernel's wave size.
    pub(crate) fn for_wave(&self, figure: u32) -> u32 {
        self.target.processor.for_wave(figure, self.is_on(Directive::WavefrontSize32))
    }

    pub(crate) fn vgpr_block_size(&self) -> u32 {
        self.for_wave(self.target.processor.family.vgpr_encoding_granule)
    }

    /// The VGPRs that the descriptor asks for, which is the count rounded up to whole blocks.
    pub(crate) fn encoded_vgprs(&self) -> u32 {
        self.get(Directive::NextFreeVgpr).max(1).div_ceil(self.vgpr_block_size()).saturating_mul(self.vgpr_block_size())
    }

    pub(crate) fn enabled_user_sgprs(&self) -> u32 {
        let taken = |&directive: &Directive| self.values[directive as usize].saturating_mul(directive.row().user_sgprs);
        Directive::ALL.iter().map(taken).fold(0, u32::saturating_add)
    }

    /// The SGPRs above `.amdhsa_next_free_sgpr` that hold VCC, FLAT_SCRATCH and XNACK_MASK.
    pub(crate) fn reserved_sgprs(&self) -> u32 {
        // LLVM reserves flat scratch even on gfx6, which has no directive to say otherwise.
        let flat_scratch = self.written(Directive::ReserveFlatScratch) != Some(0);
        self.target.processor.reserved_sgprs(self.is_on(Directive::ReserveVcc), flat_scratch, self.target.may_xnack())
    }

    /// The SGPRs that a wave takes, with the reserved ones.
    pub fn total_sgprs(&self) -> u32 {
        if self.target.has(Features::SGPR_INIT_BUG) {
            return self.target.processor.family.sgprs;
        }
        let preloads = self.is_on(Directive::UserSgprKernargPreloadLength);
        let named =
            self.get(Directive::NextFreeSgpr).max(if preloads { self.get(Directive::UserSgprCount) } else { 0 });
        named.saturating_add(self.reserved_sgprs())
    }
}
