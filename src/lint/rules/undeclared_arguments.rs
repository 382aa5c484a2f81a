use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "undeclared-arguments",
    level: Severity::Warning,
    doc: "A kernel has a kernarg segment, but its metadata declares no arguments.

HIP copies only the bytes that `.args` describes, so without it the kernel gets none. A completed note has one
`by_value` argument over the whole segment instead. That suits a launch with one struct or one packed buffer, but not
one with a pointer to each argument, so no fix writes that argument into the source.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .amdhsa_kernarg_size 8
+.args: [{.size: 8, .value_kind: global_buffer}]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let is_declared =
        |entry: &Node| entry.get(Key::Args).is_some_and(|list| !list.is_derived() && !list.items().is_empty());
    let written = context.described().filter(|(_, entry)| !is_declared(entry));
    let written =
        written.map(|(kernel, entry)| (kernel, entry.span, entry.number(Key::KernargSegmentSize).unwrap_or(0)));
    let is_completed = context.module.entries().any(Node::is_derived);
    let derived = context.without_entry.iter().filter(|_| is_completed).map(|&kernel| {
        (kernel, kernel.span_of(Directive::KernargSize), kernel.settings.get(Directive::KernargSize).into())
    });
    for (kernel, span, size) in written.chain(derived) {
        if size > 0 {
            findings
                .add(span, format_args!("{} takes {size} bytes of arguments, but declares none", quoted(&kernel.name)))
                .help("HIP copies only declared arguments; where `.args` is left out, `assemble` declares one `by_value` argument of that size")
                .help(format_args!(
                    "declare them like this, and the offsets are filled in:\n\
                     .amdgpu_metadata\namdhsa.kernels:\n  - .name: {}\n    .args:\n      \
                     - {{.value_kind: global_buffer}}\n      - {{.value_kind: by_value, .size: 4}}\n.end_amdgpu_metadata",
                    kernel.name
                ));
        }
    }
}
