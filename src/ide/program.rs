//! A unit's code, and the way from its text to the instructions that it gave.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::kernel::entries_by_kernel;
use super::{Place, Unit};
use crate::code::{Counts, Function, Functions};
use crate::flow::{Graph, Load, Uses};
use crate::image::{Address, Content, SectionId};
use crate::metadata::Node;
use crate::module::{Kernel, Module};
use crate::source::{File, Span};
use crate::spec::directive::TargetProperty;

/// It is made for one request, and works out only what that asks for.
pub struct Program<'a> {
    pub unit: &'a Unit,
    pub routines: Vec<Routine<'a>>,
}

/// A kernel, a function, or code that belongs to neither so far.
pub struct Routine<'a> {
    pub kernel: Option<&'a Kernel>,
    /// The kernel's written entry in the metadata.
    pub entry: Option<&'a Node>,
    pub function: Function<'a>,
    graph: OnceCell<Graph<'a>>,
    loads: OnceCell<FxHashMap<usize, Load>>,
}

/// One instruction. A line in a macro or loop gives many.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instance {
    pub routine: usize,
    pub node: usize,
}

impl<'a> Routine<'a> {
    fn new(kernel: Option<&'a Kernel>, entry: Option<&'a Node>, function: Function<'a>) -> Self {
        Self { kernel, entry, function, graph: OnceCell::new(), loads: OnceCell::new() }
    }

    pub fn graph(&self) -> &Graph<'a> {
        self.graph.get_or_init(|| Graph::new(self.function, self.kernel.and_then(Kernel::second_entry)))
    }

    /// The kernel, unless its block has errors.
    pub fn sound_kernel(&self) -> Option<&'a Kernel> {
        self.kernel.filter(|kernel| kernel.is_sound && kernel.descriptor.is_some())
    }

    /// What a node loads, if it is a scalar load through a pointer that the wave started with.
    pub fn load(&self, node: usize, module: &Module) -> Option<&Load> {
        let loads =
            || Uses::find(self.graph(), &module.target).loads.into_iter().map(|load| (load.node, load)).collect();
        self.loads.get_or_init(loads).get(&node)
    }

    /// What a launch fills is not known for a function, so any register may hold a value there.
    pub fn live_counts(&self, node: usize) -> Counts {
        let initial = self.sound_kernel().map(|kernel| Counts::initial(&kernel.settings));
        self.graph().live_at(node, initial)
    }
}

impl<'a> Program<'a> {
    pub fn new(unit: &'a Unit) -> Self {
        Self { unit, routines: unit.module().map_or_default(routines) }
    }

    pub fn graph(&self, instance: Instance) -> &Graph<'a> {
        self.routines[instance.routine].graph()
    }

    pub fn span(&self, instance: Instance) -> Span {
        let graph = self.graph(instance);
        graph.function.span(graph.offset(instance.node), &self.unit.analysis.sources)
    }

    /// The statement that gave an instruction. For one from a macro, that is in the body.
    pub fn place(&self, instance: Instance) -> Place<'a> {
        self.unit.place(self.span(instance))
    }

    /// Whether an instruction was written as such, and not as data.
    pub fn is_written(&self, instance: Instance) -> bool {
        let graph = self.graph(instance);
        let origin = graph.function.section.origin(graph.offset(instance.node) as u64);
        origin.is_some_and(|origin| origin.content == Content::Instruction)
    }

    /// The instructions whose statements, or the macro calls that led to them, touch a range of a file.
    pub fn instances(&self, file: &File, range: &Range<usize>) -> Vec<Instance> {
        let sources = &self.unit.analysis.sources;
        let is_there = |span: Span| {
            let place = self.unit.place(span);
            place.range.start <= range.end && range.start <= place.range.end && place.is_in(file)
        };
        let (mut found, mut last_calls) = (Vec::new(), None);
        for (index, routine) in self.routines.iter().enumerate() {
            let origins = routine.function.origins();
            let ends = origins.iter().skip(1).map(|next| next.offset as usize).chain([routine.function.end]);
            for (origin, end) in origins.iter().zip(ends).filter(|(origin, _)| is_code(origin.content)) {
                // The statements of one text have the same calls.
                let known = last_calls.filter(|&(source, _)| source == origin.span.source);
                let calls = known.unwrap_or_else(|| (origin.span.source, sources.calls(origin.span).any(is_there)));
                last_calls = Some(calls);
                if calls.1 || is_there(origin.span) {
                    let nodes = &routine.graph().nodes;
                    let count_before = |offset| nodes.partition_point(|node| node.offset() < offset);
                    let nodes = count_before(origin.offset as usize)..count_before(end);
                    found.extend(nodes.map(|node| Instance { routine: index, node }));
                }
            }
        }
        found
    }
}

/// Data may be instructions too.
fn is_code(content: Content) -> bool {
    matches!(content, Content::Instruction | Content::Data)
}

/// They have every instruction of the source, each once.
fn routines(module: &Module) -> Vec<Routine<'_>> {
    let Some(image) = module.image() else { return Vec::new() };
    let kernels = module.kernels.iter().zip(module.functions()).filter_map(|(it, code)| Some((Some(it), code?)));
    let (entries, mut by_start) = (entries_by_kernel(module), BTreeMap::new());
    for (kernel, function) in kernels.chain(module.subroutines().into_iter().map(|function| (None, function))) {
        let Some(section) = image.sections.element_offset(function.section) else { continue };
        let start = Address { section: SectionId(section as u32), offset: function.start as u64 };
        by_start
            .entry(start)
            .or_insert_with(|| Routine::new(kernel, kernel.and_then(|it| entries.get(&*it.name).copied()), function));
    }
    let functions = Functions::new(image, module.target, by_start.keys().copied());
    let wave64 = !TargetProperty::Wave32.holds(&module.target);
    for (section, id) in image.sections.iter().zip(0..) {
        let mut rest = &section.origins[..];
        while let Some(first) = rest.iter().find(|origin| origin.content == Content::Instruction) {
            let start = Address { section: SectionId(id), offset: first.offset.into() };
            let before = by_start.range(..=start).next_back().filter(|(known, _)| known.section == start.section);
            let covering = before.map(|(_, routine)| routine.function).filter(|it| it.end > first.offset as usize);
            let Some(function) = covering.or_else(|| functions.at(start, wave64)) else { break };
            if covering.is_none() {
                by_start.insert(start, Routine::new(None, None, function));
            }
            rest = &rest[rest.partition_point(|origin| (origin.offset as usize) < function.end)..];
        }
    }
    by_start.into_values().collect()
}
