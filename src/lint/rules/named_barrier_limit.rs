use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::{Directive, NAMED_BARRIER_GRANULE};
use crate::spec::processor::NAMED_BARRIERS;

pub static RULE: Rule = Rule {
    name: "named-barrier-limit",
    level: Severity::Error,
    doc: "A work-group asks for more than the 16 named barriers that there are.

`.amdhsa_named_barrier_count` counts blocks of 4, so it goes from 0 to 4. Its field holds up to 7, and llvm-mc checks
nothing. The fix takes the value for a number of barriers.",
    example: "
-.amdhsa_named_barrier_count 6
+.amdhsa_named_barrier_count 2    // two blocks hold 6 barriers
 $ amdhsa check k.s --mcpu gfx1250",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const COUNT: Directive = Directive::NamedBarrierCount;
    for kernel in context.kernels() {
        let blocks = kernel.settings.get(COUNT);
        let barriers = blocks.saturating_mul(NAMED_BARRIER_GRANULE);
        if barriers > NAMED_BARRIERS {
            let (name, meant) = (quoted(&kernel.name), blocks.div_ceil(NAMED_BARRIER_GRANULE));
            let message = format_args!("{name} asks for {barriers} named barriers, but there are {NAMED_BARRIERS}");
            findings
                .add(kernel.span_of(COUNT), message)
                .help(format_args!("this counts blocks of {NAMED_BARRIER_GRANULE}: {blocks} barriers take {meant}"))
                .fix(|| context.set(kernel, COUNT, meant));
        }
    }
}
