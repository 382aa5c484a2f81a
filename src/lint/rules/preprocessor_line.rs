use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "preprocessor-line",
    level: Severity::Warning,
    doc: "A line is meant for the C preprocessor, which an assembler does not run.

To llvm-mc, `#define`, `#include` and `#if` start comments. The definitions are lost, and both branches of a condition
are assembled. Run the file through `clang -E -P -x assembler-with-cpp` first, or use `.set`, `.include` and `.if`.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some([first, others @ ..]) = context.outline().map(|outline| &outline.preprocessor_lines[..]) else { return };
    let more = if others.is_empty() { String::new() } else { format!(", and so are {} more", others.len()) };
    findings
        .add(*first, format_args!("this C preprocessor line is only a comment to the assembler{more}"))
        .help("run the file through `clang -E -P -x assembler-with-cpp` first, or use `.set`, `.include` and `.if`");
}
