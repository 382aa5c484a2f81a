//! Builds a graph from a function's instructions.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::jumps::{Resolver, Targets};
use super::order::Order;
use super::{Block, Exit, Graph, banks};
use crate::code::{Decoded, Function, Transfer, falls_through, steers};
use crate::image::Content;
use crate::isa::Class;

/// A resolved jump may lead to further ones. Real code needs three rounds.
const MOST_ROUNDS: usize = 8;

/// Where a node that ends a block leads.
struct Ending {
    node: usize,
    successors: SmallVec<usize, 2>,
    exit: Option<Exit>,
}

impl<'a> Graph<'a> {
    /// `second_entry` is where firmware may enter instead, counted from the function's start.
    pub fn new(function: Function<'a>, second_entry: Option<usize>) -> Self {
        Self::of(function.walk(second_entry), second_entry)
    }

    pub fn of(decoded: Decoded<'a>, second_entry: Option<usize>) -> Self {
        let function = decoded.function;
        let mut graph = Graph {
            blocks: Vec::new(),
            entries: SmallVec::new(),
            resumptions: Vec::new(),
            mixed_banks: None,
            order: Order::default(),
            computations: decoded.tabulate(|_, _| OnceCell::new()),
            links: OnceCell::new(),
            decoded,
        };
        let entries = [0].into_iter().chain(second_entry);
        let entries: Vec<_> = entries.filter_map(|offset| graph.node_at(function.start + offset)).collect();
        let ends: Vec<_> = (0..graph.nodes.len()).filter(|&node| graph.ends_block(node)).collect();
        let mut targets = Targets::default();
        graph.link(&entries, &ends, &targets);
        let resolver = Resolver::new(&graph);
        for _ in 0..MOST_ROUNDS {
            if !resolver.as_ref().is_some_and(|resolver| resolver.resolve(&graph, &mut targets)) {
                break;
            }
            graph.link(&entries, &ends, &targets);
        }
        banks::apply(&mut graph);
        graph
    }

    /// Cuts the nodes into blocks, and joins those.
    fn link(&mut self, entries: &[usize], ends: &[usize], targets: &Targets) {
        let endings: Vec<_> = ends.iter().map(|&node| self.ending(node, targets)).collect();
        let mut leaders: Vec<_> = [0].into_iter().chain(ends.iter().map(|node| node + 1)).collect();
        leaders.extend(endings.iter().flat_map(|ending| &ending.successors).chain(entries));
        leaders.sort();
        leaders.dedup();
        let block_at = |node: usize| leaders.partition_point(|&leader| leader < node);
        let mut endings = endings.into_iter().peekable();
        let blocks = leaders.array_windows().enumerate().map(|(index, &[start, end])| {
            let Ending { mut successors, exit, .. } = endings
                .next_if(|ending| ending.node + 1 == end)
                .unwrap_or_else(|| Ending { node: end - 1, successors: SmallVec::from([end]), exit: None });
            successors.iter_mut().for_each(|next| *next = if *next == end { index + 1 } else { block_at(*next) });
            Block { nodes: start..end, successors, predecessors: SmallVec::new(), exit, is_reachable: false }
        });
        self.blocks = blocks.collect();
        self.entries = entries.iter().map(|&node| block_at(node)).collect();
        self.resumptions = (0..self.blocks.len()).filter(|&block| self.follows_unread(block)).collect();
        for block in 0..self.blocks.len() {
            for index in 0..self.blocks[block].successors.len() {
                let successor = self.blocks[block].successors[index];
                self.blocks[successor].predecessors.push(block);
            }
        }
        let mut pending = self.entries.to_vec();
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut self.blocks[block].is_reachable, true) {
                pending.extend(&self.blocks[block].successors);
            }
        }
        self.order = Order::new(&self.blocks, &self.entries);
    }

    /// Whether a statement that could not be read lies between a block and the node before it.
    fn follows_unread(&self, block: usize) -> bool {
        let (first, origins) = (self.blocks[block].nodes.start, self.function.section.origins.as_slice());
        let (start, offset) =
            (first.checked_sub(1).map_or(self.function.start, |node| self.end(node)), self.offset(first));
        let between = || origins[..origins.partition_point(|it| (it.offset as usize) < offset)].iter().rev();
        start < offset
            && between().take_while(|it| it.offset as usize >= start).any(|it| it.content == Content::Unknown)
    }

    /// Whether a node does anything but lead on to the next.
    #[inline]
    fn ends_block(&self, node: usize) -> bool {
        let is_followed = self.nodes.get(node + 1).is_some_and(|next| next.offset() == self.end(node));
        steers(self.instruction(node).class()) || !is_followed
    }

    fn ending(&self, node: usize, targets: &Targets) -> Ending {
        let instruction = self.instruction(node);
        let class = instruction.class();
        let mut ending = Ending { node, successors: SmallVec::new(), exit: None };
        let leaves = if class == Class::Call { Exit::Call } else { Exit::Jump };
        match (self.function.transfer(self.offset(node), instruction), targets.get(&node)) {
            (Some(Transfer::To(target)), _) => self.lead_to(target, &mut ending),
            (_, Some(found)) => {
                ending.successors.extend(found.nodes.iter().copied());
                ending.exit = found.is_open.then_some(leaves);
            }
            (Some(Transfer::Outside | Transfer::Unknown), None) => ending.exit = Some(leaves),
            (None, None) => ending.exit = (!falls_through(class)).then_some(Exit::End),
        }
        // A call within the function comes back through the jump that returns.
        if falls_through(class) && (class != Class::Call || ending.exit.is_some()) {
            self.lead_to(self.end(node), &mut ending);
        }
        ending
    }

    fn lead_to(&self, offset: usize, ending: &mut Ending) {
        let next = Some(ending.node + 1).filter(|&next| self.nodes.get(next).is_some_and(|it| it.offset() == offset));
        match next.or_else(|| self.node_at(offset)) {
            Some(node) if ending.successors.contains(&node) => {}
            Some(node) => ending.successors.push(node),
            None if offset >= self.function.end => _ = ending.exit.get_or_insert(Exit::FallsOff),
            None => _ = ending.exit.get_or_insert(Exit::Undecoded),
        }
    }
}
