use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "misspelt-branch",
    level: Severity::Warning,
    doc: "An `.elif` or `.elsif` stands in a skipped branch, and is skipped with it.

The directive is `.elseif`. llvm-mc refuses the other spellings only in a branch that is taken. Elsewhere their
condition is never tested, and their lines are never assembled.",
    example: "
 .if .amdgcn.gfx_generation_number == 9
   v_add_u32 v1, 1, v0
-.elif .amdgcn.gfx_generation_number == 11
+.elseif .amdgcn.gfx_generation_number == 11
   v_add_nc_u32 v1, 1, v0
 .endif
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for &span in context.outline().iter().flat_map(|outline| &outline.remarks.misspelt_branches) {
        let word = quoted(context.sources.locate(span).text());
        findings
            .add(span, format_args!("{word} is no directive, so its branch is never taken"))
            .suggest(Some(".elseif"));
    }
}
