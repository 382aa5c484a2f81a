use rustc_hash::FxHashMap;

use crate::diagnostic::{Severity, quoted};
use crate::image::{Binding, Location, RelocationTarget};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "undefined-symbol",
    level: Severity::Error,
    doc: "A linked code object needs a symbol that it does not define.

`ld.lld -shared` leaves such a symbol to the loader. The HSA loader looks in no other code object, and refuses this one,
even if the symbol is weak. Allow the rule if the program defines the symbol first, with
`hsa_executable_agent_global_variable_define`. A symbol that no relocation names does no harm, and is a note. Compilers
leave many of those, so theirs are not reported.",
    example: "
 .pushsection .data
 pointer: .quad table
+table: .zero 64
 .popsection
 $ amdhsa assemble k.s --mcpu gfx1100 -o k.o
 $ ld.lld -shared k.o -o k.hsaco
 $ amdhsa check k.hsaco",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(binary) = context.linked() else { return };
    let mut first_uses = FxHashMap::default();
    for relocation in binary.image.sections.iter().flat_map(|section| &section.relocations) {
        if let RelocationTarget::Symbol(id) = relocation.target {
            first_uses.entry(id).or_insert(relocation.span);
        }
    }
    for (id, symbol) in binary.image.symbols().filter(|(_, symbol)| symbol.location == Location::Undefined) {
        let name = quoted(&symbol.name);
        let finding = match first_uses.get(&id) {
            Some(&span) => findings.add(span, format_args!("{name} is undefined, so the loader refuses this object")),
            None if binary.is_compiled || symbol.binding == Binding::Weak || symbol.name.is_empty() => continue,
            None => {
                let message = format_args!("{name} is undefined, but no relocation needs it");
                findings.add_as(Severity::Note, symbol.span.unwrap_or_default(), message);
                continue;
            }
        };
        finding.help("link the object or library that defines it; with `--no-undefined`, ld.lld says where it is used");
    }
}
