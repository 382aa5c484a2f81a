//! PAL metadata for `inspect`, with its registers taken apart into named fields.

#[cfg(feature = "cli")]
use serde_json::{Map, Value as Json, json};

use super::pal_facts::leaves;
#[cfg(feature = "cli")]
use super::table::Row;
use crate::descriptor::{Occupancy, Settings};
use crate::metadata::Entry;
use crate::pal::{PalMetadata, Pipeline};
use crate::spec::directive::Directive;
use crate::spec::pal::*;
use crate::spec::target::Target;

#[cfg(feature = "cli")]
#[derive(serde::Serialize)]
pub struct PalJson {
    version: String,
    stages: Vec<Figures>,
    functions: Vec<Figures>,
    registers: Vec<Json>,
}

/// What a stage gets, whichever form says it, or what a function takes.
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
struct Figures {
    #[cfg_attr(feature = "cli", serde(skip_serializing_if = "Option::is_none"))]
    stage: Option<&'static str>,
    entry_point: String,
    vgprs: Option<u64>,
    agprs: Option<u64>,
    sgprs: Option<u64>,
    lds: Option<u64>,
    scratch: Option<u64>,
    wavefront_size: Option<u64>,
    occupancy: Option<Occupancy>,
}

impl Figures {
    fn new(entry_point: String, figure: impl Fn(&str) -> Option<u64>) -> Self {
        let [vgprs, agprs, sgprs, lds] = [VGPR_COUNT, AGPR_COUNT, SGPR_COUNT, LDS_SIZE].map(&figure);
        let scratch = figure(SCRATCH_SIZE).or(figure(STACK_FRAME_SIZE));
        Self { stage: None, entry_point, vgprs, agprs, sgprs, lds, scratch, wavefront_size: None, occupancy: None }
    }

    fn of_stages(view: &Pipeline, picked: &[String]) -> impl Iterator<Item = Self> {
        view.stages().filter(|&(stage, _)| is_picked(stage.key(), picked)).map(|(stage, _)| Self {
            stage: Some(stage.key()),
            wavefront_size: Some(if view.is_wave32(stage) { 32 } else { 64 }),
            occupancy: occupancy(view, stage),
            ..Self::new(view.entry_point(stage).0, |key| view.effective(stage, key)?.as_number())
        })
    }

    fn of_functions(view: &Pipeline, picked: &[String]) -> impl Iterator<Item = Self> {
        let figures = |it: &Entry| Self::new(it.key.value.to_string(), |key| it.value.entry(key)?.value.as_number());
        view.functions().iter().map(figures).filter(|it| is_picked(&it.entry_point, picked))
    }

    #[cfg(feature = "cli")]
    fn row(self) -> Row {
        let Self { vgprs, agprs, sgprs, lds, scratch, wavefront_size: wave_size, occupancy, .. } = self;
        let name = format!("{} ({})", self.entry_point, self.stage.unwrap_or("function"));
        Row { name, vgprs, agprs, sgprs, lds, scratch, wave_size, occupancy, ..Row::default() }
    }
}

/// `name` is a stage's key or a function's name. No names at all pick everything.
fn is_picked(name: &str, picked: &[String]) -> bool {
    picked.is_empty() || picked.iter().any(|it| it == name)
}

fn shows_field(field: &Field, picked: &[String]) -> bool {
    field.owner().is_some_and(|stage| is_picked(stage.key(), picked))
}

/// The registers that have a field of a picked stage.
fn shows_register(view: &Pipeline, number: u32, picked: &[String]) -> bool {
    picked.is_empty() || view.layout.of_register(number).iter().any(|field| shows_field(field, picked))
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

#[cfg(feature = "cli")]
impl PalJson {
    pub fn new(metadata: &PalMetadata, target: Target, picked: &[String]) -> Self {
        let layout = Layout::new(target.processor);
        let view = metadata.view(target, &layout);
        let register = |(number, value)| {
            let fields = layout.of_register(number).iter().filter(|field| field.mask() != 0);
            let fields: Map<_, _> = fields.map(|field| (field.label(), json!(view.decoded(field)))).collect();
            json!({"number": number, "name": register_name(number), "value": value, "fields": fields})
        };
        Self {
            version: metadata.version_text(),
            stages: Figures::of_stages(&view, picked).collect(),
            functions: Figures::of_functions(&view, picked).collect(),
            registers: metadata
                .registers()
                .filter(|&(number, _)| shows_register(&view, number, picked))
                .map(register)
                .collect(),
        }
    }
}

/// A row for each picked stage and function.
#[cfg(feature = "cli")]
pub fn rows(metadata: &PalMetadata, target: Target, picked: &[String]) -> Vec<Row> {
    let layout = Layout::new(target.processor);
    let view = metadata.view(target, &layout);
    Figures::of_stages(&view, picked).chain(Figures::of_functions(&view, picked)).map(Figures::row).collect()
}

/// Every register and key of the picked stages and functions.
pub fn lines(metadata: &PalMetadata, target: Target, picked: &[String]) -> Vec<String> {
    let layout = Layout::new(target.processor);
    let (view, mut lines) = (metadata.view(target, &layout), Vec::new());
    for (&number, &(value, _)) in &view.registers {
        if shows_register(&view, number, picked) {
            lines.extend([String::new(), format!("{}: {value:#x}", register_key(number))]);
            lines.extend(
                view.parts(number).iter().map(|part| format!("  {:<13} {:<34} {}", part.bits, part.name, part.value)),
            );
        }
    }
    let mut keys = leaves(view.node, |_| false);
    keys.retain(|(shader, path, _)| match shader {
        _ if picked.is_empty() => true,
        Some(name) => picked.contains(name),
        None => layout.at(path).is_some_and(|field| shows_field(field, picked)),
    });
    for group in keys.chunk_by(|left, right| left.0 == right.0) {
        lines.extend([String::new(), format!("Keys of {}", group[0].0.as_deref().unwrap_or("the pipeline"))]);
        lines.extend(group.iter().map(|(_, name, value)| format!("  {name}: {value}")));
    }
    lines
}
