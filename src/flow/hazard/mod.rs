//! Finds the hazards of [`crate::spec::hazard`] that code does not cure.
//!
//! A hazard lasts for a few instructions only, so each consumer looks back for its producers, and no state is carried
//! through the graph. Masks of rows and of registers rule out nearly all pairs before an operand is looked at.

mod nearby;
mod needless;
mod relation;
mod rewrites;
mod rows;
mod search;
mod step;

use rustc_hash::FxHashSet;

use super::Graph;
use crate::isa::Register;
use crate::spec::hazard::{Clock, Cure, Hazard, Standing, Traits};
use crate::spec::instruction_set::Sets;
pub use nearby::nearby;
pub use needless::needless_nops;
use rows::Mask;
use search::Search;
use step::Open;

/// Two nodes that are too close on some path.
pub struct Breach {
    pub hazard: &'static Hazard,
    pub producer: usize,
    pub consumer: usize,
    /// The producer's register and the consumer's, where the hazard is about registers.
    pub registers: Option<(Register, Register)>,
    /// Those of the producer, if it is a matrix instruction.
    pub passes: u8,
    /// `None` if no distance ends the hazard.
    pub shortfall: Option<Shortfall>,
    /// The nodes of the path, without its ends.
    pub between: Vec<usize>,
    /// Whether the path contradicts its own branch conditions.
    pub is_contradictory: bool,
}

#[derive(Clone, Copy)]
pub struct Shortfall {
    pub clock: Clock,
    pub needed: u8,
    /// With the cures of earlier breaches on the path.
    pub given: u8,
}

impl Breach {
    /// How far the distance falls short.
    pub fn missing(&self) -> u8 {
        self.shortfall.map_or(0, |shortfall| shortfall.needed - shortfall.given)
    }

    /// Whether it breaks an established rule on a path that can run.
    pub fn is_fault(&self) -> bool {
        self.hazard.standing >= Standing::Overlooked && !self.is_contradictory
    }

    fn gravity(&self) -> (bool, Standing, u8) {
        (self.is_fault(), self.hazard.standing, self.missing())
    }
}

/// The breaches of a standing of `least` or more, in the order of their consumers.
///
/// One cause gives one breach: a producer has at most one, and later ones count with the cures of earlier ones.
pub fn breaches(graph: &Graph, set: Sets, least: Standing) -> Vec<Breach> {
    let (rows, steps) = step::summarize(graph, set, least);
    let mut open = Open::new(&rows);
    let mut search = Search::new(graph, rows, steps);
    let mut blamed = FxHashSet::default();
    let mut found = Vec::new();
    // At the end of a block that is still to come, any row may be open.
    let mut open_at_ends = vec![Mask::MAX; graph.blocks.len()];
    for (index, block) in graph.blocks.iter().enumerate() {
        if block.predecessors.iter().any(|&predecessor| predecessor + 1 != index) {
            open.start(block.predecessors.iter().fold(0, |rows, &predecessor| rows | open_at_ends[predecessor]));
        }
        for consumer in block.nodes.clone() {
            let rows = open.rows;
            open.pass(consumer, &search.steps[consumer].roles);
            let Some(breach) = search.run(index, consumer, rows) else { continue };
            if breach.is_fault() {
                assume_cure(&mut search, &breach);
            }
            if blamed.insert((breach.producer, breach.is_fault())) {
                found.push(breach);
            }
        }
        open_at_ends[index] = open.rows;
    }
    found
}

/// Lets the consumer's step stand for its cure too.
fn assume_cure(search: &mut Search, breach: &Breach) {
    let (traits, ticks) = match breach.hazard.cure {
        Cure::Nops => (Traits::empty(), [breach.missing(), 0, 0, 0]),
        Cure::VectorNops => (Traits::VALU, [breach.missing(), breach.missing(), 0, 0]),
        Cure::VectorMove => (Traits::VALU | Traits::VALU_WORK, [1, 1, 0, 0]),
        Cure::Depctr(traits) | Cure::Instruction(_, traits) => (traits, [1, 0, 0, 0]),
    };
    let step = search.steps.own(breach.consumer);
    step.ticks = rows::add(step.ticks, ticks);
    step.roles.ends |= search.rows.roles(traits).ends;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::hazard::HAZARDS;
    use crate::{Disk, Options, analyze};

    #[test]
    fn each_row_has_a_case() {
        let mut untested: Vec<_> = HAZARDS.iter().collect();
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/rules/hazards")).unwrap() {
            let path = entry.unwrap().path();
            let source = std::fs::read_to_string(&path).unwrap();
            let mut options = Options::default();
            let features = source.lines().filter_map(|line| line.strip_prefix("// options: --mattr="));
            features.for_each(|features| options.add_features(features));
            let Some(module) = analyze(path, source, &options, &Disk).module else { continue };
            for function in module.functions().into_iter().flatten() {
                let set = module.target.processor.instructions;
                for breach in breaches(&Graph::new(function, None), set, Standing::Precaution) {
                    untested.retain(|&hazard| !std::ptr::eq(hazard, breach.hazard));
                }
            }
        }
        assert!(untested.is_empty(), "{untested:?}");
    }
}
