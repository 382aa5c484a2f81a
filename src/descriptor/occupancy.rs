//! How many waves of a kernel fit on a SIMD. This is a model, not a measurement: that of LLVM 22, with LDS in whole
//! blocks as in LLVM 24.

use super::Settings;
use crate::spec::directive::Directive;
use crate::spec::processor::{BARRIERS, Features, MAX_WORKGROUP_SIZE, waves_for_sgprs};

/// How many waves of a kernel can be resident at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupancy {
    /// The waves on each SIMD.
    pub waves_per_simd: u32,
    /// What leaves no room for one more.
    pub limited_by: Limit,
}

/// A resource that limits occupancy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Every wave slot is in use.
    Hardware,
    /// VGPRs, with the AGPRs that share their file.
    Vgprs,
    /// SGPRs.
    Sgprs,
    /// Fixed and dynamic LDS.
    Lds,
    /// Only whole work-groups are resident, and each of several waves takes a barrier.
    WorkgroupSize,
}

impl Limit {
    /// As `amdhsa inspect` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hardware => "hardware",
            Self::Vgprs => "vgprs",
            Self::Sgprs => "sgprs",
            Self::Lds => "lds",
            Self::WorkgroupSize => "workgroup_size",
        }
    }
}

impl Settings {
    /// The SIMDs that one work-group's waves are spread over.
    pub(crate) fn simds(&self) -> u32 {
        if self.target().has(Features::WGP_MODE) && !self.is_on(Directive::WorkgroupProcessorMode) { 2 } else { 4 }
    }

    pub(crate) fn waves_by_vgprs(&self) -> u32 {
        let family = &self.target().processor.family;
        let granule = self.for_wave(family.vgpr_allocation_granule);
        self.for_wave(family.vgpr_file) / granule / self.get(Directive::NextFreeVgpr).max(1).div_ceil(granule)
    }

    fn waves_by_sgprs(&self) -> u32 {
        match self.target().has(Features::FIXED_SGPRS) {
            true => u32::MAX,
            false => waves_for_sgprs(self.target().has(Features::XNACK_MASK), self.total_sgprs().into()),
        }
    }

    /// The most work-items whose waves all fit at once, as those of a work-group must.
    pub(crate) fn largest_workgroup(&self) -> u32 {
        let waves = self.waves_by_vgprs().min(self.waves_by_sgprs()).max(1) * self.simds();
        (waves * self.wave_size()).min(MAX_WORKGROUP_SIZE)
    }

    /// For work-groups of `workgroup_size` work-items, with the descriptor's LDS and none added at launch.
    pub(crate) fn occupancy(&self, workgroup_size: u32) -> Occupancy {
        let limits = self.limits(workgroup_size);
        let (waves, limited_by) =
            limits.into_iter().fold(limits[0], |least, next| if next.0 < least.0 { next } else { least });
        Occupancy { waves_per_simd: waves.max(1), limited_by }
    }

    /// The waves that each resource would allow by itself.
    pub(super) fn limits(&self, workgroup_size: u32) -> [(u32, Limit); 5] {
        let family = &self.target().processor.family;
        let compute_units = if self.is_on(Directive::WorkgroupProcessorMode) { 2 } else { 1 };
        let group_waves = workgroup_size.clamp(1, MAX_WORKGROUP_SIZE).div_ceil(self.wave_size());
        let waves_of = |groups: u32| groups.saturating_mul(group_waves).div_ceil(self.simds());
        let by_slots = family.waves_per_simd * self.simds() / group_waves;
        let by_barriers = if group_waves == 1 { u32::MAX } else { BARRIERS * compute_units };
        let lds_per_unit = if self.target().has(Features::WGP_WIDE_LDS) { family.lds / 2 } else { family.lds };
        let lds_blocks = self.get(Directive::GroupSegmentFixedSize).div_ceil(family.lds_block);
        let by_lds = (lds_per_unit * compute_units / family.lds_block).checked_div(lds_blocks);
        [
            (family.waves_per_simd, Limit::Hardware),
            (self.waves_by_vgprs(), Limit::Vgprs),
            (self.waves_by_sgprs(), Limit::Sgprs),
            (waves_of(by_slots.min(by_barriers)), Limit::WorkgroupSize),
            (by_lds.map_or(u32::MAX, waves_of), Limit::Lds),
        ]
    }
}
