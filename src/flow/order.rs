//! The order in which the solver takes blocks: each before its successors, but for the edges that close loops.

use std::ops::Range;

use super::Block;

#[derive(Default)]
pub struct Order {
    /// In reverse postorder. Those that no entry leads to come first.
    pub blocks: Vec<usize>,
    /// For each block, its index in `blocks`.
    pub positions: Vec<usize>,
    /// The positions that loops span, rising. Loops that overlap count as one.
    pub loops: Vec<Range<usize>>,
}

impl Order {
    pub fn new(blocks: &[Block], entries: &[usize]) -> Self {
        let mut order = postorder(blocks, entries.iter().copied().chain(0..blocks.len()));
        order.reverse();
        let mut positions = vec![0; blocks.len()];
        order.iter().enumerate().for_each(|(position, &block)| positions[block] = position);
        let mut loops: Vec<Range<usize>> = Vec::new();
        for (position, &block) in order.iter().enumerate() {
            let latches = blocks[block].predecessors.iter().map(|&predecessor| positions[predecessor]);
            let Some(latch) = latches.max().filter(|&latch| latch >= position) else { continue };
            match loops.last_mut() {
                Some(outer) if position < outer.end => outer.end = outer.end.max(latch + 1),
                _ => loops.push(position..latch + 1),
            }
        }
        Self { blocks: order, positions, loops }
    }
}

/// Successors that lie later in the code are finished first, so that the reverse stays close to the code's order.
fn postorder(blocks: &[Block], roots: impl Iterator<Item = usize>) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::with_capacity(blocks.len()), vec![false; blocks.len()]);
    let mut path = Vec::new();
    for root in roots {
        if !std::mem::replace(&mut is_seen[root], true) {
            path.push(root);
        }
        while let Some(&block) = path.last() {
            match blocks[block].successors.iter().filter(|&&next| !is_seen[next]).max() {
                Some(&next) => {
                    is_seen[next] = true;
                    path.push(next);
                }
                None => order.extend(path.pop()),
            }
        }
    }
    order
}
