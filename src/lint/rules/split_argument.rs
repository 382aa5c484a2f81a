use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Argument;
use crate::spec::directive::Directive;

pub static RULE: Rule = Rule {
    name: "split-argument",
    level: Severity::Warning,
    doc: "A load takes half of a 64-bit argument together with its neighbour, and no load takes the other half.

The code and `.args` disagree about an offset. Most often the code forgets the padding between a 32-bit value and the
pointer after it. A load of several whole arguments is not reported, nor a wide one that only ends inside an argument.",
    example: "
-s_load_b64 s[4:5], s[0:1], 4
+s_load_b64 s[4:5], s[0:1], 8
 .amdhsa_user_sgpr_kernarg_segment_ptr 1
 .args:
   - {.offset: 0, .size: 4, .value_kind: by_value}
   - {.offset: 8, .size: 8, .value_kind: global_buffer}
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

const DWORD: u64 = 4;

fn check(context: &Context, findings: &mut Findings) {
    for (arguments, _, kernel) in context.argument_lists().filter(|_| !context.has_gaps() && !context.is_compiled()) {
        let Some(kernel) = kernel else { continue };
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let Some(pointer) = kernel.settings.initial_sgprs_of(Directive::UserSgprKernargSegmentPtr) else { continue };
        let loads = uses.loads.iter().filter(|load| load.base == pointer.first);
        let bytes = loads.filter_map(|load| {
            let start = u64::try_from(load.displacement?).ok()?;
            Some((load.node, start..start + load.size))
        });
        let loads: Vec<_> = bytes.collect();
        let loaded: FxHashSet<_> = loads.iter().flat_map(|(_, it)| it.clone().step_by(DWORD as usize)).collect();
        let wide = arguments.iter().filter(|argument| argument.size == 2 * DWORD);
        let by_middle: FxHashMap<_, _> = wide.map(|it| (it.offset.saturating_add(DWORD), it)).collect();
        let split = |bytes: &Range<u64>| -> Option<&Argument> {
            let size = bytes.end - bytes.start;
            let at_start = by_middle.get(&bytes.start).filter(|it| size > DWORD && !loaded.contains(&it.offset));
            at_start
                .or(by_middle.get(&bytes.end).filter(|_| size == 2 * DWORD && !loaded.contains(&bytes.end)))
                .copied()
        };
        let found = loads.iter().find_map(|(node, bytes)| Some((*node, bytes, split(bytes)?)));
        let Some((node, Range { start, end }, argument)) = found else { continue };
        let (name, last) = (quoted(&kernel.name), end - 1);
        findings
            .add(
                context.node(graph, node),
                format_args!("{name} loads bytes {start} to {last}, with half of {argument}"),
            )
            .label(argument.node.span, format_args!("this has bytes {} to {}", argument.offset, argument.end() - 1));
    }
}
