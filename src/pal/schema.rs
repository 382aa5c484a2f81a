//! Holds a document to the schema. LLVM checks none of it, so what is wrong is left to lints.

use super::pipeline::Pipeline;
use super::value::word;
use crate::metadata::{Node, Origin, Value, describe};
use crate::source::Span;
use crate::spec::pal::{Field, Kind, ROOT, Step, register_name};

fn below<'k>(kind: &'k Kind, key: &Node) -> Option<&'k Kind> {
    kind.below(Step::Key(if let Kind::Registers = kind { "" } else { key.as_str()? }))
}

/// Calls `each` for every value that the schema knows, with its kind and the nearest key above it.
pub fn visit<'a>(node: &'a Node, kind: &'a Kind, key: &'a Node, each: &mut impl FnMut(&'a Node, &'a Kind, &'a Node)) {
    each(node, kind, key);
    if let Kind::List(inner, _) = kind {
        node.items().iter().for_each(|item| visit(item, inner, key, each));
    }
    for entry in node.entries() {
        below(kind, &entry.key).into_iter().for_each(|inner| visit(&entry.value, inner, &entry.key, each));
    }
}

/// Replaces the text under integer keys and registers by its value as an assembler expression, where it has one.
pub fn evaluate(document: &mut Node, value_of: &mut impl FnMut(&str, Span) -> Option<i64>) {
    let mut pending = vec![(document, &*ROOT)];
    while let Some((node, kind)) = pending.pop() {
        if let (Kind::Integer(_), Some(text)) = (kind, node.as_str())
            && let Some(number) = value_of(text, node.span)
        {
            node.value = u64::try_from(number).map_or(Value::Signed(number), Value::Unsigned);
            node.origin = Origin::Converted;
        }
        match (&mut node.value, kind) {
            (Value::List(items), Kind::List(inner, _)) => pending.extend(items.iter_mut().map(|item| (item, &**inner))),
            (Value::Map(entries), _) => pending
                .extend(entries.iter_mut().filter_map(|entry| Some((&mut entry.value, below(kind, &entry.key)?)))),
            _ => {}
        }
    }
}

/// What is wrong with a value itself, as the end of a sentence about its key. PAL reads 0 and 1 as booleans too,
/// and takes a list that is shorter than its full length.
pub fn mismatch(node: &Node, kind: &Kind) -> Option<String> {
    let fits = match (kind, &node.value) {
        (Kind::Unchecked, _) | (Kind::Text, Value::String(_)) => true,
        (&Kind::Integer(bits), &Value::Unsigned(number)) => number.unbounded_shr(bits) == 0,
        (Kind::Integer(64), Value::Signed(_)) => true,
        (Kind::Boolean, _) => word(node).is_some_and(|flag| flag <= 1),
        (Kind::Float, Value::Float(_) | Value::Unsigned(_)) => true,
        (Kind::Choice(choices), Value::String(text)) => choices.contains(&text.as_str()),
        (Kind::List(_, length), Value::List(items)) => length.is_none_or(|length| items.len() <= length),
        (Kind::Map(_) | Kind::Symbols(_) | Kind::Registers, Value::Map(_)) => true,
        _ => false,
    };
    (!fits).then(|| format!("must be {kind}, not {}", describe(node)))
}

/// The message for a value that its field's bits cannot hold.
pub fn out_of_range(view: &Pipeline, field: &Field, node: &Node) -> String {
    let (range, processor) = (view.codec(field).range(field), view.target.processor.name);
    format!("`{}` must be {range} on {processor}, not {}", field.name(), describe(node))
}

/// The message for a key whose register gives its field another value.
pub fn disagreement(field: &Field, stated: &Node, stored: &Node) -> String {
    let register = register_name(field.register).unwrap_or_default();
    format!("`{}` is {}, but {register} says {}", field.name(), stated.value, stored.value)
}
