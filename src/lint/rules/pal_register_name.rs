use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::pal::Remark;
use crate::spec::pal::{register_key, register_name, register_named};

pub static RULE: Rule = Rule {
    name: "pal-register-name",
    level: Severity::Warning,
    doc: "The name beside a PAL register's number is not that register's.

llvm-mc reads the number at the start of a key and ignores the rest, so the value goes to the register with that
number, whatever the name says. A name passes if neither it nor the number is known here.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [2, 6]
 amdpal.pipelines:
   - .registers:
-      0x2e12 (COMPUTE_PGM_RSRC2): 0x80
+      0x2e13 (COMPUTE_PGM_RSRC2): 0x80
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for remark in context.pal_remarks() {
        let Remark::Named { span, number, rest } = remark else { continue };
        let Ok(number) = u32::try_from(*number) else { continue };
        let Some(name) = rest.trim().strip_circumfix('(', ')').map(str::trim) else {
            findings
                .add(*span, format_args!("llvm-mc reads this key as {number:#x}, and ignores {}", quoted(rest)))
                .help("only a name in parentheses may follow the number");
            continue;
        };
        match (register_name(number), register_named(name)) {
            (Some(known), _) if known.eq_ignore_ascii_case(name) => {}
            (_, Some(other)) => {
                let what = register_name(number).unwrap_or("another register");
                findings.add(*span, format_args!("{number:#x} is {what}, and {} is {other:#x}", quoted(name))).help(
                    format_args!("the number counts; write `{}` or `{}`", register_key(number), register_key(other)),
                );
            }
            (Some(known), None) => {
                _ = findings.add(*span, format_args!("{number:#x} is {known}, not {}", quoted(name)))
            }
            (None, None) => {}
        }
    }
}
