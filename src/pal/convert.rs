//! Conversion between the forms. Keys are first lowered into registers, and for 3.x the registers are then raised.

use rustc_hash::FxHashSet;

use super::model::PalMetadata;
use super::path::{self, prune, put};
use super::pipeline::{Pipeline, Registers, register, register_entries, set_registers};
use super::{legacy, schema};
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::metadata::{Node, Value};
use crate::source::Span;
use crate::spec::pal::*;
use crate::spec::target::Target;

struct Converter<'a> {
    target: Target,
    layout: &'a Layout,
    faults: Vec<Diagnostic>,
}

impl PalMetadata {
    pub(crate) fn converted(&self, to: PalVersion, target: Target) -> Result<Self, Vec<Diagnostic>> {
        if let Some(major) = self.unknown_major() {
            let fault =
                Fault::Conversion.at(major.span, format!("the keys of version {} are not known", self.version_text()));
            return Err(vec![fault.help("only legacy metadata and major versions 2 and 3 can be converted")]);
        }
        let from = self.version();
        let to = match (from, to) {
            (PalVersion::V2(_), PalVersion::V2(None)) | (PalVersion::V3(_), PalVersion::V3(None)) => from,
            _ => to,
        };
        let layout = Layout::new(target.processor);
        let mut converter = Converter { target, layout: &layout, faults: Vec::new() };
        let mut document = self.document.clone();
        let span = document.span;
        for pipeline in path::child(&mut document, PIPELINES, span).items_mut() {
            converter.pipeline(pipeline, from, to);
        }
        let mut result = Self { document, is_legacy: to == PalVersion::Legacy };
        result.state_version(to);
        if result.is_legacy && converter.faults.is_empty() {
            converter.faults = legacy::reduce(&mut result.document, target, &layout);
        }
        if converter.faults.is_empty() { Ok(result) } else { Err(converter.faults) }
    }
}

impl<'a> Converter<'a> {
    fn view<'n>(&self, node: &'n Node, version: PalVersion) -> Pipeline<'n>
    where
        'a: 'n,
    {
        Pipeline::new(node, version, self.target, self.layout)
    }

    fn pipeline(&mut self, node: &mut Node, from: PalVersion, to: PalVersion) {
        if let Some(entry) = register_entries(node).iter().find(|entry| register(entry).is_none()) {
            let message = "a register can be converted only if its number and its value are 32-bit integers";
            let help = "write both as plain numbers; a name may follow a register's number only in the first pipeline";
            return self.faults.push(Fault::Conversion.at(entry.key.span, message).help(help));
        }
        let view = self.view(node, from);
        let has_fields = from.has_fields() || view.stated().any(|(field, _)| field.is_only_in_3x());
        let is_done = from.has_fields() && to.has_fields() && view.registers.is_empty();
        if !is_done && (has_fields || to == PalVersion::Legacy) {
            *node = self.lower(&view, has_fields, to == PalVersion::Legacy);
        }
        if !is_done && to.has_fields() && self.faults.is_empty() {
            *node = self.raise(&self.view(node, PalVersion::DEFAULT));
        }
        if to != PalVersion::Legacy {
            *node = name_stages(&self.view(node, to), from, &mut self.faults);
        }
    }

    /// Moves the keys into registers. Those that 2.x has too stay, unless the result is for legacy metadata.
    fn lower(&mut self, view: &Pipeline, has_fields: bool, is_for_legacy: bool) -> Node {
        let (registers, stored) = encode(view, view.registers.clone(), has_fields, &mut self.faults);
        let goes =
            |field: &&Field| field.is_only_in_3x() || field.unit == Unit::Unused || is_for_legacy && !field.is_count();
        let gone: FxHashSet<&str> = stored.into_iter().filter(goes).map(|field| &*field.path).collect();
        let mut node = view.node.clone();
        prune(&mut node, "", &|path, _| gone.contains(path));
        set_registers(&mut node, &registers);
        node
    }

    /// Gives each field of the registers its key. A register stays, whole, unless the keys give exactly it back.
    fn raise(&mut self, view: &Pipeline) -> Node {
        let mut node = view.node.clone();
        for field in view.layout.fields.iter().filter(|field| field.has_key() && field.unit != Unit::WaveSize) {
            let Some(value) = view.decoded(field) else { continue };
            let (bits, stated) = (view.bits(field).map(|(bits, _)| bits), view.at(&field.path));
            let needed = stated.map(|stated| view.codec(field).encode(field, stated));
            match (stated, field.unit) {
                (Some(_), Unit::Vgprs(_) | Unit::Sgprs(_) | Unit::Unused) => {}
                (Some(_), Unit::Blocks(_)) if needed.flatten().is_some_and(|needed| Some(needed) <= bits) => {
                    put(&mut node, steps(&field.path), value)
                }
                (Some(stated), _) if needed != Some(bits) => self.faults.push(contradiction(field, stated, &value)),
                (Some(_), _) => {}
                (None, _) => put(&mut node, steps(&field.path), value),
            }
        }
        for (stage, span) in self.view(&node, view.version).stages().collect::<Vec<_>>() {
            if view.layout.at(&stage.path(WAVE_SIZE)).is_some() && view.key(stage, WAVE_SIZE).is_none() {
                let lanes: u32 = if view.is_wave32(stage) { 32 } else { 64 };
                put(&mut node, steps(&stage.path(WAVE_SIZE)), Node::derived(lanes, span));
            }
        }
        // PAL counts the registers under 2.x, and reads the count under 3.x.
        if let Some(list) =
            path::find(&node, [GRAPHICS, INTERPOLANTS].map(Step::Key)).filter(|_| view.at(INTERPOLANT_COUNT).is_none())
        {
            let count = Node::derived(list.items().len() as u32, list.span);
            put(&mut node, steps(INTERPOLANT_COUNT), count);
        }
        set_registers(&mut node, &Registers::new());
        let (implied, _) = encode(&self.view(&node, PalVersion::V3(None)), Registers::new(), true, &mut self.faults);
        let mut kept = view.registers.clone();
        kept.retain(|number, (value, _)| implied.get(number).map(|(implied, _)| implied) != Some(value));
        set_registers(&mut node, &kept);
        node
    }
}

