//! Legacy metadata: pairs of a register and its value, in which pseudo-registers stand for three keys of each stage.

use thin_vec::{ThinVec, thin_vec};

use super::path::{self, find, prune, put};
use super::pipeline::{Pipeline, Registers, registers_of, set_registers};
use super::value::word;
use crate::diagnostic::{Diagnostic, Fault, Report, quoted};
use crate::metadata::{Node, Value};
use crate::source::Span;
use crate::spec::pal::*;
use crate::spec::target::Target;

pub fn pipeline_of(mut pairs: Registers, span: Span) -> Node {
    let mut pipeline = path::map(span);
    for (number, path) in PalStage::pseudo_registers() {
        if let Some((value, span)) = pairs.remove(&number) {
            put(&mut pipeline, steps(&path), Node::derived(value, span));
        }
    }
    set_registers(&mut pipeline, &pairs);
    pipeline
}

pub fn pairs_of(pipeline: &Node) -> Registers {
    let pseudo = PalStage::pseudo_registers().filter_map(|(number, path)| {
        let node = find(pipeline, steps(&path))?;
        Some((number, (word(node)?, node.span)))
    });
    registers_of(pipeline).into_iter().chain(pseudo).collect()
}

/// Reduces a document, whose fields are in registers by now, to its pairs. Each value that would be lost is an error.
pub fn reduce(document: &mut Node, target: Target, layout: &Layout) -> Vec<Diagnostic> {
    let mut rest = document.clone();
    let pipelines = path::remove(&mut rest, PIPELINES);
    let Some((first, others)) = pipelines.as_ref().and_then(|list| list.items().split_first()) else {
        return Vec::new();
    };
    let view = Pipeline::new(first, PalVersion::Legacy, target, layout);
    let mut pipeline = first.clone();
    prune(&mut pipeline, "", &|path, value| path == REGISTERS || is_implied(&view, path, value));

    let mut lost: Vec<(Span, String)> =
        others.iter().map(|other| (other.span, "a second pipeline".to_owned())).collect();
    let stages = path::remove(&mut pipeline, STAGES);
    for map in [&rest, &pipeline].into_iter().chain(stages.iter().flat_map(Node::entries).map(|entry| &entry.value)) {
        let entries = map.entries().iter().filter(|entry| entry.value.value != Value::Map(ThinVec::new()));
        lost.extend(entries.map(|entry| (entry.key.span, quoted(entry.key.value.to_string()).to_string())));
    }
    let pairs = pairs_of(first);
    let overwritten = view.registers.iter().filter(|(number, (value, _))| pairs[number].0 != *value);
    lost.extend(overwritten.map(|(number, &(_, span))| (span, format!("a second value of {number:#x}"))));

    path::child(document, PIPELINES, first.span).value = Value::List(thin_vec![pipeline_of(pairs, first.span)]);
    let fault = |(span, what)| {
        Fault::Conversion
            .at(span, format!("legacy PAL metadata has no place for {what}"))
            .help("it holds only registers, and each stage's register counts and scratch size; remove this, or convert to 2.x")
    };
    lost.into_iter().take(Report::MAX_ERRORS).map(fault).collect()
}

/// Whether the pairs say what a stage's key says.
fn is_implied(view: &Pipeline, path: &str, value: &Node) -> bool {
    let mut parts = steps(path);
    let (Some(Step::Key(STAGES)), Some(Step::Key(stage)), Some(Step::Key(key)), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return false;
    };
    let Some(stage) = PalStage::named(stage) else { return false };
    match key {
        VGPR_COUNT | SGPR_COUNT | SCRATCH_SIZE => word(value).is_some(),
        ENTRY_POINT | ENTRY_SYMBOL => value.as_str() == Some(&stage.standard_entry()),
        WAVE_SIZE => word(value) == Some(64) && view.layout.at(path).is_none(),
        _ => view.layout.at(path).is_none() && PIPELINE.at(path).is_some() && word(value) == Some(0),
    }
}
