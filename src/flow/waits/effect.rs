//! What an instruction does to the counters, and to the operations in flight.

use arrayvec::ArrayVec;

use super::{Guard, Pending};
use crate::isa::{BarrierStep, Class, Counting, Half, Instruction, NamedRegister, Unit};
use crate::spec::counter::{Counter, Event, Queue};

#[derive(Default)]
pub struct Effect {
    pub events: ArrayVec<Event, 4>,
    pub barrier: Option<BarrierStep>,
    /// It writes LDS by itself, or starts a load into it.
    pub writes_lds: bool,
    pub loaded_half: Option<Half>,
    /// It fills LDS at once, with no load.
    pub fills_lds: bool,
    /// It calls a function that waits for everything.
    drains_all: bool,
    /// For each event: the age from which an operation is over after it, and what it adds to a lower one.
    steps: [(u8, u8); Event::COUNT],
}

impl Effect {
    /// `None` for the many instructions that have none.
    #[inline]
    pub fn of(
        instruction: &Instruction,
        registers: &[NamedRegister],
        counting: &Counting,
        is_expert: bool,
    ) -> Option<Self> {
        let is_plain = match (instruction.unit(), instruction.class()) {
            (Unit::Vector, class) => !is_expert && class != Class::Interpolate,
            (Unit::Scalar, class) => matches!(class, Class::Alu | Class::Move | Class::Compare | Class::Nop),
            _ => false,
        };
        let returns = || registers.iter().any(|used| used.access.writes());
        (!is_plain).then(|| Self::new(instruction, returns(), counting, is_expert))
    }

    fn new(instruction: &Instruction, returns: bool, counting: &Counting, is_expert: bool) -> Self {
        let (unit, class) = (instruction.unit(), instruction.class());
        let is_vmem = !matches!(unit, Unit::Scalar | Unit::ScalarMemory | Unit::Vector | Unit::Lds | Unit::Export);
        let mut events: ArrayVec<_, _> = instruction.event(returns).into_iter().collect();
        let is_addressed = !matches!(class, Class::Cache | Class::Prefetch) && !events.contains(&Event::Tensor);
        let mut add = |event: Event, condition: bool| {
            if condition {
                events.push(event);
            }
        };
        add(Event::FlatLds, unit == Unit::Flat && class != Class::Prefetch);
        add(Event::VectorAddress, is_vmem && is_addressed);
        add(Event::ScalarAddress, unit == Unit::ScalarMemory && is_addressed);
        add(Event::ValuResult, is_expert && unit == Unit::Vector);
        add(Event::MemorySources, is_expert && is_addressed && (is_vmem || unit == Unit::Lds));
        events.retain(|&mut event| counting.queues[event as usize].is_some());
        let loads_lds = is_vmem && class == Class::Load && !returns;
        let writes_lds = loads_lds || unit == Unit::Lds && matches!(class, Class::Store | Class::Atomic);
        let mut effect = Self {
            barrier: instruction.barrier_step(),
            writes_lds,
            loaded_half: instruction.loaded_half(),
            fills_lds: writes_lds && events.contains(&Event::Lds),
            events,
            ..Self::none()
        };
        effect.age_others(counting);
        if matches!(class, Class::Wait | Class::Interpolate) {
            counting.waits(instruction).into_iter().for_each(|(counter, count)| effect.wait(counter, count, counting));
        }
        // The hardware finishes one kind of translation before it starts the other, and both before most else.
        let drains = unit == Unit::Scalar && !matches!(class, Class::Wait | Class::Select | Class::Control);
        effect.end_if(Event::VectorAddress, drains || effect.events.contains(&Event::ScalarAddress));
        effect.end_if(Event::ScalarAddress, drains || effect.events.contains(&Event::VectorAddress));
        // A signal has told who came first by the time that its barrier opens.
        effect.end_if(Event::Message, matches!(effect.barrier, Some(BarrierStep::Wait(_))));
        effect
    }

    fn none() -> Self {
        Self { steps: [(u8::MAX, 0); _], ..Self::default() }
    }

    pub fn waiting(counter: Counter, count: u8, counting: &Counting) -> Self {
        let mut effect = Self::none();
        effect.wait(counter, count, counting);
        effect
    }

    pub fn draining() -> Self {
        Self { drains_all: true, ..Self::default() }
    }

    /// Its events age those that end in order with them, until the counter is full.
    fn age_others(&mut self, counting: &Counting) {
        // A flat access that goes to memory leaves the queue of LDS at once, so it ages nothing there.
        let own = self.events.iter().filter(|&&event| event != Event::FlatLds);
        let queues = own.filter_map(|&event| counting.queues[event as usize]);
        for queue in queues.filter(|queue| queue.order.is_some()) {
            let alike = self.steps.iter_mut().zip(counting.queues).filter(|&(_, other)| other == Some(queue));
            alike.for_each(|(step, _)| *step = (counting.capacities[queue.counter as usize].saturating_sub(1), 1));
        }
    }

    fn wait(&mut self, counter: Counter, count: u8, counting: &Counting) {
        for (event, ((limit, _), queue)) in self.steps.iter_mut().zip(counting.queues).enumerate() {
            let is_counted = match queue {
                _ if event == Event::ScalarAddress as usize => matches!(counter, Counter::X | Counter::Km),
                Some(Queue { counter: own, .. }) => counter == own || counter.implied().contains(&own),
                None => false,
            };
            if is_counted {
                *limit = count.min(*limit);
            }
        }
    }

    fn end_if(&mut self, event: Event, condition: bool) {
        if condition {
            self.steps[event as usize].0 = 0;
        }
    }

    /// Ages an operation, and tells whether it may still be in flight afterwards.
    #[inline]
    pub fn keeps(&self, pending: &mut Pending) -> bool {
        let (limit, aging) = self.steps[pending.event as usize];
        match pending.guard {
            Guard::Signal(id) => self.barrier != Some(BarrierStep::Wait(id)) && !self.drains_all,
            Guard::FirstFill if self.fills_lds => false,
            _ => {
                let is_kept = pending.age < limit;
                pending.age += aging;
                is_kept
            }
        }
    }
}
