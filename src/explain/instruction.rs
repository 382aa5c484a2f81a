//! An instruction's forms, operands and processors.

use crate::diagnostic::list;
use crate::isa::{Description, FormDescription, Variant, describe};
use crate::spec::target::Target;

/// A target leaves out what holds only on other processors.
pub fn markdown(name: &str, target: Option<&Target>) -> String {
    let Some(Description { mnemonic, class, variants, aliases }) = describe(name) else { return String::new() };
    let mut text = format!("{}.", class.description());
    if mnemonic != name {
        text += &format!(" Its own name is `{mnemonic}`.");
    }
    let is_here =
        |variant: &&Variant| target.is_some_and(|target| variant.sets.contains(target.processor.instructions));
    let shown: Vec<_> = variants.iter().filter(is_here).collect();
    if let Some(target) = target.filter(|_| shown.is_empty()) {
        text += &format!(" {} does not have it.", target.processor.name);
    }
    for variant in if shown.is_empty() { variants.iter().collect() } else { shown } {
        text += &format!("\n\n## On {}\n", variant.processors);
        text.extend(variant.forms.iter().map(form));
        if !variant.implicit.is_empty() {
            text += &format!("\n\nIt also {}.", list(&variant.implicit, "and"));
        }
    }
    if !aliases.is_empty() {
        text += "\n\n## Other names\n";
        text.extend(aliases.iter().map(|(alias, processors)| format!("\n- `{alias}` on {processors}")));
    }
    text
}

fn form(form: &FormDescription) -> String {
    let mut text = format!("\n- `{}` ({}, {} bytes)", form.synopsis, form.encoding, form.bytes);
    let mut first = 1;
    for alike in form.operands.chunk_by(|left, right| left == right) {
        let last = first + alike.len() - 1;
        text += &match alike.len() {
            1 => format!("\n  - Operand {first}: {}", alike[0]),
            2 => format!("\n  - Operands {first} and {last}: {}", alike[0]),
            _ => format!("\n  - Operands {first} to {last}: {}", alike[0]),
        };
        first = last + 1;
    }
    if let Some(advice) = form.advice {
        text += &format!("\n  - The operands vary: {advice}");
    }
    if !form.modifiers.is_empty() {
        text += &format!("\n  - Modifiers: {}", form.modifiers.join(", "));
    }
    text
}
