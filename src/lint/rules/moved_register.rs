use rustc_hash::FxHashMap;

use crate::code::{Behavior, Code};
use crate::descriptor::Settings;
use crate::diagnostic::{Severity, quoted};
use crate::flow::{Graph, RegisterSet, Uses, read_at_start};
use crate::isa::{File, Register};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "moved-register",
    level: Severity::Error,
    doc: "A patch moves or drops a value that the kernel's code reads from a register.

The SGPRs that a wave starts with are packed from s0, so enabling or disabling one moves those after it, and the code
stays as it is. A register counts as read unless every path writes it first, and all count as read in a
kernel that makes calls or does not decode in full. Dropping a work-item id that is read is such a change too, and so
is another wave size for code with lane masks. Only `patch` reports this.",
    example: "
 v_mov_b32 v1, s0    // the work-group id, which a user SGPR would move
 $ amdhsa assemble k.s --mcpu gfx1100 -o k.hsaco
-$ amdhsa patch k.hsaco --in-place --set user_sgpr_dispatch_ptr=1
+$ amdhsa patch k.hsaco --in-place --set system_sgpr_workgroup_id_y=1    # it comes after",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(original) = context.original else { return };
    let originals: FxHashMap<_, _> = original.kernels.iter().map(|kernel| (&kernel.name, &kernel.settings)).collect();
    for (kernel, code) in context.with_code() {
        let Some(&before) = originals.get(&kernel.name) else { continue };
        let (name, after) = (quoted(&kernel.name), &kernel.settings);
        let Some((graph, uses)) = context.uses(kernel) else { continue };
        let read = registers_read(code, graph);
        let problem = moved_sgprs(read, before, after)
            .or(dropped_id(read, uses, before, after))
            .or(resized_wave(code, before, after));
        if let Some((directive, problem)) = problem {
            findings
                .add(kernel.span_of(directive), format_args!("{name} {problem}"))
                .help("change the source and assemble it again, or pass `--allow moved-register` if the code suits");
        }
    }
}

type Problem = Option<(Directive, String)>;

/// `None` if some of the code cannot be seen.
fn registers_read(code: &Code, graph: &Graph) -> Option<RegisterSet> {
    (code.is_whole() && graph.is_whole()).then(|| read_at_start(graph))
}

fn moved_sgprs(read: Option<RegisterSet>, before: &Settings, after: &Settings) -> Problem {
    const PRELOAD_OFFSET: Directive = Directive::UserSgprKernargPreloadOffset;
    let (read, verb) = read.map_or((RegisterSet::ALL, "may read"), |read| (read, "reads"));
    before.initial_sgprs().find_map(|old| {
        let new = after.initial_sgprs().find(|new| new.directive == old.directive);
        let has_same_content = old.directive != Directive::UserSgprKernargPreloadLength
            || before.get(PRELOAD_OFFSET) == after.get(PRELOAD_OFFSET);
        let kept = new.filter(|new| new.first == old.first && has_same_content).map_or(0, |new| new.count);
        (old.first + kept..old.first + old.count)
            .find(|&sgpr| read.overlaps(Register::new(File::Sgpr, sgpr as u16, 1)))?;
        let change = match new.filter(|new| new.first != old.first) {
            Some(new) => format!("moves that to {new}"),
            None => "takes that away".to_owned(),
        };
        Some((old.directive, format!("{verb} its {} from {old}, and the patch {change}", old.content())))
    })
}

fn dropped_id(read: Option<RegisterSet>, uses: &Uses, before: &Settings, after: &Settings) -> Problem {
    const ID: Directive = Directive::SystemVgprWorkitemId;
    let dropped = (after.get(ID) + 1..=before.get(ID)).find(|&dimension| may_read_id(read, uses, dimension, before))?;
    let axis = if dropped == 1 { 'Y' } else { 'Z' };
    Some((ID, format!("may read the {axis} work-item id, and the patch takes that away")))
}

/// An id in a field of v0 is seen only where the code takes it out of v0 itself.
fn may_read_id(read: Option<RegisterSet>, uses: &Uses, dimension: u32, settings: &Settings) -> bool {
    let Some(read) = read else { return true };
    match settings.target().has(Features::PACKED_WORKITEM_IDS) {
        true => uses.id_reads.iter().any(|read| read.packed && read.dimension == dimension),
        false => read.overlaps(Register::new(File::Vgpr, dimension as u16, 1)),
    }
}

fn resized_wave(code: &Code, before: &Settings, after: &Settings) -> Problem {
    let (old, new) = (before.wave_size(), after.wave_size());
    (old != new && (code.has(Behavior::UsesLaneMask) || !code.is_whole())).then(|| {
        (Directive::WavefrontSize32, format!("has lane masks for wave{old}, and the patch makes it run in wave{new}"))
    })
}
