use crate::code::Load;
use crate::diagnostic::{Fix, Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::module::Kernel;
use crate::spec::directive::Directive;
use crate::spec::field::DISPATCH_PACKET_SIZE;

pub static RULE: Rule = Rule {
    name: "kernarg-pointer",
    level: Severity::Error,
    doc: "The code loads its arguments through SGPRs that do not hold the kernarg pointer.

User SGPRs are packed from s0 in a fixed order, so enabling or dropping one moves those after it. That happens in
porting too: processors with architected scratch have no private segment buffer, and the pointer moves from s[4:5]
to s[0:1]. It is an error if a kernel with arguments does not enable the pointer, and a warning if the pointer is
elsewhere. Only the instructions before the first branch are looked at.",
    check,
};

const POINTER: Directive = Directive::UserSgprKernargSegmentPtr;

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.kernels_and_entries() {
        let Some(code) = context.code(kernel) else { continue };
        let prologue = &code.prologue;
        let pointer = kernel.settings.initial_sgprs().find(|sgprs| sgprs.directive == POINTER);
        let holder = |load: &Load| {
            kernel.settings.initial_sgprs().find(|sgprs| (sgprs.first..sgprs.first + sgprs.count).contains(&load.base))
        };
        let pointer_is_used = pointer.is_some_and(|pointer| prologue.named_sgprs >> pointer.first & 0b11 != 0);
        let is_stray = |load: &&Load| match holder(load).map(|sgprs| (sgprs.directive, sgprs.first == load.base)) {
            Some((POINTER, true) | (Directive::UserSgprKernargPreloadLength, _)) => false,
            // The first word of a packet or queue holds nothing that a kernel needs.
            Some((Directive::UserSgprDispatchPtr, true)) => {
                !pointer_is_used && load.displacement.is_some_and(|at| at == 0 || at >= DISPATCH_PACKET_SIZE)
            }
            Some((Directive::UserSgprQueuePtr, true)) => !pointer_is_used && load.displacement == Some(0),
            _ => true,
        };
        let Some(load) = prologue.loads.iter().find(is_stray) else { continue };
        let (name, base) = (quoted(&kernel.name), format!("s[{}:{}]", load.base, load.base + 1));
        let span = context.instruction(code, load.offset);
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
        match holder(load) {
            Some(sgprs) => {
                finding.setting(kernel, POINTER).help(format_args!("{sgprs} is filled by `{}`", sgprs.directive))
            }
            None => finding.setting(kernel, POINTER).help(format_args!("nothing fills {base} when a wave starts")),
        };
    }
}

/// Only if the pointer would then be where the code looks for it.
fn enable(context: &Context, kernel: &Kernel, load: &Load) -> Option<Fix> {
    let enabled = kernel.settings.clone().with(POINTER, 1);
    enabled.initial_sgprs().find(|sgprs| sgprs.directive == POINTER && sgprs.first == load.base)?;
    context.set(kernel, POINTER, 1)
}
