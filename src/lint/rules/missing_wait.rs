use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use crate::diagnostic::{Edit, Fix, Severity};
use crate::flow::{Early, Graph, Guard, Waits, Witness, Witnesses};
use crate::isa::{Register, Unit};
use crate::lint::findings::Draft;
use crate::lint::{Context, Findings, Rule};
use crate::spec::counter::{Counter, Event};

pub static RULE: Rule = Rule {
    name: "missing-wait",
    level: Severity::Warning,
    doc: "An instruction may run before an operation that it depends on has ended.

It reads or overwrites a register whose load is in flight, overwrites a source that has not been read yet, reads LDS
before the first load into it has landed, or reaches a barrier with work on LDS pending. A wave that ends between a
barrier's signal and its wait is reported too.

Uses that one missing wait exposes make one finding. So do all sources that a function overwrites before `xcnt` has
come down, which matters where a page fault is replayed. The unsafe fix puts the weakest sufficient wait before each use, or
lowers the count of the wait that stands there.

These are only notes, of which a function gets at most eight:

- A path that contradicts its own branch conditions, or needs more than four branches to go its way.
- A flat load whose address would have to be in LDS.
- A barrier in compiler output, whose source may have left out the fence on purpose. There, flat accesses and reads of
  LDS at a barrier are not reported at all.
- A read of LDS that crosses a barrier, unless a load into LDS starts while it is in flight. LDS serves its own
  instructions in order.
- A write to LDS that crosses a barrier, if another barrier follows before LDS is read.",
    example: "
 ds_load_b32 v1, v0
 ds_load_b32 v2, v0 offset:4
-s_waitcnt lgkmcnt(2)
+s_waitcnt lgkmcnt(1)
 v_add_nc_u32 v3, 1, v1
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

/// The further uses that a finding labels.
const MOST_LABELS: usize = 3;
/// For each function. A generated kernel has hundreds of paths that cannot run.
const MOST_NOTES: usize = 8;

/// The early instructions that one missing wait exposes.
struct Cause {
    uses: Vec<Early>,
    severity: Severity,
    witness: Option<Witness>,
}

fn check(context: &Context, findings: &mut Findings) {
    for (_, graph) in context.graphs() {
        let Some(waits) = Waits::new(graph) else { continue };
        let (sure, doubtful): (Vec<_>, Vec<_>) =
            causes(context, graph, &waits).into_iter().partition(|cause| cause.severity == Severity::Warning);
        sure.iter().for_each(|cause| _ = report(context, graph, &waits, cause, findings));
        for (count, cause) in (1..=MOST_NOTES).zip(&doubtful) {
            let draft = report(context, graph, &waits, cause, findings);
            if count == MOST_NOTES && doubtful.len() > count {
                draft.help(format_args!("the function has {} more notes of this rule", doubtful.len() - count));
            }
        }
    }
}

fn causes(context: &Context, graph: &Graph, waits: &Waits) -> Vec<Cause> {
    let (mut causes, mut witnesses) = (Vec::<Cause>::new(), Witnesses::new(graph));
    let mut cause_of = FxHashMap::<_, usize>::default();
    let mut replay_cause = None;
    waits.each_early(|early, in_flight| {
        let is_replay = early.pending.queue.counter == Counter::X;
        if let Some(cause) = cause_of.get(&early.pending.key()).copied().or(replay_cause.filter(|_| is_replay)) {
            return causes[cause].uses.push(early);
        }
        let is_doubtful = match early.pending.guard {
            // A compiler knows which address space it accesses, and that LDS serves its instructions in order.
            Guard::LdsRead if context.is_compiled() => return,
            _ if early.pending.event == Event::FlatLds && context.is_compiled() => return,
            Guard::LdsRead => !waits.is_refilled(&early),
            Guard::LdsWrite => context.is_compiled() || waits.has_second_barrier(&early),
            Guard::FirstFill | Guard::Signal(_) => context.is_compiled(),
            Guard::Result(_) | Guard::Source(_) | Guard::Nothing => early.pending.event == Event::FlatLds,
        };
        if is_doubtful && context.options.skips_notes {
            return;
        }
        let witness = waits.witness(&early, &mut witnesses);
        if context.is_compiled() && early.pending.event == Event::Lds && passes_flat(graph, witness.as_ref()) {
            return;
        }
        let is_sure = !is_doubtful && witness.as_ref().is_some_and(|witness| witness.is_feasible);
        cause_of.insert(early.pending.key(), causes.len());
        if is_sure && is_replay {
            replay_cause = Some(causes.len());
        }
        let is_exposed = |other: &&_| is_sure && early.shares_wait_with(other);
        in_flight.iter().filter(is_exposed).for_each(|other| _ = cause_of.entry(other.key()).or_insert(causes.len()));
        causes.push(Cause {
            uses: vec![early],
            severity: if is_sure { Severity::Warning } else { Severity::Note },
            witness,
        });
    });
    causes
}

/// LLVM counts a flat access as one more in the queue of LDS.
fn passes_flat(graph: &Graph, witness: Option<&Witness>) -> bool {
    let mut nodes = witness.iter().flat_map(|witness| witness.runs.iter().cloned().flatten());
    nodes.any(|node| graph.instruction(node).unit() == Unit::Flat)
}

fn report<'f>(context: &Context, graph: &Graph, waits: &Waits, cause: &Cause, findings: &'f mut Findings) -> Draft<'f> {
    let early @ Early { node, pending, .. } = cause.uses[0];
    let counter = pending.queue.counter;
    let (message, start) = words(&early);
    let span = match early.touch.and_then(|(register, _)| operand(graph, node, register)) {
        Some(operand) => context.node_operand(graph, node, operand),
        None => context.node(graph, node),
    };
    let mut draft = findings.add_as(cause.severity, span, message);
    if !draft.is_kept() {
        return draft;
    }
    draft = draft.label(context.node(graph, pending.node as usize), start);
    if let Some(witness) = &cause.witness {
        let mut between = witness.runs.iter().cloned().flatten().rev();
        let short = between.find_map(|node| Some((node, waits.count_at(node, counter)?)));
        if let Some((wait, count)) = short.filter(|_| !matches!(pending.guard, Guard::Signal(_))) {
            let reason = if pending.queue.order.is_some() { "" } else { ", and these end in any order" };
            draft = draft.label(context.node(graph, wait), format_args!("this lets {count} stay in flight{reason}"));
        }
        if let Some(branch) = witness.branch {
            draft = draft.label(context.node(graph, branch), "on a path through this branch");
        }
        if !witness.is_feasible {
            draft =
                draft.help("the paths that show this contradict their own branch conditions, so they may never run");
        }
    }
    if cause.witness.is_none() {
        draft = draft.help("no short path shows this, so it may never happen");
    }
    if pending.register().is_none() && context.is_compiled() {
        draft = draft.help("this is only a note because the file is marked as a compiler's, whose source may mean it");
    }
    for other in cause.uses[1..].iter().filter(|other| other.node != node).take(MOST_LABELS) {
        draft = draft.label(context.node(graph, other.node), "this comes too early as well");
    }
    if cause.uses.len() > 1 + MOST_LABELS {
        draft = draft.help(format_args!("{} instructions in all come too early", cause.uses.len()));
    }
    match pending.guard {
        Guard::Signal(id) => draft.help(format_args!("let every path from the signal pass `s_barrier_wait {id}`")),
        _ => draft
            .help(format_args!("`{}` before it is enough", waits.counting.wait_text(counter, pending.age)))
            .fix(|| fix(context, graph, waits, cause)),
    }
}

