//! Decides whether two instructions that have a hazard's traits also have its registers and its distance.

use super::rows::Ticks;
use super::{Breach, Shortfall};
use crate::flow::Graph;
use crate::flow::conditions::Conditions;
use crate::isa::{Class, Instruction, Register, Registers};
use crate::spec::hazard::{Hazard, Part, Relation, SPLIT_SOURCES, Traits};

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub graph: &'a Graph<'a>,
    pub producer: usize,
    pub consumer: usize,
    /// Those of the producer.
    pub passes: u8,
}

impl Pair<'_> {
    /// `ticks` is the distance between the two on some path, and `between` gives the nodes on it.
    pub fn breach(self, hazard: &'static Hazard, ticks: Ticks, between: impl FnOnce() -> Vec<usize>) -> Option<Breach> {
        let Self { producer, consumer, passes, .. } = self;
        let shortfall = hazard.distances.first().map(|distance| Shortfall {
            clock: distance.clock(),
            needed: distance.length(passes),
            given: ticks[distance.clock() as usize],
        });
        if shortfall.is_some_and(|shortfall| shortfall.given >= shortfall.needed) {
            return None;
        }
        let registers = match hazard.relation {
            Relation::None => None,
            Relation::SameHardwareRegister => {
                let [first, second] = [producer, consumer].map(|node| self.at(node).hardware_register());
                (first == second).then_some(None)?
            }
            _ => Some(self.registers(hazard)?),
        };
        let between = between();
        if let Some((produced, consumed)) = registers {
            if self.is_overwritten(produced, consumed, &between) {
                return None;
            }
            if hazard.relation == Relation::SplitSources && !self.splits_sources(consumed, &between) {
                return None;
            }
        }
        let is_contradictory = self.is_contradictory(&between);
        Some(Breach { hazard, producer, consumer, registers, passes, shortfall, between, is_contradictory })
    }

    /// Whether the branches of a path cannot all go its way.
    fn is_contradictory(self, between: &[usize]) -> bool {
        // Most paths are straight, and following values is slow.
        let has_choice = |&node: &usize| self.at(node).class() == Class::ConditionalBranch;
        if !between.iter().any(has_choice) {
            return false;
        }
        let mut conditions = Conditions::default();
        conditions.step(self.graph, self.producer);
        let mut steps = between.iter().zip(between.iter().skip(1).chain([&self.consumer]));
        steps.any(|(&node, &next)| {
            conditions.step(self.graph, node);
            let is_decided = has_choice(&node) && self.at(node).branch_offset() != Some(0);
            is_decided && !conditions.assume(self.graph, node, next != node + 1)
        })
    }

    fn at(&self, node: usize) -> &Instruction {
        self.graph.instruction(node)
    }

    fn part(self, node: usize, part: Part) -> Registers {
        self.at(node).part(part, self.graph.registers(node))
    }

    fn traits(self, node: usize) -> Traits {
        self.at(node).traits(self.graph.registers(node))
    }

    /// A register of each side, which lie as the hazard has it.
    fn registers(self, hazard: &Hazard) -> Option<(Register, Register)> {
        let is_related = |first: Register, second: Register| match hazard.relation {
            Relation::Identical => first == second,
            Relation::Straddle => first != second,
            Relation::OverlapInOtherOpcode => !self.at(self.producer).has_opcode_of(self.at(self.consumer)),
            _ => true,
        };
        let consumed = self.part(self.consumer, hazard.consumer.part);
        self.part(self.producer, hazard.producer.part).iter().find_map(|&first| {
            let second = consumed.iter().find(|&&second| first.overlaps(second) && is_related(first, second))?;
            Some((first, *second))
        })
    }

    /// Whether all that the two have in common is written between them. That write is then the consumer to report.
    fn is_overwritten(self, produced: Register, consumed: Register, between: &[usize]) -> bool {
        let written = between.iter().flat_map(|&node| self.graph.registers(node)).filter(|used| used.access.writes());
        let mut common = produced.indices().filter(|index| consumed.indices().contains(index));
        common.all(|index| written.clone().any(|used| used.register.overlaps(Register::new(produced.file, index, 1))))
    }

    fn splits_sources(self, first_source: Register, between: &[usize]) -> bool {
        let sources = self.part(self.consumer, Part::VectorSources);
        let writes_exec = |&node: &usize| self.traits(node).contains(Traits::SALU | Traits::WRITES_EXEC);
        let is_valu = |&node: &usize| self.traits(node).contains(Traits::VALU);
        let valus = |nodes: &[usize]| nodes.iter().filter(|node| is_valu(node)).count();
        let writes_other_source = |node: &usize| {
            let results = self.part(*node, Part::VectorResults);
            let mut others = sources.iter().filter(|&&source| source != first_source);
            is_valu(node) && others.any(|source| results.iter().any(|result| result.overlaps(*source)))
        };
        let Some(second) = between.iter().rposition(writes_other_source) else { return false };
        let (before, after) = (&between[..second], &between[second + 1..]);
        before.iter().any(writes_exec) && valus(before) <= SPLIT_SOURCES.0 && valus(after) <= SPLIT_SOURCES.1
    }
}
