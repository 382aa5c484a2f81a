use crate::diagnostic::{Severity, quoted};
use crate::edit;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Origin, Value};

pub static RULE: Rule = Rule {
    name: "nonportable-metadata",
    level: Severity::Warning,
    doc: "A metadata value is written in a way that only this tool accepts.

llvm-mc evaluates no expressions in metadata. It also refuses `true` and `false` for `.workgroup_processor_mode`,
although AMDGPUUsage documents a boolean. `check` and the language server report this; `assemble` does not. The fix
writes the number. For an expression it is unsafe, and keeps that as a comment. To keep a computed value under llvm-mc,
put the block in a macro and pass `%expression` under `.altmacro`.",
    example: "
-.max_flat_workgroup_size: 4 * 64
+.max_flat_workgroup_size: 256
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if !context.options.built_with_llvm {
        return;
    }
    context.each_entry(|_, entry| {
        for node in
            std::iter::once(&entry.value).chain(entry.value.items()).filter(|node| node.origin == Origin::Converted)
        {
            let number = node.as_number().map_or(node.value.clone(), Value::from);
            let written = quoted(context.sources.locate(node.span).text());
            findings
                .add(node.span, format_args!("llvm-mc takes only an integer for `{}`, not {written}", entry.key.value))
                .help(format_args!("it stands for {number}"))
                .fix(|| context.is_unshared(node.span).then(|| edit::write_out(node, number.clone(), context.sources)));
        }
    });
}
