//! A pipeline as one processor reads it.

use std::collections::BTreeMap;

use super::path::{self, find};
use super::value::{Codec, word};
use crate::metadata::{Entry, Node, Value};
use crate::source::Span;
use crate::spec::directive::TargetProperty;
use crate::spec::pal::*;
use crate::spec::processor::Features;
use crate::spec::target::Target;

/// Each register's value, and where it is written.
pub type Registers = BTreeMap<u32, (u32, Span)>;

pub struct Pipeline<'a> {
    pub node: &'a Node,
    pub version: PalVersion,
    pub target: Target,
    pub layout: &'a Layout,
    pub registers: Registers,
}

/// The number and the value of an entry of `.registers`, if both are 32-bit integers.
pub fn register(Entry { key, value }: &Entry) -> Option<(u32, u32)> {
    let bits = match value.value {
        Value::Signed(number) => i32::try_from(number).ok()? as u32,
        Value::Unsigned(_) => word(value)?,
        _ => return None,
    };
    Some((word(key).filter(|_| !matches!(key.value, Value::Boolean(_)))?, bits))
}

pub fn register_entries(pipeline: &Node) -> &[Entry] {
    pipeline.entry(REGISTERS).map_or_default(|entry| entry.value.entries())
}

pub fn registers_of(pipeline: &Node) -> Registers {
    let located = |entry| register(entry).map(|(number, value)| (number, (value, entry.value.span)));
    register_entries(pipeline).iter().filter_map(located).collect()
}

pub fn set_registers(pipeline: &mut Node, registers: &Registers) {
    let entry = |(&number, &(value, span)): (&u32, &(u32, Span))| Entry {
        key: Node::derived(number, span),
        value: Node::derived(value, span),
    };
    let span = pipeline.span;
    path::child(pipeline, REGISTERS, span).value = Value::Map(registers.iter().map(entry).collect());
}

impl<'a> Pipeline<'a> {
    pub fn new(node: &'a Node, version: PalVersion, target: Target, layout: &'a Layout) -> Self {
        Self { node, version, target, layout, registers: registers_of(node) }
    }

