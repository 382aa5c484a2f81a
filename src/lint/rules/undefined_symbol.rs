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
`hsa_executable_agent_global_variable_define`. If no relocation names the symbol, this is a warning: the object loads,
but whatever uses the symbol has no address for it.",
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
            None if symbol.binding == Binding::Weak || symbol.name.is_empty() => continue,
            None => {
                findings.add_as(Severity::Warning, symbol.span.unwrap_or_default(), format_args!("{name} is undefined"))
            }
        };
        finding.help("link the object or library that defines it; with `--no-undefined`, ld.lld says where it is used");
    }
}
