use crate::diagnostic::{Severity, quoted};
use crate::isa::Register;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "register-as-constant",
    level: Severity::Warning,
    doc: "A symbol that names a register stands without its brackets, and assembles to a constant.

After `.set v_a, 4`, `v[v_a]` is v4 and `v_a` is the number 4. A symbol counts as a register's name if the source has it
at the start of some register's index. One that is assigned more than once, as the counter of a loop is, must also start
with `v_`, `s_`, `a_`, `vgpr`, `sgpr` or `agpr`. Code that picks registers at run time needs their numbers, and is not
checked.",
    example: "
 .set v_sum, 4
 v_mov_b32 v[v_sum], 0
-v_add_nc_u32 v1, v_sum, v0
+v_add_nc_u32 v1, v[v_sum], v0
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(outline) = context.outline().filter(|outline| !outline.bare_indices.is_empty()) else { return };
    if context.graphs().any(|(_, graph)| graph.has_instruction(|it| it.offsets_registers())) {
        return;
    }
    for index in &outline.bare_indices {
        let (name, value) = (quoted(&index.name), index.value);
        let register = Register::new(index.file, value as u16, 1);
        findings
            .add(index.span, format_args!("{name} names a register, but this is the constant {value}"))
            .help(format_args!("for {register}, put it in brackets; for the number, write `0 + …`"));
    }
}
