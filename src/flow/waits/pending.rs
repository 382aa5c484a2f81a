//! An operation in flight.

use crate::isa::Register;
use crate::spec::counter::{Event, Queue};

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
    pub event: Event,
    pub queue: Queue,
    pub guard: Guard,
    /// The fewest younger events of its order on any path. A wait for no more than that sees it end.
    pub age: u8,
    /// Of operations in one slot, the youngest ends last and is the one to wait for. So only that is followed.
    pub(super) slot: u32,
}

impl Pending {
    pub(super) fn new(node: usize, event: Event, queue: Queue, guard: Guard) -> Self {
        let packed = |Register { file, first, count, half }| {
            let half = half.map_or(0, |half| half as u32 + 1);
            ((u32::from(first) << 6 | u32::from(count)) << 5 | file as u32) << 2 | half
        };
        let (kind, subject) = match guard {
            Guard::Result(register) => (0, packed(register)),
            Guard::Source(register) => (1, packed(register)),
            Guard::LdsRead => (2, 0),
            Guard::LdsWrite => (3, 0),
            Guard::Signal(id) => (4, id.cast_unsigned().into()),
            // Of these, the oldest matters too.
            Guard::FirstFill => (5, node as u32),
            Guard::Nothing => (6, node as u32),
        };
        Self { node: node as u32, event, queue, guard, age: 0, slot: (subject << 3 | kind) << 4 | event as u32 }
    }

    #[inline]
    pub fn register(&self) -> Option<Register> {
        if let Guard::Result(register) | Guard::Source(register) = self.guard { Some(register) } else { None }
    }

    /// Tells it from all other operations of its function.
    pub fn key(&self) -> (u32, u32) {
        (self.node, self.slot)
    }
}
