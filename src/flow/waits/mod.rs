//! Follows the operations in flight along every path, and finds the instructions that come before one has ended.

mod effect;
mod pending;
mod query;

use effect::Effect;
pub use pending::{Guard, Pending};

use super::{Analysis, Exit, Graph, RegisterSet, Witness, Witnesses};
use crate::isa::{BarrierStep, Class, Counting, File, NamedRegister, Register, Unit};
use crate::spec::counter::{Counter, Event};

/// Operations without an order can pile up without end. Past this many entries, new ones are not followed.
const MOST_PENDING: usize = 1024;

/// An instruction that comes too early.
#[derive(Clone, Copy)]
pub struct Early {
    pub node: usize,
    pub pending: Pending,
    /// The register that it touches, and whether it reads that.
    pub touch: Option<(Register, bool)>,
}

impl Early {
    /// Whether the wait that it lacks would have been the place to wait for another operation too.
    pub fn shares_wait_with(&self, other: &Pending) -> bool {
        let own = &self.pending;
        own.queue.counter == other.queue.counter && own.register().is_some() == other.register().is_some()
    }
}

#[derive(Clone, Default)]
pub struct InFlight {
    /// By their slots.
    pending: Vec<Pending>,
    /// At least the registers that `pending` guards.
    guarded: RegisterSet,
    /// `guarded` may have more than those.
    is_stale: bool,
    /// On every path, something has been put into LDS.
    is_lds_filled: bool,
    is_expert: bool,
}

impl InFlight {
    fn renew_guarded(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.guarded = RegisterSet::default();
            self.pending.iter().filter_map(Pending::register).for_each(|register| self.guarded.insert(register));
        }
    }

    /// Tells whether it is younger than what its slot had.
    #[inline]
    fn add(&mut self, pending: Pending) -> bool {
        match self.pending.binary_search_by_key(&pending.slot, |it| it.slot) {
            Ok(at) if pending.age < self.pending[at].age => self.pending[at] = pending,
            Err(at) if self.pending.len() < MOST_PENDING => self.pending.insert(at, pending),
            _ => return false,
        }
        true
    }
}

pub struct Waits<'a> {
    graph: &'a Graph<'a>,
    pub counting: Counting,
    /// Operations that guard nothing, such as stores, are followed too.
    follows_all: bool,
    /// For each encoding, outside expert mode and in it. The second is empty if no instruction turns that on.
    effects: [Vec<Option<Box<Effect>>>; 2],
    of_call: Effect,
}

impl<'a> Waits<'a> {
    /// `None` for a function without instructions.
    pub fn new(graph: &'a Graph<'a>) -> Option<Self> {
        let counting = Counting::new(graph.encodings.first()?.instruction.isa());
        let effects =
            |is_expert| graph.tabulate(|it, registers| Effect::of(it, registers, &counting, is_expert).map(Box::new));
        let has_expert_mode = graph.has_instruction(|it| it.sets_expert_mode() == Some(true));
        let effects = [effects(false), if has_expert_mode { effects(true) } else { Vec::new() }];
        Some(Self { graph, counting, follows_all: false, effects, of_call: Effect::draining() })
    }

    #[inline]
    fn effect(&self, node: usize, is_expert: bool) -> Option<&Effect> {
        let effect = self.effects[usize::from(is_expert)][self.graph.nodes[node].encoding()].as_deref()?;
        let is_call = self.graph.instruction(node).class() == Class::Call;
        let leaves = is_call && self.graph.blocks[self.graph.block_of(node)].exit == Some(Exit::Call);
        Some(if leaves { &self.of_call } else { effect })
    }

    /// Visits each early instruction, with all that is in flight there. What follows it is checked as if the weakest
    /// wait that it needs were in place.
    pub fn each_early(&self, mut visit: impl FnMut(Early, &[Pending])) {
        self.graph.replay_blocks(self, |state, block| {
            self.graph.blocks[block].nodes.clone().for_each(|node| self.advance(state, node, &mut visit));
        });
    }

