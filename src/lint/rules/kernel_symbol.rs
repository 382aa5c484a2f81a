use crate::diagnostic::{Severity, quoted};
use crate::edit;
use crate::image::{Binding, Visibility};
use crate::lint::{Context, Findings, Rule};
use crate::module::Form;

pub static RULE: Rule = Rule {
    name: "kernel-symbol",
    level: Severity::Error,
    doc: "A kernel's symbol is missing, local or hidden, so no runtime finds the kernel.

The descriptor's symbol copies the binding and visibility that the kernel's has when the `.amdhsa_kernel` block is
read. A `.globl` below the block comes too late. Runtimes see only descriptors that are global and not hidden, and say
no more than that the symbol is not found. In a linked code object this is an error, which a version script can cause too.
Anywhere else it is a warning.",
    example: "
-.hidden k
+.protected k
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, _) in context.placements().filter(|(_, placement)| !placement.is_exported) {
        let message = format_args!(
            "the descriptor of {} is not a global, visible object, so no runtime finds it",
            quoted(&kernel.name)
        );
        let severity = if context.linked().is_some() { Severity::Error } else { Severity::Warning };
        findings.add_as(severity, kernel.span, message).help(match context.form() {
            Some(Form::Loadable { .. }) => {
                "put `.globl` above its block and no `.hidden`, and export it in any version script"
            }
            Some(_) => "in its source, put `.globl` above the block, and no `.hidden`",
            None => "give its `.kd` symbol `.globl` and the `.type` `@object`, and no `.hidden`",
        });
    }
    for (name, block) in context.placed_blocks() {
        let (name, linkage) = (|| quoted(name), block.linkage);
        let Some(entry) = &block.entry else {
            findings
                .add_as(Severity::Warning, block.span, format_args!("this file has no label {}", name()))
                .help("the block's name must be that of the label on the kernel's first instruction, unless another object defines it");
            continue;
        };
        if linkage.binding == Binding::Local {
            let finding = match entry.linkage.bound_at.filter(|_| entry.linkage.binding != Binding::Local) {
                Some(late) => findings
                    .add_as(
                        Severity::Warning,
                        late,
                        format_args!("{} is made global after its block, so its descriptor stays local", name()),
                    )
                    .label(block.span, "the descriptor takes the binding here"),
                None => findings.add_as(
                    Severity::Warning,
                    block.span,
                    format_args!("{} is local, so no runtime finds it", name()),
                ),
            };
            let written = context.sources.locate(block.span).text();
            let statement = format!(".globl {}", String::from_utf8_lossy(written));
            finding.help(format_args!("put `{statement}` above the block")).fix(|| {
                linkage.bound_at.is_none().then(|| edit::insert_statement(&statement, block.span, context.sources))
            });
        } else if let (Visibility::Hidden | Visibility::Internal, Some(span)) =
            (linkage.visibility, linkage.visibility_at)
        {
            findings
                .add_as(
                    Severity::Warning,
                    span,
                    format_args!("{} is hidden, so no runtime finds it once it is linked", name()),
                )
                .help("use `.protected`");
        }
    }
}
