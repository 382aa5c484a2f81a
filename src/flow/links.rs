//! The dependences of each encoding and the writes of each block, in the form that is quickest to pass many times.

use super::register_set::Place;
use super::{Graph, RegisterSet};

/// A source, and what it decides.
#[derive(Clone, Copy)]
pub struct Link {
    pub source: Place,
    /// `None` in a sink.
    pub result: Option<Place>,
}

pub struct Links {
    links: Vec<Link>,
    results: Vec<Place>,
    /// Where the links and the results of each encoding start, and those of the last end.
    bounds: Vec<[u32; 2]>,
    /// For each block. All, if it may write registers that it does not name.
    written: Vec<RegisterSet>,
}

impl Link {
    /// The dwords of the source that matter, if these registers do after the instruction. It has a bit for each.
    #[inline]
    pub fn demand(&self, wanted: &RegisterSet) -> u32 {
        self.result.map_or(u32::MAX, |result| self.across(wanted.dwords(result)))
    }

    /// The dwords of the result that these registers have a part in.
    pub fn supply(&self, holders: &RegisterSet) -> u32 {
        self.across(holders.dwords(self.source))
    }

    /// A source as wide as the result feeds it dword by dword.
    #[inline]
    fn across(&self, dwords: u32) -> u32 {
        let is_as_wide = self.result.is_some_and(|result| result.has_width_of(self.source));
        if dwords == 0 || is_as_wide { dwords } else { u32::MAX }
    }
}

impl Links {
    fn new(graph: &Graph) -> Self {
        let count = graph.encodings.len();
        let (mut links, mut results) = (Vec::with_capacity(3 * count), Vec::with_capacity(2 * count));
        let mut bounds = vec![[0, 0]];
        bounds.extend(graph.encodings.iter().map(|encoding| {
            let it = graph.dependences_of(encoding);
            it.each_link(|source, result| {
                links.push(Link { source: source.registers.into(), result: result.map(Place::from) })
            });
            it.results().for_each(|result| results.push(result.into()));
            [links.len() as u32, results.len() as u32]
        }));
        let mut table = Self { links, results, bounds, written: Vec::new() };
        table.written = (0..graph.blocks.len()).map(|block| table.writes(graph, block)).collect();
        table
    }

    fn writes(&self, graph: &Graph, block: usize) -> RegisterSet {
        let mut written = RegisterSet::default();
        for node in graph.blocks[block].nodes.clone() {
            if graph.writes_unnamed(node) {
                return RegisterSet::ALL;
            }
            self.of(graph, node).1.iter().for_each(|&result| written.insert(result));
        }
        written
    }

    /// The links of a node, and its results.
    #[inline]
    pub fn of(&self, graph: &Graph, node: usize) -> (&[Link], &[Place]) {
        let encoding = graph.nodes[node].encoding();
        let [starts, ends] = [encoding, encoding + 1].map(|index| self.bounds[index].map(|bound| bound as usize));
        (&self.links[starts[0]..ends[0]], &self.results[starts[1]..ends[1]])
    }
}

impl Graph<'_> {
    #[inline]
    pub(super) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(self))
    }

    /// What a block may write.
    pub(super) fn written_in(&self, block: usize) -> &RegisterSet {
        &self.links().written[block]
    }
}
