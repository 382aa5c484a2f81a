use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::module::Form;
use crate::source::Span;

pub static RULE: Rule = Rule {
    name: "stripped-symbols",
    level: Severity::Error,
    doc: "A loadable code object has no `.symtab`, or no section headers.

Some releases of the HSA runtime look for kernels only in `.symtab`, unless `LOADER_USE_DYNSYM=1` is set. They load a
stripped file without complaint, and find no kernel in it. That is a warning. Without section headers, the loader
refuses the file.",
    example: "
 $ amdhsa assemble k.s --mcpu gfx1100 -g -o k.hsaco
-$ llvm-strip k.hsaco
+$ llvm-strip --strip-debug k.hsaco
 $ amdhsa check k.hsaco",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let finding = match context.form() {
        Some(Form::Loadable { has_section_headers: false, .. }) => {
            findings.add(Span::default(), "this code object has no section headers, so the loader refuses it")
        }
        Some(Form::Loadable { is_stripped: true, .. }) if !context.module.kernels.is_empty() => findings.add_as(
            Severity::Warning,
            Span::default(),
            "this code object is stripped, so some runtimes find no kernel in it",
        ),
        _ => return,
    };
    finding.help("remove only the debug information, with `--strip-debug`");
}
