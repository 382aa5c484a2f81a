//! Edits to an `.amdhsa_kernel` block.

use super::{Line, insert_statement};
use crate::diagnostic::{Edit, Fix};
use crate::expand::{KernelBlock, Setting};
use crate::source::Sources;
use crate::spec::directive::Directive;
use crate::spec::field::DESCRIPTOR_ALIGNMENT;

pub fn set_directive(block: &KernelBlock, directive: Directive, value: u32, sources: &Sources) -> Fix {
    let edit = match block.settings.get(directive) {
        Some(setting) => Edit { span: setting.value_span, text: value.to_string() },
        None => {
            let neighbour = block.settings.iter().next().map(|setting| Line::of(setting.name_span(), sources));
            let indent = neighbour
                .filter(|line| line.before().trim_ascii().is_empty())
                .map_or("  ".to_owned(), |line| line.indent());
            Line::of(block.end, sources).insert_before(&indent, &format!("{directive} {value}"))
        }
    };
    Fix { title: format!("write `{directive} {value}`"), safe: false, edits: vec![edit] }
}

/// Takes the whole line, unless a comment or another directive shares it.
pub fn remove_directive(setting: Setting, safe: bool, sources: &Sources) -> Fix {
    let line = Line::of(setting.name_span().to(setting.value_span), sources);
    let (range, after) = (line.place.range(), line.after());
    let range = match (line.before().trim_ascii(), after.trim_ascii_start()) {
        ([], []) => line.place.file.whole_line(line.index),
        (_, rest) => range.start..range.end + after.len() - rest.len(),
    };
    Fix {
        title: format!("remove `{}`", setting.directive),
        safe,
        edits: vec![Edit { span: line.span(range), text: String::new() }],
    }
}

pub fn rename_directive(setting: Setting, name: Directive) -> Fix {
    Fix {
        title: format!("write `{name}`"),
        safe: true,
        edits: vec![Edit { span: setting.name_span(), text: name.to_string() }],
    }
}

/// Moves a descriptor, and leaves what follows in the section where it was.
pub fn move_to_rodata(block: &KernelBlock, sources: &Sources) -> Fix {
    let statements = format!(".pushsection .rodata\n.p2align {}", DESCRIPTOR_ALIGNMENT.ilog2());
    let mut edits = insert_statement(&statements, block.span, sources).edits;
    let end = Line::of(block.end, sources);
    edits.push(end.append(&end.indent(), ".popsection"));
    Fix { title: "move the descriptor to `.rodata`".to_owned(), safe: false, edits }
}
