//! The statements of a piece of code.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Source;
use super::addresses::{self, Usage};
use super::pieces::Piece;
use super::references::{References, Resolver};
use super::spellings::Spelled;
use super::statement::Statement;
use crate::code::WORD;
use crate::flow::{Exit, Graph};
use crate::module::Kernel;
use crate::spec::field::ENTRY_ALIGNMENT;
use crate::spec::padding::NO_OPERATION;

/// From this many equal words on, padding is one `.fill`.
const SHORTEST_FILL: usize = 4;

/// A piece's instructions, and what they refer to.
pub struct Code<'a> {
    pub graph: Graph<'a>,
    /// Those that are printed as instructions.
    pub nodes: Vec<usize>,
    /// For each encoding.
    pub spellings: Vec<Spelled>,
    pub references: References,
    pub padding: Vec<Statement>,
}

impl<'a> Source<'a> {
    /// `None` if the piece is empty.
    pub(super) fn decode(&mut self, piece: &Piece, kernel: Option<usize>) -> Option<Code<'a>> {
        let own = kernel.map(|index| &self.module.kernels[index]);
        let wave64 = own.map_or(self.target.wave64, |kernel| kernel.settings.wave_size() == 64);
        let mut function = self.functions.at(piece.start(), wave64)?;
        function.end = piece.bytes.end;
        let second_entry = own.and_then(Kernel::second_entry);
        let graph = Graph::of(function.sweep(second_entry), second_entry);
        let (usages, padding) = (addresses::find(&graph), self.padding(piece, &graph, second_entry));
        let mut not_code: Vec<_> = padding.iter().map(Statement::bytes).chain(tables(&graph, &usages)).collect();
        not_code.sort_by_key(|bytes| bytes.start);
        let nodes = printed_nodes(&graph, &not_code);
        self.texts.reserve(graph.encodings.len());
        let spellings = graph.tabulate(|instruction, _| self.spellings.of(instruction, &mut self.texts));
        let references = self.references(piece, &graph, &nodes, &spellings, &usages);
        Some(Code { graph, nodes, spellings, references, padding })
    }

    pub(super) fn code(&mut self, piece: &Piece, kernel: Option<usize>) -> Vec<Statement> {
        let Some(code @ Code { graph, references, .. }) = &self.decode(piece, kernel) else { return Vec::new() };
        if graph.has_exit(Exit::FallsOff) && graph.function.end < graph.function.section.bytes.len() {
            self.labels.require(piece.at(piece.bytes.end));
        }
        let mut statements = kernel.map_or_default(|kernel| self.initial_registers(kernel, piece.bytes.start));
        statements.extend(self.undecoded_warning(piece, graph));
        statements.extend(&references.warnings);
        let is_in_operand: FxHashSet<_> =
            references.operands.keys().filter_map(|&node| graph.relocation(node)).collect();
        statements.extend(self.explicit_relocations(piece, |index| !is_in_operand.contains(&index)));
        statements.extend(&code.padding);
        statements.extend(self.instructions(code, kernel));
        statements.sort_by_key(|statement| statement.bytes().start);
        statements
    }

    /// Most nodes share the text of their encoding. Those with an expression, a label or a comment get their own.
    fn instructions(
        &mut self,
        Code { graph, nodes, spellings, references, .. }: &Code,
        kernel: Option<usize>,
    ) -> Vec<Statement> {
        let statement = |&node: &usize| {
            Statement::new(graph.offset(node)..graph.end(node), spellings[graph.nodes[node].encoding()].text)
        };
        let mut instructions: Vec<_> = nodes.iter().map(statement).collect();
        let position = |node| nodes.binary_search(&node).ok();
        for (&node, operand) in &references.operands {
            let Some(index) = position(node) else { continue };
            instructions[index].text = self.texts.line(graph.instruction(node).with_expression(&operand.expression));
        }
        for (&node, label) in &references.anchors {
            let Some(index) = position(node) else { continue };
            let line = format!("{label}: {}", self.texts[instructions[index].text].trim_start());
            instructions[index].text = self.texts.add(|out| out.push_str(&line));
        }
        for (node, comment) in kernel.map_or_default(|kernel| self.loaded_arguments(kernel, graph)) {
            let Some(index) = position(node) else { continue };
            instructions[index].text = self.texts.commented(instructions[index].text, comment);
        }
        instructions
    }

    fn references(
        &mut self,
        piece: &Piece,
        graph: &Graph,
        nodes: &[usize],
        spellings: &[Spelled],
        usages: &[(usize, Usage)],
    ) -> References {
        let distances = graph.tabulate(|instruction, _| instruction.branch_offset());
        let has_relocations = !graph.function.section.relocations.is_empty();
        let mut resolver = Resolver { source: self, piece, graph, references: References::default() };
        for &node in nodes {
            let encoding = graph.nodes[node].encoding();
            if let Some(distance) = distances[encoding] {
                resolver.branch(node, distance, spellings[encoding].is_instruction);
            }
            if has_relocations && spellings[encoding].is_instruction {
                resolver.relocated(node, None);
            }
        }
        let is_printed = |node: usize| nodes.binary_search(&node).is_ok();
        for (node, usage) in usages.iter().filter(|(node, _)| is_printed(*node)) {
            let is_spelt = |node: usize| is_printed(node) && spellings[graph.nodes[node].encoding()].is_instruction;
            match usage {
                Usage::Sum(sum) if !sum.nodes().all(is_spelt) => resolver.usage(*node, &Usage::Opaque),
                _ => resolver.usage(*node, usage),
            }
        }
        resolver.references
    }

    fn undecoded_warning(&mut self, piece: &Piece, graph: &Graph) -> Option<Statement> {
        let block = graph.blocks.iter().find(|block| block.is_reachable && block.exit == Some(Exit::Undecoded))?;
        let processor = self.target.processor.name;
        let warning = format!("the code runs into a word that is no instruction of {processor}, which stays a number");
        Some(self.warn(piece.at(graph.end(block.last())), warning))
    }

    /// Directives for the words that only fill space, so that what follows them stays aligned.
    fn padding(&mut self, piece: &Piece, graph: &Graph, second_entry: Option<usize>) -> Vec<Statement> {
        let next = self.pieces.after(piece).map(|next| (piece.bytes.end, next.alignment as usize));
        let second_entry = second_entry.map(|distance| (piece.bytes.start + distance, ENTRY_ALIGNMENT as usize));
        let second_entry = second_entry.filter(|&(end, alignment)| end < piece.bytes.end && end % alignment == 0);
        let own_end = self.labels.symbols_at(piece.start()).map(|id| self.image[id].size as usize).max();
        let own_end = piece.bytes.start.saturating_add(own_end.unwrap_or(0));
        let mut statements = Vec::new();
        for (mut bytes, word) in filler_runs(graph) {
            if bytes.start < own_end && own_end < bytes.end {
                bytes.start = own_end.next_multiple_of(WORD).min(bytes.end);
            }
            let count = bytes.len() / WORD;
            let aligned =
                next.into_iter().chain(second_entry).find(|&(end, size)| end == bytes.end && bytes.len() < size);
            let text = match aligned {
                // The next piece asks for its own alignment.
                Some((end, _)) if word == NO_OPERATION && end == piece.bytes.end => self.texts.add(|_| {}),
                Some((_, size)) if word == NO_OPERATION => self.texts.line(format_args!(".p2align {}", size.ilog2())),
                Some((_, size)) => self.texts.line(format_args!(".p2alignl {}, {word:#x}", size.ilog2())),
                None if count >= SHORTEST_FILL => self.texts.line(format_args!(".fill {count}, {WORD}, {word:#x}")),
                None => continue,
            };
            statements.push(Statement::new(bytes, text));
        }
        statements
    }
}

