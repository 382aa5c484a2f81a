//! Follows the operations in flight along every path, and finds the instructions that come before one has ended.

mod effect;

use effect::Effect;
pub use effect::{Guard, Pending};

use super::{Analysis, Graph, RegisterSet, Witness, Witnesses};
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
    pending: Vec<Pending>,
    /// At least the registers that `pending` guards.
    guarded: RegisterSet,
    /// On every path, something has been put into LDS.
    is_lds_filled: bool,
    is_expert: bool,
}

pub struct Waits<'a> {
    graph: &'a Graph<'a>,
    pub counting: Counting,
    /// Operations that guard nothing, such as stores, are followed too.
    follows_all: bool,
}

impl<'a> Waits<'a> {
    /// `None` for a function without instructions.
    pub fn new(graph: &'a Graph<'a>) -> Option<Self> {
        Some(Self { graph, counting: Counting::new(graph.encodings.first()?.instruction.isa()), follows_all: false })
    }

    /// Visits each early instruction, with all that is in flight there. What follows it is checked as if the weakest
    /// wait that it needs were in place.
    pub fn each_early(&self, mut visit: impl FnMut(Early, &[Pending])) {
        for (block, state) in self.graph.blocks.iter().zip(self.graph.solve(self).0) {
            let Some(mut state) = state else { continue };
            block.nodes.clone().for_each(|node| self.advance(&mut state, node, &mut visit));
        }
    }

    /// The waits that end no operation on any path. Those on dependency counters serve hazards too, and are left out.
    pub fn needless(self) -> Vec<usize> {
        let (waits, mut needless) = (Self { follows_all: true, ..self }, Vec::new());
        waits.graph.replay(&waits, &waits.graph.solve(&waits), |state, node| {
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
            let effect = Effect::of(self.graph, &self.counting, node, is_expert);
            effect.is_none_or(|effect| effect.keeps(&mut pending, &self.counting)).then_some(pending.age)
        })
    }

    /// Whether a load into LDS starts after a barrier, in its block and while the operation is still in flight.
    pub fn is_refilled(&self, early: &Early) -> bool {
        let end = self.graph.blocks[self.graph.block_of(early.node)].nodes.end;
        let effects = (early.node + 1..end).filter_map(|node| Effect::of(self.graph, &self.counting, node, false));
        let mut pending = early.pending;
        let mut meanwhile = effects.take_while(|effect| effect.keeps(&mut pending, &self.counting));
        meanwhile.any(|effect| effect.writes_lds && !effect.events.contains(&Event::Lds))
    }

    /// The count that a node waits for on a counter.
    pub fn count_at(&self, node: usize, counter: Counter) -> Option<u8> {
        let waits = self.counting.waits(self.graph.instruction(node));
        waits.iter().find(|wait| wait.0 == counter).map(|wait| wait.1)
    }

    #[inline]
    fn advance(&self, state: &mut InFlight, node: usize, visit: &mut impl FnMut(Early, &[Pending])) {
        let effect = Effect::of(self.graph, &self.counting, node, state.is_expert);
        let is_interpolation = self.graph.instruction(node).class() == Class::Interpolate;
        if let Some(effect) = effect.as_ref().filter(|_| is_interpolation) {
            effect.waits.iter().for_each(|&(counter, count)| self.apply(state, &Effect::waiting(counter, count)));
        }
        if !state.pending.is_empty() && self.graph.registers(node).iter().any(|it| state.guarded.overlaps(it.register))
        {
            self.check_registers(state, node, visit);
        }
        let Some(effect) = effect else { return };
        if !state.pending.is_empty() {
            self.check_memory(state, node, &effect, visit);
            self.apply(state, &effect);
        }
        self.issue(state, node, &effect);
    }

