use std::fmt::Write;

use crate::diagnostic::{Fix, Severity};
use crate::flow::Graph;
use crate::flow::hazard::{Breach, breaches};
use crate::isa::{Class, Instruction, Register, Unit};
use crate::lint::findings::Draft;
use crate::lint::{Context, Findings, Rule};
use crate::source::Span;
use crate::spec::hazard::{Clock, Cure, Part, Standing};

pub static RULE: Rule = Rule {
    name: "hazard",
    level: Severity::Warning,
    doc: "Two instructions are closer than the hardware allows, and it does not stall for them.

Up to gfx950 the code must put wait states between them: each instruction is one, and `s_nop N` is N + 1. After an MFMA
their number depends on its passes and on the processor, so code that is right for gfx942 can be wrong on gfx950. From
gfx10 on a hazard is cured by another VALU instruction or by a wait on a dependency counter. The shortest path counts.

A pattern is only a note, and is shown once for each function, if LLVM pads it though no fault is established (a carry
or a mask that is read at once on gfx942), or if most kernels that ship have it (M0 written just before a load to LDS).
A hazard is also a note on a path that contradicts its own branch conditions, and in compiler output where LLVM 22 is
known to overlook it. The fix writes the missing nops or the cure before the second instruction.
No hazards are known for gfx13, so its code is not checked.",
    example: "
 v_exp_f32 v1, v0
+s_nop 0
 v_mov_b32 v2, v1
 .amdhsa_accum_offset 8
 .amdhsa_float_denorm_mode_32 3
 $ amdhsa check k.s --mcpu gfx942",
    check,
};

/// The most wait states that one `s_nop` gives on every processor.
const NOP_STATES: u8 = 8;

fn check(context: &Context, findings: &mut Findings) {
    let least = if context.options.skips_notes { Standing::Overlooked } else { Standing::Precaution };
    for (_, graph) in context.graphs() {
        let reporter = Reporter { context, graph };
        let all = breaches(graph, context.processor().instructions, least);
        let (faults, mut doubts): (Vec<_>, Vec<_>) = all.iter().partition(|breach| breach.is_fault());
        for breach in faults {
            let is_compilers = breach.hazard.standing == Standing::Overlooked && context.is_compiled();
            let severity = if is_compilers { Severity::Note } else { Severity::Warning };
            reporter.report(findings, severity, breach).fix(|| reporter.fix(&[breach]));
        }
        doubts.sort_by_key(|breach| breach.hazard.summary);
        for alike in doubts.chunk_by(|first, second| std::ptr::eq(first.hazard, second.hazard)) {
            reporter.note(findings, alike);
        }
    }
}

struct Reporter<'a, 'm> {
    context: &'a Context<'m>,
    graph: &'a Graph<'m>,
}

impl Reporter<'_, '_> {
    fn span(&self, node: usize, register: Option<Register>) -> Span {
        let (function, offset) = (&self.graph.function, self.graph.offset(node));
        match register {
            Some(register) => function.operand_span(offset, register, self.context.sources),
            None => function.span(offset, self.context.sources),
        }
    }

    /// One note for all breaches of a row.
    fn note(&self, findings: &mut Findings, alike: &[&Breach]) {
        let mut draft = self.report(findings, Severity::Note, alike[0]);
        if alike.len() > 1 {
            draft = draft.help(format_args!("the function has this in {} places", alike.len()));
        }
        match alike[0].hazard.standing {
            Standing::Precaution => draft.help("LLVM keeps this distance, but no fault is established without it"),
            Standing::Overlooked | Standing::Established => {
                draft.help("the shortest path contradicts its own branch conditions")
            }
            Standing::Disregarded => {
                draft.help("AMD documents this distance, but code that ships does without it").fix(|| self.fix(alike))
            }
        };
    }

    fn report<'f>(&self, findings: &'f mut Findings, severity: Severity, breach: &Breach) -> Draft<'f> {
        let (produced, consumed) = breach.registers.unzip();
        let (summary, processor) = (breach.hazard.summary, self.context.processor().name);
        let need = breach.hazard.need(self.graph.instruction(breach.consumer).isa(), Some(breach.passes));
        let message = format_args!("{summary}; {processor} needs {need} between them");
        let mut draft = findings.add_as(severity, self.span(breach.consumer, consumed), message);
        if !draft.is_kept() {
            return draft;
        }
        draft = draft.label(self.span(breach.producer, produced), producer_label(breach));
        let nexts = breach.between.iter().skip(1).chain([&breach.consumer]);
        for (&node, &next) in breach.between.iter().zip(nexts) {
            let instruction = self.graph.instruction(node);
            if instruction.class() == Class::Nop {
                let clock = breach.shortfall.map_or(Clock::WaitStates, |shortfall| shortfall.clock);
                if let Some(label) = nop_label(instruction, clock, breach) {
                    draft = draft.label(self.span(node, None), label);
                }
            } else if next != node + 1 {
                draft = draft.label(self.span(node, None), "the path takes this branch");
            }
        }
        draft
    }

    /// The instructions to put before the consumer, one on each line.
    fn cure(&self, breach: &Breach) -> String {
        let missing = breach.missing();
        match breach.hazard.cure {
            Cure::Nops => {
                let states = (0..missing).step_by(NOP_STATES.into()).map(|done| (missing - done).min(NOP_STATES));
                states.map(|states| format!("s_nop {}", states - 1)).collect::<Vec<_>>().join("\n")
            }
            Cure::VectorNops => vec!["v_nop"; missing.into()].join("\n"),
            Cure::VectorMove => {
                let instruction = self.graph.instruction(breach.consumer);
                let sources = instruction.part(Part::VectorSources, self.graph.registers(breach.consumer));
                let source = sources.last().expect("a permlane reads a VGPR");
                format!("v_mov_b32 v{0}, v{0}", source.first % 256)
            }
            Cure::Depctr(traits) => self.graph.instruction(breach.consumer).isa().dependency_wait(traits),
            Cure::Instruction(text, _) => text.to_owned(),
        }
    }

    fn fix(&self, alike: &[&Breach]) -> Option<Fix> {
        self.context.insert_before(self.graph, alike.iter().map(|breach| (breach.consumer, self.cure(breach))))
    }
}

fn producer_label(breach: &Breach) -> String {
    let part = breach.hazard.producer.part;
    let is_written = matches!(part, Part::VectorResults | Part::ScalarResults | Part::SgprResults);
    let mut label = match breach.registers {
        Some((register, _)) => format!("{register} is {} here", if is_written { "written" } else { "read" }),
        None => "the hazard starts here".to_owned(),
    };
    if breach.passes > 0 && breach.hazard.cure == Cure::Nops {
        _ = write!(label, ", in {} passes", breach.passes);
    }
    if let (Cure::Nops | Cure::VectorNops, Some(shortfall)) = (breach.hazard.cure, breach.shortfall) {
        _ = write!(label, "; the path is {} short", shortfall.clock.amount(breach.missing()));
    }
    label
}

/// What a nop on the path gives, if it counts for this hazard.
fn nop_label(nop: &Instruction, clock: Clock, breach: &Breach) -> Option<String> {
    let is_vector = nop.unit() == Unit::Vector;
    match breach.hazard.cure {
        Cure::Nops => Some(format!("this gives {}", clock.amount(nop.wait_states()))),
        Cure::VectorNops if !is_vector => Some("this is no VALU instruction, so it does not count".to_owned()),
        Cure::VectorMove if is_vector => Some("this does not count".to_owned()),
        _ => None,
    }
}
