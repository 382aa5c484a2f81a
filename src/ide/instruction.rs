//! The hover for an instruction: its encoding, its operands, and what must be waited for around it.

use std::collections::BTreeSet;

use super::markdown::{self, code, paragraphs, table};
use super::program::{Instance, Program};
use super::{View, registers};
use crate::diagnostic::list;
use crate::flow::{Graph, Waits};
use crate::isa::{Access, Instruction};
use crate::spec::hazard::{HAZARDS, Hazard, Part, Side, Standing};

/// How many hazards are listed for each of an instruction's two roles.
const MOST_HAZARDS: usize = 8;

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
            operands(instruction),
            (!implicit.is_empty()).then(|| format!("It also {}.", list(implicit, "and"))),
            program
                .loaded_arguments(first, u64::MAX)
                .map(|names| format!("It loads {}.", list(names.iter().map(code), "and"))),
            counters(graph, node),
            self.hazards(graph, node),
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
            (!nodes.is_empty()).then(|| format!("**{title}**\n{}", markdown::bullets(items)))
        };
        let nothing = match awaited.is_reached {
            true if graph.is_whole() => "**It retires nothing** on any path.",
            true => "**It retires nothing** in the code that could be followed.",
            false => "No known path leads here, so what it retires is not known.",
        };
        let retired = listed("It retires:", &awaited.retired).unwrap_or(nothing.to_owned());
        Some(paragraphs([Some(retired), listed("May still be in flight:", &awaited.left)]))
    }

    /// The hazards that it can start and those that it can meet. Those whose other side the function has come first.
    fn hazards(&self, graph: &Graph, node: usize) -> Option<String> {
        let (instruction, registers) = (graph.instruction(node), graph.registers(node));
        let (traits, set) = (instruction.traits(registers), self.unit.module()?.target.processor.instructions);
        let mut present = graph.tabulate(|instruction, registers| instruction.traits(registers));
        present.sort_unstable_by_key(|traits| traits.bits());
        present.dedup();
        let plays = |side: Side| {
            side.matches(traits) && (side.part == Part::None || !instruction.part(side.part, registers).is_empty())
        };
        let section = |title: &str, sides: fn(&Hazard) -> [Side; 2], passes: Option<u8>| {
            let holds = |hazard: &&Hazard| hazard.sets.contains(set) && hazard.standing > Standing::Precaution;
            let mut hazards: Vec<_> = HAZARDS.iter().filter(holds).filter(|hazard| plays(sides(hazard)[0])).collect();
            hazards.sort_by_key(|hazard| !present.iter().any(|&other| sides(hazard)[1].matches(other)));
            let mut rows: Vec<_> =
                hazards.iter().map(|it| format!("{} if {}", it.need(instruction.isa(), passes), it.summary)).collect();
            rows.dedup();
            (!rows.is_empty()).then(|| format!("**{title}**\n{}", markdown::few_bullets(rows, MOST_HAZARDS)))
        };
        let after = section("It needs after it:", |it| [it.producer, it.consumer], Some(instruction.passes(registers)));
        let before = section("It needs before it:", |it| [it.consumer, it.producer], None);
        (after.is_some() || before.is_some()).then(|| paragraphs([after, before]))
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
