use crate::code::Counts;
use crate::descriptor::Limit;
use crate::diagnostic::{Severity, list, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::stated_workgroup_size;
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "unused-registers",
    level: Severity::Note,
    doc: "A kernel allocates registers that its code never names, and fewer waves fit on a SIMD because of them.

Those above the highest one in use go when the count is lowered. Gaps between used ones go only by renumbering, which
alignment may hinder. Some kernels hold registers on purpose, to keep other waves off their SIMD.

Unused registers that cost no wave draw no note. Nor does a compiler's output, or code that may use registers unseen:
through a call, an unknown jump, a word that does not decode, or a register that is picked at run time.
`amdhsa inspect` shows the figures, and also how many registers are live at once.",
    example: "
 v_mov_b32 v7, 0
-.amdhsa_next_free_vgpr 128
+.amdhsa_next_free_vgpr 8
 $ amdhsa check k.s --mcpu gfx900",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if context.has_gaps() || context.is_compiled() {
        return;
    }
    for (kernel, entry) in context.kernels_and_entries() {
        let settings = &kernel.settings;
        let size = entry.and_then(stated_workgroup_size).unwrap_or_else(|| settings.largest_workgroup());
        let occupancy = settings.occupancy(size);
        let (directive, kind) = match occupancy.limited_by {
            Limit::Vgprs => (Directive::NextFreeVgpr, "VGPRs"),
            Limit::Sgprs => (Directive::NextFreeSgpr, "SGPRs"),
            _ => continue,
        };
        let Some(usage) = context.graph(kernel).map(|graph| graph.usage()) else { continue };
        let [trimmed, renumbered] = [usage.extent, usage.used].map(|counts| counts.waves(settings, size));
        let waves = occupancy.waves_per_simd;
        if !usage.gaps.is_empty() || renumbered <= waves {
            continue;
        }
        let needed = |counts: Counts| match directive {
            Directive::NextFreeVgpr => counts.next_free_vgpr(settings),
            _ => counts.sgprs,
        };
        let (name, allocated) = (quoted(&kernel.name), settings.get(directive));
        let unused = allocated.saturating_sub(needed(usage.used));
        let message = format_args!(
            "{name} never uses {unused} of its {allocated} {kind}, which lowers its waves per SIMD from {renumbered} to {waves}"
        );
        let mut finding = findings.add(kernel.span_of(directive), message);
        if trimmed > waves {
            let cuts =
                usage.extent.cuts(settings).into_iter().map(|(directive, least)| format!("`{directive} {least}`"));
            finding =
                finding.help(format_args!("the code fits {} as it is, which gives {trimmed} waves", list(cuts, "and")));
        }
        if renumbered > trimmed {
            finding.help(format_args!("closing the gaps between the used registers gives up to {renumbered} waves"));
        }
    }
}
