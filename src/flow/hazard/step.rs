//! What a search needs to know about each instruction, worked out once for each encoding.

use std::ops::Index;

use super::rows::{Kinds, Mask, Roles, Rows, Ticks};
use crate::flow::Graph;
use crate::isa::{File, Instruction, NamedRegister, Register};
use crate::spec::hazard::{Standing, Traits};
use crate::spec::instruction_set::Sets;

#[derive(Clone, Copy)]
pub struct Step {
    pub roles: Roles,
    /// The registers that it reads and writes, folded onto 128 bits. Steps that share no bit share no register.
    pub reads: u128,
    pub writes: u128,
    pub ticks: Ticks,
    /// Those of a matrix instruction.
    pub passes: u8,
}

/// The step of each node. Nodes of one encoding share theirs, until one is changed.
pub struct Steps {
    table: Vec<Step>,
    of_node: Vec<u32>,
}

impl Step {
    /// Without its roles.
    fn new(instruction: &Instruction, registers: &[NamedRegister], traits: Traits) -> Self {
        let ticks = ticks(traits, instruction.wait_states());
        let passes = if traits.intersects(Traits::MFMA | Traits::WMMA) { instruction.passes(registers) } else { 0 };
        let mut step = Self { roles: Roles::default(), reads: 0, writes: 0, ticks, passes };
        for used in registers {
            let bits = fold(used.register);
            step.reads |= if used.access.reads() { bits } else { 0 };
            step.writes |= if used.access.writes() { bits } else { 0 };
        }
        step
    }

    pub fn may_conflict(&self, later: &Self) -> bool {
        self.writes & (later.reads | later.writes) | self.reads & later.writes != 0
    }
}

impl Index<usize> for Steps {
    type Output = Step;

    #[inline]
    fn index(&self, node: usize) -> &Step {
        &self.table[self.of_node[node] as usize]
    }
}

impl Steps {
    /// The step of this node alone.
    pub fn own(&mut self, node: usize) -> &mut Step {
        let shared = self[node];
        self.of_node[node] = self.table.len() as u32;
        self.table.push_mut(shared)
    }
}

/// The rows that can arise in a graph, and its steps.
pub fn summarize(graph: &Graph, set: Sets, least: Standing) -> (Rows, Steps) {
    let mut kinds = Kinds::default();
    // For each step, the number of its traits.
    let mut numbers = Vec::with_capacity(graph.encodings.len());
    let table = graph.tabulate(|instruction, registers| {
        let traits = instruction.traits(registers);
        numbers.push(kinds.number(traits));
        Step::new(instruction, registers, traits)
    });
    let most_passes = table.iter().map(|step| step.passes).max().unwrap_or(0);
    let mut steps = Steps { table, of_node: graph.nodes.iter().map(|node| node.encoding() as u32).collect() };
    for node in super::rewrites::find(graph, set) {
        let traits = kinds.traits[numbers[graph.nodes[node].encoding()] as usize];
        numbers.push(kinds.number(traits | Traits::REWRITES));
        steps.own(node);
    }
    let rows = Rows::new(set, least, &kinds.traits, most_passes);
    let roles: Vec<_> = kinds.traits.iter().map(|&traits| rows.roles(traits)).collect();
    for (step, number) in steps.table.iter_mut().zip(numbers) {
        step.roles = roles[number as usize];
    }
    (rows, steps)
}

/// The rows that have a producer shortly before a place. Most consumers are in none, and need no search.
pub struct Open {
    pub rows: Mask,
    opened_in_period: Mask,
    /// The rows that can outlast a period.
    lasting: Mask,
}

impl Open {
    /// More instructions than any count of wait states.
    const PERIOD: u8 = 24;

    pub fn new(rows: &Rows) -> Self {
        Self { rows: 0, opened_in_period: 0, lasting: rows.within([Self::PERIOD, 0, 0, 0]) }
    }

    /// Starts a block, with the rows that are open at the ends of its predecessors.
    pub fn start(&mut self, rows: Mask) {
        (self.rows, self.opened_in_period) = (rows, rows);
    }

    #[inline]
    pub fn pass(&mut self, node: usize, roles: &Roles) {
        self.rows = self.rows & !roles.ends | roles.produces;
        self.opened_in_period |= roles.produces;
        if node.is_multiple_of(Self::PERIOD.into()) {
            self.rows &= self.lasting | std::mem::take(&mut self.opened_in_period);
        }
    }
}

/// In the order of [`Clock::ALL`](crate::spec::hazard::Clock::ALL).
pub fn ticks(traits: Traits, wait_states: u8) -> Ticks {
    let count = |wanted| u8::from(traits.contains(wanted));
    [wait_states, count(Traits::VALU), count(Traits::TRANSCENDENTAL), count(Traits::ALU | Traits::WRITES_SGPR)]
}

/// A bit for each four registers. Scalar registers share theirs with the highest AGPRs, and VGPR banks wrap around.
fn fold(register: Register) -> u128 {
    let start = match register.file {
        File::Scc => return 0,
        File::Vgpr => 0,
        File::Agpr => 64,
        File::Sgpr => 100,
        _ => 127,
    };
    let (first, last) = (u32::from(register.first) / 4, u32::from(register.indices().end - 1) / 4);
    u128::from((2_u32 << (last - first)) - 1).rotate_left(start + first)
}
