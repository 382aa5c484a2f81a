//! Edits to an `.amdgpu_metadata` block. They add to what is written, and leave its comments and layout alone.

use super::{Line, is_self_contained};
use crate::diagnostic::{Edit, Fix, nearest};
use crate::metadata::{self, Entry, Node, Value};
use crate::module::Module;
use crate::options::Options;
use crate::source::{SourceId, Sources, Span};
use crate::spec::metadata::{CLOSER, Key, OPENER, Scope, Type};

/// The directives around a document's YAML, with no final newline.
pub fn metadata_block(yaml: &str) -> String {
    format!("{OPENER}\n{yaml}{CLOSER}")
}

/// Gives a written scalar another value.
pub fn set_value(node: &Node, value: impl Into<Value>) -> Fix {
    let mut text = String::new();
    metadata::write_inline(&Node::derived(value, node.span), None, &mut text);
    set_text(node, text)
}

pub fn set_text(node: &Node, text: String) -> Fix {
    Fix { title: format!("write `{text}`"), safe: false, edits: vec![Edit { span: node.span, text }] }
}

/// Writes the number that an expression or boolean stands for. An expression stays as a comment, and replacing it
/// is not safe: another build may give it another value.
pub fn write_out(node: &Node, number: Value, sources: &Sources) -> Fix {
    let (mut fix, line) = (set_value(node, number), Line::last_of(node.span, sources));
    fix.safe = matches!(line.place.text(), b"true" | b"false");
    if !fix.safe {
        let expression = String::from_utf8_lossy(line.place.text()).split_whitespace().collect::<Vec<_>>().join(" ");
        fix.edits.push(Edit { text: format!(" // {expression}"), ..line.append("", "") });
    }
    fix
}

/// Adds one key to a written map.
pub fn add_key(map: &Node, key: Key, value: impl Into<Value>, sources: &Sources) -> Option<Fix> {
    let value = value.into();
    let title = format!("write `{key}: {value}`");
    let written = map.entries().iter().filter(|entry| !entry.key.is_derived()).cloned();
    let mut map = Node { value: Value::Map(written.collect()), ..*map };
    map.supply(key, Node::derived(value, map.span));
    let mut writer = Writer { sources, edits: Vec::new() };
    writer.map(&map, key.row().scope)?;
    Some(Fix { title, safe: false, edits: writer.edits })
}

/// Writes down what completion derived, so that llvm-mc gives the note that `assemble` does.
pub fn complete_metadata(module: &Module, sources: &Sources, options: &Options) -> Option<Fix> {
    let text = module.text()?;
    let mut document = module.metadata.first()?.clone();
    remove_derived_arguments(&mut document);
    // The derived values are written down only once they are right, and not into a macro that several kernels share.
    let is_settled = module.kernels.iter().all(|kernel| kernel.descriptor.is_some());
    let is_shared = module.kernels.len() > 1 && text.blocks.iter().any(|block| sources.is_expanded(block.opener));
    if !is_settled || is_shared || text.has_gaps() || !text.outline.remarks.preprocessor_lines.is_empty() {
        return None;
    }
    let mut writer = Writer { sources, edits: Vec::new() };
    match &text.blocks[..] {
        [] => writer.new_block(&document, text.outline.remarks.end_directive),
        [block] => writer.block(block.opener, &document)?,
        blocks => {
            for (block, document) in blocks.iter().zip(metadata::unmerge(&document, &text.unmerged)?) {
                writer.block(block.opener, &document)?;
            }
        }
    }
    let title = if text.blocks.is_empty() { "write the metadata block" } else { "complete the metadata block" };
    let safe = is_self_contained(&text.outline, module.target, sources, options);
    Some(Fix { title: title.to_owned(), safe, edits: writer.edits })
}

/// They are a guess. Written down, they would pass for the kernel's own, and end the warning that asks for those.
fn remove_derived_arguments(document: &mut Node) {
    for kernel in document.get_mut(Key::Kernels).map_or_default(Node::items_mut) {
        if let Value::Map(entries) = &mut kernel.value {
            entries.retain(|entry| !entry.key.is_derived() || entry.key_in(Scope::Kernel) != Some(Key::Args));
        }
    }
}

struct Writer<'a> {
    sources: &'a Sources,
    edits: Vec<Edit>,
}

