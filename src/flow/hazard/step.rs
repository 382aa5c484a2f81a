//! What a search needs to know about each instruction, worked out once.

use super::rows::{Kinds, Mask, Roles, Rows, Ticks};
use crate::flow::Graph;
use crate::isa::{File, Register};
use crate::spec::hazard::{Standing, Traits};
use crate::spec::instruction_set::Sets;

#[derive(Clone, Copy)]
pub struct Step {
    pub roles: Roles,
    /// The registers that it reads and writes, folded onto 128 bits. Steps that share no bit share no register.
    pub reads: u128,
    pub writes: u128,
    pub ticks: Ticks,
}

impl Step {
    pub fn may_conflict(&self, later: &Self) -> bool {
        self.writes & (later.reads | later.writes) | self.reads & later.writes != 0
    }
}

/// The rows that can arise in a graph, and a step for each of its nodes.
pub fn summarize(graph: &Graph, set: Sets, least: Standing) -> (Rows, Vec<Step>) {
    let mut kinds = Kinds::default();
    let mut numbers = Vec::with_capacity(graph.nodes.len());
    let mut steps = Vec::with_capacity(graph.nodes.len());
    let mut most_passes = 0;
    let rewrites = super::rewrites::find(graph, set);
    for (index, node) in graph.nodes.iter().enumerate() {
        let (instruction, registers) = (&node.instruction, graph.registers(index));
        let mut traits = instruction.traits(registers);
        traits.set(Traits::REWRITES, rewrites.get(index) == Some(&true));
        if traits.intersects(Traits::MFMA | Traits::WMMA) {
            most_passes = most_passes.max(instruction.passes(registers));
        }
        numbers.push(kinds.number(traits));
        let ticks = ticks(traits, instruction.wait_states());
        let mut step = Step { roles: Roles::default(), reads: 0, writes: 0, ticks };
        for used in registers {
            let bits = fold(used.register);
            step.reads |= if used.access.reads() { bits } else { 0 };
            step.writes |= if used.access.writes() { bits } else { 0 };
        }
        steps.push(step);
    }
    let rows = Rows::new(set, least, &kinds.traits, most_passes);
    let roles: Vec<_> = kinds.traits.iter().map(|&traits| rows.roles(traits)).collect();
    for (step, number) in steps.iter_mut().zip(numbers) {
        step.roles = roles[number as usize];
    }
    drop_idle_rows(graph, &rows, &mut steps);
    (rows, steps)
}

/// Takes from each consumer the rows that have no producer in the straight code before it, so that most need no search.
fn drop_idle_rows(graph: &Graph, rows: &Rows, steps: &mut [Step]) {
    /// More instructions than any count of wait states.
    const PERIOD: u8 = 24;
    let lasting = rows.within([PERIOD, 0, 0, 0]);
    let (mut open, mut opened_in_period) = (0, 0);
    for (index, block) in graph.blocks.iter().enumerate() {
        if block.predecessors.iter().any(|&predecessor| predecessor + 1 != index) {
            (open, opened_in_period) = (Mask::MAX, Mask::MAX);
        }
        for node in block.nodes.clone() {
            let roles = &mut steps[node].roles;
            roles.consumes &= open;
            open = open & !roles.ends | roles.produces;
            opened_in_period |= roles.produces;
            if node.is_multiple_of(PERIOD.into()) {
                open &= lasting | std::mem::take(&mut opened_in_period);
            }
        }
    }
}

/// In the order of [`Clock::ALL`](crate::spec::hazard::Clock::ALL).
fn ticks(traits: Traits, wait_states: u8) -> Ticks {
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
