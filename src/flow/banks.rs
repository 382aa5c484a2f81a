//! Gives each VGPR of a graph the bank that is selected where it is used.

use std::cell::OnceCell;

use super::{Analysis, Graph};

struct Banks<'a>(&'a Graph<'a>);

impl Analysis for Banks<'_> {
    /// `None` where paths disagree.
    type State = Option<u8>;

    fn boundary(&self, _: usize) -> Self::State {
        Some(0)
    }

    /// Few statements select banks, but this one may have.
    fn resumption(&self) -> Option<Self::State> {
        Some(None)
    }

    fn join(&self, banks: &mut Self::State, other: &Self::State) -> bool {
        banks != other && banks.take().is_some()
    }

    fn step(&self, banks: &mut Self::State, node: usize) {
        *banks = self.0.instruction(node).selected_banks().or(*banks);
    }
}

pub fn apply(graph: &mut Graph) {
    if !graph.has_instruction(|it| it.selected_banks().is_some()) {
        return;
    }
    let (analysis, mut banked) = (Banks(graph), Vec::new());
    graph.replay(&analysis, |&mut banks, node| {
        if banks != Some(0) && graph.registers(node).iter().any(|used| used.register.file.is_vector()) {
            banked.push((node, banks));
        }
    });
    for (index, banks) in banked {
        let Some(banks) = banks else {
            graph.mixed_banks.get_or_insert(index);
            continue;
        };
        let registers = graph.instruction(index).banked_registers(banks);
        graph.decoded.rename_registers(index, registers);
        graph.computations.push(OnceCell::new());
    }
}
