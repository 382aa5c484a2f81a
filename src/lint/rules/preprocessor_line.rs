use crate::diagnostic::Severity;
use crate::expand::{PREPROCESSOR_RULE, preprocessor_error};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: PREPROCESSOR_RULE,
    level: Severity::Error,
    doc: "A line is meant for the C preprocessor, which an assembler does not run.

To llvm-mc, `#define`, `#include` and `#if` start comments. The definitions are lost, and both branches of a condition
are assembled. So the file is not read, and this is its only finding. Run it through `clang -E -x assembler-with-cpp`
first, or use `.set`, `.include` and `.if`. With the rule allowed, the lines are comments.",
    example: "
-#define TILE 16
+.set TILE, 16
 s_mov_b32 s4, TILE
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(error) = context.outline().and_then(|outline| preprocessor_error(&outline.remarks.preprocessor_lines))
    else {
        return;
    };
    error.help.iter().fold(findings.add(error.span, &error.message), |finding, help| finding.help(help));
}
