use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, has_clusters};
use crate::spec::metadata::Key;
use crate::spec::processor::{Features, MAX_CLUSTER_SIZE};

pub static RULE: Rule = Rule {
    name: "cluster-size",
    level: Severity::Error,
    doc: "`.cluster_dims` describes a cluster that the processor cannot launch.

A cluster has at most 16 work-groups, and at least one in each dimension. On a processor that has no clusters the key
is a warning, and so is a size that a compiler passed on from its input. All zeros mean no cluster.",
    example: "
-.cluster_dims: [4, 4, 2]
+.cluster_dims: [4, 4, 1]
 $ amdhsa check k.s --mcpu gfx1250 --amdhsa-code-object-version 6",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for &(entry, _) in context.entries.iter().filter(|(entry, _)| has_clusters(entry)) {
        let Some(dimensions) = entry.get(Key::ClusterDims) else { continue };
        let size = dimensions.items().iter().filter_map(Node::as_number).fold(1, u64::saturating_mul);
        let (span, severity) = (dimensions.span, context.error_unless_compiled());
        if !context.has(Features::CLUSTERS) {
            let processor = context.processor().name;
            findings.add_as(Severity::Warning, span, format_args!("{processor} has no clusters of work-groups"));
        } else if size == 0 {
            findings
                .add_as(severity, span, "a cluster's size is 0 in some dimensions, but not in all")
                .help("an unused dimension has the size 1");
        } else if size > MAX_CLUSTER_SIZE {
            let message = format_args!("a cluster has {size} work-groups, but the most is {MAX_CLUSTER_SIZE}");
            findings.add_as(severity, span, message);
        }
    }
}
