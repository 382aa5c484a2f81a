//! PAL metadata for `inspect` and `diff`, with its registers taken apart into named fields.

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::listing::Listing;
use super::table;
use crate::metadata::{self, Node, Value};
use crate::module::Module;
use crate::pal::{PalMetadata, Pipeline};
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
}

impl Figures {
    fn of(view: &Pipeline, stage: PalStage) -> Self {
        let [vgprs, sgprs, lds, scratch] =
            [VGPR_COUNT, SGPR_COUNT, LDS_SIZE, SCRATCH_SIZE].map(|key| view.effective(stage, key)?.as_number());
        let wavefront_size = if view.is_wave32(stage) { 32 } else { 64 };
        Self { stage: stage.key(), entry_point: view.entry_point(stage).0, vgprs, sgprs, lds, scratch, wavefront_size }
    }

    fn row(&self, agprs: Option<u64>) -> String {
        let [vgprs, agprs, sgprs, lds, scratch] = [self.vgprs, agprs, self.sgprs, self.lds, self.scratch]
            .map(|it| it.map_or("-".to_owned(), |it| it.to_string()));
        let (wave, name) = (self.wavefront_size, format!("{} ({})", self.entry_point, self.stage));
        format!(
            "{vgprs:>6} {agprs:>5} {sgprs:>5} {lds:>7} {scratch:>8} {:>11} {wave:>4} {:>9} {:<14} {name}",
            "-/-", "-", "-"
        )
    }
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

/// The stage or function that a value belongs to, if any, its name there, and its text.
pub type Leaf = (Option<String>, String, String);

/// The values of a pipeline other than its registers. The pipeline's own come first.
fn leaves(pipeline: &Node, is_left_out: impl Fn(&str) -> bool + Copy) -> Vec<Leaf> {
    let (mut own, mut shaders) = (Vec::new(), Vec::new());
    for entry in pipeline.entries() {
        let map = entry.key.value.to_string();
        if map == STAGES || map == FUNCTIONS {
            for shader in entry.value.entries() {
                let name = shader.key.value.to_string();
                let mut add = |key: String, text| {
                    shaders
                        .extend((!is_left_out(&format!("{map}{name}{key}"))).then(|| (Some(name.clone()), key, text)))
                };
                flatten(&shader.value, String::new(), &mut add);
            }
        } else if map != REGISTERS {
            flatten(&entry.value, map, &mut |key, text| own.extend((!is_left_out(&key)).then_some((None, key, text))));
        }
    }
    [own, shaders].concat()
}

fn flatten(node: &Node, path: String, add: &mut impl FnMut(String, String)) {
    match &node.value {
        Value::Map(entries) => {
            entries.iter().for_each(|entry| flatten(&entry.value, format!("{path}{}", entry.key.value), add))
        }
        Value::List(items) if items.iter().any(|item| matches!(item.value, Value::Map(_))) => {
            items.iter().enumerate().for_each(|(index, item)| flatten(item, format!("{path}[{index}]"), add))
        }
        _ => {
            let mut text = String::new();
            metadata::write_inline(node, None, &mut text);
            add(path, text);
        }
    }
}

/// What `diff` compares. It is the same for every form: each field's value, the bits that have no key, and other keys.
pub fn facts(metadata: &PalMetadata, target: Target) -> Vec<Leaf> {
    let layout = Layout::new(target.processor);
    let view = metadata.view(target, &layout);
    let stages: Vec<PalStage> = view.stages().map(|(stage, _)| stage).collect();
    let mut facts = vec![(None, "PAL version".to_owned(), metadata.version().to_string())];
    let mut add =
        |stage: Option<PalStage>, name, text| facts.push((stage.map(|stage| stage.key().to_owned()), name, text));
    for field in &layout.fields {
        let stage = field.stage.filter(|stage| stages.contains(stage));
        match view.in_force(field) {
            Some(value) if stage.is_some() || field.stage.is_none() => add(stage, field.label(), value.to_string()),
            _ if field.stage.is_some() && view.bits(field).is_some_and(|(bits, _)| bits != 0) => {
                add(None, field.path.clone(), view.decoded(field).map(|it| it.value.to_string()).unwrap_or_default())
            }
            _ => {}
        }
    }
    for (&number, &(value, _)) in &view.registers {
        let fields = layout.of_register(number);
        let rest = fields.iter().fold(value, |rest, field| rest & !field.mask());
        if rest != 0 || fields.is_empty() {
            add(
                None,
                register_key(number) + if fields.is_empty() { "" } else { ", bits of no field" },
                format!("{rest:#x}"),
            );
        }
    }
    for &stage in &stages {
        add(Some(stage), "entry point".to_owned(), view.entry_point(stage).0);
    }
    let is_field = |path: &str| {
        layout
            .fields
            .iter()
            .any(|field| field.path.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('[')))
    };
    let is_covered = |path: &str| {
        path.ends_with(ENTRY_POINT) || path.ends_with(ENTRY_SYMBOL) || PIPELINE.at(path).is_some() && is_field(path)
    };
    facts.extend(leaves(view.node, is_covered));
    // A count is a fact of its own beside the allocation that it rounds up to.
    for field in layout.fields.iter().filter(|field| field.is_count()) {
        let stage = field.stage.map(|stage| stage.key().to_owned());
        facts
            .iter_mut()
            .filter(|fact| fact.0 == stage && fact.1 == field.label())
            .for_each(|fact| fact.1 += " as allocated");
        facts.extend(view.at(&field.path).map(|count| (stage, field.label(), count.value.to_string())));
    }
    for entry in metadata.document.entries().iter().filter(|entry| entry.key.as_str() != Some(VERSION)) {
        let mut add = |name, text| facts.push((None, name, text));
        match entry.key.as_str() {
            Some(PIPELINES) => (1..)
                .zip(entry.value.items().iter().skip(1))
                .for_each(|(index, other)| flatten(other, format!("{PIPELINES}[{index}]"), &mut add)),
            _ => flatten(&entry.value, entry.key.value.to_string(), &mut add),
        }
    }
    facts
}
