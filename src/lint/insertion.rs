//! Fixes that put instructions into a function, wherever that leaves its branches whole.

use std::ops::Range;

use super::Context;
use crate::code::Transfer;
use crate::diagnostic::Fix;
use crate::edit;
use crate::flow::Graph;
use crate::image::Content;
use crate::isa::Class;

/// The instructions after `s_getpc` whose offsets may count on their distance from it.
const PC_SEQUENCE: usize = 4;

impl Context<'_> {
    /// Puts each text before its node. Places that a fixed distance may span are left out.
    pub fn insert_before(&self, graph: &Graph, insertions: impl Iterator<Item = (usize, String)>) -> Option<Fix> {
        self.module.text()?;
        let is_free = |node: usize| {
            let mut before = node.saturating_sub(PC_SEQUENCE)..node;
            is_written(graph, node)
                && !before.any(|node| graph.instruction(node).class() == Class::GetPc)
                && !self.is_spanned(graph, graph.offset(node))
        };
        let insertions = insertions.filter(|&(node, _)| is_free(node));
        let mut fixes =
            insertions.map(|(node, text)| edit::insert_instructions(&text, self.node(graph, node), self.sources));
        let mut fix = fixes.next()?;
        fix.edits.extend(fixes.flat_map(|fix| fix.edits));
        // The expansions of a macro share its lines.
        fix.edits.sort_by_key(|edit| (edit.span.source, edit.span.start));
        fix.edits.dedup_by_key(|edit| edit.span);
        Some(fix)
    }

    fn is_spanned(&self, graph: &Graph, offset: usize) -> bool {
        let mut known = self.fixed_distances.borrow_mut();
        let spans = known.entry(std::ptr::from_ref(graph).addr()).or_insert_with(|| self.fixed_distances(graph));
        spans[..spans.partition_point(|span| span.start <= offset)].last().is_some_and(|span| offset < span.end)
    }

    /// The offsets that lie under branches which are written as data, or with a number for their label.
    /// They are in order, and those that overlap are joined.
    fn fixed_distances(&self, graph: &Graph) -> Vec<Range<usize>> {
        let spanned = graph.blocks.iter().filter_map(|block| {
            let branch = graph.offset(block.last());
            let Transfer::To(target) = graph.function.transfer(branch, graph.instruction(block.last()))? else {
                return None;
            };
            let place = self.sources.locate(self.node(graph, block.last()));
            let operand = place.text().trim_ascii_end().rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
            let is_number =
                operand.iter().all(|byte| byte.is_ascii_digit() || *byte == b'-') || operand.starts_with(b"0x");
            (is_number || !is_written(graph, block.last())).then(|| branch.min(target)..branch.max(target) + 1)
        });
        let mut spans: Vec<_> = spanned.collect();
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|later, earlier| {
            let overlaps = later.start < earlier.end;
            earlier.end = if overlaps { earlier.end.max(later.end) } else { earlier.end };
            overlaps
        });
        spans
    }
}

fn is_written(graph: &Graph, node: usize) -> bool {
    let origin = graph.function.section.origin(graph.offset(node) as u64);
    origin.is_some_and(|origin| origin.content == Content::Instruction)
}