impl Writer<'_> {
    fn new_block(&mut self, document: &Node, end_directive: Option<Span>) {
        let block = format!("\n{}", metadata_block(&metadata::to_yaml(document)));
        let root = self.sources.root().bytes();
        self.edits.push(match end_directive {
            Some(end) => Line::of(end, self.sources).insert_before("", &block),
            None => {
                let line_end = if root.ends_with(b"\n") || root.ends_with(b"\r") { "" } else { "\n" };
                Edit { span: Span::new(SourceId::ROOT, root.len()..root.len()), text: format!("{line_end}{block}\n") }
            }
        });
    }

    fn block(&mut self, opener: Span, document: &Node) -> Option<()> {
        if !document.entries().iter().all(|entry| entry.key.is_derived()) {
            return self.map(document, Scope::Root);
        }
        self.edits.push(Line::of(opener, self.sources).append("", &metadata::to_yaml(document)));
        Some(())
    }

    fn is_flow(&self, node: &Node) -> bool {
        matches!(self.sources.locate(node.span).text(), [b'{' | b'[', ..])
    }

    fn map(&mut self, map: &Node, scope: Scope) -> Option<()> {
        let (mut derived, written): (Vec<&Entry>, Vec<&Entry>) =
            map.entries().iter().partition(|entry| entry.key.is_derived());
        derived.sort_by_key(|entry| entry.key_in(scope).map(|key| key as usize));
        // A misspelt key is mended first. Writing the right one beside it would bury the value that was meant.
        let mut unknown =
            written.iter().filter(|entry| entry.key_in(scope).is_none()).filter_map(|entry| entry.key.as_str());
        let missing = || derived.iter().filter_map(|entry| entry.key.as_str());
        if unknown.any(|name| nearest(name, missing()).is_some()) {
            return None;
        }
        // The edits of inner lists come first, because they may end on the same line as this map's.
        for entry in &written {
            if let Some(Type::Maps(inner)) = entry.key_in(scope).map(|key| key.row().value) {
                self.list(entry, inner)?;
            }
        }
        if derived.is_empty() {
            return Some(());
        }
        let mut text = String::new();
        if self.is_flow(map) {
            let additions = Node::derived(Value::Map(derived.into_iter().cloned().collect()), map.span);
            metadata::write_inline(&additions, Some(scope), &mut text);
            self.extend_flow(map, written.iter().map(|entry| &entry.value), &text[1..text.len() - 1]);
            return Some(());
        }
        derived.into_iter().for_each(|entry| metadata::write_entry(entry, Some(scope), 0, &mut text));
        let is_one_line = |entry: &&&Entry| {
            Line::of(entry.key.span, self.sources).index == Line::last_of(entry.value.span, self.sources).index
        };
        let is_scalar = |entry: &&&Entry| {
            entry.value.items().is_empty()
                && entry.value.entries().is_empty()
                && entry.value.span.start < entry.value.span.end
        };
        self.edits.push(
            match written.iter().filter(is_scalar).filter(is_one_line).max_by_key(|entry| entry.key.span) {
                Some(anchor) => {
                    let line = Line::of(anchor.key.span, self.sources);
                    line.append(&line.indent(), &text)
                }
                None => {
                    let first = written.iter().map(|entry| entry.key.span).min()?;
                    let indent = Line::of(first, self.sources).indent();
                    Edit {
                        span: Span { end: first.start, ..first },
                        text: text.lines().flat_map(|line| [line, "\n", &indent]).collect(),
                    }
                }
            },
        );
        Some(())
    }

    fn list(&mut self, Entry { key, value: list }: &Entry, scope: Scope) -> Option<()> {
        let (written, derived) = list.items().split_at(list.items().partition_point(|item| !item.is_derived()));
        written.iter().try_for_each(|item| self.map(item, scope))?;
        if derived.is_empty() {
            return Some(());
        }
        let (additions, mut text) = (Node::derived(Value::List(derived.into()), list.span), String::new());
        match written.last() {
            _ if self.is_flow(list) => {
                metadata::write_inline(&additions, Some(scope), &mut text);
                self.extend_flow(list, written.iter(), &text[1..text.len() - 1]);
            }
            last => {
                metadata::write_block(&additions, Some(scope), 0, &mut text);
                let first_line = Line::of(last.unwrap_or(key).span, self.sources);
                let mut indent = first_line.indent();
                indent.truncate(first_line.before().iter().position(|&byte| byte == b'-').unwrap_or(indent.len()));
                self.edits.push(Line::last_of(last.unwrap_or(key).span, self.sources).append(&indent, &text));
            }
        }
        Some(())
    }

    /// Adds to a collection in brackets, after the last of its values.
    fn extend_flow<'n>(&mut self, collection: &Node, values: impl Iterator<Item = &'n Node>, additions: &str) {
        let (end, separator) =
            values.map(|value| (value.span.end, ", ")).max().unwrap_or((collection.span.start + 1, ""));
        let at = self.sources.locate(Span { end, ..collection.span }).span;
        self.edits.push(Edit { span: Span { start: at.end, ..at }, text: format!("{separator}{additions}") });
    }
}
