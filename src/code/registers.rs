//! Numbers of registers, and the descriptor that would hold them.

use crate::descriptor::Settings;
use crate::isa::File;
use crate::spec::directive::{ACCUM_GRANULE, Directive};
use crate::spec::processor::Features;

/// A number for each file that a kernel allocates. VCC and the other reserved SGPRs are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Counts {
    pub vgprs: u32,
    pub agprs: u32,
    pub sgprs: u32,
}

impl Counts {
    pub fn from_fn(count: impl FnMut(File) -> u32) -> Self {
        let [vgprs, agprs, sgprs] = [File::Vgpr, File::Agpr, File::Sgpr].map(count);
        Self { vgprs, agprs, sgprs }
    }

    pub fn get(self, file: File) -> u32 {
        match file {
            File::Vgpr => self.vgprs,
            File::Agpr => self.agprs,
            File::Sgpr => self.sgprs,
            _ => 0,
        }
    }

    pub fn max(self, other: Self) -> Self {
        Self::from_fn(|file| self.get(file).max(other.get(file)))
    }

    /// What a descriptor declares for code that uses these registers. Without AGPRs, VGPRs may pass the accum offset.
    /// From gfx10 every wave gets all SGPRs.
    pub fn allocated(self, settings: &Settings) -> Self {
        let (target, vector) = (settings.target(), settings.get(Directive::NextFreeVgpr));
        let (vgprs, agprs) = if target.has(Features::UNIFIED_AGPRS) {
            let vgprs = if self.agprs == 0 { vector } else { vector.min(settings.get(Directive::AccumOffset)) };
            (vgprs, vector - vgprs)
        } else {
            (vector, if target.has(Features::AGPRS) { vector } else { 0 })
        };
        let all_sgprs = target.has(Features::FIXED_SGPRS).then_some(target.processor.family.sgprs);
        Self { vgprs, agprs, sgprs: all_sgprs.unwrap_or(settings.get(Directive::NextFreeSgpr)) }
    }

    /// The registers that a launch fills, and that a kernel must therefore allocate.
    pub fn initial(settings: &Settings) -> Self {
        let is_packed = settings.target().has(Features::PACKED_WORKITEM_IDS);
        let vgprs = if is_packed { 1 } else { settings.get(Directive::SystemVgprWorkitemId) + 1 };
        Self { vgprs, agprs: 0, sgprs: settings.initial_sgprs().last().map_or(0, |last| last.first + last.count) }
    }

    /// The value of `.amdhsa_next_free_vgpr` that holds the vector registers.
    pub fn next_free_vgpr(self, settings: &Settings) -> u32 {
        match self.agprs > 0 && settings.target().has(Features::UNIFIED_AGPRS) {
            true => self.vgprs.max(1).next_multiple_of(ACCUM_GRANULE) + self.agprs,
            false => self.vgprs.max(self.agprs),
        }
    }

    /// The directives that could be lowered if the code needed only these registers, with their least values.
    pub fn cuts(self, settings: &Settings) -> Vec<(Directive, u32)> {
        let needed = self.max(Self::initial(settings));
        let mut cuts = vec![(Directive::NextFreeVgpr, needed.next_free_vgpr(settings))];
        if settings.target().has(Features::UNIFIED_AGPRS) {
            cuts.push((Directive::AccumOffset, needed.vgprs.next_multiple_of(ACCUM_GRANULE)));
        }
        if !settings.target().has(Features::FIXED_SGPRS) {
            cuts.push((Directive::NextFreeSgpr, needed.sgprs));
        }
        cuts.retain(|&(directive, least)| least < settings.get(directive));
        cuts
    }

    /// The waves for each SIMD if the descriptor had those cuts.
    pub fn waves(self, settings: &Settings, workgroup_size: u32) -> u32 {
        settings.with_all(&self.cuts(settings)).occupancy(workgroup_size).waves_per_simd
    }
}
