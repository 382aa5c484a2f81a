use crate::diagnostic::{Severity, quoted};
use crate::flow::Reach;
use crate::isa::Unit;
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "scratch-out-of-bounds",
    level: Severity::Warning,
    doc: "A scratch address lies past the scratch memory of a work-item.

The access may land in another wave's memory. The address is the instruction's offset, plus those of its registers that
are constants. `scratch_*` instructions count, and buffer instructions that use the private segment buffer. A kernel
with a dynamic stack is not checked.",
    example: "
 scratch_store_b32 off, v0, off offset:16
 .amdhsa_enable_private_segment 1
-.amdhsa_private_segment_fixed_size 16
+.amdhsa_private_segment_fixed_size 20
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const SIZE: Directive = Directive::PrivateSegmentFixedSize;
    for (kernel, entry) in context.kernels_and_entries().filter(|_| !context.has_gaps()) {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let (declaration, size) = kernel.larger_copy(SIZE, entry);
        let is_outside = |access: &&Reach| match graph.instruction(access.node).unit() {
            // A compiler may split an address into a negative register and a large offset, or pass on a stray pointer.
            _ if access.value < size || context.is_compiled() && (!access.is_exact || size == 0) => false,
            Unit::Buffer => kernel.settings.is_on(Directive::UserSgprPrivateSegmentBuffer),
            // With no size at all, `scratch-not-enabled` has the cause.
            _ => size > 0,
        };
        let Some(access) = uses.scratch.iter().find(is_outside) else { continue };
        if kernel.settings.is_on(Directive::UsesDynamicStack) {
            continue;
        }
        let (name, address) = (quoted(&kernel.name), access.value);
        let place = if access.is_exact { "byte" } else { "offset" };
        let message = format_args!("{name} accesses scratch at {place} {address}, but a work-item has {size} bytes");
        findings
            .add(context.node(graph, access.node), message)
            .label(declaration, "the size of its scratch memory")
            .help("a scratch address counts the bytes of one work-item, not those of the wave");
    }
}