    /// The waits that end no operation on any path. Those on dependency counters serve hazards too, and are left out.
    pub fn needless(self) -> Vec<usize> {
        let (waits, mut needless) = (Self { follows_all: true, ..self }, Vec::new());
        waits.graph.replay(&waits, |state, node| {
            let instruction = waits.graph.instruction(node);
            let counts = if instruction.class() == Class::Wait { waits.counting.waits(instruction) } else { return };
            let is_idle = |&(counter, count): &(Counter, u8)| {
                let mut in_flight = state.pending.iter().filter(|pending| pending.queue.counter == counter);
                !matches!(counter, Counter::VaVdst | Counter::VmVsrc | Counter::Exp | Counter::X)
                    && in_flight.all(|pending| pending.queue.order.is_some() && pending.age < count)
            };
            if !counts.is_empty() && counts.iter().all(is_idle) {
                needless.push(node);
            }
        });
        needless
    }

    /// A path on which an operation is still in flight at the early instruction.
    pub fn witness(&self, early: &Early, witnesses: &mut Witnesses) -> Option<Witness> {
        let Early { node: to, pending, .. } = *early;
        let is_expert = matches!(pending.event, Event::ValuResult | Event::MemorySources);
        witnesses.find(pending.node as usize, to, 0, |age, node| {
            let mut pending = Pending { age, ..pending };
            self.effect(node, is_expert).is_none_or(|effect| effect.keeps(&mut pending)).then_some(pending.age)
        })
    }

    /// Whether a load into LDS starts after a barrier, in its block and while the operation is still in flight.
    pub fn is_refilled(&self, early: &Early) -> bool {
        let end = self.graph.blocks[self.graph.block_of(early.node)].nodes.end;
        let effects = (early.node + 1..end).filter_map(|node| self.effect(node, false));
        let mut pending = early.pending;
        let mut meanwhile = effects.take_while(|effect| effect.keeps(&mut pending));
        meanwhile.any(|effect| effect.writes_lds && !effect.fills_lds)
    }

    /// Whether another barrier follows that one in its block, with no read of LDS between the two.
    pub fn has_second_barrier(&self, early: &Early) -> bool {
        let end = self.graph.blocks[self.graph.block_of(early.node)].nodes.end;
        let later = (early.node + 1..end).map(|node| self.graph.instruction(node));
        let mut unread = later.take_while(|it| it.unit() != Unit::Lds || it.class() == Class::Store);
        unread.any(|it| matches!(it.barrier_step(), Some(BarrierStep::Whole | BarrierStep::Signal(_))))
    }

    /// The count that a node waits for on a counter.
    pub fn count_at(&self, node: usize, counter: Counter) -> Option<u8> {
        let waits = self.counting.waits(self.graph.instruction(node));
        waits.iter().find(|wait| wait.0 == counter).map(|wait| wait.1)
    }

    #[inline]
    fn advance(&self, state: &mut InFlight, node: usize, visit: &mut impl FnMut(Early, &[Pending])) {
        let effect = self.effect(node, state.is_expert);
        // An interpolation waits before it reads.
        if effect.is_some() && self.graph.instruction(node).class() == Class::Interpolate {
            let waits = self.counting.waits(self.graph.instruction(node));
            waits.into_iter().for_each(|(counter, count)| self.wait(state, counter, count));
        }
        if !state.pending.is_empty() && self.graph.registers(node).iter().any(|it| state.guarded.overlaps(it.register))
        {
            self.check_registers(state, node, visit);
        }
        let Some(effect) = effect else { return };
        if !state.pending.is_empty() {
            self.check_memory(state, node, effect, visit);
            self.apply(state, effect);
        }
        self.issue(state, node, effect);
    }

    fn wait(&self, state: &mut InFlight, counter: Counter, count: u8) {
        self.apply(state, &Effect::waiting(counter, count, &self.counting));
    }

