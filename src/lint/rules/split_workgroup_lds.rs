use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::arguments;
use crate::spec::directive::Directive;
use crate::spec::metadata::{DYNAMIC_SHARED_POINTER, Key};

pub static RULE: Rule = Rule {
    name: "split-workgroup-lds",
    level: Severity::Warning,
    doc: "A kernel has LDS, but its work-groups may be split.

Under `.amdhsa_tg_split 1` the waves of a work-group may run on different compute units, and each of those has its own
LDS. So no LDS can be allocated for the work-group.",
    example: "
 .amdhsa_accum_offset 8
 .amdhsa_group_segment_fixed_size 1024
-.amdhsa_tg_split 1
 $ amdhsa check k.s --mcpu gfx90a",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.kernels_and_entries().filter(|(kernel, _)| kernel.settings.is_on(Directive::TgSplit))
    {
        let (span, size) = kernel.larger_copy(Directive::GroupSegmentFixedSize, entry);
        let dynamic = entry.into_iter().flat_map(arguments).find(|it| it.kind.name == DYNAMIC_SHARED_POINTER);
        let Some(span) = (size > 0).then_some(span).or(dynamic.map(|it| it.span_of(Key::ValueKind))) else { continue };
        findings
            .add(span, format_args!("{} asks for LDS, which a split work-group cannot have", quoted(&kernel.name)))
            .setting(kernel, Directive::TgSplit)
            .fix(|| context.set(kernel, Directive::TgSplit, 0));
    }
}
