//! Edits to an `.amdhsa_kernel` block.

use super::{Line, insert_statement};
use crate::asm::{KernelBlock, Setting};
use crate::descriptor::Settings;
use crate::diagnostic::{Edit, Fix, list};
use crate::source::Sources;
use crate::spec::directive::Directive;
use crate::spec::field::DESCRIPTOR_ALIGNMENT;

/// Gives directives other values. The title says what that costs in occupancy, for work-groups of the given size or
/// else the largest.
pub fn set_directives(
    block: &KernelBlock,
    settings: &Settings,
    values: &[(Directive, u32)],
    workgroup_size: Option<u32>,
    sources: &Sources,
) -> Fix {
    let statements = values.iter().map(|(directive, value)| format!("`{directive} {value}`"));
    let mut title = format!("write {}", list(statements, "and"));
    let waves = |it: &Settings| it.occupancy(workgroup_size.unwrap_or_else(|| it.largest_workgroup())).waves_per_simd;
    let (before, after) = (waves(settings), waves(&settings.with_all(values)));
    if after < before {
        title += &format!(", which lowers occupancy from {before} to {after} waves per SIMD");
    }
    let edits = values.iter().map(|&(directive, value)| set_directive(block, directive, value, sources));
    Fix { title, safe: false, edits: edits.collect() }
}

fn set_directive(block: &KernelBlock, directive: Directive, value: u32, sources: &Sources) -> Edit {
    if let Some(setting) = block.settings.get(directive) {
        return Edit { span: setting.value_span, text: value.to_string() };
    }
    let neighbour = block.settings.iter().next().map(|setting| Line::of(setting.name_span(), sources));
    let indent =
        neighbour.filter(|line| line.before().trim_ascii().is_empty()).map_or("  ".to_owned(), |line| line.indent());
    Line::of(block.end, sources).insert_before(&indent, &format!("{directive} {value}"))
}

/// Takes the whole line, unless a comment or another directive shares it. It is never safe, since another build may
/// need the directive.
pub fn remove_directive(setting: Setting, sources: &Sources) -> Fix {
    let line = Line::of(setting.name_span().to(setting.value_span), sources);
    let (range, after) = (line.place.range(), line.after());
    let range = match (line.before().trim_ascii(), after.trim_ascii_start()) {
        ([], []) => line.place.file.whole_line(line.index),
        (_, rest) => range.start..range.end + after.len() - rest.len(),
    };
    Fix {
        title: format!("remove `{}`", setting.directive),
        safe: false,
        edits: vec![Edit { span: line.span(range), text: String::new() }],
    }
}

pub fn rename_directive(setting: Setting, name: Directive, safe: bool) -> Fix {
    Fix {
        title: format!("write `{name}`"),
        safe,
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
