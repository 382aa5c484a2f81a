//! The layout of a kernel's arguments.

use std::fmt;

use super::{Node, Value};
use crate::diagnostic::{list, quoted};
use crate::source::Span;
use crate::spec::metadata::{
    BY_VALUE, DYNAMIC_SHARED_POINTER, HIDDEN_ALIGNMENT, KERNARG_GRANULE, Key, LOCAL, ValueKind,
};
use crate::spec::types::type_alignment;
use crate::spec::version::CodeObjectVersion;

/// The most that an argument of unknown type adds to the segment's alignment. Runtimes give at least this.
const RUNTIME_ALIGNMENT: u64 = 16;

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

    fn alignment(&self) -> u64 {
        match known_alignment(self.node, self.size) {
            _ if self.kind.is_hidden() => HIDDEN_ALIGNMENT,
            Some(alignment) => alignment,
            None => largest_alignment(self.size).min(RUNTIME_ALIGNMENT),
        }
    }
}

impl fmt::Display for Argument<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        name(self.node, self.number).fmt(out)
    }
}

/// Names an argument in a message.
fn name(argument: &Node, number: usize) -> String {
    match argument.text(Key::ArgName) {
        Some(name) => format!("the argument {}", quoted(name)),
        None => format!("argument {number}"),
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

/// A type's size is a multiple of its alignment.
fn largest_alignment(size: u64) -> u64 {
    size.isolate_lowest_one().max(1)
}

/// `None` for a value whose type is not stated. It may be a struct, whose size does not tell its alignment.
fn known_alignment(argument: &Node, size: u64) -> Option<u64> {
    if kind(argument).is_none_or(|kind| kind.name != BY_VALUE) {
        return Some(largest_alignment(size));
    }
    [Key::TypeName, Key::ValueType].into_iter().find_map(|key| type_alignment(argument.text(key)?, size))
}

/// A `by_value` argument whose place depends on an alignment that its entry does not give.
pub struct UncertainOffset {
    pub argument: Node,
    /// Its place in `.args`, from 1.
    number: usize,
    /// Where it may lie, from the lowest up.
    pub offsets: Vec<u64>,
}

impl fmt::Display for UncertainOffset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (name, offsets) = (name(&self.argument, self.number), list(&self.offsets, "or"));
        write!(out, "{name} needs an `{}`: it starts at byte {offsets}, depending on its alignment", Key::Offset)
    }
}

/// Fills in what kinds imply, and puts each argument with no offset after the one before it.
///
/// An argument whose offset is uncertain gets the lowest, so that the rest of the file can be checked. Those that
/// follow from it are not returned too.
pub fn lay_out(items: &mut [Node], version: CodeObjectVersion) -> Vec<UncertainOffset> {
    let (mut end, mut explicit_end) = (0u64, 0u64);
    let (mut uncertain, mut is_end_certain) = (Vec::new(), true);
    for (item, number) in items.iter_mut().zip(1..) {
        let (kind, span) = (kind(item), item.span);
        if let Some(size) = kind.and_then(|kind| kind.size) {
            item.supply(Key::Size, Node::derived(size, span));
        }
        if kind.is_some_and(|kind| kind.name == DYNAMIC_SHARED_POINTER) {
            item.supply(Key::AddressSpace, Node::derived(LOCAL, span));
        }
        let size = item.number(Key::Size).unwrap_or(0);
        if item.get(Key::Offset).is_some() {
            is_end_certain = true;
        } else {
            let offsets = match kind.and_then(|kind| kind.hidden_offset) {
                Some(fixed) if version >= CodeObjectVersion::V5 => {
                    vec![align(explicit_end, HIDDEN_ALIGNMENT).saturating_add(fixed)]
                }
                _ => possible_offsets(item, size, end),
            };
            item.supply(Key::Offset, Node::derived(offsets[0], span));
            if offsets.len() > 1 && is_end_certain {
                uncertain.push(UncertainOffset { argument: item.clone(), number, offsets });
                is_end_certain = false;
            }
        }
        end = end.max(item.number(Key::Offset).unwrap_or(end).saturating_add(size));
        if !kind.is_some_and(ValueKind::is_hidden) {
            explicit_end = end;
        }
    }
    uncertain
}

fn align(offset: u64, alignment: u64) -> u64 {
    offset.checked_next_multiple_of(alignment).unwrap_or(u64::MAX)
}

/// Where an argument can start if the one before ends at `end`. There is at least one place.
fn possible_offsets(argument: &Node, size: u64, end: u64) -> Vec<u64> {
    if let Some(alignment) = known_alignment(argument, size) {
        return vec![align(end, alignment)];
    }
    let mut offsets: Vec<_> = (0..=largest_alignment(size).ilog2()).map(|power| align(end, 1 << power)).collect();
    offsets.dedup();
    offsets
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
    let needed = arguments(kernel).map(|argument| argument.alignment()).max();
    needed.unwrap_or(largest_alignment(size).min(RUNTIME_ALIGNMENT)).max(KERNARG_GRANULE)
}
