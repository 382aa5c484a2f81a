//! The tree of a metadata document. It holds what MessagePack can, and where each value came from.

use std::cmp::Ordering;
use std::fmt;

use thin_vec::ThinVec;

use super::text::Text;
use crate::source::Span;
use crate::spec::metadata::{Key, Scope, Type};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// For a derived value, the directive or kernel that it follows from.
    pub span: Span,
    pub origin: Origin,
}

// The tree is most of the memory of a file with much metadata.
const _: () = assert!(size_of::<Node>() <= 32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Written,
    /// Written in a way that llvm-mc refuses: as an expression, or as a boolean where it wants an integer.
    Converted,
    Derived,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number written with a minus sign.
    Signed(i64),
    Unsigned(u64),
    Nil,
    Boolean(bool),
    Float(f64),
    String(Text),
    /// Only a note can hold bytes. Text shows them in hexadecimal.
    Bytes(ThinVec<u8>),
    List(ThinVec<Node>),
    /// Sorted by key, as LLVM writes them. One from a binary keeps its own order.
    Map(ThinVec<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: Node,
    pub value: Node,
}

/// Nodes are equal if their values are, wherever they stand.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Value {
    /// The order of a map's keys.
    pub fn key_order(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match value {
            Self::Signed(_) => 0,
            Self::Unsigned(_) => 1,
            Self::Nil => 2,
            Self::Boolean(_) => 3,
            Self::Float(_) => 4,
            Self::String(_) | Self::Bytes(_) | Self::List(_) | Self::Map(_) => 5,
        };
        match (self, other) {
            (Self::String(left), Self::String(right)) => left.cmp(right),
            (Self::Signed(left), Self::Signed(right)) => left.cmp(right),
            (Self::Unsigned(left), Self::Unsigned(right)) => left.cmp(right),
            (Self::Boolean(left), Self::Boolean(right)) => left.cmp(right),
            (Self::Float(left), Self::Float(right)) => left.total_cmp(right),
            _ => rank(self).cmp(&rank(other)),
        }
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Unsigned(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Unsigned(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl Entry {
    #[inline]
    fn spelling(&self) -> Option<Key> {
        if let Value::String(text) = &self.key.value { text.as_key() } else { None }
    }

    #[inline]
    fn has_key(&self, key: Key) -> bool {
        self.spelling() == Some(key.spelling())
    }

    /// The key of the schema that this entry has, in a map of that scope.
    #[inline]
    pub fn key_in(&self, scope: Scope) -> Option<Key> {
        self.spelling().and_then(|key| if key.row().scope == scope { Some(key) } else { scope.key(key.name()) })
    }

    pub fn derived(key: Key, value: Value, span: Span) -> Self {
        let name = Value::String(key.into());
        Self { key: Node::derived(name, span), value: Node::derived(value, span) }
    }
}

impl Node {
    pub fn written(value: Value, span: Span) -> Self {
        Self { value, span, origin: Origin::Written }
    }

    pub fn derived(value: impl Into<Value>, span: Span) -> Self {
        Self { value: value.into(), span, origin: Origin::Derived }
    }

    /// A derived map with no entries yet.
    pub fn empty_map(span: Span) -> Self {
        Self::derived(Value::Map(ThinVec::new()), span)
    }

    pub fn is_derived(&self) -> bool {
        self.origin == Origin::Derived
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::String(text) = &self.value { Some(text) } else { None }
    }

    /// A number that is not negative, or a boolean as 0 or 1.
    pub fn as_number(&self) -> Option<u64> {
        match self.value {
            Value::Unsigned(number) => Some(number),
            Value::Signed(number) => number.try_into().ok(),
            Value::Boolean(flag) => Some(flag.into()),
            _ => None,
        }
    }

    /// None, unless this is a list.
    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn items_mut(&mut self) -> &mut [Node] {
        if let Value::List(items) = &mut self.value { items } else { &mut [] }
    }

    /// None, unless this is a map.
    pub fn entries(&self) -> &[Entry] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    pub fn entries_mut(&mut self) -> &mut [Entry] {
        if let Value::Map(entries) = &mut self.value { entries } else { &mut [] }
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key.as_str() == Some(name))
    }

    pub fn get(&self, key: Key) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.has_key(key)).map(|entry| &entry.value)
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut Node> {
        self.entries_mut().iter_mut().find(|entry| entry.has_key(key)).map(|entry| &mut entry.value)
    }

    pub fn number(&self, key: Key) -> Option<u64> {
        self.get(key)?.as_number()
    }

    pub fn text(&self, key: Key) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// The items of the list under a key.
    pub fn list(&self, key: Key) -> &[Node] {
        self.get(key).map_or_default(Node::items)
    }

    /// The maps in the lists of a map, each with its scope.
    pub fn nested(&self, scope: Scope) -> impl Iterator<Item = (Scope, &Node)> {
        let lists = self.entries().iter().filter(|entry| matches!(entry.value.value, Value::List(_))).filter_map(
            move |entry| {
                if let Type::Maps(inner) = entry.key_in(scope)?.row().value {
                    Some((inner, entry.value.items()))
                } else {
                    None
                }
            },
        );
        lists.flat_map(|(inner, items)| items.iter().map(move |item| (inner, item)))
    }

    /// Adds a derived entry to a map, unless it has the key.
    pub fn supply(&mut self, key: Key, value: Node) {
        let (None, Value::Map(entries)) = (self.get(key).map(drop), &mut self.value) else { return };
        let new = Entry::derived(key, value.value, value.span);
        if let Err(at) = entries.binary_search_by(|entry| entry.key.value.key_order(&new.key.value)) {
            entries.reserve_exact(1);
            entries.insert(at, new);
        }
    }

    /// Gives a key of a map a value, whether or not it had one.
    pub fn put(&mut self, key: &Node, value: Node) {
        let Value::Map(entries) = &mut self.value else { return };
        match entries.iter_mut().find(|entry| entry.key == *key) {
            Some(entry) => entry.value = value,
            None => {
                let at = entries.partition_point(|entry| entry.key.value.key_order(&key.value).is_lt());
                entries.insert(at, Entry { key: key.clone(), value });
            }
        }
    }

    /// Whether this node or any value below it passes a test.
    pub fn any(&self, test: &impl Fn(&Node) -> bool) -> bool {
        test(self)
            || self.items().iter().any(|item| item.any(test))
            || self.entries().iter().any(|entry| entry.value.any(test))
    }
}

/// Prints a scalar's value, and the kind of anything else.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Signed(number) => number.fmt(out),
            Self::Unsigned(number) => number.fmt(out),
            Self::Nil => out.write_str("nil"),
            Self::Boolean(flag) => flag.fmt(out),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::String(text) => text.fmt(out),
            Self::Bytes(bytes) => bytes.iter().try_for_each(|byte| write!(out, "{byte:02x}")),
            Self::List(_) => out.write_str("a list"),
            Self::Map(_) => out.write_str("a map"),
        }
    }
}
