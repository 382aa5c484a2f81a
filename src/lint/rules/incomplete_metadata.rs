use crate::code::Behavior;
use crate::diagnostic::{Severity, list, quoted};
use crate::edit;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, unmerge};
use crate::module::Form;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::{Demand, Scope};

pub static RULE: Rule = Rule {
    name: "incomplete-metadata",
    level: Severity::Warning,
    doc: "The metadata leaves out what `amdhsa assemble` derives and llvm-mc does not.

llvm-mc refuses a block that lacks a required key. It accepts a kernel with no entry, or a file with no block, but HIP
then cannot find the kernel. `check` and the language server report this, since most sources are built with llvm-mc.
A project that builds with `amdhsa assemble` can allow the rule. The fix writes down all that is derived but `.args`,
once every entry has its kernel and the wave size fits the code. It is unsafe if the target, an option, a symbol or
an included file can change those values.",
    example: "
 .symbol: k.kd
 .kernarg_segment_size: 0
 .kernarg_segment_align: 8
 .group_segment_fixed_size: 0
 .private_segment_fixed_size: 0
 .wavefront_size: 32
 .max_flat_workgroup_size: 256
+.sgpr_count: 16
+.vgpr_count: 8
 amdhsa.version: [1, 2]
 $ amdhsa check k.s --mcpu gfx1100 --warn incomplete-metadata",
    check,
};

/// Further places add nothing that the fix does not show.
const MOST_LABELS: usize = 5;

fn check(context: &Context, findings: &mut Findings) {
    if context.has_gaps()
        || context.form() == Some(Form::Descriptors)
        || !context.note_is_as_written() && context.module.text().is_some()
    {
        return;
    }
    let mut gaps: Vec<(Span, String)> = Vec::new();
    let blocks = context.module.text().and_then(|text| unmerge(context.module.metadata.first()?, &text.unmerged));
    for document in blocks.as_ref().unwrap_or(&context.module.metadata).iter().filter(|document| !document.is_derived())
    {
        find_derived(document, Scope::Root, &mut gaps);
    }
    let is_refused = !gaps.is_empty();
    let without_entry = context.without_entry.iter().take(MOST_LABELS);
    gaps.extend(without_entry.map(|kernel| (kernel.span, format!("{} has no metadata entry", quoted(&kernel.name)))));
    let Some((span, first)) = gaps.first() else { return };
    let outcome = if is_refused { "llvm-mc refuses the block" } else { "HIP cannot find it" };
    let finding = findings.add(*span, format_args!("{first}, so {outcome}"));
    let finding = gaps[1..].iter().take(MOST_LABELS).fold(finding, |finding, (span, gap)| finding.label(*span, gap));
    if context.options.built_with_llvm && context.module.text().is_some() {
        let complete = || edit::complete_metadata(context.module, context.sources, context.options);
        let fix = is_settled(context).then(complete).flatten();
        finding
            .help(match &fix {
                Some(fix) if fix.safe => {
                    "`amdhsa check --fix` writes what is missing, and `amdhsa assemble` needs none of it"
                }
                Some(_) => "the fix writes the values of this one build; `amdhsa assemble` derives them for each",
                None => "`amdhsa assemble --emit metadata` shows what is missing, and needs none of it",
            })
            .fix(|| fix);
    }
}

/// An entry that matches no kernel may be meant for one that has none. And a default wave size that the code belies
/// would pass for a choice once it is written down.
fn is_settled(context: &Context) -> bool {
    let is_mismatched = !context.without_entry.is_empty() && context.entries.iter().any(|(_, kernel)| kernel.is_none());
    let is_wave_size_in_doubt = context.with_code().any(|(kernel, code)| {
        kernel.settings.wave_size() == 32
            && kernel.settings.written(Directive::WavefrontSize32).is_none()
            && code.has(Behavior::WideSave)
    });
    !is_mismatched && !is_wave_size_in_doubt
}

fn find_derived(map: &Node, scope: Scope, gaps: &mut Vec<(Span, String)>) {
    let derived = map.entries().iter().filter(|entry| entry.key.is_derived()).filter_map(|entry| entry.key_in(scope));
    let required: Vec<String> =
        derived.filter(|key| key.row().demand == Demand::Required).map(|key| format!("`{key}`")).collect();
    if !required.is_empty() {
        let lacking = if required.len() > 3 {
            format!("{} and {} more required keys", required[0], required.len() - 1)
        } else {
            list(required, "and")
        };
        gaps.push((map.span, format!("{} lacks {lacking}", scope.noun())));
    }
    for (inner, item) in map.nested(scope).filter(|(_, item)| !item.is_derived()) {
        if gaps.len() <= MOST_LABELS {
            find_derived(item, inner, gaps);
        }
    }
}
