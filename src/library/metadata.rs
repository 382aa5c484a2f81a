//! Metadata as plain values.

use thin_vec::ThinVec;

use crate::metadata::{Node, Value, typed};
use crate::module::Module;
use crate::source::Span;

/// A value of a metadata note: whatever MessagePack can hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Metadata {
    /// No value.
    #[default]
    Nil,
    /// `true` or `false`.
    Boolean(bool),
    /// A number from 0 up.
    Unsigned(u64),
    /// A number below 0.
    Negative(i64),
    /// A floating-point number.
    Float(f64),
    /// Text.
    String(String),
    /// Binary data. It is read, but cannot be written.
    Bytes(Vec<u8>),
    /// A list.
    List(Vec<Metadata>),
    /// Keys with their values.
    Map(Vec<(Metadata, Metadata)>),
}

impl Metadata {
    /// The value of a key, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(name, _)| name.as_str() == Some(key)).map(|(_, value)| value)
    }

    /// The number, if this is one from 0 up.
    pub fn as_u64(&self) -> Option<u64> {
        if let Self::Unsigned(number) = self { Some(*number) } else { None }
    }

    /// The text, if this is text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    /// The items of a list. Anything else has none.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub(super) const EMPTY_MAP: Self = Self::Map(Vec::new());

    /// Gives a key of a map a value, in place of any that it had.
    pub(super) fn with(mut self, key: &str, value: impl Into<Self>) -> Self {
        if let Self::Map(entries) = &mut self {
            entries.retain(|(name, _)| name.as_str() != Some(key));
            entries.push((key.into(), value.into()));
        }
        self
    }

    pub(super) fn of(node: &Node) -> Self {
        match &node.value {
            Value::Nil => Self::Nil,
            &Value::Boolean(flag) => flag.into(),
            &Value::Unsigned(number) => number.into(),
            &Value::Signed(number) => number.into(),
            &Value::Float(number) => number.into(),
            Value::String(text) => text.as_str().into(),
            Value::Bytes(bytes) => Self::Bytes(bytes.to_vec()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Map(entries) => {
                Self::Map(entries.iter().map(|it| (Self::of(&it.key), Self::of(&it.value))).collect())
            }
        }
    }

    /// `None` if it has binary data or an odd key, which would not come back from YAML as they are.
    pub(super) fn to_node(&self) -> Option<Node> {
        let node = |value| Node::written(value, Span::default());
        Some(node(match self {
            Self::Nil => Value::Nil,
            &Self::Boolean(flag) => Value::Boolean(flag),
            &Self::Unsigned(number) => Value::Unsigned(number),
            &Self::Negative(number) => Value::Signed(number),
            &Self::Float(number) => Value::Float(number),
            Self::String(text) => text.as_str().into(),
            Self::Bytes(_) => return None,
            Self::List(items) => Value::List(items.iter().map(Self::to_node).collect::<Option<_>>()?),
            Self::Map(entries) => {
                let mut map = node(Value::Map(ThinVec::new()));
                for (key, value) in entries {
                    if matches!(key, Self::List(_) | Self::Map(_)) || key.as_str().and_then(typed).is_some() {
                        return None;
                    }
                    map.put(&key.to_node()?, value.to_node()?);
                }
                map.value
            }
        }))
    }
}

macro_rules! conversions {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Metadata {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

conversions! {
    bool => Self::Boolean,
    u64 => Self::Unsigned,
    u32 => |number: u32| Self::Unsigned(number.into()),
    i64 => |number: i64| number.try_into().map_or(Self::Negative(number), Self::Unsigned),
    i32 => |number: i32| Self::from(i64::from(number)),
    f64 => Self::Float,
    String => Self::String,
    &str => |text: &str| Self::String(text.to_owned()),
}

impl<T: Into<Metadata>> From<Vec<T>> for Metadata {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Metadata>, const N: usize> From<[T; N]> for Metadata {
    fn from(items: [T; N]) -> Self {
        Vec::from(items).into()
    }
}

/// A map.
impl<K: Into<Metadata>, V: Into<Metadata>> FromIterator<(K, V)> for Metadata {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl Module {
    /// The document of each metadata note. Nearly every module has one.
    pub fn documents(&self) -> Vec<Metadata> {
        self.metadata.iter().chain(self.pal.iter().map(|pal| &pal.document)).map(Metadata::of).collect()
    }
}
