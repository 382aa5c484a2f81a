//! Values: as the library's users see them, and as a register's bits hold them.

use crate::metadata::{Node, Value};
use crate::source::Span;
use crate::spec::pal::{Field, Unit};
use crate::spec::processor::Processor;

/// The value of a key of PAL metadata.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PalValue {
    /// A number that is not negative.
    Integer(u64),
    /// A flag.
    Boolean(bool),
    /// A tessellation level.
    Float(f64),
    /// A name or a choice.
    Text(String),
    /// Several values.
    List(Vec<PalValue>),
}

impl PalValue {
    pub(super) fn of(node: &Node) -> Option<Self> {
        Some(match &node.value {
            &Value::Unsigned(number) => Self::Integer(number),
            &Value::Boolean(flag) => Self::Boolean(flag),
            &Value::Float(number) => Self::Float(number),
            Value::String(text) => Self::Text(text.to_string()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect::<Option<_>>()?),
            _ => return None,
        })
    }

    pub(super) fn into_node(self) -> Node {
        let value = match self {
            Self::Integer(number) => Value::Unsigned(number),
            Self::Boolean(flag) => Value::Boolean(flag),
            Self::Float(number) => Value::Float(number),
            Self::Text(text) => text.as_str().into(),
            Self::List(items) => Value::List(items.into_iter().map(Self::into_node).collect()),
        };
        Node::derived(value, Span::default())
    }
}

impl From<u32> for PalValue {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<bool> for PalValue {
    fn from(flag: bool) -> Self {
        Self::Boolean(flag)
    }
}

impl From<&str> for PalValue {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

pub fn word(node: &Node) -> Option<u32> {
    node.as_number()?.try_into().ok()
}

/// Turns bits into values and back, for a shader of one wave size.
#[derive(Clone, Copy)]
pub struct Codec {
    pub processor: &'static Processor,
    pub wave32: bool,
}

impl Codec {
    /// How much one step of the bits stands for.
    pub fn granule(self, field: &Field) -> u32 {
        match field.unit {
            Unit::Vgprs(granule) => self.processor.for_wave(granule, self.wave32),
            Unit::Sgprs(granule) | Unit::Blocks(granule) => granule,
            _ => 1,
        }
    }

    /// `None` for bits that no value of the key stands for.
    pub fn decode(self, field: &Field, bits: u32) -> Option<Value> {
        Some(match field.unit {
            Unit::Flag | Unit::Unused => Value::Boolean(bits != 0),
            Unit::Number | Unit::Blocks(_) | Unit::UserData | Unit::Keyless(_) => (bits * self.granule(field)).into(),
            Unit::Vgprs(_) | Unit::Sgprs(_) => ((bits + 1) * self.granule(field)).into(),
            Unit::WaveSize => (64u32 >> bits).into(),
            Unit::Choice(choices) => (*choices.get(bits as usize)?).into(),
            Unit::Float => Value::Float(Some(f32::from_bits(bits)).filter(|level| level.is_finite())?.into()),
        })
    }

    /// Sizes are rounded up. `None` for a value that the bits cannot hold.
    pub fn encode(self, field: &Field, node: &Node) -> Option<u32> {
        let bits = match (field.unit, &node.value) {
            (Unit::Choice(choices), _) => choices.iter().position(|&choice| Some(choice) == node.as_str())? as u32,
            (Unit::Float, &Value::Float(level)) => (level as f32).to_bits(),
            (Unit::Float, _) => (word(node)? as f32).to_bits(),
            (Unit::WaveSize, _) => [64, 32].iter().position(|&lanes| Some(lanes) == word(node))? as u32,
            (Unit::Vgprs(_) | Unit::Sgprs(_), _) => word(node)?.saturating_sub(1) / self.granule(field),
            _ => word(node)?.div_ceil(self.granule(field)),
        };
        (bits <= field.max()).then_some(bits)
    }

    /// What [`encode`](Self::encode) takes, for a message.
    pub fn range(self, field: &Field) -> String {
        match (field.unit, self.decode(field, field.max())) {
            (Unit::Flag, _) => "`true` or `false`".to_owned(),
            (Unit::Unused, _) => "`false`".to_owned(),
            (Unit::WaveSize, _) => "32 or 64".to_owned(),
            (Unit::Choice(choices), _) => format!("one of `{}`", choices.join("`, `")),
            (_, Some(largest)) => format!("an integer from 0 to {largest}"),
            (_, None) => "a number".to_owned(),
        }
    }
}
