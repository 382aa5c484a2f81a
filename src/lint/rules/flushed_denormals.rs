use crate::code::Behavior;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "flushed-denormals",
    level: Severity::Note,
    doc: "A kernel does f32 arithmetic, and flushes denormals only because that is the default.

The assembler's default is to flush them, while compilers keep them. So a hand-written kernel can differ from its
compiled twin on very small numbers. Writing the directive, with either value, ends this note.

Integer division is written with a reciprocal in f32. It meets no denormal, so it does not count.",
    example: "
 v_mul_f32 v1, 0.5, v0
+.amdhsa_float_denorm_mode_32 3
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const MODE: Directive = Directive::FloatDenormMode32;
    for (kernel, code, graph) in context.with_graph().filter(|(kernel, ..)| kernel.settings.written(MODE).is_none()) {
        if code.has(Behavior::F32Arithmetic)
            && code.is_whole()
            && !code.has(Behavior::SetsMode)
            && let Some(arithmetic) = graph.first_float_arithmetic()
        {
            findings
                .add(kernel.span, format_args!("{} flushes f32 denormals to zero by default", quoted(&kernel.name)))
                .label(context.instruction(code, arithmetic), "f32 arithmetic")
                .help(format_args!("write `{MODE} 3` to keep them as compilers do, or 0 to flush them on purpose"))
                .fix(|| context.set(kernel, MODE, 3));
        }
    }
}
