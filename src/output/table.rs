//! One line for each kernel.

use lean_string::{LeanString, ToLeanString};

use super::summary::Summary;
use crate::metadata::mirrored;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub const HEADER: &str =
    " VGPRs AGPRs SGPRs     LDS  Scratch  Spills v/s     Code Wave Occupancy Limit          Kernel";

/// Figures are the descriptor's. Those that only the metadata has come from there, and `-` stands for none.
pub fn row(kernel: &Summary) -> String {
    let figure = |directive: Directive| match kernel.settings() {
        Some(settings) => shown(Some(mirrored(directive, settings).into())),
        None => shown(directive.row().key.and_then(|key| kernel.number(key))),
    };
    let has_dynamic_stack = kernel.settings().is_some_and(|settings| settings.is_on(Directive::UsesDynamicStack));
    let occupancy = kernel.occupancy();
    let figures = [
        figure(Directive::NextFreeVgpr),
        shown(kernel.number(Key::AgprCount)),
        figure(Directive::NextFreeSgpr),
        figure(Directive::GroupSegmentFixedSize),
        figure(Directive::PrivateSegmentFixedSize) + if has_dynamic_stack { "+" } else { " " },
        shown(kernel.number(Key::VgprSpillCount)) + "/" + &shown(kernel.number(Key::SgprSpillCount)),
        shown(kernel.code_size),
        figure(Directive::WavefrontSize32),
        shown(occupancy.map(|occupancy| occupancy.waves_per_simd.into())),
    ];
    line(figures, occupancy.map_or("-", |occupancy| occupancy.limited_by.name()), kernel.name)
}

pub fn shown(number: Option<u64>) -> LeanString {
    number.map_or("-".into(), |number| number.to_lean_string())
}

/// The scratch size ends with a mark or a space.
pub fn line(figures: [LeanString; 9], limit: &str, name: &str) -> String {
    let [vgprs, agprs, sgprs, lds, scratch, spills, code, wave, waves] = figures;
    format!(
        "{vgprs:>6} {agprs:>5} {sgprs:>5} {lds:>7} {scratch:>9}{spills:>11} {code:>8} {wave:>4} {waves:>9} {limit:<14} {name}"
    )
}
