use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::module::Form;
use crate::source::Span;

pub static RULE: Rule = Rule {
    name: "stripped-symbols",
    level: Severity::Warning,
    doc: "A loadable code object has no `.symtab`.

Some releases of the HSA runtime look for kernels only there, unless `LOADER_USE_DYNSYM=1` is set. They load a stripped
file without complaint, and find no kernel in it.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if context.form() == Some(Form::Loadable { is_stripped: true }) && !context.module.kernels.is_empty() {
        findings
            .add(Span::default(), "this code object is stripped, so some runtimes find no kernel in it")
            .help("remove only the debug information, with `--strip-debug`");
    }
}
