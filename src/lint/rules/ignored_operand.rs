use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "ignored-operand",
    level: Severity::Warning,
    doc: "An instruction says more than its encoding can hold.

The low half of an `f64` in a 32-bit literal, the high bits of a buffer's offset, a modifier for which the instruction has
no bit, or all but the first of some registers is dropped. LLVM gives the same bytes, mostly without a message.",
    example: "
-v_cvt_f32_f64 v1, 0.1
+s_mov_b32 s4, 0x9999999a
+s_mov_b32 s5, 0x3fb99999
+v_cvt_f32_f64 v1, s[4:5]
 .amdhsa_float_denorm_mode_32 3
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let caveats = context.outline().into_iter().flat_map(|outline| &outline.caveats);
    for (span, caveat) in caveats.filter(|(_, caveat)| !caveat.is_wrong()) {
        findings.add(*span, caveat).help(caveat.help());
    }
}
