use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "misencoded-instruction",
    level: Severity::Error,
    doc: "An instruction's encoding does something else than its text says.

A register does not fit its field and stands for another, half of an `f64` is in the wrong place or stands for an
integer, a result goes to a register that is not named, or a signed dot product is encoded as unsigned. LLVM gives the
same bytes without a message.",
    example: "
-s_setreg_imm32_b32 hwreg(HW_REG_MODE), 1.0
+s_setreg_imm32_b32 hwreg(HW_REG_MODE), 1
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let caveats = context.outline().into_iter().flat_map(|outline| &outline.caveats);
    for (span, caveat) in caveats.filter(|(_, caveat)| caveat.is_wrong()) {
        findings.add(*span, caveat).help(caveat.help());
    }
}
