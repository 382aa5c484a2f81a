use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::module::Form;
use crate::source::Span;

pub static RULE: Rule = Rule {
    name: "unlinked-object",
    level: Severity::Error,
    doc: "A code object that is meant for a loader has not been linked.

llvm-mc and `clang -c` write a relocatable file, whatever its name. That has no segments, and the HSA loader refuses it.
The rule applies in a file that is named `.hsaco` or `.co`, and in a host's `.hip_fatbin`.",
    example: "
-$ amdhsa assemble k.s --mcpu gfx1100 --emit object -o k.hsaco
+$ amdhsa assemble k.s --mcpu gfx1100 -o k.hsaco
 $ amdhsa check k.hsaco",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if context.form() == Some(Form::Relocatable) && context.options.packaging.is_for_loader {
        findings
            .add(Span::default(), "this code object is not linked, so the loader refuses it")
            .help("link it with `ld.lld -shared`, or build it with `amdhsa assemble`, which links");
    }
}
