//! The hover for an instruction: its encoding, its operands, and what must be waited for around it.

use std::collections::BTreeSet;

use super::markdown::{self, code, paragraphs, section, table};
use super::program::{Instance, Program};
use super::{View, registers};
use crate::diagnostic::list;
use crate::flow::{Graph, Waits, hazard};
use crate::isa::{Access, Class, Instruction};
use crate::spec::hazard::{Cure, HAZARDS, Hazard, Part, Side, Standing, Traits};

/// Nearly every instruction can end the rows that ask for no more than these, so such a row is shown only where it applies.
const COMMON: Traits =
    Traits::VALU.union(Traits::VMEM).union(Traits::MEMORY).union(Traits::VECTOR).union(Traits::SALU).union(Traits::ALU);

impl<'a> View<'a> {
    /// `instances` are those of one statement. The first is described, or for data each that it holds.
    pub(super) fn about_instruction(&self, program: &Program<'a>, instances: &[Instance]) -> Option<String> {
        let &first = instances.first()?;
        let (graph, node) = (program.graph(first), first.node);
        let (instruction, form) = (graph.instruction(node), graph.instruction(node).describe());
        let bytes: Vec<_> = instruction.bytes().iter().map(|byte| format!("{byte:02x}")).collect();
        let encoding = format!("{}, {} bytes: `{}`", form.encoding, bytes.len(), bytes.join(" "));
        let count = (instances.len() > 1)
            .then(|| format!("This is the first of {} instructions from this line.", instances.len()));
        let implicit = instruction.implicit_in_words();
        Some(paragraphs([
            Some(markdown::fenced(&instruction.to_string())),
            Some(format!("{}. {encoding}", instruction.class().description())),
            count,
            self.awaited(program, first),
            operands(instruction).filter(|_| instruction.class() != Class::Wait),
            (!implicit.is_empty()).then(|| format!("It also {}.", list(implicit, "and"))),
            program
                .loaded_arguments(first, u64::MAX)
                .map(|names| format!("It loads {}.", list(names.iter().map(code), "and"))),
            counters(graph, node),
            self.hazards(program, first),
            Some(registers::live(program, first)),
        ]))
    }

    /// What a wait retires, and what it leaves.
    fn awaited(&self, program: &Program<'a>, wait: Instance) -> Option<String> {
        let graph = program.graph(wait);
        let waits = Waits::new(graph)?;
        waits.counting.waits(graph.instruction(wait.node)).first()?;
        let awaited = waits.awaited(wait.node);
        let listed = |title: &str, nodes: &BTreeSet<usize>| {
            let items = nodes.iter().map(|&node| self.cite(program, Instance { node, ..wait }));
            section(title, items)
        };
        let nothing = match awaited.is_reached {
            true if graph.is_whole() => "**It retires nothing** on any path.",
            true => "**It retires nothing** in the code that could be followed.",
            false => "No known path leads here, so what it retires is not known.",
        };
        let retired = listed("It retires:", &awaited.retired).unwrap_or(nothing.to_owned());
        Some(paragraphs([Some(retired), listed("May still be in flight:", &awaited.left)]))
    }

    /// What the instructions shortly before it ask of it, and what the table has for its kind.
    fn hazards(&self, program: &Program<'a>, instance: Instance) -> Option<String> {
        let (graph, set) = (program.graph(instance), self.unit.module()?.target.processor.instructions);
        let (instruction, registers) = (graph.instruction(instance.node), graph.registers(instance.node));
        let (isa, traits) = (instruction.isa(), instruction.traits(registers));
        let near = hazard::nearby(graph, set, instance.node).into_iter().map(|breach| {
            let place = program.place(Instance { node: breach.producer, ..instance }).line_from(self.file);
            let counts = matches!(breach.hazard.cure, Cure::Nops | Cure::VectorNops);
            let given = breach.shortfall.filter(|_| counts).map_or_default(|it| format!(", and has {}", it.given));
            format!("{} after {place}{given}: {}", breach.hazard.need(isa, Some(breach.passes)), breach.hazard.summary)
        });
        let plays = |side: Side| {
            side.matches(traits) && (side.part == Part::None || !instruction.part(side.part, registers).is_empty())
        };
        let rows = HAZARDS.iter().filter(|hazard| hazard.sets.contains(set) && hazard.standing > Standing::Precaution);
        let row = |hazard: &Hazard, passes| format!("{} if {}", hazard.need(isa, passes), hazard.summary);
        let after = rows.clone().filter(|it| plays(it.producer)).map(|it| row(it, Some(instruction.passes(registers))));
        let before = rows.filter(|it| plays(it.consumer) && !COMMON.contains(it.consumer.with)).map(|it| row(it, None));
        let sections = [
            section("Here it needs:", near),
            section("It needs after it:", after),
            section("It needs before it:", before),
        ];
        Some(paragraphs(sections)).filter(|text| !text.is_empty())
    }

    /// An instruction by its line and its text, and the call that it came from.
    pub(super) fn cite(&self, program: &Program<'a>, instance: Instance) -> String {
        let (place, graph) = (program.place(instance), program.graph(instance));
        let call = self.unit.analysis.sources.calls(program.span(instance)).last();
        let call = call.map_or_default(|call| format!(", from {}", self.unit.place(call).line_from(self.file)));
        format!("{}{call}: {}", place.line_from(self.file), code(graph.instruction(instance.node)))
    }
}

fn operands(instruction: &Instruction) -> Option<String> {
    let rows = instruction.fits().into_iter().zip(1..).map(|(fit, number): (_, u8)| {
        let access = match fit.access() {
            Access::Read => "read",
            Access::Write => "written",
            Access::ReadWrite => "both",
        };
        [number.to_string(), code(fit.placeholder()), access.to_owned(), fit.accepted()]
    });
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| table(["Operand", "Type", "Use", "May be"], rows))
}

fn counters(graph: &Graph, node: usize) -> Option<String> {
    let queues = Waits::new(graph)?.queues(node);
    let counters = queues.iter().map(|queue| {
        format!("`{}`, {}", queue.counter.name(), if queue.order.is_some() { "in order" } else { "in any order" })
    });
    (!queues.is_empty()).then(|| format!("It is counted by {}.", list(counters, "and")))
}
