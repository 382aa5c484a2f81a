//! Finds the instructions that write a scalar register which a VALU has read, however long ago.

use crate::flow::{Analysis, Graph, RegisterSet};
use crate::isa::{Class, File, NamedRegister, Register, Unit};
use crate::spec::hazard::Arming;
use crate::spec::instruction_set::Sets;

/// Its state is the registers whose next write starts a hazard.
struct Armed<'a> {
    graph: &'a Graph<'a>,
    arming: Arming,
}

impl Armed<'_> {
    fn scalars(&self, node: usize) -> impl Iterator<Item = &NamedRegister> {
        let registers = self.graph.registers(node).iter();
        registers.filter(|used| matches!(used.register.file, File::Sgpr | File::Ttmp | File::Vcc))
    }
}

impl Analysis for Armed<'_> {
    type State = RegisterSet;

    fn boundary(&self, _: usize) -> RegisterSet {
        RegisterSet::default()
    }

    fn join(&self, armed: &mut RegisterSet, other: &RegisterSet) -> bool {
        armed.union(other)
    }

    fn step(&self, armed: &mut RegisterSet, node: usize) {
        let instruction = self.graph.instruction(node);
        let reads = self.scalars(node).filter(|used| instruction.unit() == Unit::Vector && used.access.reads());
        match self.arming {
            Arming::Masks => {
                self.scalars(node).filter(|used| used.access.writes()).for_each(|used| armed.remove(used.register));
                reads.filter(|used| used.is_lane_mask).for_each(|used| armed.insert(used.register));
            }
            Arming::Pairs if instruction.unit() == Unit::Lds && instruction.class() == Class::Nop => {
                *armed = RegisterSet::default();
            }
            Arming::Pairs => {
                reads.for_each(|used| armed.insert(Register::new(used.register.file, used.register.first & !1, 2)));
            }
        }
    }
}

/// The nodes. There are none where the processor has no such hazard.
pub fn find(graph: &Graph, set: Sets) -> Vec<usize> {
    let is_wave64 = graph.encodings.first().is_some_and(|it| it.instruction.isa().is_wave64());
    let Some(arming) = Arming::of(set, is_wave64) else { return Vec::new() };
    let analysis = Armed { graph, arming };
    let mut rewrites = Vec::new();
    graph.replay(&analysis, |armed, node| {
        // An instruction's own reads count for pairs. Its step only adds to those, so it may be taken twice.
        if matches!(arming, Arming::Pairs) {
            analysis.step(armed, node);
        }
        if analysis.scalars(node).any(|used| used.access.writes() && armed.overlaps(used.register)) {
            rewrites.push(node);
        }
    });
    rewrites
}
