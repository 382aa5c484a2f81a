//! What a kernel would have to give up for more waves on a SIMD.

use std::fmt;

use super::{Limit, Settings};
use crate::diagnostic::list;
use crate::spec::directive::Directive;
use crate::spec::processor::MAX_WORKGROUP_SIZE;

/// The least change that raises the occupancy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextWave {
    pub waves_per_simd: u32,
    /// The most that each of these directives may then be.
    pub cuts: Vec<(Directive, u32)>,
    /// Another work-group size, if this one leaves wave slots empty.
    pub workgroup_size: Option<u32>,
}

impl Settings {
    /// `None` if nothing would help.
    pub(crate) fn next_wave(&self, workgroup_size: u32) -> Option<NextWave> {
        let waves = self.occupancy(workgroup_size).waves_per_simd;
        let allows_more = |settings: &Self, size, limit| {
            settings.limits(size).into_iter().any(|(allowed, by)| by == limit && allowed > waves)
        };
        let other_sizes = (self.wave_size()..=MAX_WORKGROUP_SIZE).step_by(self.wave_size() as usize);
        let sizes = [workgroup_size].into_iter().chain(other_sizes);
        let sizes = sizes.filter(|&size| allows_more(self, size, Limit::WorkgroupSize));
        let size = sizes.min_by_key(|size| size.abs_diff(workgroup_size))?;

        let (mut changed, mut cuts) = (self.clone(), Vec::new());
        for (limit, directive) in [
            (Limit::Vgprs, Directive::NextFreeVgpr),
            (Limit::Sgprs, Directive::NextFreeSgpr),
            (Limit::Lds, Directive::GroupSegmentFixedSize),
        ] {
            let suffices = |value| allows_more(&self.clone().with(directive, value), size, limit);
            if !suffices(self.get(directive)) {
                let most = largest_below(self.get(directive), suffices);
                changed.set(directive, most);
                cuts.push((directive, most));
            }
        }
        let waves_per_simd = changed.occupancy(size).waves_per_simd;
        let workgroup_size = (size != workgroup_size).then_some(size);
        (waves_per_simd > waves).then_some(NextWave { waves_per_simd, cuts, workgroup_size })
    }
}

/// The largest value under `failing` that passes a test which all smaller ones pass too, or 0.
fn largest_below(mut failing: u32, passes: impl Fn(u32) -> bool) -> u32 {
    let mut passing = 0;
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        *(if passes(middle) { &mut passing } else { &mut failing }) = middle;
    }
    passing
}

/// ``5 waves with `.amdhsa_next_free_vgpr` at most 96``
impl fmt::Display for NextWave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cuts = self.cuts.iter().map(|(directive, most)| format!("`{directive}` at most {most}"));
        let size = self.workgroup_size.map(|size| format!("work-groups of {size}"));
        write!(out, "{} waves with {}", self.waves_per_simd, list(cuts.chain(size), "and"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(target: &str, vgprs: u32, sgprs: u32, lds: u32, workgroup_size: u32) -> Option<String> {
        let settings = Settings::new(target.parse().unwrap())
            .with(Directive::NextFreeVgpr, vgprs)
            .with(Directive::NextFreeSgpr, sgprs)
            .with(Directive::GroupSegmentFixedSize, lds);
        settings.next_wave(workgroup_size).map(|next| next.to_string().replace(".amdhsa_", ""))
    }

    #[test]
    fn names_every_resource_that_stands_in_the_way() {
        assert_eq!(advice("gfx90a", 128, 16, 0, 256).unwrap(), "5 waves with `next_free_vgpr` at most 96");
        assert_eq!(advice("gfx900", 4, 80, 0, 256).unwrap(), "10 waves with `next_free_sgpr` at most 74");
        assert_eq!(
            advice("gfx90a", 256, 16, 32768, 256).unwrap(),
            "3 waves with `next_free_vgpr` at most 168 and `group_segment_fixed_size` at most 21504"
        );
        assert_eq!(advice("gfx900", 4, 16, 0, 1024).unwrap(), "10 waves with work-groups of 832");
        assert_eq!(advice("gfx1100", 8, 16, 0, 256), None);
    }
}
