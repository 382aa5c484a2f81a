use crate::code::{Behavior, Code};
use crate::diagnostic::{Severity, quoted};
use crate::isa::File;
use crate::lint::{Context, Findings, Rule};
use crate::module::Kernel;
use crate::spec::directive::Directive;
use crate::spec::processor::{Features, VCC_SGPRS};

pub static RULE: Rule = Rule {
    name: "vcc-not-reserved",
    level: Severity::Warning,
    doc: "The code uses VCC, but the descriptor reserves no SGPRs for it.

Before gfx10, VCC is the top pair of the wave's SGPRs. Without the reserve, that pair may be one that the code also
uses by its number.",
    example: "
 v_cmp_eq_u32 vcc, 0, v0
-.amdhsa_reserve_vcc 0
+.amdhsa_reserve_vcc 1
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, code) in context.with_code().filter(|_| !context.has(Features::FIXED_SGPRS)) {
        if let Some(span) = context.first(code, Behavior::UsesVcc).filter(|_| !is_reserved(kernel, code)) {
            findings
                .add(span, format_args!("{} uses VCC, but does not reserve it", quoted(&kernel.name)))
                .setting(kernel, if kernel.block().is_some() { Directive::ReserveVcc } else { Directive::NextFreeSgpr })
                .fix(|| context.set(kernel, Directive::ReserveVcc, 1));
        }
    }
}

/// A descriptor's bytes hold only the sum of all SGPRs, so there VCC is reserved if the code leaves room for it.
fn is_reserved(kernel: &Kernel, code: &Code) -> bool {
    if kernel.block().is_some() {
        return kernel.settings.is_on(Directive::ReserveVcc);
    }
    let named = code.highest(File::Sgpr).map_or(0, |highest| highest.index + 1);
    // SGPRs beyond the allocation have their own finding.
    kernel.settings.total_sgprs().checked_sub(named).is_none_or(|spare| spare >= VCC_SGPRS)
}
