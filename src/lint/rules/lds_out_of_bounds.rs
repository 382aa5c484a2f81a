use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{self, Argument};
use crate::spec::directive::Directive;
use crate::spec::metadata::{DYNAMIC_LDS_SIZE, DYNAMIC_SHARED_POINTER};

pub static RULE: Rule = Rule {
    name: "lds-out-of-bounds",
    level: Severity::Warning,
    doc: "An LDS address lies past the LDS that the kernel declares.

Beyond the allocation, stores are dropped and loads give 0. The address is the instruction's offset, plus its register
where that is a constant. A launch can add LDS, so a kernel is not checked if it declares none, or has an argument for
dynamic LDS, or comes from a compiler. An address of 1 MiB or more is taken to be a way of loading zeros.",
    example: "
 ds_store_b32 v0, v0 offset:256
-.amdhsa_group_segment_fixed_size 256
+.amdhsa_group_segment_fixed_size 512
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const SIZE: Directive = Directive::GroupSegmentFixedSize;
    let is_dynamic = |argument: Argument| [DYNAMIC_SHARED_POINTER, DYNAMIC_LDS_SIZE].contains(&argument.kind.name);
    for (kernel, entry) in context.kernels_and_entries().filter(|_| !context.has_gaps() && !context.is_compiled()) {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let (declaration, size) = kernel.larger_copy(SIZE, entry);
        let Some(access) = uses.lds.iter().find(|access| access.value >= size) else { continue };
        if size == 0 || entry.is_some_and(|entry| metadata::arguments(entry).any(is_dynamic)) {
            continue;
        }
        let (name, address) = (quoted(&kernel.name), access.value);
        let place = if access.is_exact { "byte" } else { "offset" };
        findings
            .add(
                context.node(graph, access.node),
                format_args!("{name} accesses LDS at {place} {address}, but has {size} bytes"),
            )
            .label(declaration, "the size of its LDS")
            .help(format_args!("raise `{SIZE}`, unless every launch adds dynamic LDS"));
    }
}
