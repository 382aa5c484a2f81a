use crate::diagnostic::{Severity, quoted};
use crate::edit;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "descriptor-in-code",
    level: Severity::Warning,
    doc: "A kernel descriptor lies in an executable section.

Descriptors belong in `.rodata`. Among code, disassemblers and profilers take one for instructions, and so does a wave
that runs on into it.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (name, block) in context.placed_blocks() {
        if let Some(section) = context.section(block.place).filter(|section| section.is_executable()) {
            findings
                .add(
                    block.span,
                    format_args!("the descriptor of {} is in {}, among the code", quoted(name), quoted(&section.name)),
                )
                .help("put `.rodata` and `.p2align 6` before the block, and `.text` before any code after it")
                .fix(|| Some(edit::move_to_rodata(block, context.sources)));
        }
    }
}
