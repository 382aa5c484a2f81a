use rustc_hash::FxHashSet;

use crate::diagnostic::{Severity, nearest, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::module::Form;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "unknown-kernel-symbol",
    level: Severity::Error,
    doc: "A metadata entry's `.symbol` names no descriptor.

HIP resolves every entry's symbol when it loads a code object, and refuses the whole object if one fails. The symbol is
the name of the `.amdhsa_kernel` block and `.kd`. In a file with no kernels at all, which may be linked with others,
this is a warning. So is the bare `.kd` that LLVM writes for a function with no name.",
    example: "
-.symbol: k
+.symbol: k.kd
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if context.form() == Some(Form::Notes) {
        return;
    }
    let is_linked = context.linked().is_some();
    let severity = if context.module.kernels.is_empty() && !is_linked { Severity::Warning } else { Severity::Error };
    let symbols = context.module.text().into_iter().flat_map(|text| &text.image.symbols);
    let labels = symbols.filter(|symbol| symbol.address().is_some() && symbol.name.ends_with(SYMBOL_SUFFIX.as_bytes()));
    let mut labels: FxHashSet<_> = labels.map(|symbol| &symbol.name[..]).collect();
    for kernel in context.module.kernels.iter() {
        labels.remove([&kernel.name, SYMBOL_SUFFIX].concat().as_bytes());
    }
    let by_hand = |symbol: &str| labels.contains(symbol.as_bytes());
    for &(entry, kernel) in context.entries.iter().filter(|_| !context.has_gaps()) {
        let Some((node, symbol)) = entry.get(Key::Symbol).and_then(|node| Some((node, node.as_str()?))) else {
            continue;
        };
        let stem = symbol.strip_suffix(SYMBOL_SUFFIX);
        if kernel.is_some_and(|kernel| stem == Some(&kernel.name)) || by_hand(symbol) {
            continue;
        }
        let severity = if stem == Some("") { severity.min(context.error_unless_compiled()) } else { severity };
        let finding =
            findings.add_as(severity, node.span, format_args!("there is no kernel descriptor {}", quoted(symbol)));
        let kernels = || context.module.kernels.iter().filter(|_| finding.is_kept());
        let near = || nearest(stem.unwrap_or(symbol), kernels().map(|kernel| &*kernel.name)).or(Some(symbol));
        let renamed = match context.without_entry[..] {
            [only]
                if finding.is_kept() && context.entries.iter().filter(|(_, kernel)| kernel.is_none()).count() == 1 =>
            {
                Some(only)
            }
            _ => None,
        };
        match kernel.or(renamed).or_else(|| near().and_then(|near| kernels().find(|kernel| kernel.name == near))) {
            Some(meant) => {
                let symbol = format!("{}{SYMBOL_SUFFIX}", meant.name);
                finding
                    .label(meant.span, format_args!("this block defines {}", quoted(&symbol)))
                    .fix(|| context.set_value(node, &*symbol))
            }
            None => finding.help("remove the entry, or add the kernel's `.amdhsa_kernel` block"),
        };
    }
}
