use crate::code::{Code, RegisterUse};
use crate::diagnostic::{Severity, quoted};
use crate::isa::File;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::mirrored;
use crate::spec::directive::{ACCUM_GRANULE, Directive};
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "metadata-register-count",
    level: Severity::Warning,
    doc: "A register count in the metadata does not fit the descriptor or the code.

The hardware follows the descriptor, and HIP's occupancy queries follow the metadata. More VGPRs or AGPRs in the
metadata than the descriptor allocates is a warning, since one of the two is wrong. Fewer registers than the code names
is a note: occupancy is then overstated. A count between those is normal, because compilers pad the directives.",
    example: "
 .amdhsa_next_free_vgpr 8
-.vgpr_count: 64
+.vgpr_count: 8
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.described() {
        for (key, file) in [(Key::VgprCount, File::Vgpr), (Key::SgprCount, File::Sgpr), (Key::AgprCount, File::Agpr)] {
            let Some((node, stated)) =
                entry.get(key).filter(|node| !node.is_derived()).and_then(|node| Some((node, node.as_number()?)))
            else {
                continue;
            };
            let (total, offset) = (kernel.settings.encoded_vgprs(), Directive::AccumOffset);
            let (kind, allocated) = match key {
                // Where the files are unified, the AGPRs are what lies above the offset.
                Key::AgprCount if offset.exists_on(kernel.settings.target().processor) => {
                    ("AGPRs", total.saturating_sub(kernel.settings.get(offset)))
                }
                Key::AgprCount => ("AGPRs", total),
                _ => ("VGPRs", total),
            };
            if key != Key::SgprCount && stated > allocated.into() {
                findings
                    .add(
                        node.span,
                        format_args!(
                            "the metadata gives {} {stated} {kind}, but its descriptor allocates {allocated}",
                            quoted(&kernel.name)
                        ),
                    )
                    .setting(kernel, Directive::NextFreeVgpr)
                    .help("the hardware follows the descriptor; HIP's occupancy queries follow the metadata");
            } else if let Some(code) = context.code(kernel)
                && let Some((highest, needed)) = needed(context, code, file)
                && stated < needed.into()
            {
                let declared = Directive::mirrored_by(key).map(|directive| mirrored(directive, &kernel.settings));
                findings
                    .add_as(
                        Severity::Note,
                        node.span,
                        format_args!("`{key}` is {stated}, but {} uses {highest}", quoted(&kernel.name)),
                    )
                    .label(context.operand(code, highest), "used here")
                    .help(format_args!("HIP's occupancy queries read this count, which should be at least {needed}"))
                    // A descriptor that is short too is mended first.
                    .fix(|| {
                        context
                            .set_value(node, declared.unwrap_or(needed))
                            .filter(|_| declared.is_none_or(|declared| declared >= needed))
                    });
            }
        }
    }
}

/// The count that the code needs, and its last register. Where AGPRs share the allocation, `.vgpr_count` takes them in.
fn needed(context: &Context, code: &Code, file: File) -> Option<(RegisterUse, u32)> {
    let count = code.highest(file).map_or(0, |highest| highest.index + 1);
    match code.highest(File::Agpr) {
        Some(agpr) if file == File::Vgpr && Directive::AccumOffset.exists_on(context.processor()) => {
            Some((agpr, count.next_multiple_of(ACCUM_GRANULE) + agpr.index + 1))
        }
        _ => Some((code.highest(file)?, count)),
    }
}
