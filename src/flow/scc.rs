//! Finds where SCC is meant to hold a comparison or a carry, and holds what a later instruction left in passing.

use super::{Analysis, Graph};
use crate::isa::{Class, File, Instruction, NamedRegister, Scalar, Unit};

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

/// What an instruction does with SCC.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    None,
    Reads,
    Compares,
    Sums,
    /// It writes SCC in passing.
    Writes,
}

struct Writers<'a> {
    graph: &'a Graph<'a>,
    /// For each encoding.
    roles: Vec<Role>,
}

pub fn scc_overwrites(graph: &Graph) -> Vec<Overwrite> {
    let (analysis, mut found) = (Writers { graph, roles: graph.tabulate(role) }, Vec::new());
    graph.replay(&analysis, |&mut scc, consumer| {
        let Scc::Overwritten(producer, overwriter) = scc else { return };
        let overwrite = Overwrite { producer, overwriter, consumer };
        if analysis.role(consumer) == Role::Reads && analysis.is_meant_for(overwrite) {
            found.push(overwrite);
        }
    });
    found
}

fn role(instruction: &Instruction, registers: &[NamedRegister]) -> Role {
    let is_scalar = instruction.unit() == Unit::Scalar;
    match registers.iter().find(|used| is_scalar && used.register.file == File::Scc) {
        None => Role::None,
        Some(used) if used.access.reads() => Role::Reads,
        _ if instruction.class() == Class::Compare => Role::Compares,
        _ if matches!(instruction.scalar(), Some(Scalar::Add | Scalar::Subtract)) => Role::Sums,
        _ => Role::Writes,
    }
}

impl Writers<'_> {
    #[inline]
    fn role(&self, node: usize) -> Role {
        self.roles[self.graph.nodes[node].encoding()]
    }

    fn is_comparison(&self, node: usize) -> bool {
        self.role(node) == Role::Compares
    }

    fn is_sum(&self, node: usize) -> bool {
        self.role(node) == Role::Sums
    }

    /// A comparison is good for nothing else, but the carry of most sums is not wanted.
    fn is_meant_for(&self, Overwrite { producer, overwriter, consumer }: Overwrite) -> bool {
        let result =
            |node| self.graph.named_registers(node).first().map(|used| (used.register.file, used.register.first));
        let is_low_half = |node| result(node).map(|(file, first)| (file, first + 1)) == result(consumer);
        match self.graph.instruction(consumer).scalar() {
            Some(Scalar::AddCarry | Scalar::SubtractBorrow) => {
                let is_meant = is_low_half(producer) || self.is_comparison(producer) && !self.is_sum(overwriter);
                is_meant && !is_low_half(overwriter)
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

    fn resumption(&self) -> Option<Scc> {
        Some(Scc::Other)
    }

    fn join(&self, scc: &mut Scc, other: &Scc) -> bool {
        scc != other && std::mem::replace(scc, Scc::Other) != Scc::Other
    }

    #[inline]
    fn step(&self, scc: &mut Scc, node: usize) {
        *scc = match (self.role(node), *scc) {
            (Role::None, _) => return,
            (Role::Reads, _) => Scc::Other,
            (Role::Compares, _) => Scc::Unread(node),
            (_, Scc::Unread(producer) | Scc::Overwritten(producer, _)) if self.is_comparison(producer) => {
                Scc::Overwritten(producer, node)
            }
            (_, Scc::Unread(producer)) => Scc::Overwritten(producer, node),
            (_, Scc::Overwritten(_, sum)) if self.is_sum(sum) => Scc::Overwritten(sum, node),
            (Role::Sums, _) => Scc::Unread(node),
            (_, unchanged) => unchanged,
        };
    }
}
