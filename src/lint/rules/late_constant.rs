use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "late-constant",
    level: Severity::Warning,
    doc: "An instruction names a constant that is defined further down, or that is a difference of labels.

`amdhsa` puts the constant in the instruction. LLVM takes the symbol for an address and leaves a relocation, which the
linker fills with the constant less the instruction's own address, without a message. Define the constant above its use.
`name - 0` gives the right value with both assemblers.",
    example: "
+TILE = 16
 s_mov_b32 s4, TILE
-TILE = 16
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for &(span, value) in context.outline().iter().flat_map(|outline| &outline.literals.late) {
        findings
            .add(span, format_args!("this is {value}, but LLVM takes it for an address and gives another value"))
            .help("define the constant above this line; for a difference of labels, write the difference here");
    }
}
