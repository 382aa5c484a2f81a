use crate::code::Behavior;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "undecoded-word",
    level: Severity::Note,
    doc: "A kernel may run a word that is no instruction which this tool knows for its processor.

The word may be for another processor, for newer hardware, or be data that the code runs into. Its size is not known,
so whatever can be reached only through it is not checked, unless source writes that as instructions. No rule then says
that the kernel lacks something. Data that no instruction leads to is never decoded.",
    example: "
+s_branch after
 .long 0xffffffff
+after:
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let processor = context.processor().name;
    for (kernel, code) in context.with_code() {
        let Some(offset) = code.first(Behavior::Undecoded) else { continue };
        let (name, span) = (quoted(&kernel.name), context.instruction(code, offset));
        let word = code.function.section.bytes[offset..].first_chunk().copied().map(u32::from_le_bytes);
        let problem = match word {
            Some(word) => format!("{word:#010x} starts no instruction of {processor}"),
            None => "the code ends in the middle of a word".to_owned(),
        };
        findings.add(span, format_args!("{problem}, so {name} is not checked in full"));
    }
}
