//! Searches for a path that shows a finding, and prefers one whose branch conditions can all hold.

use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::conditions::Conditions;
use super::{Graph, RegisterSet};
use crate::isa::Class;

/// Generated kernels keep their state in flags that no search follows, so paths with more branches mostly cannot run.
const MOST_BRANCHES: u8 = 4;
/// How many paths may pass one block with the same token.
const MOST_VISITS: u8 = 3;
/// The steps of all searches in one graph, for each of its nodes and at the least. This keeps their time linear.
const STEPS_FOR_EACH_NODE: usize = 24;
const LEAST_STEPS: usize = 20_000;

pub struct Witness {
    /// The nodes between its two ends, in the order in which they run.
    pub runs: Vec<Range<usize>>,
    /// The last conditional branch on it.
    pub branch: Option<usize>,

    /// If not, every path that was tried contradicts its own branch conditions.
    pub is_feasible: bool,
}

/// The searches in one graph.
pub struct Witnesses<'a> {
    graph: &'a Graph<'a>,
    steps_left: usize,
    /// What holds at the start of each block that a search has started in, and of those that all paths to it pass.
    lead_ins: FxHashMap<usize, Box<Conditions>>,
    /// The number of walks back so far, and for each block the last that has come to it.
    walks: u32,
    last_walks: Vec<u32>,
}

/// Every path to the block `tail` passes `head`, and after that only blocks of `between`.
struct Region {
    head: usize,
    tail: usize,
    between: Vec<usize>,
}

/// A path up to the start of a run of nodes.
struct Front<T> {
    start: usize,
    token: T,
    branches: u8,
    /// `None` where they are not followed.
    conditions: Option<Box<Conditions>>,
    /// The run before it, in the trail.
    earlier: Option<usize>,
}

