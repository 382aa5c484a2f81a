//! Makes one document of several.

use std::collections::hash_map;

use rustc_hash::FxHashMap;
use thin_vec::ThinVec;

use super::{Entry, Node, Value};
use crate::source::Span;
use crate::spec::metadata::Key;

/// Two blocks give one key different values. The first is kept.
#[derive(Clone, Debug)]
pub struct Conflict {
    pub key: String,
    pub kept: Span,
    pub dropped: Span,
}

/// Kernel and `printf` lists are joined. Entries of one name in different blocks become one.
pub fn merge(mut documents: Vec<Node>, conflicts: &mut Vec<Conflict>) -> Option<Node> {
    if documents.len() <= 1 {
        return documents.pop();
    }
    let kernels = merge_kernels(&mut documents, conflicts);
    let printf = documents.iter_mut().flat_map(|document| take_list(document, Key::Printf)).collect();
    // Runtimes read every version's keys, so the newest version describes them all.
    let version = documents.iter().filter_map(|document| document.get(Key::Version));
    let version =
        version.max_by_key(|version| version.items().iter().map(Node::as_number).collect::<Vec<_>>()).cloned();
    for (written, newest) in
        documents.iter_mut().filter_map(|document| document.get_mut(Key::Version)).zip(version.iter().cycle())
    {
        written.clone_from(newest);
    }
    let mut merged = merge_maps(documents, conflicts)?;
    for (key, items) in [(Key::Kernels, kernels), (Key::Printf, printf)] {
        if let Some(list) = merged.get_mut(key) {
            list.value = Value::List(items.into());
        }
    }
    Some(merged)
}

/// Hands the entries of a merged document back to its blocks, and to each block the keys that LLVM requires.
/// The last takes the entries that none had. `None` if an entry was merged from several.
pub fn unmerge(merged: &Node, blocks: &[Node]) -> Option<Vec<Node>> {
    let mut entries = merged.list(Key::Kernels);
    let mut blocks = blocks.to_vec();
    let last = blocks.len().checked_sub(1)?;
    for (index, block) in blocks.iter_mut().enumerate() {
        let written = block.list(Key::Kernels);
        let (own, rest) = entries.split_at_checked(if index == last { entries.len() } else { written.len() })?;
        if own.len() < written.len() || written.iter().zip(own).any(|(written, own)| written.span != own.span) {
            return None;
        }
        entries = rest;
        block.supply(Key::Kernels, Node::derived(Value::List(ThinVec::new()), block.span));
        block.get_mut(Key::Kernels)?.value = Value::List(own.into());
        // HIP drops a note whose version differs from the first one's.
        block.supply(Key::Version, Node::derived(merged.get(Key::Version)?.value.clone(), block.span));
        block.supply(Key::Target, Node::derived(merged.get(Key::Target)?.value.clone(), block.span));
    }
    Some(blocks)
}

fn take_list(map: &mut Node, key: Key) -> Vec<Node> {
    match map.get_mut(key) {
        Some(Node { value: Value::List(items), .. }) => std::mem::take(items).into(),
        _ => Vec::new(),
    }
}

fn merge_kernels(documents: &mut [Node], conflicts: &mut Vec<Conflict>) -> Vec<Node> {
    let mut groups: Vec<Vec<Node>> = Vec::new();
    let mut by_name = FxHashMap::<String, (usize, usize)>::default();
    for (block, document) in documents.iter_mut().enumerate() {
        for kernel in take_list(document, Key::Kernels) {
            match kernel.text(Key::Name).map(|name| by_name.entry(name.to_owned())) {
                Some(hash_map::Entry::Occupied(first)) if first.get().0 != block => groups[first.get().1].push(kernel),
                name => {
                    name.map(|name| name.or_insert((block, groups.len())));
                    groups.push(vec![kernel]);
                }
            }
        }
    }
    groups.into_iter().filter_map(|group| merge_maps(group, conflicts)).collect()
}

fn merge_maps(maps: Vec<Node>, conflicts: &mut Vec<Conflict>) -> Option<Node> {
    let span = maps.first()?.span;
    let entries =
        maps.into_iter().flat_map(|map| if let Value::Map(entries) = map.value { entries } else { ThinVec::new() });
    let mut entries: Vec<Entry> = entries.collect();
    entries.sort_by(|left, right| left.key.value.key_order(&right.key.value));
    entries.dedup_by(|later, first| {
        if later.key == first.key && later.value != first.value {
            conflicts.push(Conflict {
                key: first.key.value.to_string(),
                kept: first.value.span,
                dropped: later.value.span,
            });
        }
        later.key == first.key
    });
    Some(Node::written(Value::Map(entries.into()), span))
}
