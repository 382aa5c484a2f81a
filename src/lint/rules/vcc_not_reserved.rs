use crate::asm::Marks;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "vcc-not-reserved",
    level: Severity::Warning,
    doc: "The code uses VCC, but the descriptor reserves no SGPRs for it.

Before gfx10, VCC is the top pair of the wave's SGPRs. Without the reserve, that pair may be one that the code also
uses by its number.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, code) in context.with_code().filter(|_| !context.has(Features::FIXED_SGPRS)) {
        if let Some(span) = code.usage.first(Marks::VCC).filter(|_| !kernel.settings.is_on(Directive::ReserveVcc)) {
            findings
                .add(span, format_args!("{} uses VCC, but does not reserve it", quoted(&kernel.name)))
                .setting(kernel, Directive::ReserveVcc)
                .fix(|| context.set(kernel, Directive::ReserveVcc, 1));
        }
    }
}
