//! Reads and changes the tree by path.

use thin_vec::ThinVec;

use crate::metadata::{Entry, Node, Value};
use crate::source::Span;
use crate::spec::pal::{Kind, PIPELINE, Step, UNMAPPED, USER_DATA, USER_DATA_ITEMS};

pub fn map(span: Span) -> Node {
    Node::derived(Value::Map(ThinVec::new()), span)
}

pub fn find<'a, 's>(node: &'a Node, path: impl IntoIterator<Item = Step<'s>>) -> Option<&'a Node> {
    path.into_iter().try_fold(node, |node, step| match step {
        Step::Key(name) => node.entry(name).map(|entry| &entry.value),
        Step::Index(index) => node.items().get(index),
    })
}

/// The value of a key, which is made if it is missing. So is the map, in place of any other value.
pub fn child<'a>(node: &'a mut Node, name: &str, span: Span) -> &'a mut Node {
    if !matches!(node.value, Value::Map(_)) {
        *node = map(span);
    }
    let Value::Map(entries) = &mut node.value else { unreachable!("it was just made a map") };
    let at = entries.iter().position(|entry| entry.key.as_str() == Some(name)).unwrap_or_else(|| {
        let key = Node::derived(name, span);
        let at = entries.partition_point(|entry| entry.key.value.key_order(&key.value).is_lt());
        entries.insert(at, Entry { key, value: map(span) });
        at
    });
    &mut entries[at].value
}

/// The items of a list, which is made in place of any other value and filled up to a length.
pub fn items(node: &mut Node, length: usize, filler: Node) -> &mut [Node] {
    if !matches!(node.value, Value::List(_)) {
        *node = Node::derived(Value::List(ThinVec::new()), filler.span);
    }
    if let Value::List(items) = &mut node.value {
        items.resize(length.max(items.len()), filler);
    }
    node.items_mut()
}

/// Sets a value in a pipeline. A list that is made on the way gets its whole length, in items that say nothing.
pub fn put<'s>(pipeline: &mut Node, path: impl IntoIterator<Item = Step<'s>>, value: Node) {
    let (mut node, mut kind, mut last, span) = (pipeline, Some(&*PIPELINE), None, value.span);
    for step in path {
        node = match (step, kind) {
            (Step::Key(name), _) => child(node, name, span),
            (Step::Index(index), kind) => {
                let (length, filler) = match kind {
                    _ if last == Some(Step::Key(USER_DATA)) => (USER_DATA_ITEMS, Node::derived(UNMAPPED, span)),
                    Some(Kind::List(_, Some(length))) => (*length, Node::derived(0u32, span)),
                    _ => (0, map(span)),
                };
                &mut items(node, length.max(index + 1), filler)[index]
            }
        };
        (kind, last) = (kind.and_then(|kind| kind.below(step)), Some(step));
    }
    *node = value;
}

/// Removes the values whose paths pass a test, and the maps that this empties. A list goes whole or stays whole.
/// Tells whether nothing is left of the node itself.
pub fn prune(node: &mut Node, path: &str, goes: &impl Fn(&str, &Node) -> bool) -> bool {
    if goes(path, node) {
        return true;
    }
    match &mut node.value {
        Value::Map(entries) if entries.is_empty() => path.ends_with(']'),
        Value::Map(entries) => {
            entries.retain_mut(|entry| !prune(&mut entry.value, &format!("{path}{}", entry.key.value), goes));
            entries.is_empty()
        }
        Value::List(items) => {
            let says_nothing = |item: &Node| path.ends_with(USER_DATA) && item.as_number() == Some(UNMAPPED.into());
            let item_goes = |(index, item): (usize, &Node)| {
                says_nothing(item) || prune(&mut item.clone(), &format!("{path}[{index}]"), goes)
            };
            !items.is_empty() && items.iter().enumerate().all(item_goes)
        }
        _ => false,
    }
}

pub fn remove(map: &mut Node, name: &str) -> Option<Node> {
    let Value::Map(entries) = &mut map.value else { return None };
    let at = entries.iter().position(|entry| entry.key.as_str() == Some(name))?;
    Some(entries.remove(at).value)
}
