use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Argument;
use crate::spec::metadata::{DYNAMIC_SHARED_POINTER, GLOBAL_BUFFER, Key};

pub static RULE: Rule = Rule {
    name: "argument-size",
    level: Severity::Error,
    doc: "A pointer or hidden argument has another size than its kind implies.

`.size` is that of the argument itself, not of what it points to. HIP copies only that many bytes, so the kernel gets
part of an address. For a `global_buffer` that states no address space this is a warning, and nothing in compiler
output, which describes 32-bit pointers that way.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
-.args: [{.size: 2, .value_kind: global_buffer, .address_space: global}]
+.args: [{.size: 8, .value_kind: global_buffer, .address_space: global}]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (argument, next) in context
        .argument_lists()
        .flat_map(|(list, ..)| list.iter().zip(1..).map(|(argument, next)| (argument, list.get(next))))
    {
        let Some(expected) = argument.kind.size.filter(|&expected| expected != argument.size) else { continue };
        let severity = match (argument.kind.name, argument.node.text(Key::AddressSpace)) {
            (GLOBAL_BUFFER, Some("global" | "constant" | "generic")) => Severity::Error,
            (GLOBAL_BUFFER, None) if argument.size < expected && !context.is_compiled() => Severity::Warning,
            _ if argument.kind.is_hidden() && argument.size < expected => Severity::Error,
            (DYNAMIC_SHARED_POINTER, _) if argument.size < expected => Severity::Error,
            _ => continue,
        };
        let message = format_args!(
            "{argument} is a `{}` of {expected} bytes, but its size is {}",
            argument.kind.name, argument.size
        );
        // Moving the later arguments would need the code and the host to follow.
        let is_in_the_way = |next: &Argument| {
            next.node.get(Key::Offset).is_some_and(|offset| !offset.is_derived())
                && (argument.offset..argument.offset.saturating_add(expected)).contains(&next.offset)
        };
        findings
            .add_as(severity, argument.span_of(Key::Size), message)
            .help("`.size` is that of the argument itself, not of what it points to")
            .fix(|| {
                context.set_value(argument.node.get(Key::Size)?, expected).filter(|_| !next.is_some_and(is_in_the_way))
            });
    }
}
