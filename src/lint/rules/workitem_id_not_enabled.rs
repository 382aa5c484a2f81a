use crate::code::IdRead;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "workitem-id-not-enabled",
    level: Severity::Warning,
    doc: "The code reads a Y or Z work-item id that the wave does not start with.

`.amdhsa_system_vgpr_workitem_id` defaults to X alone. The ids arrive in v0, v1 and v2, except on gfx90a and its
successors and from gfx11, where they are 10-bit fields of v0. Only the instructions before the first branch are
looked at.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const ID: Directive = Directive::SystemVgprWorkitemId;
    let is_packed = context.has(Features::PACKED_WORKITEM_IDS);
    for (kernel, code) in context.with_code() {
        let (name, enabled) = (quoted(&kernel.name), kernel.settings.get(ID));
        let reads = || code.prologue.id_reads.iter().rev();
        let span_of = |read: &IdRead| match read.packed {
            true => context.instruction(code, read.offset),
            false => code.function.operand_span(read.offset, read.operand, context.sources),
        };
        let axis = |dimension| if dimension == 1 { 'Y' } else { 'Z' };
        if let Some(read) = reads()
            .filter(|read| read.packed == is_packed && read.dimension > enabled)
            .max_by_key(|read| read.dimension)
        {
            findings
                .add(
                    span_of(read),
                    format_args!("{name} reads the {} work-item id, which is not enabled", axis(read.dimension)),
                )
                .setting(kernel, ID)
                .help(format_args!("`{ID}` must be at least {}", read.dimension))
                .fix(|| context.set(kernel, ID, read.dimension));
        } else if let Some(read) = reads().rfind(|read| read.packed != is_packed && read.dimension <= enabled) {
            let home = if is_packed {
                format!("bits {0}0-{0}9 of v0", read.dimension)
            } else {
                format!("v{}", read.dimension)
            };
            findings
                .add(
                    span_of(read),
                    format_args!(
                        "{name} looks for the {} work-item id here, but {} has it in {home}",
                        axis(read.dimension),
                        context.processor().name
                    ),
                )
                .setting(kernel, ID);
        }
    }
}