    pub fn at(&self, path: &str) -> Option<&'a Node> {
        find(self.node, steps(path))
    }

    pub fn key(&self, stage: PalStage, key: &str) -> Option<&'a Node> {
        self.at(&stage.path(key))
    }

    /// The stages that have keys or an RSRC1, each with the place of that.
    pub fn stages(&self) -> impl Iterator<Item = (PalStage, Span)> {
        PalStage::ALL.into_iter().filter_map(|stage| {
            let named = self.at(STAGES).and_then(|stages| stages.entry(stage.key())).map(|entry| entry.key.span);
            Some((stage, named.or(self.registers.get(&stage.rsrc1()).map(|&(_, span)| span))?))
        })
    }

    /// The entries of `.shader_functions`.
    pub fn functions(&self) -> &'a [Entry] {
        self.at(FUNCTIONS).map_or_default(Node::entries)
    }

    /// The work-items of a compute work-group, if every dimension is stated, and where the first is.
    pub fn workgroup_size(&self) -> Option<(u64, Span)> {
        let [x, y, z] = [0, 1, 2].map(|axis| self.effective(PalStage::Cs, &format!("{THREADGROUP}[{axis}]")));
        let span = x.as_ref()?.span;
        let size = [x, y, z].into_iter().try_fold(1u64, |size, axis| Some(size.saturating_mul(axis?.as_number()?)))?;
        Some((size, span))
    }

    /// The symbol at which PAL starts a stage, and the key that names it.
    pub fn entry_point(&self, stage: PalStage) -> (String, Option<Span>) {
        match self.entry_symbol(stage).filter(|_| self.version.follows_entry_symbol()) {
            Some((name, span)) => (name.to_owned(), Some(span)),
            None => (stage.standard_entry(), None),
        }
    }

    /// A stage's `.entry_point_symbol`, whether or not PAL follows it. A compiler puts the function's name there.
    pub fn entry_symbol(&self, stage: PalStage) -> Option<(&str, Span)> {
        let node = self.key(stage, ENTRY_SYMBOL)?;
        Some((node.as_str()?, node.span))
    }

    /// Whether 3.x keys can say all that a register's value does.
    pub fn keys_can_hold(&self, register: u32) -> bool {
        let Some(&(word, _)) = self.registers.get(&register) else { return true };
        let mut fields = self
            .layout
            .of_register(register)
            .iter()
            .filter(|field| field.has_key() && self.decoded(field).is_some())
            .peekable();
        fields.peek().is_some() && fields.fold(word, |rest, field| rest & !field.mask()) == self.layout.forced(register)
    }

    /// Whether a key wins over its register. Up to gfx11, PAL lets a register override the keys, under 3.x too.
    pub fn keys_win(&self) -> bool {
        self.version.has_fields() && self.target.has(Features::ROUND_ROBIN)
    }

    /// What the hardware gets for a field: its key's value or its register's, with sizes rounded up to whole blocks.
    pub fn in_force(&self, field: &Field) -> Value {
        let stated = self.at(&field.path).filter(|_| field.has_key());
        let (encoded, stored) =
            (stated.map(|node| self.codec(field).encode(field, node)), self.bits(field).map(|(bits, _)| Some(bits)));
        let is_key_first = self.keys_win() || matches!(field.unit, Unit::WaveSize | Unit::Unused);
        let bits = match (if is_key_first { encoded.or(stored) } else { stored.or(encoded) }, field.unit) {
            (Some(None), _) => return stated.map_or(Value::Nil, |node| node.value.clone()),
            (Some(Some(bits)), _) | (None, Unit::Keyless(bits)) => bits,
            (None, Unit::UserData) => UNMAPPED,
            (None, Unit::WaveSize) => field.stage.is_some_and(|stage| self.is_wave32(stage)).into(),
            (None, _) => 0,
        };
        self.codec(field).decode(field, bits).unwrap_or(bits.into())
    }

    /// A field's bits in its register, if that is written.
    pub fn bits(&self, field: &Field) -> Option<(u32, Span)> {
        self.registers.get(&field.register).map(|&(value, span)| (field.extract(value), span))
    }

    /// Whether the metadata itself says what the stage's wave size is.
    pub fn states_wave_size(&self, stage: PalStage) -> bool {
        let has_register = self.layout.at(&stage.path(WAVE_SIZE)).and_then(|field| self.bits(field)).is_some();
        has_register || self.key(stage, WAVE_SIZE).is_some()
    }

    /// The key wins over the register, as in PAL. With neither, the bit is 0 before 3.x, and the target decides from then.
    pub fn is_wave32(&self, stage: PalStage) -> bool {
        if !self.target.has(Features::WAVE32 | Features::WAVE64) {
            return self.target.has(Features::WAVE32);
        }
        let field = self.layout.at(&stage.path(WAVE_SIZE));
        match (self.key(stage, WAVE_SIZE).and_then(word), field.map(|field| self.bits(field))) {
            (Some(lanes), _) => lanes == 32,
            (_, Some(Some((bit, _)))) => bit == 1,
            (_, Some(None)) if !self.version.has_fields() => false,
            _ => TargetProperty::Wave32.holds(&self.target),
        }
    }

    pub fn codec(&self, field: &Field) -> Codec {
        let wave32 = matches!(field.unit, Unit::Vgprs(_)) && field.stage.is_some_and(|stage| self.is_wave32(stage));
        Codec { processor: self.target.processor, wave32 }
    }

    /// The value that a field's register gives it.
    pub fn decoded(&self, field: &Field) -> Option<Node> {
        let (bits, span) = self.bits(field)?;
        Some(Node::derived(self.codec(field).decode(field, bits)?, span))
    }

    /// The fields that are written as keys.
    pub fn stated(&self) -> impl Iterator<Item = (&'a Field, &'a Node)> {
        self.layout
            .fields
            .iter()
            .filter(|field| field.has_key())
            .filter_map(|field| Some((field, self.at(&field.path)?)))
    }

    /// The value that is in force for a stage's key: the winner's of the key and the register, or the one there is.
    pub fn effective(&self, stage: PalStage, key: &str) -> Option<Node> {
        let (stated, stored) =
            (self.key(stage, key).cloned(), self.layout.at(&stage.path(key)).and_then(|field| self.decoded(field)));
        if self.keys_win() { stated.or(stored) } else { stored.or(stated) }
    }

    /// Whether the stage's waves allocate VGPRs as they run, so that RSRC1 does not count them.
    pub fn has_dynamic_vgprs(&self, stage: PalStage) -> bool {
        let field = self.layout.at(&format!("{COMPUTE}{DYNAMIC_VGPRS}")).filter(|_| stage == PalStage::Cs);
        field.is_some_and(|field| {
            self.at(&field.path).and_then(word) == Some(1) || self.bits(field).is_some_and(|(bit, _)| bit == 1)
        })
    }
}