    fn apply(&self, state: &mut InFlight, effect: &Effect) {
        let mut has_landed = false;
        state.pending.retain_mut(|pending| {
            let is_kept = effect.keeps(pending);
            if !is_kept {
                has_landed |= pending.guard == Guard::FirstFill;
                state.is_stale = true;
            }
            is_kept
        });
        if has_landed {
            state.is_lds_filled = true;
            state.pending.retain(|pending| pending.guard != Guard::FirstFill);
        }
    }

    fn check_registers(&self, state: &mut InFlight, node: usize, visit: &mut impl FnMut(Early, &[Pending])) {
        state.renew_guarded();
        // The youngest needs the strongest wait, which serves the older ones too.
        while let Some(early) = self.youngest_early(state, node) {
            visit(early, &state.pending);
            match early.pending.event {
                Event::FlatLds => state.pending.retain(|pending| pending.key() != early.pending.key()),
                _ => self.wait(state, early.pending.queue.counter, early.pending.age),
            }
        }
    }

    fn youngest_early(&self, state: &InFlight, node: usize) -> Option<Early> {
        let mut youngest: Option<Early> = None;
        for used in self.graph.registers(node).iter().filter(|used| state.guarded.overlaps(used.register)) {
            for &pending in state.pending.iter().filter(|it| it.register().is_some_and(|it| it.overlaps(used.register)))
            {
                let is_younger =
                    youngest.is_none_or(|it| (pending.age, pending.node) < (it.pending.age, it.pending.node));
                if is_younger && let touch @ Some(_) = self.touch(&pending, node, used) {
                    youngest = Some(Early { node, pending, touch });
                }
            }
        }
        youngest
    }

    /// The guarded register that an operand touches too early, and whether it reads that.
    fn touch(&self, pending: &Pending, node: usize, used: &NamedRegister) -> Option<(Register, bool)> {
        let guarded = pending.register()?;
        let instruction = self.graph.instruction(node);
        let loaded_half = || instruction.loaded_half().filter(|_| used.access.writes());
        let half = || loaded_half().or(instruction.stored_half()).or(used.register.half);
        if guarded.half.is_some_and(|own| half().is_some_and(|other| own != other)) {
            return None;
        }
        let is_load_result = used.access.writes() && instruction.class() == Class::Load;
        let reads = used.access.reads() && !is_load_result;
        let event = instruction.event(true);
        let is_safe = match (pending.guard, pending.event) {
            (Guard::Source(_), _) if !used.access.writes() => true,
            (_, Event::ValuResult) => instruction.unit() == Unit::Vector,
            // A memory instruction writes only after all older addresses have been translated.
            (_, Event::VectorAddress) => event.is_some() && instruction.unit() != Unit::Lds,
            (_, Event::ScalarAddress) => event.is_some_and(|event| event != Event::ScalarMemory),
            (Guard::Source(_), _) => false,
            _ if reads => false,
            (_, Event::Lds | Event::FlatLds) => event == Some(Event::Lds) || pending.event == Event::FlatLds,
            (_, own @ (Event::Load | Event::Sample | Event::Bvh)) => {
                self.counting.has_ordered_load_results && event == Some(own)
            }
            _ => false,
        };
        (!is_safe).then_some((Register { half: None, ..guarded }, reads && matches!(pending.guard, Guard::Result(_))))
    }

    fn check_memory(
        &self,
        state: &mut InFlight,
        node: usize,
        effect: &Effect,
        visit: &mut impl FnMut(Early, &[Pending]),
    ) {
        let instruction = self.graph.instruction(node);
        let is_early: fn(Guard) -> bool = match (instruction.class(), effect.barrier) {
            (Class::Load, _) if !state.is_lds_filled && instruction.unit() == Unit::Lds => |it| it == Guard::FirstFill,
            (Class::End, _) => |it| matches!(it, Guard::Signal(_)),
            (_, Some(BarrierStep::Whole | BarrierStep::Signal(_))) => {
                |it| matches!(it, Guard::LdsRead | Guard::LdsWrite)
            }
            _ => return,
        };
        let early = state.pending.iter().filter(|pending| is_early(pending.guard));
        if let Some(&pending) = early.min_by_key(|pending| (pending.guard == Guard::LdsRead, pending.age, pending.node))
        {
            visit(Early { node, pending, touch: None }, &state.pending);
            state.pending.retain(|pending| !is_early(pending.guard));
            state.is_lds_filled |= pending.guard == Guard::FirstFill;
        }
    }

