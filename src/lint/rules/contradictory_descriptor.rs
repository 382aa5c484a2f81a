use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "contradictory-descriptor",
    level: Severity::Error,
    doc: "The fields of a descriptor in a binary, or written as data, contradict each other.

For example, it enables more user SGPRs than it counts, or its AGPRs start beyond its VGPRs. In a block, the same values
are a hard error.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for kernel in context.kernels().filter(|kernel| kernel.block().is_none()) {
        for error in
            kernel.settings.iter().filter_map(|(directive, value)| kernel.settings.admit(directive, value.into()).err())
        {
            findings.add(kernel.span_of(error.directive), format_args!("in {}, {error}", quoted(&kernel.name)));
        }
    }
}
