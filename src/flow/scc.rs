//! Finds where SCC is meant to hold a comparison or a carry, and holds what a later instruction left in passing.

use super::{Analysis, Graph};
use crate::isa::{Class, File, Scalar, Unit};

/// Each is a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Overwrite {
    pub producer: usize,
    pub overwriter: usize,
    pub consumer: usize,
}

/// What holds on every path.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scc {
    Other,
    /// This node has compared or added, and nothing has read that.
    Unread(usize),
    /// The same, and then a second node has written SCC.
    Overwritten(usize, usize),
}

struct Writers<'a>(&'a Graph<'a>);

pub fn scc_overwrites(graph: &Graph) -> Vec<Overwrite> {
    let (analysis, mut found) = (Writers(graph), Vec::new());
    graph.replay(&analysis, &graph.solve(&analysis), |&mut scc, consumer| {
        let Scc::Overwritten(producer, overwriter) = scc else { return };
        let overwrite = Overwrite { producer, overwriter, consumer };
        if analysis.access(consumer).0 && analysis.is_meant_for(overwrite) {
            found.push(overwrite);
        }
    });
    found
}

impl Writers<'_> {
    /// Whether a node reads SCC, and whether it writes it.
    #[inline]
    fn access(&self, node: usize) -> (bool, bool) {
        let is_scalar = self.0.nodes[node].instruction.unit() == Unit::Scalar;
        let scc = is_scalar.then(|| self.0.registers(node).iter().find(|it| it.register.file == File::Scc)).flatten();
        scc.map_or_default(|used| (used.access.reads(), used.access.writes()))
    }

    fn is_comparison(&self, node: usize) -> bool {
        self.0.nodes[node].instruction.class() == Class::Compare
    }

    fn is_sum(&self, node: usize) -> bool {
        matches!(self.0.nodes[node].instruction.scalar(), Some(Scalar::Add | Scalar::Subtract))
    }

    /// A comparison is good for nothing else, but the carry of most sums is not wanted.
    fn is_meant_for(&self, Overwrite { producer, overwriter, consumer }: Overwrite) -> bool {
        let result = |node| self.0.named_registers(node).first().map(|used| (used.register.file, used.register.first));
        let is_low_half = |node| result(node).map(|(file, first)| (file, first + 1)) == result(consumer);
        match self.0.nodes[consumer].instruction.scalar() {
            Some(Scalar::AddCarry | Scalar::SubtractBorrow) => {
                !is_low_half(overwriter) && (is_low_half(producer) || !self.is_sum(overwriter))
            }
            _ => self.is_comparison(producer),
        }
    }
}

impl Analysis for Writers<'_> {
    type State = Scc;

    fn boundary(&self, _: usize) -> Scc {
        Scc::Other
    }

    fn join(&self, scc: &mut Scc, other: &Scc) -> bool {
        scc != other && std::mem::replace(scc, Scc::Other) != Scc::Other
    }

    #[inline]
    fn step(&self, scc: &mut Scc, node: usize) {
        *scc = match (self.access(node), *scc) {
            ((false, false), unchanged) => unchanged,
            ((true, _), _) => Scc::Other,
            _ if self.is_comparison(node) => Scc::Unread(node),
            (_, Scc::Unread(producer) | Scc::Overwritten(producer, _)) if self.is_comparison(producer) => {
                Scc::Overwritten(producer, node)
            }
            (_, Scc::Unread(producer)) => Scc::Overwritten(producer, node),
            (_, Scc::Overwritten(_, sum)) if self.is_sum(sum) => Scc::Overwritten(sum, node),
            _ if self.is_sum(node) => Scc::Unread(node),
            (_, unchanged) => unchanged,
        };
    }
}
