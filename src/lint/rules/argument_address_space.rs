use crate::diagnostic::Severity;
use crate::edit;
use crate::lint::{Context, Findings, Rule};
use crate::spec::metadata::{BY_VALUE, DYNAMIC_SHARED_POINTER, GLOBAL_BUFFER, Key, LOCAL};

pub static RULE: Rule = Rule {
    name: "argument-address-space",
    level: Severity::Error,
    doc: "An argument's `.address_space` contradicts its kind.

HIP and OpenCL tell an argument for dynamic LDS by `.address_space: local` alone. Without it they reserve no LDS for a
`dynamic_shared_pointer`. With it, they pass a size in place of a `by_value` or `global_buffer` argument. `assemble`
fills the key in where it is left out, so that is a warning, and only where the source is built with llvm-mc.",
    example: "
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
-.args: [{.size: 4, .value_kind: dynamic_shared_pointer, .address_space: global}]
+.args: [{.size: 4, .value_kind: dynamic_shared_pointer, .address_space: local}]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const KEY: Key = Key::AddressSpace;
    for argument in context.arguments() {
        let (kind, space, span) = (argument.kind.name, argument.node.get(KEY), argument.span_of(KEY));
        let is_local = argument.node.text(KEY) == Some(LOCAL);
        if is_local && matches!(kind, BY_VALUE | GLOBAL_BUFFER) {
            findings
                .add(span, format_args!("{argument} is a `{kind}` in `{LOCAL}` memory, so HIP does not pass its value"))
                .help(format_args!("a pointer to dynamic LDS is a `{DYNAMIC_SHARED_POINTER}`"));
        }
        if kind != DYNAMIC_SHARED_POINTER {
            continue;
        }
        let message = format_args!("{argument} lacks `{KEY}: {LOCAL}`, so HIP reserves no LDS for it");
        let add_key = || {
            let is_own = context.is_unshared(argument.node.span);
            is_own.then(|| edit::add_key(argument.node, KEY, LOCAL, context.sources))?
        };
        match space {
            None => findings.add(span, message).fix(add_key),
            Some(space) if !is_local => findings.add(span, message).fix(|| context.set_value(space, LOCAL)),
            Some(space) if space.is_derived() && context.note_is_as_written() => {
                findings.add_as(Severity::Warning, span, message).help("llvm-mc does not fill it in").fix(add_key)
            }
            Some(_) => continue,
        };
    }
}
