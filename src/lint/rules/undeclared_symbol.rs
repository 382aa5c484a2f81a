use crate::diagnostic::{Severity, nearest, quoted};
use crate::image::Location;
use crate::isa::Register;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "undeclared-symbol",
    level: Severity::Warning,
    doc: "An instruction names a symbol that the source neither defines nor declares.

A misspelt register or constant reads as such a symbol, and assembles to a relocation. Only the linker would notice.
For a symbol of another source, declare it with `.globl`, or write a specifier such as `@rel32@lo` or `@abs32@lo`.",
    example: "
-s_mov_b32 s4, exec_l0
+s_mov_b32 s4, exec_lo
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(text) = context.module.text().filter(|_| !context.has_gaps()) else { return };
    let defined = text.image.symbols.iter().filter(|symbol| symbol.location != Location::Undefined);
    let defined = defined.filter_map(|symbol| str::from_utf8(&symbol.name).ok());
    for &(span, id) in &text.outline.literals.undeclared {
        let name = String::from_utf8_lossy(&text.image[id].name);
        let finding = findings.add(span, format_args!("{} is no register, and is not defined", quoted(&*name)));
        if !finding.is_kept() {
            continue;
        }
        match nearest(&name, defined.clone().chain(Register::special_names())) {
            Some(near) => finding.help(format_args!("did you mean `{near}`?")),
            None if name.starts_with(['V', 'S', 'A']) && name[1..].parse::<u8>().is_ok() => {
                finding.help("a register's name is in lower case")
            }
            None => finding.help("define it above this line, or declare it with `.globl` if another source has it"),
        };
    }
}
