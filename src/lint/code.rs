//! What the rules about code look at.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::code::{Behavior, Code, Function, RegisterUse};
use crate::flow::{Graph, Needed, RegisterSet, Uses};
use crate::isa::Register;
use crate::module::{Kernel, Module};
use crate::source::Span;
use crate::spec::directive::TargetProperty;

pub struct Scanned<'a> {
    code: Code<'a>,
    graph: Graph<'a>,
    lane_mask: OnceCell<Option<Span>>,
    uses: OnceCell<Uses>,
    needed: OnceCell<Vec<RegisterSet>>,
}

/// The code of each kernel. Kernels that start at one place, and in the same way, share it.
pub fn scan(module: &Module) -> Vec<Option<Rc<Scanned<'_>>>> {
    let mut scanned = FxHashMap::default();
    let mut codes = Vec::new();
    for (kernel, function) in module.kernels.iter().zip(module.functions()) {
        codes.push(function.filter(|_| kernel.is_sound).map(|function| {
            let place = (std::ptr::from_ref(function.section), function.start);
            let key = (place, kernel.settings.wave_size(), kernel.has_second_entry());
            Rc::clone(scanned.entry(key).or_insert_with(|| Rc::new(Scanned::new(function, kernel.second_entry()))))
        }));
    }
    codes
}

impl<'a> Scanned<'a> {
    fn new(function: Function<'a>, second_entry: Option<usize>) -> Self {
        let graph = Graph::new(function, second_entry);
        let code = Code::scan(&graph);
        Self { code, graph, lane_mask: OnceCell::new(), uses: OnceCell::new(), needed: OnceCell::new() }
    }
}

impl<'a> Context<'a> {
    /// `None` if the input does not have the kernel's code.
    pub fn code(&self, kernel: &Kernel) -> Option<&Code<'a>> {
        Some(&self.codes[self.module.kernels.element_offset(kernel)?].as_ref()?.code)
    }

    pub fn graph(&self, kernel: &Kernel) -> Option<&Graph<'a>> {
        Some(&self.codes[self.module.kernels.element_offset(kernel)?].as_ref()?.graph)
    }

    /// Those of [`Context::kernels`] whose code is in the input, with it.
    pub fn with_code(&self) -> impl Iterator<Item = (&'a Kernel, &Code<'a>)> {
        self.with_graph().map(|(kernel, code, _)| (kernel, code))
    }

    /// As [`Context::with_code`], with each kernel's graph.
    pub fn with_graph(&self) -> impl Iterator<Item = (&'a Kernel, &Code<'a>, &Graph<'a>)> {
        let kernels = self.module.kernels.iter().zip(&self.codes);
        kernels.filter_map(|(kernel, scanned)| scanned.as_ref().map(|it| (kernel, &it.code, &it.graph)))
    }

    /// Each graph once: those of the kernels, each with the first kernel that has it, then those of other functions.
    pub fn graphs(&self) -> impl Iterator<Item = (Option<&'a Kernel>, &Graph<'a>)> {
        let mut seen = FxHashSet::default();
        let kernels = self.with_graph().filter(move |&(_, _, graph)| seen.insert(std::ptr::from_ref(graph)));
        let graphs = || self.module.subroutines().into_iter().map(|function| Graph::new(function, None)).collect();
        let subroutines = self.subroutines.get_or_init(graphs).iter().map(|graph| (None, graph));
        kernels.map(|(kernel, _, graph)| (Some(kernel), graph)).chain(subroutines)
    }

    /// A kernel's graph, and what its code does with known values.
    pub fn uses(&self, kernel: &Kernel) -> Option<(&Graph<'a>, &Uses)> {
        let Scanned { graph, uses, .. } = self.codes[self.module.kernels.element_offset(kernel)?].as_deref()?;
        Some((graph, uses.get_or_init(|| Uses::find(graph, &self.module.target))))
    }

    /// The registers of a kernel whose values have an effect.
    pub fn needed(&self, kernel: &Kernel) -> Option<Needed<'_>> {
        let Scanned { graph, needed, .. } = self.codes[self.module.kernels.element_offset(kernel)?].as_deref()?;
        Some(Needed { graph, at_start: needed.get_or_init(|| Needed::solve(graph)) })
    }

    /// The place of the operand of a node that names a register.
    pub fn node_operand(&self, graph: &Graph, node: usize, register: Register) -> Span {
        graph.function.operand_span(graph.offset(node), register, self.sources)
    }

    /// The place of a node's instruction.
    pub fn node(&self, graph: &Graph, node: usize) -> Span {
        graph.function.span(graph.offset(node), self.sources)
    }

    /// The place of the instruction at an offset.
    pub fn instruction(&self, code: &Code, offset: usize) -> Span {
        code.function.span(offset, self.sources)
    }

    /// The place of the first instruction that behaves so.
    pub fn first(&self, code: &Code, behavior: Behavior) -> Option<Span> {
        code.first(behavior).map(|offset| self.instruction(code, offset))
    }

    /// The place of the operand that names a register.
    pub fn operand(&self, code: &Code, register: RegisterUse) -> Span {
        code.function.operand_span(register.offset, register.operand, self.sources)
    }

    /// The kernel's label or, in a binary, its first instruction.
    pub fn start(&self, kernel: &Kernel, code: &Code) -> Span {
        let label = kernel.block().and_then(|block| block.entry.as_ref()).map(|entry| entry.span);
        label.unwrap_or_else(|| self.instruction(code, code.function.start))
    }

    /// The wave size that a kernel's code is written for, and an instruction that shows it.
    ///
    /// Most bytes are the same for both sizes. In source, a lane mask has the width that the target asks for.
    pub fn written_wave_size(&self, kernel: &Kernel) -> Option<(u32, Span)> {
        let Scanned { code, graph, lane_mask, .. } =
            self.codes[self.module.kernels.element_offset(kernel)?].as_deref()?;
        if let Some(span) = self.first(code, Behavior::OtherWaveSize) {
            return Some((if kernel.settings.wave_size() == 32 { 64 } else { 32 }, span));
        }
        let span = (*lane_mask.get_or_init(|| self.module.text().and_then(|_| graph.written_lane_mask(self.sources))))?;
        Some((if TargetProperty::Wave32.holds(&self.module.target) { 32 } else { 64 }, span))
    }

    /// An instruction that shows a kernel's code to be written for this wave size.
    pub fn written_for(&self, kernel: &Kernel, wave_size: u32) -> Option<Span> {
        self.written_wave_size(kernel).filter(|&(size, _)| size == wave_size).map(|(_, span)| span)
    }
}
