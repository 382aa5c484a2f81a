use std::collections::BTreeMap;

use crate::budget::{Budget, Figure};
use crate::descriptor::Limit;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::mirrored;
use crate::module::Kernel;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::summary::{Launch, Summary, summaries};

pub static RULE: Rule = Rule {
    name: "over-budget",
    level: Severity::Error,
    doc: "A kernel takes more than a budget in `amdhsa.toml` allows.

A `[[budgets]]` table bounds the occupancy, spills, scratch, registers, LDS or code size of the kernels that its pattern
matches. The figures are those of `amdhsa inspect`. A dynamic stack exceeds any bound on scratch. A figure that the
kernel does not state cannot be checked, which is a note.",
    example: r"
-.amdhsa_group_segment_fixed_size 32768
+.amdhsa_group_segment_fixed_size 16384
 $ printf '[[budgets]]\nmax-lds = 16384\n' >> amdhsa.toml
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

/// A kernel's figure, with what it comes from.
struct Measure {
    value: u64,
    /// Follows the kernel's name.
    text: String,
    span: Span,
}

fn check(context: &Context, findings: &mut Findings) {
    let budgets: Vec<_> = context.options.budgets.iter().filter(|it| it.is_for(&context.module.target)).collect();
    if budgets.is_empty() {
        return;
    }
    for (kernel, mut summary) in context.module.kernels.iter().zip(summaries(context.module)) {
        let (mut bounds, mut launch) = (BTreeMap::new(), Launch::default());
        for budget in budgets.iter().filter(|budget| kernel.is_sound && summary.is_covered_by(budget)) {
            bounds.extend(budget.bounds.iter().map(|&(figure, bound)| (figure, (bound, &***budget))));
            launch.workgroup_size = budget.workgroup_size.or(launch.workgroup_size);
            launch.dynamic_lds = budget.dynamic_lds.unwrap_or(launch.dynamic_lds);
        }
        summary.launch = launch;
        for (figure, (bound, budget)) in bounds {
            judge(kernel, &summary, (figure, bound), budget, findings);
        }
    }
}

fn judge(kernel: &Kernel, summary: &Summary, (figure, bound): (Figure, u64), budget: &Budget, findings: &mut Findings) {
    let (name, key) = (quoted(&kernel.name), figure.key());
    let finding = match measure(figure, kernel, summary) {
        Some(it) if figure.is_within(it.value, bound) => return,
        Some(Measure { text, span, .. }) => {
            findings.add(span, format_args!("{name} {text}, but its budget has `{key} = {bound}`"))
        }
        None => {
            let message = format_args!("{name} does not state the figure for `{key}`, so that is not checked");
            findings.add_as(Severity::Note, kernel.span, message)
        }
    };
    finding.help(format_args!("the budget is that for {} in `amdhsa.toml`", quoted(budget.kernels.text())));
}

fn measure(figure: Figure, kernel: &Kernel, summary: &Summary) -> Option<Measure> {
    let settings = summary.settings()?;
    let of_directive = |directive, unit| {
        let value = mirrored(directive, settings).into();
        Measure { value, text: format!("has {value} {unit}"), span: kernel.span_of(directive) }
    };
    Some(match figure {
        Figure::Occupancy => {
            let occupancy = summary.occupancy()?;
            let (value, limit) = (occupancy.waves_per_simd.into(), occupancy.limited_by);
            let text = format!("has an occupancy of {value}, limited by {}", limit.name());
            Measure { value, text, span: cause(limit).map_or(kernel.span, |directive| kernel.span_of(directive)) }
        }
        Figure::Spills => {
            let counts = [Key::VgprSpillCount, Key::SgprSpillCount].map(|key| summary.entry?.get(key));
            let [vgprs, sgprs] = counts.map(|count| count.and_then(|it| it.as_number()).unwrap_or(0));
            let span = counts.into_iter().flatten().max_by_key(|count| count.as_number())?.span;
            Measure {
                value: vgprs.saturating_add(sgprs),
                text: format!("spills {vgprs} VGPRs and {sgprs} SGPRs"),
                span,
            }
        }
        Figure::Scratch if settings.is_on(Directive::UsesDynamicStack) => {
            let span = kernel.span_of(Directive::UsesDynamicStack);
            Measure { value: u64::MAX, text: "has a dynamic stack".into(), span }
        }
        Figure::Scratch => of_directive(Directive::PrivateSegmentFixedSize, "bytes of scratch"),
        Figure::Vgprs => of_directive(Directive::NextFreeVgpr, "VGPRs"),
        Figure::Sgprs => of_directive(Directive::NextFreeSgpr, "SGPRs"),
        Figure::Lds => of_directive(Directive::GroupSegmentFixedSize, "bytes of LDS"),
        Figure::CodeSize => {
            let value = summary.code_size?;
            Measure { value, text: format!("has {value} bytes of code"), span: kernel.span }
        }
    })
}

fn cause(limit: Limit) -> Option<Directive> {
    match limit {
        Limit::Vgprs => Some(Directive::NextFreeVgpr),
        Limit::Sgprs => Some(Directive::NextFreeSgpr),
        Limit::Lds => Some(Directive::GroupSegmentFixedSize),
        Limit::Hardware | Limit::WorkgroupSize => None,
    }
}
