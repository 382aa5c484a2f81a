//! The layout of a kernel's arguments.

use std::fmt;

use super::{Node, Value};
use crate::diagnostic::quoted;
use crate::source::Span;
use crate::spec::metadata::{BY_VALUE, HIDDEN_ALIGNMENT, KERNARG_GRANULE, Key, ValueKind};
use crate::spec::version::CodeObjectVersion;

/// That of a four-dword vector, the widest type that is commonly passed by value.
const LARGEST_ALIGNMENT: u64 = 16;

/// An item of `.args` that has all its required keys.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    pub node: &'a Node,
    /// Its place in `.args`, from 1.
    number: usize,
    pub kind: &'static ValueKind,
    pub offset: u64,
    pub size: u64,
}

impl Argument<'_> {
    pub fn end(&self) -> u64 {
        self.offset.saturating_add(self.size)
    }

    /// The place of a key's value, or that of the whole argument.
    pub fn span_of(&self, key: Key) -> Span {
        self.node.get(key).unwrap_or(self.node).span
    }

    pub fn alignment(&self) -> u64 {
        alignment(self.size)
    }
}

/// Names the argument in a message.
impl fmt::Display for Argument<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.node.text(Key::ArgName) {
            Some(name) => write!(out, "the argument {}", quoted(name)),
            None => write!(out, "argument {}", self.number),
        }
    }
}

/// The arguments in a kernel's entry.
pub fn arguments(kernel: &Node) -> impl Iterator<Item = Argument<'_>> + Clone {
    kernel.list(Key::Args).iter().zip(1..).filter_map(|(node, number)| {
        Some(Argument {
            node,
            number,
            kind: kind(node)?,
            offset: node.number(Key::Offset)?,
            size: node.number(Key::Size)?,
        })
    })
}

fn kind(argument: &Node) -> Option<&'static ValueKind> {
    ValueKind::named(argument.text(Key::ValueKind)?)
}

/// The largest power of two that divides the size, as C aligns scalars and vectors.
fn alignment(size: u64) -> u64 {
    1 << (size | LARGEST_ALIGNMENT).trailing_zeros()
}

/// Fills in the sizes that kinds imply, and puts each argument with no offset after the one before it.
pub fn lay_out(items: &mut [Node], version: CodeObjectVersion) {
    let (mut end, mut explicit_end) = (0u64, 0u64);
    let align = |offset: u64, alignment| offset.checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
    for item in items {
        let (kind, span) = (kind(item), item.span);
        if let Some(size) = kind.and_then(|kind| kind.size) {
            item.supply(Key::Size, Node::derived(size, span));
        }
        let size = item.number(Key::Size).unwrap_or(0);
        let natural = match kind.and_then(|kind| kind.hidden_offset) {
            Some(fixed) if version >= CodeObjectVersion::V5 => {
                align(explicit_end, HIDDEN_ALIGNMENT).saturating_add(fixed)
            }
            _ => align(end, alignment(size)),
        };
        item.supply(Key::Offset, Node::derived(natural, span));
        end = end.max(item.number(Key::Offset).unwrap_or(natural).saturating_add(size));
        if !kind.is_some_and(ValueKind::is_hidden) {
            explicit_end = end;
        }
    }
}

/// A list of one argument that covers a whole segment.
pub fn whole_segment(size: u64, span: Span) -> Value {
    let mut argument = Node::empty_map(span);
    argument.supply(Key::Offset, Node::derived(0u64, span));
    argument.supply(Key::Size, Node::derived(size, span));
    argument.supply(Key::ValueKind, Node::derived(BY_VALUE, span));
    Value::List([argument].into())
}

/// The size of the segment that holds a kernel's arguments.
pub fn segment_size(kernel: &Node) -> u64 {
    let end = arguments(kernel).map(|argument| argument.end()).max().unwrap_or(0);
    end.checked_next_multiple_of(KERNARG_GRANULE).unwrap_or(end)
}

/// The alignment that a kernel's arguments need. With none declared, the segment of `size` bytes counts as one.
pub fn segment_alignment(kernel: &Node, size: u64) -> u64 {
    let needs = arguments(kernel)
        .map(|argument| if argument.kind.is_hidden() { HIDDEN_ALIGNMENT } else { argument.alignment() });
    needs.max().unwrap_or(if size == 0 { 0 } else { alignment(size) }).max(KERNARG_GRANULE)
}
