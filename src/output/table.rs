//! One line for each kernel.

use compact_str::ToCompactString;

use super::summary::Summary;
use crate::metadata::mirrored;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub const HEADER: &str =
    " VGPRs AGPRs SGPRs     LDS  Scratch  Spills v/s     Code Wave Occupancy Limit          Kernel";

/// Figures are the descriptor's. Those that only the metadata has come from there, and `-` stands for none.
pub fn row(kernel: &Summary) -> String {
    let shown = |number: Option<u64>| number.map_or("-".into(), |number| number.to_compact_string());
    let figure = |directive: Directive| match kernel.settings() {
        Some(settings) => shown(Some(mirrored(directive, settings).into())),
        None => shown(directive.row().key.and_then(|key| kernel.number(key))),
    };
    let has_dynamic_stack = kernel.settings().is_some_and(|settings| settings.is_on(Directive::UsesDynamicStack));
    let occupancy = kernel.occupancy();
    format!(
        "{:>6} {:>5} {:>5} {:>7} {:>8}{}{:>11} {:>8} {:>4} {:>9} {:<14} {}",
        figure(Directive::NextFreeVgpr),
        shown(kernel.number(Key::AgprCount)),
        figure(Directive::NextFreeSgpr),
        figure(Directive::GroupSegmentFixedSize),
        figure(Directive::PrivateSegmentFixedSize),
        if has_dynamic_stack { '+' } else { ' ' },
        shown(kernel.number(Key::VgprSpillCount)) + "/" + &shown(kernel.number(Key::SgprSpillCount)),
        shown(kernel.code_size),
        figure(Directive::WavefrontSize32),
        shown(occupancy.map(|occupancy| occupancy.waves_per_simd.into())),
        occupancy.map_or("-", |occupancy| occupancy.limited_by.name()),
        kernel.name,
    )
}