/// Adds the keys' values to registers, and tells which fields those then hold. Bits that are 0 in a register give way
/// to a key, except for WGP mode, which only the front end decides.
fn encode<'a>(
    view: &Pipeline<'a>,
    mut registers: Registers,
    with_counts: bool,
    faults: &mut Vec<Diagnostic>,
) -> (Registers, Vec<&'a Field>) {
    let mut stored = Vec::new();
    let mut store = |field: &Field, bits: u32, span: Span| {
        let (word, _) = registers.entry(field.register).or_insert((view.layout.forced(field.register), span));
        *word = field.insert(*word, bits.max(field.extract(*word)));
    };
    for (field, node) in view.stated().filter(|(field, _)| with_counts || !field.is_count()) {
        let is_dynamic =
            matches!(field.unit, Unit::Vgprs(_)) && field.stage.is_some_and(|stage| view.has_dynamic_vgprs(stage));
        let written = view.bits(field).map(|(bits, _)| bits).filter(|&bits| bits != 0 || field.name() == WGP_MODE);
        match (view.codec(field).encode(field, node), field.unit) {
            _ if is_dynamic => continue,
            (None, Unit::Unused) => continue,
            (None, _) => faults.push(Fault::Conversion.at(node.span, schema::out_of_range(view, field, node))),
            (Some(bits), Unit::Vgprs(_) | Unit::Sgprs(_)) => store(field, bits, node.span),
            (Some(bits), Unit::Blocks(_)) if written.is_none_or(|written| bits <= written) => {
                store(field, bits, node.span)
            }
            (Some(UNMAPPED), Unit::UserData) => {}
            // 2.x has room for both, and PAL reads the key.
            (Some(0), Unit::WaveSize) if written.is_some() => continue,
            (Some(bits), _) if written.is_some_and(|written| written != bits) => {
                faults.extend(view.decoded(field).map(|value| contradiction(field, node, &value)))
            }
            (Some(0), Unit::WaveSize | Unit::Unused) => {}
            (Some(bits), _) => store(field, bits, node.span),
        }
        stored.push(field);
    }
    for (stage, span) in view.stages().filter(|&(stage, _)| view.is_wave32(stage) && !view.states_wave_size(stage)) {
        view.layout.at(&stage.path(WAVE_SIZE)).into_iter().for_each(|field| store(field, 1, span));
    }
    (registers, stored)
}

fn contradiction(field: &Field, stated: &Node, stored: &Node) -> Diagnostic {
    Fault::Conversion
        .at(stated.span, schema::disagreement(field, stated, stored))
        .label(stored.span, "the register")
        .help("make them agree, or remove one, so that the conversion need not choose")
}

/// Names each stage's entry in the keys of its version. What legacy metadata leaves implied is spelt out.
fn name_stages(view: &Pipeline, from: PalVersion, faults: &mut Vec<Diagnostic>) -> Node {
    let mut node = view.node.clone();
    for (stage, span) in view.stages() {
        let mut set = |key, value: Value| put(&mut node, steps(&stage.path(key)), Node::derived(value, span));
        let (has_entry_point, standard) = (view.key(stage, ENTRY_POINT).is_some(), stage.standard_entry());
        // PAL does not look for the compute stage's wave size in its register.
        if from == PalVersion::Legacy && stage == PalStage::Cs && view.states_wave_size(stage) && view.is_wave32(stage)
        {
            set(WAVE_SIZE, 32u32.into());
        }
        let (followed, follows) = (from.follows_entry_symbol(), view.version.follows_entry_symbol());
        if let Some((name, span)) =
            view.entry_symbol(stage).filter(|&(name, _)| followed != follows && name != standard)
        {
            let message = format!("`{stage}` starts at {} from version 3.6, but at `{standard}` before", quoted(name));
            let help = format!("name its code `{standard}`, or keep to versions on one side of 3.6");
            faults.push(Fault::Conversion.at(span, message).help(help));
        } else if follows && !followed {
            set(ENTRY_SYMBOL, standard.as_str().into());
            let path = stage.path(ENTRY_POINT);
            prune(&mut node, "", &|at, value| at == path && value.as_str() == Some(&standard));
        } else if !follows && !has_entry_point && (followed || from == PalVersion::Legacy) {
            set(ENTRY_POINT, standard.as_str().into());
        }
    }
    node
}
