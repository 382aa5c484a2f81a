use crate::code::Code;
use crate::diagnostic::{Fix, Severity, quoted};
use crate::isa::File;
use crate::lint::{Context, Findings, Rule};
use crate::module::Kernel;
use crate::spec::directive::{ACCUM_GRANULE, Directive};

pub static RULE: Rule = Rule {
    name: "accum-offset-overlap",
    level: Severity::Error,
    doc: "A VGPR lies at or above `.amdhsa_accum_offset`, where the AGPRs start.

VGPRs and AGPRs share one allocation on gfx90a and its successors, so `v8` and `a0` are the same storage when the offset
is 8, and one value overwrites the other. If the code names no AGPR that far down, this is a note: shipping kernels
do it.",
    example: "
 v_mov_b32 v4, 1
 v_accvgpr_write_b32 a0, 2
 .amdhsa_next_free_vgpr 16
-.amdhsa_accum_offset 4
+.amdhsa_accum_offset 8
 $ amdhsa check k.s --mcpu gfx90a",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, code) in
        context.with_code().filter(|(kernel, _)| kernel.settings.written(Directive::AccumOffset).is_some())
    {
        let (name, offset) = (quoted(&kernel.name), kernel.settings.get(Directive::AccumOffset));
        let Some(vgpr) = code.highest(File::Vgpr).filter(|vgpr| vgpr.index >= offset) else { continue };
        let needed = (vgpr.index + 1).next_multiple_of(ACCUM_GRANULE);
        let span = context.operand(code, vgpr);
        let finding = match code.lowest_agpr.filter(|agpr| offset + agpr.index <= vgpr.index) {
            Some(agpr) => findings
                .add(span, format_args!("{name} uses VGPRs up to v{}, which overlap its AGPRs", vgpr.index))
                .label(
                    context.operand(code, agpr),
                    format_args!("a{} is the same register as v{}", agpr.index, offset + agpr.index),
                )
                .fix(|| move_agprs(context, kernel, code, needed)),
            // It is unallocated, which has its own finding.
            None if vgpr.index >= kernel.settings.encoded_vgprs() => continue,
            None => findings.add_as(
                Severity::Note,
                span,
                format_args!("{name} uses v{}, above the start of the AGPRs", vgpr.index),
            ),
        };
        finding
            .setting(kernel, Directive::AccumOffset)
            .help(format_args!("`{}` should be at least {needed}", Directive::AccumOffset));
    }
}

/// The allocation grows by as much as the offset, since it may hold AGPRs that cannot be seen.
fn move_agprs(context: &Context, kernel: &Kernel, code: &Code, offset: u32) -> Option<Fix> {
    let declared =
        kernel.settings.get(Directive::NextFreeVgpr).saturating_sub(kernel.settings.get(Directive::AccumOffset));
    let seen = code.highest(File::Agpr)?.index + 1;
    let agprs = if code.names_all_registers() { seen } else { declared.max(seen) };
    let total = (offset + agprs).max(kernel.settings.get(Directive::NextFreeVgpr));
    context.set_all(kernel, &[(Directive::AccumOffset, offset), (Directive::NextFreeVgpr, total)])
}
