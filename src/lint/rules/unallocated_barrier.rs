use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::{Directive, NAMED_BARRIER_GRANULE};
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "unallocated-barrier",
    level: Severity::Warning,
    doc: "The code uses a named barrier that the descriptor does not allocate.

Named barriers are numbered from 1, and `.amdhsa_named_barrier_count` gives a work-group blocks of 4. A number in M0
counts where it is a constant.",
    example: "
 s_barrier_join 1
+.amdhsa_named_barrier_count 1
 $ amdhsa check k.s --mcpu gfx1250",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const COUNT: Directive = Directive::NamedBarrierCount;
    for kernel in context.kernels().filter(|_| context.has(Features::NAMED_BARRIERS)) {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let allocated = kernel.settings.get(COUNT).saturating_mul(NAMED_BARRIER_GRANULE);
        let Some(first) = uses.barriers.iter().find(|barrier| barrier.value > allocated.into()) else { continue };
        let blocks = (uses.barriers.last().unwrap_or(first).value as u32).div_ceil(NAMED_BARRIER_GRANULE);
        let (name, id) = (quoted(&kernel.name), first.value);
        findings
            .add(context.node(graph, first.node), format_args!("{name} uses named barrier {id}, but has {allocated}"))
            .setting(kernel, COUNT)
            .help(format_args!("`{COUNT}` must be at least {blocks}"))
            .fix(|| context.set(kernel, COUNT, blocks));
    }
}
