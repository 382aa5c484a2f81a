use crate::diagnostic::Severity;
use crate::image::RelocationKind;
use crate::lint::{Context, Findings, Rule};
use crate::module::LoadTimeFixup;

pub static RULE: Rule = Rule {
    name: "unsupported-relocation",
    level: Severity::Error,
    doc: "A linked code object has a relocation that the loader does not apply.

The HSA loader applies `R_AMDGPU_ABS32`, `ABS32_LO`, `ABS32_HI`, `ABS64` and `RELATIVE64`, and refuses an object with
any other type. It reads only `SHT_RELA` tables. It loads an object whose relocations are packed or have no addends, and
leaves its pointers wrong. What `--emit-relocs` keeps is harmless, and is not reported.",
    example: "
 .pushsection .data
 .p2align 3
 pointer: .quad pointer
 .popsection
 $ amdhsa assemble k.s --mcpu gfx1100 -o k.o
-$ ld.lld -shared k.o -o k.hsaco --pack-dyn-relocs=relr
+$ ld.lld -shared k.o -o k.hsaco
 $ amdhsa check k.hsaco",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for fixup in context.linked().iter().flat_map(|binary| &binary.load_time_fixups) {
        match *fixup {
            LoadTimeFixup::Relocation { number, span } => {
                let name = match RelocationKind::from_number(number) {
                    Some(kind) if kind.is_applied_by_loader() => continue,
                    Some(kind) => format!("`{}`", kind.name()),
                    None => format!("relocations of type {number}"),
                };
                findings
                    .add(span, format_args!("the loader does not apply {name}, and refuses this object"))
                    .help("define the symbol in this object and make it `.protected`, so that the linker resolves it");
            }
            LoadTimeFixup::OtherTable(span) => {
                findings
                    .add(span, "the loader does not read this table of relocations, so their pointers stay wrong")
                    .help("link without `-z rel`, `-z pack-relative-relocs` and `--pack-dyn-relocs`");
            }
        }
    }
}
