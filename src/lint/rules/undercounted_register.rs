use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "undercounted-register",
    level: Severity::Warning,
    doc: "The code names a register above the declared count, and works only because the count is rounded up.

The next edit, another processor or another wave size can end that luck. Before gfx10, the SGPRs above the count are
also where VCC and the other reserved ones go. From gfx10 every wave gets all SGPRs, so a low SGPR count is a note.",
    example: "
 v_mov_b32 v5, 0
-.amdhsa_next_free_vgpr 5
+.amdhsa_next_free_vgpr 6
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for shortfall in context.shortfalls().filter(|shortfall| shortfall.is_saved_by_rounding()) {
        let is_harmless = shortfall.need.is_scalar() && context.has(Features::FIXED_SGPRS);
        let severity = if is_harmless { Severity::Note } else { Severity::Warning };
        let (name, declared) =
            (quoted(&shortfall.kernel.name), shortfall.kernel.settings.get(shortfall.need.directive));
        let message = format_args!(
            "{name} uses {}, but declares only {declared} {}s",
            shortfall.need.subject(),
            shortfall.kind()
        );
        shortfall.explain(findings.add_as(severity, shortfall.span(context), message), context);
    }
}
