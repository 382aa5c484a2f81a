//! What is drawn over the text: the values of expressions and operands, and the branches that are never taken.

use std::collections::BTreeMap;
use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::few;
use super::program::{Instance, Program};
use super::{Item, ItemKind, View};
use crate::asm::Values;
use crate::metadata::{Node, Origin};
use crate::syntax::literal;

/// How many of the arguments or instructions that one line stands for are shown.
const MOST_NAMES: usize = 8;
const MOST_DECODED: usize = 2;

impl<'a> View<'a> {
    /// The hints for a range, each with its offset, in order.
    pub fn hints(&self, within: &Range<usize>) -> Vec<(usize, String)> {
        let program = Program::new(self.unit);
        let instances = program.instances(self.file, within);
        let mut hints = self.register_hints(&program, &instances, within);
        let at_ends = self.data_hints(&program, &instances).into_iter().chain(self.load_hints(&program, &instances));
        hints.extend(at_ends.filter(|&(end, _)| super::touches(within, end)));
        hints.extend(self.value_hints(within));
        hints.sort_by_key(|&(offset, _)| offset);
        hints
    }

    /// The instructions that are written as data.
    fn data_hints(&self, program: &Program<'a>, instances: &[Instance]) -> Vec<(usize, String)> {
        let data = instances.iter().filter(|&&instance| !program.is_written(instance));
        let mut data: Vec<_> = data.filter_map(|&it| Some((self.range_of(program.span(it))?.end, it))).collect();
        data.sort();
        let hint = |alike: &[(usize, Instance)]| {
            let shown =
                alike.iter().take(MOST_DECODED).map(|&(_, it)| program.graph(it).instruction(it.node).to_string());
            let more = (alike.len() > MOST_DECODED).then(|| "…".to_owned());
            (alike[0].0, shown.chain(more).collect::<Vec<_>>().join("; "))
        };
        data.chunk_by(|left, right| left.0 == right.0).map(hint).collect()
    }

    /// The arguments of each load from the kernarg segment, at its statement and at the calls that led there.
    fn load_hints(&self, program: &Program<'a>, instances: &[Instance]) -> Vec<(usize, String)> {
        let mut loaded = BTreeMap::<_, Vec<String>>::new();
        for &instance in instances {
            let Some(names) = program.loaded_arguments(instance, u64::MAX) else { continue };
            let span = program.span(instance);
            let spans = [span].into_iter().chain(self.unit.analysis.sources.calls(span));
            for range in spans.filter_map(|span| self.range_of(span)) {
                let known = loaded.entry(range.end).or_default();
                let new: Vec<_> =
                    names.iter().filter(|name| known.len() <= MOST_NAMES && !known.contains(name)).cloned().collect();
                known.extend(new);
            }
        }
        loaded.into_iter().map(|(end, names)| (end, format!("← {}", few(&names, MOST_NAMES)))).collect()
    }

    /// The values of the expressions that end in a range, by where they end. Plain numbers have none.
    fn value_hints(&self, within: &Range<usize>) -> BTreeMap<usize, String> {
        let mut hints = BTreeMap::<usize, Values>::new();
        let mut add = |expression: Range<usize>, values: Values| {
            if super::touches(within, expression.end) && !is_plain(self.text(&expression)) {
                hints.entry(expression.end).or_default().extend(values);
            }
        };
        let variables = self.items().iter().filter(|item| item.kind == ItemKind::Variable);
        let is_computed = |item: &&Item| !is_plain(self.text(&(item.name.end..item.head.end)));
        for item in variables.filter(|item| super::touches(within, item.head.end)).filter(is_computed) {
            add(item.name.end..item.head.end, self.unit.index().values(self.file.path(), item.name.start));
        }
        let blocks = self.unit.kernels().iter().filter_map(|kernel| kernel.block());
        let settings = blocks
            .flat_map(|block| block.settings.iter())
            .filter_map(|setting| Some((setting.value_span, setting.value()?)));
        let mut converted = Vec::new();
        for document in self
            .unit
            .module()
            .into_iter()
            .flat_map(|module| module.metadata.iter().chain(module.pal.iter().map(|pal| &pal.document)))
        {
            expressions(document, &mut converted);
        }
        let converted = converted.into_iter().filter_map(|node| Some((node.span, node.as_number()? as i64)));
        for (span, value) in settings.chain(converted) {
            if let Some(expression) = self.range_of(span) {
                add(expression, Values { first: vec![value], has_more: false });
            }
        }
        let known = hints.into_iter().filter(|(_, values)| !values.first.is_empty());
        known.map(|(offset, values)| (offset, format!("= {values}"))).collect()
    }

    /// The text of the branches that are reached and never taken, in order and without overlap.
    pub fn inactive_branches(&self) -> Vec<Range<usize>> {
        let mut bodies = Vec::<Range<usize>>::new();
        for item in self.items().iter().filter(|item| item.kind == ItemKind::Branch) {
            let start = self.file.whole_line(self.file.line_index(item.body.start)).end.min(item.body.end);
            let body = start..start + self.text(&(start..item.body.end)).trim_ascii_end().len();
            if !body.is_empty()
                && bodies.last().is_none_or(|outer| outer.end <= item.head.start)
                && self.unit.index().is_inactive(self.file.path(), item.name.start)
            {
                bodies.push(body);
            }
        }
        bodies
    }
}

fn is_plain(expression: &[u8]) -> bool {
    let text = expression.trim_start_with(|letter| " \t,=-".contains(letter));
    literal::integer(text).is_ok() || matches!(text, b"true" | b"false")
}

fn expressions<'a>(node: &'a Node, found: &mut Vec<&'a Node>) {
    found.extend((node.origin == Origin::Converted).then_some(node));
    let children = node.items().iter().chain(node.entries().iter().map(|entry| &entry.value));
    children.for_each(|child| expressions(child, found));
}
