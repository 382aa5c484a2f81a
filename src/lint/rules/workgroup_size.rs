use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, required_workgroup_size};
use crate::spec::metadata::Key;
use crate::spec::processor::MAX_WORKGROUP_SIZE;

pub static RULE: Rule = Rule {
    name: "workgroup-size",
    level: Severity::Error,
    doc: "No work-group size satisfies the metadata.

HIP refuses to load a kernel whose `.max_flat_workgroup_size` is 0, and refuses a launch above it. So a larger
`.reqd_workgroup_size` can never run, nor can one above the hardware's 1024 work-items. A maximum above 1024 is a warning,
and so is a required size above it that a compiler passed on from its input, or one that is 0 in only some dimensions.",
    example: "
 .reqd_workgroup_size: [16, 16, 1]
-.max_flat_workgroup_size: 128
+.max_flat_workgroup_size: 256
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for &(entry, _) in &context.entries {
        let is_zero = |size: &Node| size.as_number() == Some(0);
        if let Some(required) = entry
            .get(Key::ReqdWorkgroupSize)
            .filter(|sizes| sizes.items().iter().any(is_zero) && !sizes.items().iter().all(is_zero))
        {
            findings
                .add_as(
                    Severity::Warning,
                    required.span,
                    "a required work-group size is 0 in some dimensions, but not in all",
                )
                .help("an unused dimension has the size 1");
        }
        let Some((node, most)) = entry.get(Key::MaxFlatWorkgroupSize).and_then(|node| Some((node, node.as_number()?)))
        else {
            continue;
        };
        match entry.get(Key::ReqdWorkgroupSize).zip(required_workgroup_size(entry)) {
            Some((required, size)) if size > MAX_WORKGROUP_SIZE.into() => findings.add_as(
                context.error_unless_compiled(),
                required.span,
                format_args!(
                    "a work-group of {size} work-items is required, but the hardware allows {MAX_WORKGROUP_SIZE}"
                ),
            ),
            Some((required, size)) if size > most => findings
                .add(node.span, format_args!("a work-group may have {most} work-items, but {size} are required"))
                .label(required.span, "required here")
                .fix(|| context.set_value(node, size)),
            _ if most == 0 => {
                findings.add(node.span, "HIP does not load a kernel whose work-groups may have 0 work-items")
            }
            _ if most > MAX_WORKGROUP_SIZE.into() => findings
                .add_as(
                    Severity::Warning,
                    node.span,
                    format_args!(
                        "a work-group may have {most} work-items, but the hardware allows {MAX_WORKGROUP_SIZE}"
                    ),
                )
                .fix(|| context.set_value(node, MAX_WORKGROUP_SIZE)),
            _ => continue,
        };
    }
}
