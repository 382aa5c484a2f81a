use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, arguments};
use crate::spec::metadata::{HIDDEN_ALIGNMENT, Key};
use crate::spec::version::CodeObjectVersion;

pub static RULE: Rule = Rule {
    name: "hidden-argument-offset",
    level: Severity::Warning,
    doc: "A hidden argument is not where code object version 5 puts it.

From version 5, hidden arguments have fixed places in a block that starts at the first multiple of 8 after the explicit
ones. HIP follows the offsets in the metadata, but OpenMP offload and compiled device libraries go by the fixed places.
Metadata that states a version before 1.2 is left alone.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args:
   - {.offset: 0, .size: 8, .value_kind: global_buffer}
-  - {.offset: 8, .size: 8, .value_kind: hidden_global_offset_x}
+  - {.offset: 48, .size: 8, .value_kind: hidden_global_offset_x}
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if !context.arguments().any(|argument| argument.kind.is_hidden()) {
        return;
    }
    let v5 = CodeObjectVersion::V5;
    let is_current =
        |document: &&Node| document.list(Key::Version).iter().map(Node::as_number).ge(v5.metadata_version().map(Some));
    for entry in context
        .module
        .metadata
        .iter()
        .filter(is_current)
        .filter(|_| context.module.version >= v5)
        .flat_map(|document| document.list(Key::Kernels))
    {
        let mut hidden =
            arguments(entry).filter_map(|argument| Some((argument, argument.kind.hidden_offset?))).peekable();
        if hidden.peek().is_none() {
            continue;
        }
        let explicit_end =
            arguments(entry).filter(|argument| !argument.kind.is_hidden()).map(|argument| argument.end()).max();
        let Some(block) = explicit_end.unwrap_or(0).checked_next_multiple_of(HIDDEN_ALIGNMENT) else { continue };
        for (argument, place) in hidden
            .map(|(argument, fixed)| (argument, block.saturating_add(fixed)))
            .filter(|(argument, place)| argument.offset != *place)
        {
            findings
                .add(
                    argument.span_of(Key::Offset),
                    format_args!("`{}` belongs at byte {place}, not {}", argument.kind.name, argument.offset),
                )
                .help(format_args!("the hidden block starts at byte {block}; the code must load from the same place"))
                .fix(|| context.set_value(argument.node.get(Key::Offset)?, place));
        }
    }
}