/// The runs of zeros, `s_nop 0` or `s_code_end` that no wave is known to reach, each with its word.
fn filler_runs(graph: &Graph) -> Vec<(Range<usize>, u32)> {
    let function = graph.function;
    let mut runs = Vec::new();
    for gap in unreached(graph) {
        let mut start = gap.start;
        for equal in function.section.bytes[gap].as_chunks::<WORD>().0.chunk_by(PartialEq::eq) {
            let (end, word) = (start + equal.len() * WORD, u32::from_le_bytes(equal[0]));
            // The first word may be the end of an instruction.
            let before = graph.nodes.partition_point(|node| node.offset() < start).checked_sub(1);
            let first = before.map_or(start, |node| graph.end(node).max(start));
            runs.extend((first < end && function.is_padding(first)).then_some((first..end, word)));
            start = end;
        }
    }
    runs
}

/// The bytes between the blocks that a wave is known to reach.
fn unreached(graph: &Graph) -> Vec<Range<usize>> {
    let reached = graph.blocks.iter().filter(|block| block.is_reachable);
    let reached = reached.map(|block| graph.offset(block.nodes.start)..graph.end(block.last()));
    let (mut gaps, mut start) = (Vec::new(), graph.function.start);
    for bytes in reached.chain(std::iter::once(graph.function.end..graph.function.end)) {
        gaps.extend((start < bytes.start).then_some(start..bytes.start));
        start = start.max(bytes.end);
    }
    gaps
}

/// Data among the instructions: no wave is known to reach it, and it is loaded or else cannot be jumped to.
fn tables(graph: &Graph, usages: &[(usize, Usage)]) -> Vec<Range<usize>> {
    let is_closed = graph.is_whole() && !graph.has_exit(Exit::Call);
    let mut is_data = BTreeMap::new();
    for (_, usage) in usages {
        match *usage {
            Usage::Sum(sum) => _ = is_data.entry(sum.target as usize).or_insert(is_closed),
            Usage::Load(offset) => _ = is_data.insert(offset as usize, true),
            Usage::Opaque => {}
        }
    }
    let gaps = unreached(graph);
    let table = |(&start, _): (&usize, &bool)| {
        let gap = gaps.get(gaps.partition_point(|gap| gap.end <= start)).filter(|gap| gap.contains(&start))?;
        Some(start..is_data.range(start + 1..gap.end).next().map_or(gap.end, |(&next, _)| next))
    };
    is_data.iter().filter(|&(_, &is_data)| is_data).filter_map(table).collect()
}

/// The nodes that lie in none of the ranges, and that no later one starts within.
fn printed_nodes(graph: &Graph, not_code: &[Range<usize>]) -> Vec<usize> {
    let mut not_code = not_code.iter().peekable();
    let is_printed = |&node: &usize| {
        while not_code.next_if(|bytes| bytes.end <= graph.offset(node)).is_some() {}
        let next = graph.nodes.get(node + 1).map(|next| next.offset());
        next.into_iter().chain(not_code.peek().map(|bytes| bytes.start)).all(|start| graph.end(node) <= start)
    };
    let mut nodes = Vec::with_capacity(graph.nodes.len());
    nodes.extend((0..graph.nodes.len()).filter(is_printed));
    nodes
}