    fn apply(&self, state: &mut InFlight, effect: &Effect) {
        let (count, mut has_landed) = (state.pending.len(), false);
        state.pending.retain_mut(|pending| {
            let is_kept = effect.keeps(pending, &self.counting);
            has_landed |= !is_kept && pending.guard == Guard::FirstFill;
            is_kept
        });
        if has_landed {
            state.is_lds_filled = true;
            state.pending.retain(|pending| pending.guard != Guard::FirstFill);
        }
        if state.pending.len() < count && !effect.waits.is_empty() {
            state.guarded = RegisterSet::default();
            state.pending.iter().filter_map(Pending::register).for_each(|register| state.guarded.insert(register));
        }
    }

    fn check_registers(&self, state: &mut InFlight, node: usize, visit: &mut impl FnMut(Early, &[Pending])) {
        let early = |&pending: &Pending| {
            let touch = self.graph.registers(node).iter().find_map(|used| self.touch(&pending, node, used))?;
            Some(Early { node, pending, touch: Some(touch) })
        };
        // The youngest needs the strongest wait, which serves the older ones too.
        while let Some(early) = state.pending.iter().filter_map(early).min_by_key(|it| it.pending.age) {
            visit(early, &state.pending);
            match early.pending.event {
                Event::FlatLds => state.pending.retain(|pending| pending.key() != early.pending.key()),
                _ => self.apply(state, &Effect::waiting(early.pending.queue.counter, early.pending.age)),
            }
        }
    }

    /// The guarded register that an operand touches too early, and whether it reads that.
    fn touch(&self, pending: &Pending, node: usize, used: &NamedRegister) -> Option<(Register, bool)> {
        let guarded = pending.register().filter(|guarded| guarded.overlaps(used.register))?;
        let instruction = self.graph.instruction(node);
        let loaded_half = instruction.loaded_half().filter(|_| used.access.writes());
        let half = loaded_half.or(instruction.stored_half()).or(used.register.half);
        if guarded.half.zip(half).is_some_and(|(own, other)| own != other) {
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
        if let Some(&pending) = early.min_by_key(|pending| (pending.guard == Guard::LdsRead, pending.age)) {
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
        let (is_lds_filled, mut index) = (state.is_lds_filled, 0);
        let mut add = |event: Event, guard| {
            let Some(queue) = self.counting.queues[event as usize] else { return };
            let pending = Pending { node: node as u32, index, event, queue, guard, age: 0 };
            index += 1;
            pending.register().into_iter().for_each(|register| state.guarded.insert(register));
            match state.pending.binary_search_by_key(&pending.key(), Pending::key) {
                Ok(at) => state.pending[at] = pending,
                Err(at) if state.pending.len() < MOST_PENDING => state.pending.insert(at, pending),
                Err(_) => {}
            }
        };
        // Only the barriers of the work-group and of the cluster, whose ids are negative, are waited at by all.
        if let Some(BarrierStep::Signal(Some(id @ ..0))) = effect.barrier {
            add(Event::Message, Guard::Signal(id));
        }
        let half = instruction.loaded_half();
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
        state.is_lds_filled |= effect.writes_lds && effect.events.contains(&Event::Lds);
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

    fn join(&self, state: &mut InFlight, other: &InFlight) -> bool {
        let mut has_changed = state.is_lds_filled && !other.is_lds_filled || !state.is_expert && other.is_expert;
        state.is_lds_filled &= other.is_lds_filled;
        state.is_expert |= other.is_expert;
        state.guarded.union(&other.guarded);
        for pending in &other.pending {
            match state.pending.binary_search_by_key(&pending.key(), Pending::key) {
                Ok(at) if pending.age < state.pending[at].age => state.pending[at] = *pending,
                Err(at) if state.pending.len() < MOST_PENDING => state.pending.insert(at, *pending),
                _ => continue,
            }
            has_changed = true;
        }
        has_changed
    }

    fn step(&self, state: &mut InFlight, node: usize) {
        self.advance(state, node, &mut |_, _| {});
    }
}
