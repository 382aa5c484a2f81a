//! An operation in flight, and what each later instruction does to it.

use arrayvec::ArrayVec;

use crate::flow::{Exit, Graph};
use crate::isa::{BarrierStep, Class, Counting, Register, Unit};
use crate::spec::counter::{Counter, Event, Queue};

/// What must not happen while an operation is in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// Any use of this register.
    Result(Register),
    /// A write of this register.
    Source(Register),
    /// A read of LDS, which nothing else has filled yet.
    FirstFill,
    /// A barrier.
    LdsRead,
    LdsWrite,
    /// The end of the wave, before it has waited at this barrier.
    Signal(i16),
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct Pending {
    pub node: u32,
    /// Tells the entries of one node apart.
    pub index: u8,
    pub event: Event,
    pub queue: Queue,
    pub guard: Guard,
    /// The fewest younger events of its order on any path. A wait for no more than that sees it end.
    pub age: u8,
}

/// What an instruction does to the counters.
#[derive(Default)]
pub struct Effect {
    pub events: ArrayVec<Event, 4>,
    pub waits: ArrayVec<(Counter, u8), { Counter::COUNT }>,
    pub barrier: Option<BarrierStep>,
    /// It writes LDS by itself, or starts a load into it.
    pub writes_lds: bool,
    /// The hardware finishes all translations of addresses first.
    drains_addresses: bool,
    /// It calls a function that waits for everything.
    drains_all: bool,
}

impl Effect {
    /// `None` for the many instructions that have none.
    #[inline]
    pub fn of(graph: &Graph, counting: &Counting, node: usize, is_expert: bool) -> Option<Self> {
        let instruction = graph.instruction(node);
        let is_plain = match (instruction.unit(), instruction.class()) {
            (Unit::Vector, class) => !is_expert && class != Class::Interpolate,
            (Unit::Scalar, class) => matches!(class, Class::Alu | Class::Move | Class::Compare | Class::Nop),
            _ => false,
        };
        (!is_plain).then(|| Self::new(graph, counting, node, is_expert))
    }

    fn new(graph: &Graph, counting: &Counting, node: usize, is_expert: bool) -> Self {
        let instruction = graph.instruction(node);
        let (unit, class) = (instruction.unit(), instruction.class());
        let returns = graph.registers(node).iter().any(|used| used.access.writes());
        let is_vmem = !matches!(unit, Unit::Scalar | Unit::ScalarMemory | Unit::Vector | Unit::Lds | Unit::Export);
        let mut events: ArrayVec<_, _> = instruction.event(returns).into_iter().collect();
        let is_addressed = !matches!(class, Class::Cache | Class::Prefetch) && !events.contains(&Event::Tensor);
        let mut add = |event, condition: bool| events.extend(condition.then_some(event));
        add(Event::FlatLds, unit == Unit::Flat && class != Class::Prefetch);
        add(Event::VectorAddress, is_vmem && is_addressed);
        add(Event::ScalarAddress, unit == Unit::ScalarMemory && is_addressed);
        add(Event::ValuResult, is_expert && unit == Unit::Vector);
        add(Event::MemorySources, is_expert && is_addressed && (is_vmem || unit == Unit::Lds));
        events.retain(|&mut event| counting.queues[event as usize].is_some());
        let fills_lds = is_vmem && class == Class::Load && !returns;
        Self {
            events,
            waits: if matches!(class, Class::Wait | Class::Interpolate) {
                counting.waits(instruction)
            } else {
                ArrayVec::new()
            },
            barrier: instruction.barrier_step(),
            writes_lds: fills_lds || unit == Unit::Lds && matches!(class, Class::Store | Class::Atomic),
            drains_addresses: unit == Unit::Scalar && !matches!(class, Class::Wait | Class::Select | Class::Control),
            drains_all: class == Class::Call && graph.blocks[graph.block_of(node)].exit == Some(Exit::Call),
        }
    }

    pub fn waiting(counter: Counter, count: u8) -> Self {
        Self { waits: [(counter, count)].into_iter().collect(), ..Self::default() }
    }

    /// Ages an operation, and tells whether it may still be in flight afterwards.
    #[inline]
    pub fn keeps(&self, pending: &mut Pending, counting: &Counting) -> bool {
        if let Guard::Signal(id) = pending.guard {
            return self.barrier != Some(BarrierStep::Wait(id)) && !self.drains_all;
        }
        if self.drains_all || self.waits.iter().any(|&(counter, count)| pending.ends_at(counter, count)) {
            return false;
        }
        let is_ended = match pending.event {
            // The hardware finishes one kind of translation before it starts the other.
            Event::VectorAddress => self.drains_addresses || self.events.contains(&Event::ScalarAddress),
            Event::ScalarAddress => self.drains_addresses || self.events.contains(&Event::VectorAddress),
            // A signal has told who came first by the time that its barrier opens.
            Event::Message => matches!(self.barrier, Some(BarrierStep::Wait(_))),
            _ => pending.guard == Guard::FirstFill && self.writes_lds && self.events.contains(&Event::Lds),
        };
        // A flat access that goes to memory leaves the queue of LDS at once, so it ages nothing there.
        let is_younger =
            |&event: &Event| event != Event::FlatLds && counting.queues[event as usize] == Some(pending.queue);
        pending.age += u8::from(pending.queue.order.is_some() && self.events.iter().any(is_younger));
        !is_ended && pending.age < counting.capacities[pending.queue.counter as usize]
    }
}

impl Pending {
    #[inline]
    fn ends_at(&self, counter: Counter, count: u8) -> bool {
        let is_counted = match self.event {
            Event::ScalarAddress => matches!(counter, Counter::X | Counter::Km),
            _ => counter == self.queue.counter || counter.implied().contains(&self.queue.counter),
        };
        is_counted && count <= self.age
    }

    pub fn register(&self) -> Option<Register> {
        if let Guard::Result(register) | Guard::Source(register) = self.guard { Some(register) } else { None }
    }

    pub fn key(&self) -> (u32, u8) {
        (self.node, self.index)
    }
}
