//! PAL metadata as a flat list of named values.

use rustc_hash::FxHashSet;

use crate::metadata::{self, Node, Value};
use crate::pal::{PalMetadata, Pipeline};
use crate::spec::pal::*;
use crate::spec::target::Target;

/// The stage or function that a value belongs to, if any, its name there, and its text.
pub type Leaf = (Option<String>, String, String);

/// The values of a pipeline other than its registers. The pipeline's own come first.
pub fn leaves(pipeline: &Node, is_left_out: impl Fn(&str) -> bool + Copy) -> Vec<Leaf> {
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

/// What `diff` compares. It is the same for every form: each field's value, the bits of no field, and the other keys.
pub fn facts(metadata: &PalMetadata, target: Target) -> Vec<Leaf> {
    let layout = Layout::new(target.processor);
    let view = metadata.view(target, &layout);
    let mut facts = vec![(None, "PAL version".to_owned(), metadata.version_text())];
    add_fields(&view, &mut facts);
    for (&number, &(value, _)) in &view.registers {
        match layout.stray_bits(number, value) {
            _ if layout.of_register(number).is_empty() => {
                facts.push((None, register_key(number), format!("{value:#x}")))
            }
            0 => {}
            rest => facts.push((None, register_key(number) + ", bits of no field", format!("{rest:#x}"))),
        }
    }
    let entry_point =
        |(stage, _): (PalStage, _)| (Some(stage.to_string()), "entry point".to_owned(), view.entry_point(stage).0);
    facts.extend(view.stages().map(entry_point));

    let fields: FxHashSet<&str> =
        layout.fields.iter().flat_map(|field| [&*field.path, field.path.trim_end_matches("[0]")]).collect();
    facts.extend(leaves(view.node, |path| {
        fields.contains(path) || path.ends_with(ENTRY_POINT) || path.ends_with(ENTRY_SYMBOL)
    }));
    let mut add = |name, text| facts.push((None, name, text));
    for entry in metadata.document.entries() {
        match entry.key.as_str() {
            Some(VERSION) => {}
            Some(PIPELINES) => {
                let others = entry.value.items().iter().enumerate().skip(1);
                others.for_each(|(index, other)| flatten(other, format!("{PIPELINES}[{index}]"), &mut add))
            }
            _ => flatten(&entry.value, entry.key.value.to_string(), &mut add),
        }
    }
    facts
}

fn add_fields(view: &Pipeline, facts: &mut Vec<Leaf>) {
    let stages: Vec<PalStage> = view.stages().map(|(stage, _)| stage).collect();
    for field in &view.layout.fields {
        let (stage, value) = (field.stage.map(|stage| stage.to_string()), view.in_force(field).to_string());
        if field.stage.is_some_and(|stage| !stages.contains(&stage)) {
            let is_set = view.at(&field.path).is_some() || view.bits(field).is_some_and(|(bits, _)| bits != 0);
            facts.extend(is_set.then(|| (None, field.path.clone(), value)));
        } else if field.is_count() {
            let count = view.at(&field.path).map_or(value.clone(), |count| count.value.to_string());
            facts.extend([(stage.clone(), field.label(), count), (stage, field.label() + " as allocated", value)]);
        } else {
            facts.push((stage, field.label(), value));
        }
    }
}
