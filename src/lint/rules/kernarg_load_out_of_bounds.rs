use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "kernarg-load-out-of-bounds",
    level: Severity::Error,
    doc: "The code loads from beyond the end of the kernarg segment.

The runtime sets no bytes there. A wide load that starts inside the segment and runs over its end is common and
harmless, and is not reported. If neither the descriptor nor the metadata states a size, this is a warning: raw HSA
takes 0 for unstated, but HIP then passes no arguments. It is a warning in compiler output too, where the fault lies in
the program that was compiled. The pointer is followed through copies, additions of constants, and branches.",
    example: "
 s_load_b32 s4, s[0:1], 4
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args:
   - {.size: 4, .value_kind: by_value}
+  - {.size: 4, .value_kind: by_value}
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.kernels_and_entries().filter(|_| !context.has_gaps()) {
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let Some(pointer) = kernel.settings.initial_sgprs_of(Directive::UserSgprKernargSegmentPtr) else { continue };
        let (name, size) = (quoted(&kernel.name), kernel.kernarg_size(entry));
        let loads = uses.loads.iter().filter(|load| load.base == pointer.first);
        let mut outside = loads
            .filter_map(|load| Some((load.node, u64::try_from(load.displacement?).ok()?)))
            .filter(|&(_, offset)| offset >= size);
        let Some((load, offset)) = outside.next() else { continue };
        let span = context.node(graph, load);
        let finding = match size {
            0 => findings.add_as(
                Severity::Warning,
                span,
                format_args!("{name} loads an argument, but states no size for its arguments"),
            ),
            _ => findings.add_as(
                context.error_unless_compiled(),
                span,
                format_args!("{name} loads from byte {offset} of a kernarg segment of {size} bytes"),
            ),
        };
        let finding = finding
            .setting(kernel, Directive::KernargSize)
            .help("declare every argument in `.args`, and make both sizes cover them");
        if let Some(written) =
            entry.and_then(|entry| entry.get(Key::KernargSegmentSize)).filter(|node| !node.is_derived())
        {
            finding.label(written.span, "the size in the metadata");
        }
    }
}