/// The message, and the label of the operation in flight.
fn words(early: &Early) -> (String, &'static str) {
    let (register, reads) = early.touch.map_or_default(|(register, reads)| (register.to_string(), reads));
    let verb = if reads { "read" } else { "overwritten" };
    match (early.pending.guard, early.pending.event) {
        (Guard::Result(_), Event::ValuResult) => {
            (format!("{register} is {verb} before a VALU may have written it, in expert mode"), "written here")
        }
        (Guard::Result(_), Event::FlatLds) => {
            (format!("{register} is {verb} too early if its flat load goes to LDS"), "loaded here")
        }
        (Guard::Result(_), _) => (format!("{register} is {verb} while its load may be in flight"), "loaded here"),
        (Guard::Source(_) | Guard::Nothing, _) => {
            (format!("{register} is overwritten while an earlier instruction may still read it"), "this reads it")
        }
        (Guard::FirstFill, _) => {
            ("LDS is read before any load into it is sure to have landed".into(), "this loads into LDS")
        }
        (Guard::LdsRead, _) => ("a read of LDS may be in flight at this barrier".into(), "this reads LDS"),
        (Guard::LdsWrite, _) => ("a write to LDS may be in flight at this barrier".into(), "this writes LDS"),
        (Guard::Signal(id), _) => (format!("the wave can end without waiting at barrier {id}"), "signalled here"),
    }
}

/// The operand of a node that overlaps a register.
fn operand(graph: &Graph, node: usize, register: Register) -> Option<Register> {
    graph.named_registers(node).iter().map(|used| used.register).find(|named| named.overlaps(register))
}

fn fix(context: &Context, graph: &Graph, waits: &Waits, cause: &Cause) -> Option<Fix> {
    let wait = |early: &Early| waits.counting.wait_text(early.pending.queue.counter, early.pending.age);
    let tightened = if let [only] = &cause.uses[..] { tighten(context, graph, waits, only) } else { None };
    tightened.or_else(|| context.insert_before(graph, cause.uses.iter().map(|early| (early.node, wait(early)))))
}

/// Lowers the count of the wait just before the use, if that is a plain number in no macro.
fn tighten(context: &Context, graph: &Graph, waits: &Waits, early: &Early) -> Option<Fix> {
    let wait = early.node.checked_sub(1).filter(|&wait| graph.block_of(wait) == graph.block_of(early.node))?;
    let (counter, statement) = (early.pending.queue.counter, context.node(graph, wait));
    let count = waits.count_at(wait, counter).filter(|_| context.module.text().is_some())?;
    let [old, new] = [count, early.pending.age].map(|count| format!("{}({count})", counter.name()));
    let start =
        context.sources.locate(statement).text().find(&old).filter(|_| !context.sources.is_expanded(statement))?;
    let span = context.sources.narrow(statement, start..start + old.len());
    Some(Fix { title: format!("write `{new}`"), safe: false, edits: vec![Edit { span, text: new }] })
}
