use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "unallocated-register",
    level: Severity::Error,
    doc: "The code names a register that the descriptor does not allocate.

The descriptor gives a wave its registers in blocks. An access beyond them reads garbage or is dropped, and nothing
reports it. Where AGPRs share the allocation, `a0` lies at `.amdhsa_accum_offset`, and `.amdhsa_next_free_vgpr` has
to cover both kinds. Registers behind indirect addressing, and those of a called function, are not counted.",
    example: "
 v_mov_b32 v9, 0
-.amdhsa_next_free_vgpr 8
+.amdhsa_next_free_vgpr 10
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for shortfall in context.shortfalls().filter(|shortfall| !shortfall.is_saved_by_rounding()) {
        let (name, allocated) = (quoted(&shortfall.kernel.name), shortfall.allocated);
        let message = format_args!(
            "{name} uses {}, beyond the {allocated} {}s allocated",
            shortfall.need.subject(),
            shortfall.kind()
        );
        shortfall.explain(findings.add(shortfall.span(context), message), context);
    }
}
