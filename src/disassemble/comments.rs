//! What a reader of a kernel needs to know: the registers that it starts with, and the arguments that it loads.

use super::Source;
use super::statement::Statement;
use crate::flow::{Graph, Load, Uses};
use crate::metadata::{Node, has_clusters};
use crate::spec::directive::{Directive, TargetProperty};
use crate::spec::metadata::Key;

impl Source<'_> {
    pub(super) fn initial_registers(&mut self, kernel: usize, offset: usize) -> Vec<Statement> {
        let (settings, entry) = (&self.module.kernels[kernel].settings, self.kernels[kernel].entry);
        let mut lines = vec!["A wave starts with:".to_owned()];
        let registers = settings.initial_registers(entry.is_some_and(has_clusters));
        lines.extend(registers.map(|it| format!("  {:<17} {}", it.register, it.content)));
        if TargetProperty::Wave32.holds(&self.target) != (settings.wave_size() == 32) {
            let size = settings.wave_size();
            lines.push(format!(
                "It has {size} lanes. Lane masks are spelt for the other size, which this file is read with."
            ));
        }
        lines.iter().map(|line| self.texts.comment(offset, line)).collect()
    }

    /// A comment for each node that loads through the kernarg pointer.
    pub(super) fn loaded_arguments(&self, kernel: usize, graph: &Graph) -> Vec<(usize, String)> {
        let settings = &self.module.kernels[kernel].settings;
        let Some(pointer) = settings.initial_sgprs_of(Directive::UserSgprKernargSegmentPtr) else { return Vec::new() };
        let arguments = self.kernels[kernel].entry.map_or_default(|entry| entry.list(Key::Args));
        let arguments: Vec<_> = arguments.iter().enumerate().filter_map(Argument::new).collect();
        let loads = Uses::find(graph, &self.target).loads.into_iter();
        loads.filter(|load| load.base == pointer.first).map(|load| (load.node, describe(&load, &arguments))).collect()
    }
}

struct Argument<'a> {
    index: usize,
    start: i64,
    end: i64,
    node: &'a Node,
}

impl<'a> Argument<'a> {
    fn new((index, node): (usize, &'a Node)) -> Option<Self> {
        let [start, size] = [Key::Offset, Key::Size].map(|key| i64::try_from(node.number(key)?).ok());
        Some(Self { index, start: start?, end: start?.saturating_add(size?), node })
    }

    /// A hidden argument goes by its kind.
    fn name(&self) -> String {
        let hidden = self.node.text(Key::ValueKind).filter(|kind| kind.starts_with("hidden_"));
        let name = self.node.text(Key::ArgName).filter(|name| !name.is_empty()).or(hidden);
        name.map_or_else(|| format!("argument {}", self.index), str::to_owned)
    }
}

fn describe(load: &Load, arguments: &[Argument]) -> String {
    let Some(start) = load.displacement else { return "kernarg, at an offset that is not known".to_owned() };
    let end = start + load.size as i64;
    let name = |argument: &Argument| match start - argument.start {
        into @ 1.. => format!("{}+{into}", argument.name()),
        _ => argument.name(),
    };
    let names: Vec<_> = arguments.iter().filter(|it| it.start < end && start < it.end).map(name).collect();
    if names.is_empty() { format!("kernarg bytes {start} to {}", end - 1) } else { names.join(", ") }
}
