use std::cell::LazyCell;

use crate::descriptor::{InitialSgprs, Settings};
use crate::diagnostic::{Diagnostic, Fix, Severity, quoted};
use crate::flow::{Graph, Load, Uses, read_at_start};
use crate::isa::{File, Register};
use crate::lint::{Context, Findings, Rule};
use crate::module::{Kernel, Module};
use crate::options::Levels;
use crate::spec::directive::Directive;
use crate::spec::field::DISPATCH_PACKET_SIZE;

pub static RULE: Rule = Rule {
    name: "kernarg-pointer",
    level: Severity::Error,
    doc: "The code loads its arguments through SGPRs that do not hold the kernarg pointer.

User SGPRs are packed from s0 in a fixed order, so enabling or dropping one moves those after it. That happens in
porting too: processors with architected scratch have no private segment buffer, and the pointer moves from s[4:5]
to s[0:1]. It is an error if a kernel with arguments does not enable the pointer, and a warning if the pointer is
elsewhere. Values are followed through copies, additions of constants, and branches.",
    example: "
-s_load_b64 s[4:5], s[0:1], 0
+s_load_b64 s[4:5], s[2:3], 0
 .amdhsa_user_sgpr_dispatch_ptr 1
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args: [{.size: 8, .value_kind: global_buffer}]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

const POINTER: Directive = Directive::UserSgprKernargSegmentPtr;

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.kernels_and_entries() {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let Some(load) = stray_load(&kernel.settings, graph, uses) else { continue };
        let pointer = kernel.settings.initial_sgprs_of(POINTER);
        let (name, base) = (quoted(&kernel.name), format!("s[{}:{}]", load.base, load.base + 1));
        let span = context.node(graph, load.node);
        let finding = match pointer {
            Some(pointer) => findings.add_as(
                Severity::Warning,
                span,
                format_args!("{name} loads through {base}, but its kernarg pointer is in {pointer}"),
            ),
            None => {
                let severity = if kernel.kernarg_size(entry) > 0 { Severity::Error } else { Severity::Warning };
                findings
                    .add_as(
                        severity,
                        span,
                        format_args!("{name} loads through {base}, but the kernarg pointer is not enabled"),
                    )
                    .fix(|| enable(context, kernel, load))
            }
        };
        match holder(&kernel.settings, load) {
            Some(sgprs) => {
                finding.setting(kernel, POINTER).help(format_args!("{sgprs} is filled by `{}`", sgprs.directive))
            }
            None => finding.setting(kernel, POINTER).help(format_args!("nothing fills {base} when a wave starts")),
        };
    }
}

/// The builder's caller names each argument, and so means the code to get it. A compiler keeps arguments that nothing
/// reads, which is why the rule itself waits for a load.
pub fn report_unreachable_arguments(findings: &mut Vec<Diagnostic>, module: Option<&Module>, levels: &Levels) {
    let level = if levels.denies_warnings() { Severity::Error } else { Severity::Warning };
    let Some(level) = levels.of(RULE.name).unwrap_or(Some(level)).filter(|&level| level > Severity::Note) else {
        return;
    };
    if findings.iter().any(|finding| finding.rule == RULE.name) {
        return;
    }
    for kernel in module.iter().flat_map(|module| &module.kernels) {
        let is_on = |directive| kernel.settings.is_on(directive);
        if is_on(Directive::KernargSize) && !is_on(POINTER) && !is_on(Directive::UserSgprKernargPreloadLength) {
            let message = format!("{} has arguments, but the kernarg pointer is not enabled", quoted(&kernel.name));
            let finding = Diagnostic::new(RULE.name, level, kernel.span_of(POINTER), message);
            findings.push(finding.help(format!("set `{POINTER}` to 1")));
        }
    }
}

/// The first load through SGPRs that start with nothing to load from.
pub fn stray_load<'a>(settings: &Settings, graph: &Graph, uses: &'a Uses) -> Option<&'a Load> {
    let pointer = settings.initial_sgprs_of(POINTER).map(|sgprs| Register::new(File::Sgpr, sgprs.first as u16, 2));
    let pointer_is_used = LazyCell::new(|| pointer.is_some_and(|pointer| read_at_start(graph).contains(pointer)));
    uses.loads.iter().find(|load| match holder(settings, load).map(|it| (it.directive, it.first == load.base)) {
        Some((POINTER, true) | (Directive::UserSgprKernargPreloadLength, _)) => false,
        Some((Directive::UserSgprDispatchPtr, true)) if load.displacement >= Some(DISPATCH_PACKET_SIZE as i64) => true,
        // The first word of a packet or queue holds nothing that a kernel needs.
        Some((Directive::UserSgprDispatchPtr | Directive::UserSgprQueuePtr, true)) => {
            load.displacement == Some(0) && !*pointer_is_used
        }
        _ => true,
    })
}

fn holder(settings: &Settings, load: &Load) -> Option<InitialSgprs> {
    settings.initial_sgprs().find(|sgprs| (sgprs.first..sgprs.first + sgprs.count).contains(&load.base))
}

/// Only if the pointer would then be where the code looks for it.
fn enable(context: &Context, kernel: &Kernel, load: &Load) -> Option<Fix> {
    let enabled = kernel.settings.clone().with(POINTER, 1);
    enabled.initial_sgprs().find(|sgprs| sgprs.directive == POINTER && sgprs.first == load.base)?;
    context.set(kernel, POINTER, 1)
}