impl<'a> Witnesses<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        Self {
            graph,
            steps_left: LEAST_STEPS + STEPS_FOR_EACH_NODE * graph.nodes.len(),
            lead_ins: FxHashMap::default(),
            walks: 0,
            last_walks: vec![0; graph.blocks.len()],
        }
    }

    /// A path from one node to another. Each node between them advances a token, or ends the path with `None`.
    /// Gives `None` if no path with few branches is such, or the graph's searches have used up their steps.
    pub fn find<T: Copy + Eq + Hash>(
        &mut self,
        from: usize,
        to: usize,
        token: T,
        advance: impl Fn(T, usize) -> Option<T>,
    ) -> Option<Witness> {
        let front = |conditions| Front { start: from + 1, token, branches: 0, conditions, earlier: None };
        let block = self.graph.block_of(from);
        if from < to && self.graph.blocks[block].nodes.contains(&to) {
            return Some(self.witness(std::iter::once(from + 1..to).collect(), true));
        }
        let distances = self.distances_to(self.graph.block_of(to));
        let any = self.search(front(None), to, &distances, &advance)?;
        let mut conditions = self.lead_in(block);
        (self.graph.blocks[block].nodes.start..=from).for_each(|node| conditions.step(self.graph, node));
        Some(match self.search(front(Some(conditions)), to, &distances, &advance) {
            Some(runs) => self.witness(runs, true),
            None => self.witness(any, false),
        })
    }

    /// The blocks from whose start a path with few branches leads to that of a block, with the fewest that one has.
    fn distances_to(&mut self, goal: usize) -> FxHashMap<usize, u8> {
        let (mut distances, mut pending) = (FxHashMap::default(), VecDeque::from([(goal, 0)]));
        while let Some((block, distance)) = pending.pop_front().filter(|_| self.spend(1)) {
            let Entry::Vacant(entry) = distances.entry(block) else { continue };
            entry.insert(distance);
            for &earlier in &self.graph.blocks[block].predecessors {
                match self.graph.blocks[earlier].successors.len() {
                    1 => pending.push_front((earlier, distance)),
                    _ if distance < MOST_BRANCHES => pending.push_back((earlier, distance + 1)),
                    _ => {}
                }
            }
        }
        distances
    }

    /// Tells whether any steps were left.
    fn spend(&mut self, steps: usize) -> bool {
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.steps_left > 0
    }

    /// What holds at the start of a block, by the branches that every path to it passes.
    fn lead_in(&mut self, own: usize) -> Box<Conditions> {
        let (graph, mut regions, mut first) = (self.graph, Vec::new(), own);
        while !self.lead_ins.contains_key(&first)
            && let Some(region) = self.region(first)
        {
            first = regions.push_mut(region).head;
        }
        let mut conditions = self.lead_ins.get(&first).cloned().unwrap_or_default();
        for Region { head, tail, between } in regions.into_iter().rev() {
            graph.blocks[head].nodes.clone().for_each(|node| conditions.step(graph, node));
            let mut inside = graph.blocks[head].successors.iter().filter(|&&it| it == tail || between.contains(&it));
            if let (Some(&next), None) = (inside.next(), inside.next()) {
                self.follow(&mut conditions, head, next);
            }
            let mut optional = RegisterSet::default();
            between.iter().for_each(|&block| _ = optional.union(graph.written_in(block)));
            conditions.forget(&optional);
            self.lead_ins.insert(tail, conditions.clone());
        }
        conditions
    }

    /// Walks back from a block, latest block first, until the paths to it meet in an earlier one.
    fn region(&mut self, tail: usize) -> Option<Region> {
        let (graph, mut open, mut between) = (self.graph, BinaryHeap::new(), Vec::new());
        let mut block = tail;
        self.walks += 1;
        while !graph.entries.contains(&block) && !graph.resumes_at(block) && self.spend(1) {
            for &earlier in graph.blocks[block].predecessors.iter().filter(|&&it| graph.blocks[it].is_reachable) {
                if std::mem::replace(&mut self.last_walks[earlier], self.walks) != self.walks {
                    open.push(earlier);
                }
            }
            block = open.pop()?;
            if open.is_empty() && block < tail {
                return Some(Region { head: block, tail, between });
            }
            between.push(block);
        }
        None
    }

    /// Takes an edge, and tells whether the conditions allow that. Of several targets, a jump takes the computed one.
    fn follow(&self, conditions: &mut Conditions, from: usize, to: usize) -> bool {
        let (graph, block) = (self.graph, &self.graph.blocks[from]);
        match graph.instruction(block.last()).class() {
            _ if block.successors.len() < 2 => true,
            Class::ConditionalBranch => conditions.assume(graph, block.last(), to == block.successors[0]),
            _ => conditions.target(graph, block.last()) == Some(graph.offset(graph.blocks[to].nodes.start)),
        }
    }

    fn search<T: Copy + Eq + Hash>(
        &mut self,
        first: Front<T>,
        to: usize,
        distances: &FxHashMap<usize, u8>,
        advance: &impl Fn(T, usize) -> Option<T>,
    ) -> Option<Vec<Range<usize>>> {
        let graph = self.graph;
        let most_visits = if first.conditions.is_some() { MOST_VISITS } else { 1 };
        let mut trail: Vec<(Range<usize>, Option<usize>)> = Vec::new();
        let mut visits = FxHashMap::default();
        let mut fronts = VecDeque::from([(graph.block_of(first.start - 1), first)]);
        while let Some((block, Front { start, token, branches, mut conditions, earlier })) = fronts.pop_front() {
            let end = graph.blocks[block].nodes.end;
            let arrives = (start..end).contains(&to);
            let run = start..if arrives { to } else { end };
            let branches = branches + u8::from(graph.blocks[block].successors.len() > 1);
            let is_near = |next: &&usize| distances.get(next).is_some_and(|more| branches + more <= MOST_BRANCHES);
            let nexts = graph.blocks[block].successors.iter().filter(is_near);
            if !arrives && nexts.clone().next().is_none() {
                continue;
            }
            self.spend(run.len() + 1).then_some(())?;
            let Some(token) = run.clone().try_fold(token, advance) else { continue };
            trail.push((run.clone(), earlier));
            if arrives {
                let runs = std::iter::successors(trail.last(), |(_, earlier)| Some(&trail[(*earlier)?]));
                let mut runs: Vec<_> = runs.map(|(run, _)| run.clone()).collect();
                runs.reverse();
                return Some(runs);
            }
            if let Some(conditions) = &mut conditions {
                run.for_each(|node| conditions.step(graph, node));
            }
            for &next in nexts {
                let count = visits.entry((next, token)).or_insert(0);
                if *count == most_visits {
                    continue;
                }
                let mut conditions = conditions.clone();
                if conditions.as_mut().is_none_or(|conditions| self.follow(conditions, block, next)) {
                    *count += 1;
                    let start = graph.blocks[next].nodes.start;
                    fronts.push_back((
                        next,
                        Front { start, token, branches, conditions, earlier: Some(trail.len() - 1) },
                    ));
                }
            }
        }
        None
    }

    fn witness(&self, runs: Vec<Range<usize>>, is_feasible: bool) -> Witness {
        let mut ends = runs.iter().filter_map(|run| run.clone().next_back());
        let branch = ends.rfind(|&node| self.graph.instruction(node).condition().is_some());
        Witness { runs, branch, is_feasible }
    }
}
