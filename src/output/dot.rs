//! A kernel's control-flow graph, for Graphviz.

use std::ops::Range;

use super::profile::Profile;
use crate::code::Counts;

/// How many instructions are shown from each end of a long block.
const SHOWN_AT_ENDS: usize = 12;
/// Graphviz refuses very long strings.
const LONGEST_LINE: usize = 300;

pub fn lines(title: &str, profile: &Profile) -> Vec<String> {
    let unseen = profile.unseen().into_iter().map(|gap| format!("Not wholly seen: {gap}"));
    let mut lines = vec![
        "digraph {".to_owned(),
        format!("  label={}; labelloc=t", label([title.to_owned()].into_iter().chain(unseen))),
        "  node [shape=box, fontname=monospace]".to_owned(),
    ];
    for (index, block) in profile.graph.blocks.iter().enumerate() {
        let style = if profile.graph.gap_after(index).is_some() { ", style=dashed" } else { "" };
        lines.push(format!("  B{index} [label={}{style}]", label(block_lines(index, block.nodes.clone(), profile))));
        lines.extend(block.successors.iter().map(|successor| format!("  B{index} -> B{successor}")));
    }
    lines.push("}".to_owned());
    lines
}

fn block_lines(index: usize, nodes: Range<usize>, profile: &Profile) -> Vec<String> {
    let Counts { vgprs, agprs, sgprs } =
        profile.live[nodes.clone()].iter().copied().fold(Counts::default(), Counts::max);
    let place = profile.place(profile.graph.offset(nodes.start));
    let mut lines = vec![format!("B{index} at {place}"), format!("live: {vgprs} VGPRs, {agprs} AGPRs, {sgprs} SGPRs")];
    let text = |nodes: Range<usize>| nodes.map(|node| format!("  {}", profile.graph.instruction(node)));
    match nodes.len().checked_sub(2 * SHOWN_AT_ENDS) {
        Some(left_out @ 2..) => {
            lines.extend(text(nodes.start..nodes.start + SHOWN_AT_ENDS));
            lines.push(format!("  ({left_out} more instructions)"));
            lines.extend(text(nodes.end - SHOWN_AT_ENDS..nodes.end));
        }
        _ => lines.extend(text(nodes)),
    }
    lines
}

/// Lines that are set flush left. Graphviz would read `\N` as the node's name, and `&lt;` as a character.
fn label(lines: impl IntoIterator<Item = String>) -> String {
    let escaped = lines.into_iter().map(|line| {
        let shown = &line[..line.floor_char_boundary(LONGEST_LINE)];
        let ending = if shown.len() < line.len() { "…\\l" } else { "\\l" };
        shown.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;") + ending
    });
    format!("\"{}\"", escaped.collect::<String>())
}
