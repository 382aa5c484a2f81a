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
            may_write_unnamed: decoded.has_instruction(|it| it.class() == Class::Call || it.offsets_registers()),
            order: Order::default(),
            computations: decoded.tabulate(|_, _| OnceCell::new()),
            links: OnceCell::new(),
            decoded,
        };
        let entries = [0].into_iter().chain(second_entry);
        let entries: Vec<_> = entries.filter_map(|offset| graph.node_at(function.start + offset)).collect();
        let ends = (0..graph.nodes.len()).filter(|&node| graph.ends_block(node));
        let mut targets = Targets::default();
        let mut endings: Vec<_> = ends.map(|node| graph.ending(node, &targets)).collect();
        graph.link(&entries, &endings);
        let resolver = Resolver::new(&graph);
        for _ in 0..MOST_ROUNDS {
            if !resolver.as_ref().is_some_and(|resolver| resolver.resolve(&graph, &mut targets)) {
                break;
            }
            for ending in endings.iter_mut().filter(|ending| targets.contains_key(&ending.node)) {
                *ending = graph.ending(ending.node, &targets);
            }
            graph.link(&entries, &endings);
        }
        banks::apply(&mut graph);
        graph
    }

    /// Cuts the nodes into blocks, and joins those.
    fn link(&mut self, entries: &[usize], endings: &[Ending]) {
        let mut is_leader = vec![false; self.nodes.len() + 1];
        let successors = endings.iter().flat_map(|ending| ending.successors.iter().copied().chain([ending.node + 1]));
        successors.chain(entries.iter().copied()).chain([0]).for_each(|node| is_leader[node] = true);
        let leaders: Vec<_> = (0..is_leader.len()).filter(|&node| is_leader[node]).collect();
        let block_at = |node: usize| leaders.partition_point(|&leader| leader < node);
        let mut endings = endings.iter().peekable();
        self.blocks.clear();
        self.blocks.extend(leaders.array_windows().zip(1..).map(|(&[start, end], next)| {
            let ending = endings.next_if(|ending| ending.node + 1 == end);
            let mut successors = SmallVec::new();
            for &node in ending.map_or(&[end][..], |ending| &ending.successors) {
                successors.push(if node == end { next } else { block_at(node) });
            }
            let exit = ending.and_then(|ending| ending.exit);
            Block { nodes: start..end, successors, predecessors: SmallVec::new(), exit, is_reachable: false }
        }));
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
