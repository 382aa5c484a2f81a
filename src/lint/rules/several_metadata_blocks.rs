use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "several-metadata-blocks",
    level: Severity::Error,
    doc: "A source has more than one `.amdgpu_metadata` block.

llvm-mc writes a note for each. HIP merges notes only if their versions and `printf` lists agree, and otherwise
silently drops the later ones; PAL keeps only the last. That is a warning. `amdhsa assemble` merges the blocks into one
note, and then reports only a key to which they give different values, as an error.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(text) = &context.module.text else { return };
    if let [first, second, ..] = &text.blocks[..]
        && context.note_is_as_written()
    {
        findings
            .add_as(Severity::Warning, second.opener, format_args!("llvm-mc writes {} notes, and runtimes may drop all but one", text.blocks.len()))
            .label(first.opener, "the first block")
            .help("list all kernels in one block; `amdhsa assemble --emit asm` merges them");
    }
    for conflict in &text.conflicts {
        // llvm-mc keeps both values, so nothing is lost until the blocks are merged.
        let severity = if context.note_is_as_written() { Severity::Warning } else { Severity::Error };
        findings
            .add_as(severity, conflict.dropped, format_args!("two blocks give {} different values", quoted(&conflict.key)))
            .label(conflict.kept, "one note can hold only this one");
    }
}
