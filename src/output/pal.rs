//! PAL metadata for `inspect`, with its registers taken apart into named fields.

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::listing::Listing;
use super::pal_facts::leaves;
use super::table;
use crate::descriptor::{Occupancy, Settings};
use crate::metadata::Node;
use crate::module::Module;
use crate::pal::{PalMetadata, Pipeline};
use crate::spec::directive::Directive;
use crate::spec::pal::*;
use crate::spec::target::Target;

#[derive(Serialize)]
pub struct PalJson {
    version: String,
    stages: Vec<Figures>,
    registers: Vec<Json>,
}

/// What a stage gets, whichever form says it.
#[derive(Serialize)]
struct Figures {
    stage: &'static str,
    entry_point: String,
    vgprs: Option<u64>,
    sgprs: Option<u64>,
    lds: Option<u64>,
    scratch: Option<u64>,
    wavefront_size: u32,
    occupancy: Option<Occupancy>,
}

impl Figures {
    fn of(view: &Pipeline, stage: PalStage) -> Self {
        let [vgprs, sgprs, lds, scratch] =
            [VGPR_COUNT, SGPR_COUNT, LDS_SIZE, SCRATCH_SIZE].map(|key| view.effective(stage, key)?.as_number());
        let wavefront_size = if view.is_wave32(stage) { 32 } else { 64 };
        let (entry_point, occupancy) = (view.entry_point(stage).0, occupancy(view, stage));
        Self { stage: stage.key(), entry_point, vgprs, sgprs, lds, scratch, wavefront_size, occupancy }
    }

    fn row(&self, agprs: Option<u64>) -> String {
        let (wave, waves) = (Some(self.wavefront_size.into()), self.occupancy.map(|it| it.waves_per_simd.into()));
        let mut figures =
            [self.vgprs, agprs, self.sgprs, self.lds, self.scratch, None, None, wave, waves].map(table::shown);
        figures[4].push(' ');
        let limit = self.occupancy.map_or("-", |occupancy| occupancy.limited_by.name());
        table::line(figures, limit, &format!("{} ({})", self.entry_point, self.stage))
    }
}

/// That of a kernel with the compute stage's figures. The model covers neither graphics stages nor dynamic VGPRs.
fn occupancy(view: &Pipeline, stage: PalStage) -> Option<Occupancy> {
    if stage != PalStage::Cs || view.has_dynamic_vgprs(stage) {
        return None;
    }
    let figure = |key| u32::try_from(view.effective(stage, key)?.as_number()?).ok();
    let mut settings = Settings::new(view.target)
        .with(Directive::NextFreeVgpr, figure(VGPR_COUNT)?)
        .with(Directive::GroupSegmentFixedSize, figure(LDS_SIZE).unwrap_or(0))
        .with(Directive::WorkgroupProcessorMode, figure(WGP_MODE).unwrap_or(0))
        .with(Directive::WavefrontSize32, view.is_wave32(stage).into());
    // PAL's count includes the reserved SGPRs.
    settings.set(Directive::NextFreeSgpr, figure(SGPR_COUNT).unwrap_or(0).saturating_sub(settings.reserved_sgprs()));
    let stated = view.workgroup_size().and_then(|(size, _)| u32::try_from(size).ok()).filter(|&size| size > 0);
    Some(settings.occupancy(stated.unwrap_or_else(|| settings.largest_workgroup())))
}

impl PalJson {
    pub fn new(metadata: &PalMetadata, target: Target) -> Self {
        let layout = Layout::new(target.processor);
        let view = metadata.view(target, &layout);
        let register = |(number, value)| {
            let fields = layout.of_register(number).iter().filter(|field| field.mask() != 0);
            let fields: Map<_, _> = fields.map(|field| (field.label(), json!(view.decoded(field)))).collect();
            json!({"number": number, "name": register_name(number), "value": value, "fields": fields})
        };
        let stages = view.stages().map(|(stage, _)| Figures::of(&view, stage)).collect();
        Self {
            version: metadata.version().to_string(),
            stages,
            registers: metadata.registers().map(register).collect(),
        }
    }
}

/// A row for each picked stage and, unless they are part of a longer table, every register and key.
pub fn lines(metadata: &PalMetadata, target: Target, picked: &[String], is_table: bool) -> Vec<String> {
    let layout = Layout::new(target.processor);
    let view = metadata.view(target, &layout);
    let is_picked = |stage| view.is_picked(stage, picked);
    let stages = view.stages().map(|(stage, _)| stage).filter(|&stage| is_picked(stage));
    let rows =
        stages.map(|stage| Figures::of(&view, stage).row(view.key(stage, ".agpr_count").and_then(Node::as_number)));
    if is_table {
        return rows.collect();
    }
    let mut lines: Vec<String> = ["", table::HEADER].map(str::to_owned).into_iter().chain(rows).collect();
    for (&number, &(value, _)) in &view.registers {
        let fields = layout.of_register(number);
        if picked.is_empty() || fields.iter().filter_map(|field| field.stage).any(is_picked) {
            lines.extend([String::new(), format!("{}: {value:#x}", register_key(number))]);
            lines.extend(
                view.parts(number).iter().map(|part| format!("  {:<13} {:<34} {}", part.bits, part.name, part.value)),
            );
        }
    }
    let mut keys = leaves(view.node, |_| false);
    keys.retain(|(shader, _, _)| {
        picked.is_empty()
            || shader.as_ref().is_some_and(|name| picked.contains(name) || PalStage::named(name).is_some_and(is_picked))
    });
    for group in keys.chunk_by(|left, right| left.0 == right.0) {
        lines.extend([String::new(), format!("Keys of {}", group[0].0.as_deref().unwrap_or("the pipeline"))]);
        lines.extend(group.iter().map(|(_, name, value)| format!("  {name}: {value}")));
    }
    lines
}

/// The keys of the stages that any of these names pick.
pub fn picked_stages(module: &Module, names: &[String]) -> Vec<String> {
    let Some(metadata) = &module.pal else { return Vec::new() };
    let layout = Layout::new(module.target.processor);
    let view = metadata.view(module.target, &layout);
    view.stages().filter(|&(stage, _)| view.is_picked(stage, names)).map(|(stage, _)| stage.key().to_owned()).collect()
}

pub fn listing(module: &Module) -> Listing {
    let text = module.pal.as_ref().map(PalMetadata::to_assembly).unwrap_or_default();
    let mut listing = Listing { text: format!(".amdgcn_target \"{}\"\n\n{text}", module.target), losses: Vec::new() };
    let again =
        |pal: &PalMetadata| if pal.is_legacy { Ok(pal.clone()) } else { PalMetadata::from_yaml(&pal.to_yaml()) };
    if module.pal.as_ref().is_some_and(|pal| !again(pal).is_ok_and(|again| again.to_note() == module.note())) {
        listing.lose("an assembler will encode the note in other bytes than it has here".to_owned());
    }
    listing
}
