//! Writes the tree as YAML that llvm-mc reads back to the same tree.

use std::fmt::Write;

use super::{Entry, Node, Value, scalar};
use crate::spec::metadata::{Scope, Type};

/// A whole document, from `---` to `...`.
pub fn to_yaml(document: &Node) -> String {
    let mut out = String::from("---\n");
    write_block(document, Some(Scope::Root), 0, &mut out);
    out + "...\n"
}

/// Writes a node on lines of its own, the first of which is already indented.
pub fn write_block(node: &Node, scope: Option<Scope>, indent: usize, out: &mut String) {
    if is_inline(node, scope) {
        write_inline(node, scope, out);
        return out.push('\n');
    }
    for (index, item) in node.items().iter().enumerate() {
        _ = write!(out, "{:1$}- ", "", if index == 0 { 0 } else { indent });
        write_block(item, scope, indent + 2, out);
    }
    for (index, entry) in in_schema_order(node, scope).into_iter().enumerate() {
        _ = write!(out, "{:1$}", "", if index == 0 { 0 } else { indent });
        write_entry(entry, scope, indent, out);
    }
}

/// Writes a key and its value in a block map that is indented this far.
pub fn write_entry(entry: &Entry, scope: Option<Scope>, indent: usize, out: &mut String) {
    let inner = inner_scope(entry, scope);
    if write_key(entry, out) {
        _ = write!(out, "\n{:1$}", "", indent);
    }
    _ = if is_inline(&entry.value, inner) { write!(out, ": ") } else { write!(out, ":\n{:1$}", "", indent + 2) };
    write_block(&entry.value, inner, indent + 2, out);
}

/// Says whether the key is so long that YAML needs a `?` before it.
fn write_key(entry: &Entry, out: &mut String) -> bool {
    const LONGEST_UNMARKED: usize = 1000;
    let start = out.len();
    write_scalar(&entry.key.value, out);
    let is_long = out.len() - start > LONGEST_UNMARKED;
    if is_long {
        out.insert_str(start, "? ");
    }
    is_long
}

fn inner_scope(entry: &Entry, scope: Option<Scope>) -> Option<Scope> {
    match entry.key_in(scope?)?.row().value {
        Type::Maps(inner) => Some(inner),
        _ => None,
    }
}

/// Arguments and lists of numbers read best on one line.
fn is_inline(node: &Node, scope: Option<Scope>) -> bool {
    match &node.value {
        Value::List(items) => items.iter().all(|item| matches!(item.value, Value::Unsigned(_) | Value::Signed(_))),
        Value::Map(entries) => entries.is_empty() || scope == Some(Scope::Argument),
        _ => true,
    }
}

fn in_schema_order(map: &Node, scope: Option<Scope>) -> Vec<&Entry> {
    let mut entries: Vec<&Entry> = map.entries().iter().collect();
    entries
        .sort_by_cached_key(|entry| scope.and_then(|scope| entry.key_in(scope)).map_or(usize::MAX, |key| key as usize));
    entries
}

pub fn write_inline(node: &Node, scope: Option<Scope>, out: &mut String) {
    match &node.value {
        Value::List(items) => {
            out.push('[');
            for (index, item) in items.iter().enumerate() {
                out.push_str(if index == 0 { "" } else { ", " });
                write_inline(item, scope, out);
            }
            out.push(']');
        }
        Value::Map(_) => {
            out.push('{');
            for (index, entry) in in_schema_order(node, scope).into_iter().enumerate() {
                out.push_str(if index == 0 { "" } else { ", " });
                write_key(entry, out);
                out.push_str(": ");
                write_inline(&entry.value, inner_scope(entry, scope), out);
            }
            out.push('}');
        }
        scalar => write_scalar(scalar, out),
    }
}

fn write_scalar(value: &Value, out: &mut String) {
    match value {
        Value::Nil => out.push_str("!nil nil"),
        Value::Signed(0) => out.push_str("-0"),
        Value::Float(number) if number.is_nan() && number.is_sign_negative() => out.push_str("-nan"),
        Value::String(text) => write_string(text, out),
        Value::Bytes(_) => write_string(&value.to_string(), out),
        other => _ = write!(out, "{other}"),
    }
}

fn write_string(text: &str, out: &mut String) {
    // Quotes do not keep LLVM from seeing a number.
    if scalar::typed(text).is_some() {
        out.push_str("!str ");
    }
    let plain_letter = |letter: char| letter.is_ascii_alphanumeric() || "_.$-".contains(letter);
    let plain_start =
        text.trim_start_matches('.').starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
    let reserved =
        scalar::boolean(text).is_some() || ["null", ".inf", ".nan"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if plain_start
        && !reserved
        && text.chars().all(plain_letter)
        && !text.starts_with("..")
        && !text.starts_with(".end_")
    {
        return out.push_str(text);
    }
    out.push('"');
    for letter in text.chars() {
        _ = match letter {
            '"' | '\\' => write!(out, "\\{letter}"),
            '\n' => write!(out, "\\n"),
            '\t' => write!(out, "\\t"),
            _ if letter.is_control()
                || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') =>
            {
                write!(out, "\\u{:04x}", letter as u32)
            }
            _ => write!(out, "{letter}"),
        };
    }
    out.push('"');
}
