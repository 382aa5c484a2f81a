//! A kernel's allocated, used and live registers: the figures, a chart, and what they mean for occupancy.

use serde::Serialize;

use super::profile::Profile;
use crate::code::Counts;
use crate::descriptor::Settings;
use crate::diagnostic::list;
use crate::isa::File;
use crate::spec::directive::Directive;
use crate::summary::Summary;

const CHART_COLUMNS: usize = 64;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const FILES: [(File, &str); 3] = [(File::Vgpr, "VGPRs"), (File::Agpr, "AGPRs"), (File::Sgpr, "SGPRs")];

#[derive(Serialize)]
pub struct RegistersJson {
    allocated: Counts,
    used: Counts,
    peak_live: Counts,
    /// Why the figures may be wrong.
    unseen: Vec<String>,
    waves_per_simd: Option<Prospects>,
}

/// The waves for each SIMD with ever fewer registers.
#[derive(Serialize)]
struct Prospects {
    /// With none above the highest that is used.
    trimmed: u32,
    /// With only the used ones.
    renumbered: u32,
    /// With only as many as are live at once.
    reused: u32,
}

impl RegistersJson {
    pub fn new(profile: &Profile, kernel: &Summary) -> Option<Self> {
        let (settings, workgroup_size) = (&kernel.launched_settings()?, kernel.workgroup_size()?);
        Some(Self {
            allocated: profile.usage.used.allocated(settings),
            used: profile.usage.used,
            peak_live: profile.peak,
            unseen: profile.unseen(),
            waves_per_simd: Prospects::new(profile, settings, workgroup_size),
        })
    }
}

impl Prospects {
    /// `None` if the code is not wholly seen.
    fn new(profile: &Profile, settings: &Settings, workgroup_size: u32) -> Option<Self> {
        let [trimmed, renumbered, reused] = [profile.usage.extent, profile.usage.used, profile.peak]
            .map(|counts| counts.waves(settings, workgroup_size));
        profile.usage.gaps.is_empty().then_some(Self { trimmed, renumbered, reused })
    }
}

/// The lines of the section "Registers".
pub fn lines(profile: &Profile, kernel: &Summary) -> Option<Vec<String>> {
    let (settings, workgroup_size) = (&kernel.launched_settings()?, kernel.workgroup_size()?);
    let allocated = profile.usage.used.allocated(settings);
    let mut lines = vec!["       Allocated  Used  Peak live".to_owned()];
    let mut charts = Vec::new();
    for (file, name) in FILES {
        let [allocated, used, peak] = [allocated, profile.usage.used, profile.peak].map(|counts| counts.get(file));
        if file == File::Agpr && allocated == 0 && used == 0 {
            continue;
        }
        let place = profile.peak_place(file).map_or_default(|place| format!("  at {place}"));
        lines.push(format!("{name}  {allocated:>9} {used:>5} {peak:>10}{place}"));
        if peak > 0 {
            let top = allocated.max(peak);
            charts.push(format!("{name}  |{}| 0 to {top}", chart(&profile.live, file, top)));
        }
    }
    if !charts.is_empty() {
        lines.push("Live along the code:".to_owned());
        lines.extend(charts);
    }
    lines.extend(profile.unseen().iter().map(|gap| format!("Not wholly seen: {gap}")));
    lines.extend(advice(profile, settings, workgroup_size));
    Some(lines)
}

/// Each column has the most of its instructions, so that no peak is lost.
fn chart(live: &[Counts], file: File, top: u32) -> String {
    let columns = live.len().min(CHART_COLUMNS);
    let bar = |column: usize| {
        let part = &live[column * live.len() / columns..(column + 1) * live.len() / columns];
        let most = part.iter().map(|counts| counts.get(file)).max().unwrap_or_default();
        BARS[(most as usize * (BARS.len() - 1)).div_ceil(top as usize)]
    };
    (0..columns).map(bar).collect()
}

/// Each step that gains a wave, from the least work to the most.
fn advice(profile: &Profile, settings: &Settings, workgroup_size: u32) -> Vec<String> {
    let Some(Prospects { trimmed, renumbered, reused }) = Prospects::new(profile, settings, workgroup_size) else {
        return vec!["So the code may need more registers than these, and no advice is given.".to_owned()];
    };
    let mut lines = Vec::new();
    if trimmed > settings.occupancy(workgroup_size).waves_per_simd {
        let cuts =
            profile.usage.extent.cuts(settings).into_iter().map(|(directive, least)| format!("`{directive} {least}`"));
        lines.push(format!("The code fits {} as it is, which gives {trimmed} waves.", list(cuts, "and")));
    }
    if renumbered > trimmed {
        lines.push(format!(
            "Renumbering, to close the gaps between the used registers, gives up to {renumbered} waves."
        ));
    }
    if reused > renumbered {
        lines.push(format!("Reusing registers once they are dead gives up to {reused} waves."));
    }
    lines.extend(lower_peak(&settings.with_all(&profile.peak.cuts(settings)), workgroup_size));
    lines
}

/// What one more wave takes, given the descriptor that just holds the peak. `None` if registers play no part in it.
fn lower_peak(tightest: &Settings, workgroup_size: u32) -> Option<String> {
    let next = tightest.next_wave(workgroup_size)?;
    next.cuts.iter().find(|(directive, _)| matches!(directive, Directive::NextFreeVgpr | Directive::NextFreeSgpr))?;
    let cuts = next.cuts.iter().map(|&(directive, most)| match directive {
        Directive::NextFreeVgpr => format!("{} fewer vector registers at the peak", tightest.get(directive) - most),
        Directive::NextFreeSgpr => format!("{} fewer SGPRs at the peak", tightest.get(directive) - most),
        _ => format!("`{directive}` at most {most}"),
    });
    let size = next.workgroup_size.map(|size| format!("work-groups of {size}"));
    Some(format!("{} waves need {}.", next.waves_per_simd, list(cuts.chain(size), "and")))
}
