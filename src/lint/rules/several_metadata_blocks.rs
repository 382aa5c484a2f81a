use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "several-metadata-blocks",
    level: Severity::Error,
    doc: "A source has more than one `.amdgpu_metadata` block, or a code object more than one note.

llvm-mc writes a note for each. HIP merges notes only if their versions agree and at most one has a `printf` list, and
otherwise silently drops the later ones; PAL keeps only the last. That is a warning. `amdhsa assemble` merges the blocks
into one note, and then reports only a key to which they give different values, as an error. In a code object, notes
that HIP can merge are only a note.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .amdgpu_metadata
 amdhsa.version: [1, 2]
 amdhsa.kernels: []
-.end_amdgpu_metadata
-.amdgpu_metadata
-amdhsa.version: [1, 1]
 amdhsa.printf: ["1:0:hello"]
 .end_amdgpu_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if let (Some(_), [first, rest @ ..]) = (context.module.binary(), &context.module.metadata[..]) {
        let other_version = rest.iter().find(|note| note.get(Key::Version) != first.get(Key::Version));
        // Even two equal lists stop the merge.
        let second_list = context.module.metadata.iter().filter(|note| note.get(Key::Printf).is_some()).nth(1);
        let dropped = other_version
            .map(|note| (note, "this one's version differs, so HIP drops it"))
            .or(second_list.map(|note| (note, "this is the second with a `printf` list, so HIP drops it")));
        let (severity, note, outcome) = match (dropped, rest.first()) {
            (Some((note, outcome)), _) => (Severity::Warning, note, outcome),
            (None, Some(note)) => (Severity::Note, note, "HIP merges them, but PAL keeps only the last"),
            (None, None) => return,
        };
        findings
            .add_as(severity, note.span, format_args!("there are {} notes; {outcome}", rest.len() + 1))
            .label(first.span, "the first note");
    }
    let Some(text) = context.module.text() else { return };
    if let [first, second, ..] = &text.blocks[..]
        && context.note_is_as_written()
    {
        findings
            .add_as(
                Severity::Warning,
                second.opener,
                format_args!("llvm-mc writes {} notes, and runtimes may drop all but one", text.blocks.len()),
            )
            .label(first.opener, "the first block")
            .help("list all kernels in one block; `amdhsa assemble --emit asm` merges them");
    }
    for conflict in &text.conflicts {
        // llvm-mc keeps both values, so nothing is lost until the blocks are merged.
        let severity = if context.note_is_as_written() { Severity::Warning } else { Severity::Error };
        findings
            .add_as(
                severity,
                conflict.dropped,
                format_args!("two blocks give {} different values", quoted(&conflict.key)),
            )
            .label(conflict.kept, "one note can hold only this one");
    }
}
