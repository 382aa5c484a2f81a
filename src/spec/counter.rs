//! The counters of operations in flight: what each counts, in which order those finish, and how far it counts.
//!
//! The facts are from AMD's ISA guides and from what LLVM 22's `SIInsertWaitcnts` inserts.

use super::instruction_set::{Sets, sets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counter {
    Vm,
    Vs,
    Lgkm,
    Exp,
    Load,
    Store,
    Sample,
    Bvh,
    Ds,
    Km,
    X,
    Async,
    Tensor,
    VaVdst,
    VmVsrc,
}

/// Something that an instruction starts, and that ends later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    /// From vector memory, with atomics that return a value.
    Load,
    Sample,
    Bvh,
    Store,
    Lds,
    Gds,
    /// The way of a flat access through LDS, which it takes for some addresses only.
    FlatLds,
    ScalarMemory,
    Message,
    /// An export or a GDS access has yet to read its sources, or a parameter is on its way from LDS.
    Export,
    Async,
    Tensor,
    /// An address is being translated, and may be read again.
    VectorAddress,
    ScalarAddress,
    /// In expert mode, a VALU has yet to write its result.
    ValuResult,
    /// In expert mode, a memory instruction has yet to read its VGPRs.
    MemorySources,
}

/// Where an event is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    pub counter: Counter,
    /// Events with the same one end in the order of their issue. `None` for those that may end in any order.
    pub order: Option<Event>,
}

const JOINT: Sets = sets!(GFX6 - GFX11);
const SPLIT: Sets = sets!(GFX12 - GFX13);
/// Where a load may overwrite the pending result of another of its kind.
pub const ORDERED_LOAD_RESULTS: Sets = JOINT;
/// The hardware register that holds the scheduling mode, and the mode in which code waits for VALUs and sources.
pub const SCHEDULING_MODE: (i64, i64) = (26, 2);

#[rustfmt::skip]
const QUEUES: &[(Event, Sets, Counter, Option<Event>)] = &[
    (Event::Load,          JOINT,                Counter::Vm,     Some(Event::Load)),
    (Event::Sample,        JOINT,                Counter::Vm,     Some(Event::Load)),
    (Event::Bvh,           JOINT,                Counter::Vm,     Some(Event::Load)),
    (Event::Store,         sets!(GFX6 - GFX9),   Counter::Vm,     Some(Event::Load)),
    (Event::Store,         sets!(GFX10 - GFX11), Counter::Vs,     Some(Event::Store)),
    (Event::Lds,           JOINT,                Counter::Lgkm,   Some(Event::Lds)),
    (Event::Gds,           JOINT,                Counter::Lgkm,   Some(Event::Gds)),
    // Before gfx9, flat instructions are how code reaches global memory.
    (Event::FlatLds,       sets!(GFX9 - GFX11),  Counter::Lgkm,   Some(Event::Lds)),
    (Event::ScalarMemory,  JOINT,                Counter::Lgkm,   None),
    (Event::Message,       JOINT,                Counter::Lgkm,   None),
    (Event::Export,        Sets::all(),          Counter::Exp,    Some(Event::Export)),
    (Event::Load,          SPLIT,                Counter::Load,   Some(Event::Load)),
    (Event::Sample,        SPLIT,                Counter::Sample, Some(Event::Sample)),
    (Event::Bvh,           SPLIT,                Counter::Bvh,    Some(Event::Bvh)),
    (Event::Store,         SPLIT,                Counter::Store,  Some(Event::Store)),
    (Event::Lds,           SPLIT,                Counter::Ds,     Some(Event::Lds)),
    (Event::FlatLds,       SPLIT,                Counter::Ds,     Some(Event::Lds)),
    (Event::ScalarMemory,  SPLIT,                Counter::Km,     None),
    (Event::Message,       SPLIT,                Counter::Km,     None),
    (Event::Async,         SPLIT,                Counter::Async,  Some(Event::Async)),
    (Event::Tensor,        SPLIT,                Counter::Tensor, Some(Event::Tensor)),
    (Event::VectorAddress, Sets::GFX125,         Counter::X,      Some(Event::VectorAddress)),
    (Event::ScalarAddress, Sets::GFX125,         Counter::X,      None),
    (Event::ValuResult,    SPLIT,                Counter::VaVdst, Some(Event::ValuResult)),
    (Event::MemorySources, SPLIT,                Counter::VmVsrc, Some(Event::MemorySources)),
];

#[rustfmt::skip]
const NAMES: [(Counter, &str); Counter::COUNT] = [
    (Counter::Vm, "vmcnt"), (Counter::Vs, "vscnt"), (Counter::Lgkm, "lgkmcnt"), (Counter::Exp, "expcnt"),
    (Counter::Load, "loadcnt"), (Counter::Store, "storecnt"), (Counter::Sample, "samplecnt"), (Counter::Bvh, "bvhcnt"),
    (Counter::Ds, "dscnt"), (Counter::Km, "kmcnt"), (Counter::X, "xcnt"), (Counter::Async, "asynccnt"),
    (Counter::Tensor, "tensorcnt"), (Counter::VaVdst, "depctr_va_vdst"), (Counter::VmVsrc, "depctr_vm_vsrc"),
];

impl Counter {
    pub const COUNT: usize = Self::VmVsrc as usize + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|it| it.0)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|it| it.1 == name).map(|it| it.0)
    }

    /// How far it counts, where it has a wait instruction to itself. The others count as far as their fields do.
    pub fn own_capacity(self) -> u8 {
        match self {
            Self::Exp | Self::Bvh => 7,
            Self::Km => 31,
            _ => 63,
        }
    }

    /// The counters that have come down as far once this one has, since an operation reads its sources before it ends.
    pub fn implied(self) -> &'static [Self] {
        match self {
            Self::Load | Self::Store => &[Self::VmVsrc, Self::X],
            Self::Sample | Self::Bvh | Self::Ds => &[Self::VmVsrc],
            _ => &[],
        }
    }
}

impl Event {
    pub const COUNT: usize = Self::MemorySources as usize + 1;

    /// The queue of each event that an instruction set counts.
    pub fn queues(set: Sets) -> [Option<Queue>; Self::COUNT] {
        let mut queues = [None; _];
        for &(event, _, counter, order) in QUEUES.iter().filter(|row| row.1.intersects(set)) {
            queues[event as usize] = Some(Queue { counter, order });
        }
        queues
    }
}
