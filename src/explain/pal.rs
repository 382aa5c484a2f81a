//! The texts on PAL's keys and registers.

use indexmap::IndexMap;

use super::with_facts;
use crate::diagnostic::list;
use crate::pal::{PalMetadata, Part, Subject, leading_number};
use crate::spec::pal::*;
use crate::spec::processor::Processor;
use crate::spec::target::Target;

/// Whose layout is shown where no processor is given. It has every stage, and most fields.
pub const USUAL_PROCESSOR: &str = "gfx1030";

fn or_usual(target: Option<&Target>) -> Target {
    target.copied().unwrap_or_else(|| Target::new(Processor::named(USUAL_PROCESSOR).unwrap_or(&Processor::all()[0])))
}

/// Every key in the schema's order, each with the key of the map that holds it. Stages and API shaders count as one.
pub fn keys() -> Vec<(&'static str, &'static Key)> {
    fn collect(
        owner: &'static str,
        kind: &'static Kind,
        keys: &mut IndexMap<(&'static str, &'static str), &'static Key>,
    ) {
        match kind {
            Kind::List(inner, _) | Kind::Symbols(inner) => collect(owner, inner, keys),
            _ => {
                keys.extend(kind.keys().iter().map(|key| ((owner, &*key.name), key)));
                for key in kind.keys() {
                    let inner = if owner == STAGES {
                        "a stage"
                    } else if owner == SHADERS {
                        "an API shader"
                    } else {
                        &key.name
                    };
                    collect(inner, &key.kind, keys);
                }
            }
        }
    }
    let mut keys = IndexMap::new();
    collect("the document", &ROOT, &mut keys);
    keys.into_iter().map(|((owner, _), key)| (owner, key)).collect()
}

/// The name of a map, as [`keys`] gives it, for a sentence.
pub fn owner_noun(owner: &str) -> String {
    match owner {
        PIPELINES => "a pipeline".to_owned(),
        FUNCTIONS => "a function".to_owned(),
        _ if owner.starts_with('.') => format!("`{owner}`"),
        _ => owner.to_owned(),
    }
}

pub fn key_markdown(key: &Key, target: Option<&Target>) -> String {
    let owners = keys().into_iter().filter(|(_, other)| (&other.name, &other.doc) == (&key.name, &key.doc));
    let owners: Vec<&str> = owners.map(|(owner, _)| owner).collect();
    let layout = Layout::new(or_usual(target).processor);
    let is_place = |field: &&Field| {
        let is_same = field.name().strip_prefix(&key.name).is_some_and(|index| matches!(index, "" | "[0]"));
        let is_owned = |owner: &&str| {
            field.path.contains(owner)
                || field.stage.is_some() && *owner == "a stage"
                || *owner == PIPELINES && field.path.starts_with(&key.name)
        };
        is_same
            && field.mask() != 0
            && owners.iter().any(is_owned)
            && (!field.path.contains('[') || field.path.contains("[0]"))
    };
    let places = layout.fields.iter().filter(is_place);
    let places: Vec<_> = places
        .map(|field| format!("{} {}", register_name(field.register).unwrap_or_default(), field.place()))
        .collect();
    with_facts(
        &key.doc,
        [
            (
                "Belongs in",
                Some(format!("PAL metadata, in {}", list(owners.iter().map(|owner| owner_noun(owner)), "and"))),
            ),
            ("Value", Some(key.kind.to_string())),
            (&format!("Bits on {}", layout.processor.name), (!places.is_empty()).then(|| places.join("; "))),
        ],
    )
}

/// Reads a register's number or name, which `=` or `:` and a value may follow.
pub fn register_and_value(text: &str) -> Option<(u32, Option<u32>)> {
    let (name, value) = text.split_once(['=', ':']).map_or((text, None), |(name, value)| (name, Some(value)));
    let Subject::Register(number) = Subject::named(name.trim().trim_matches(['\'', '"']))? else { return None };
    match value {
        Some(value) => Some((number, Some(literal(value)?))),
        None => Some((number, None)),
    }
}

/// The key at the end of a path, as `inspect` prints it and `patch` takes it.
pub fn key_at(name: &str) -> Option<&'static Key> {
    let Subject::Path(path) = Subject::named(name)? else { return None };
    let (map, key) = path.split_at(path.rfind('.')?);
    PIPELINE.at(map)?.key(key.split('[').next()?)
}

pub fn literal(text: &str) -> Option<u32> {
    leading_number(text.trim()).filter(|(_, rest)| rest.is_empty())?.0.try_into().ok()
}

/// A table of a register's fields. `around` is the metadata that it stands in, which gives the wave size.
pub fn register_markdown(
    number: u32,
    value: Option<u32>,
    target: Option<&Target>,
    around: Option<&PalMetadata>,
) -> String {
    if let Some((_, path)) = PalStage::pseudo_registers().find(|&(pseudo, _)| pseudo == number) {
        return format!(
            "In legacy PAL metadata, this pseudo-register holds `{path}`{}.",
            value.map_or_default(|it| format!(", which is {it}"))
        );
    }
    let target = or_usual(target);
    let layout = Layout::new(target.processor);
    let mut metadata = around.cloned().unwrap_or_else(|| PalMetadata::new(PalVersion::V3(None)));
    metadata.set_register(number, value.unwrap_or(0));
    let (parts, processor) = (metadata.view(target, &layout).parts(number), target.processor.name);
    if parts.is_empty() {
        return format!(
            "The fields of the PAL register {number:#x} on {processor} are not known here. It is kept as it is."
        );
    }
    let cell = |text: &str| if value.is_some() { format!(" {text} |") } else { String::new() };
    let widest = |text: fn(&Part) -> usize| parts.iter().map(text).max().unwrap_or(0).max(5);
    let (bits, name) = (widest(|part| part.bits.len()), widest(|part| part.name.len() + 2));
    let mut text = format!(
        "The PAL register {number:#x}{} on {processor}.",
        value.map_or_default(|it| format!(", set to {it:#x},"))
    );
    text += &format!(
        " A field with a dot is a key of version 3.\n\n| {:bits$} | {:name$} |{}",
        "Bits",
        "Field",
        cell("Value")
    );
    text += &format!("\n| {:-<bits$} | {:-<name$} |{}", "", "", cell("-----"));
    for part in parts {
        text += &format!("\n| {:bits$} | {:name$} |{}", part.bits, format!("`{}`", part.name), cell(&part.value));
    }
    text
}
