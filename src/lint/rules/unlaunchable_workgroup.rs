use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::required_workgroup_size;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::spec::processor::MAX_WORKGROUP_SIZE;

pub static RULE: Rule = Rule {
    name: "unlaunchable-workgroup",
    level: Severity::Error,
    doc: "A work-group needs more registers than a compute unit has.

All the waves of a work-group are resident at once, and share the VGPRs of two or four SIMDs. If the required size does
not fit, the kernel can never launch. If only `.max_flat_workgroup_size` does not fit, this is a warning: smaller
launches work.",
    example: "
 .amdhsa_next_free_vgpr 96
-.reqd_workgroup_size: [1024, 1, 1]
+.reqd_workgroup_size: [512, 1, 1]
 $ amdhsa check k.s --mcpu gfx906 --allow unused-registers",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.described() {
        let required = required_workgroup_size(entry).map(|size| (Key::ReqdWorkgroupSize, size, Severity::Error));
        let Some((key, size, severity)) = required.or(entry
            .number(Key::MaxFlatWorkgroupSize)
            .map(|size| (Key::MaxFlatWorkgroupSize, size, Severity::Warning)))
        else {
            continue;
        };
        let largest = kernel.settings.largest_workgroup();
        let Some(node) = entry.get(key).filter(|_| size > largest.into() && size <= MAX_WORKGROUP_SIZE.into()) else {
            continue;
        };
        let (name, vgprs) = (quoted(&kernel.name), kernel.settings.get(Directive::NextFreeVgpr));
        findings
            .add_as(
                severity,
                node.span,
                format_args!("with {vgprs} VGPRs, {name} cannot launch a work-group of {size} work-items"),
            )
            .setting(kernel, Directive::NextFreeVgpr)
            .help(format_args!("at most {largest} work-items fit; use fewer registers or a smaller work-group"))
            .fix(|| context.set_value(node, largest).filter(|_| severity == Severity::Warning));
    }
}