    fn issue(&self, state: &mut InFlight, node: usize, effect: &Effect) {
        let instruction = self.graph.instruction(node);
        if instruction.class() == Class::SetRegister {
            state.is_expert = instruction.sets_expert_mode().unwrap_or(state.is_expert);
        }
        let is_lds_filled = state.is_lds_filled;
        let mut add = |event: Event, guard| {
            let Some(queue) = self.counting.queues[event as usize] else { return };
            let pending = Pending::new(node, event, queue, guard);
            pending.register().into_iter().for_each(|register| state.guarded.insert(register));
            state.add(pending);
        };
        // Only the barriers of the work-group and of the cluster, whose ids are negative, are waited at by all.
        if let Some(BarrierStep::Signal(Some(id @ ..0))) = effect.barrier {
            add(Event::Message, Guard::Signal(id));
        }
        let half = effect.loaded_half;
        for &event in &effect.events {
            for used in self.graph.registers(node) {
                let register = Register { half, ..used.register };
                guard(event, used, register).into_iter().for_each(|guard| add(event, guard));
            }
            match event {
                Event::Lds if effect.writes_lds => add(event, Guard::LdsWrite),
                Event::Lds if instruction.class() == Class::Load => add(event, Guard::LdsRead),
                Event::Load | Event::Async | Event::Tensor if effect.writes_lds && !is_lds_filled => {
                    add(event, Guard::FirstFill);
                }
                _ => {}
            }
            if self.follows_all {
                add(event, Guard::Nothing);
            }
        }
        state.is_lds_filled |= effect.fills_lds;
        // A wave that loads nothing itself leaves that to others.
        state.is_lds_filled |= effect.barrier.is_some() && state.pending.iter().all(|it| it.guard != Guard::FirstFill);
    }
}

/// What an event guards of one of its instruction's registers. `result` is the part of it that may be written.
fn guard(event: Event, used: &NamedRegister, result: Register) -> Option<Guard> {
    let (is_vector, reads) = (used.register.file.is_vector(), used.access.reads());
    match event {
        _ if used.register.file == File::Null => None,
        Event::VectorAddress | Event::ScalarAddress => (!used.access.writes()).then_some(Guard::Source(used.register)),
        Event::MemorySources => (is_vector && reads).then_some(Guard::Source(used.register)),
        Event::ValuResult if !is_vector => None,
        _ if used.access.writes() => Some(Guard::Result(result)),
        Event::Export if is_vector => Some(Guard::Source(used.register)),
        _ => None,
    }
}

impl Analysis for Waits<'_> {
    type State = InFlight;

    fn boundary(&self, _: usize) -> InFlight {
        InFlight::default()
    }

    /// The statement may have waited for everything, and filled LDS.
    fn resumption(&self) -> Option<InFlight> {
        Some(InFlight { is_lds_filled: true, ..InFlight::default() })
    }

    fn join(&self, state: &mut InFlight, other: &InFlight) -> bool {
        let mut has_changed = state.is_lds_filled && !other.is_lds_filled || !state.is_expert && other.is_expert;
        state.is_lds_filled &= other.is_lds_filled;
        state.is_expert |= other.is_expert;
        state.guarded.union(&other.guarded);
        state.is_stale |= other.is_stale;
        other.pending.iter().for_each(|&pending| has_changed |= state.add(pending));
        has_changed
    }

    fn step(&self, state: &mut InFlight, node: usize) {
        self.advance(state, node, &mut |_, _| {});
    }
}
