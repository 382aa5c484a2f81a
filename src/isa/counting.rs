//! An instruction in the terms of the table of counters: the event that it starts, and the counts that it waits for.

use arrayvec::ArrayVec;

use super::bits::bits;
use super::format::Format;
use super::row::Flags;
use super::symbolic::counters::Counters;
use super::symbolic::hwreg;
use super::{Class, Data, Half, Instruction, Isa, Modifier, Unit, Value, table};
use crate::spec::counter::{Counter, Event, ORDERED_LOAD_RESULTS, Queue, SCHEDULING_MODE};

/// The words by which a mnemonic says that its data has 16 bits or fewer.
const NARROW_DATA: [&str; 9] = ["b8", "i8", "u8", "b16", "u16", "byte", "sbyte", "ubyte", "short"];

/// What a barrier instruction does, with the barrier's id where an operand gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BarrierStep {
    /// Signals, and waits for all others.
    Whole,
    Signal(Option<i16>),
    Wait(i16),
}

/// The counters of one instruction set.
pub struct Counting {
    pub queues: [Option<Queue>; Event::COUNT],
    /// The largest count of each. A wait for that waits for nothing, and a full counter stalls issue.
    pub capacities: [u8; Counter::COUNT],
    pub has_ordered_load_results: bool,
    /// The fields of `s_waitcnt` and of the dependency wait.
    fields: Vec<(Data, Counter, &'static super::symbolic::counters::Counter)>,
    isa: Isa,
}

impl Counting {
    pub fn new(isa: Isa) -> Self {
        let queues = Event::queues(isa.set);
        let mut capacities = [0; _];
        queues.iter().flatten().for_each(|it| capacities[it.counter as usize] = it.counter.own_capacity());
        let mut fields = Vec::new();
        for data in [Data::WaitCnt, Data::DepCtr] {
            for field in Counters::of(isa, data).into_iter().flat_map(Counters::iter) {
                let Some(counter) = Counter::named(field.name) else { continue };
                capacities[counter as usize] = field.max() as u8;
                fields.push((data, counter, field));
            }
        }
        Self { queues, capacities, has_ordered_load_results: isa.has(ORDERED_LOAD_RESULTS), fields, isa }
    }

    fn is_split(&self) -> bool {
        self.queues[Event::Load as usize].is_some_and(|queue| queue.counter == Counter::Load)
    }

    /// The counts that an instruction waits for.
    pub fn waits(&self, instruction: &Instruction) -> ArrayVec<(Counter, u8), { Counter::COUNT }> {
        let (row, word) = (instruction.row, instruction.bits.get(bits(0, 16)));
        let data = row.sources[0].data;
        let mut waits: ArrayVec<_, _> = match row.mnemonic() {
            _ if row.format == Format::Vinterp => {
                instruction.modifier(Modifier::WaitExp).map(|count| (Counter::Exp, count as u8)).into_iter().collect()
            }
            _ if row.class != Class::Wait => ArrayVec::new(),
            // Where counters are split, the old instruction waits for all.
            mnemonic if mnemonic == "s_wait_idle" || data == Data::WaitCnt && self.is_split() => {
                Counter::all().map(|counter| (counter, 0)).collect()
            }
            _ if matches!(data, Data::WaitCnt | Data::DepCtr) => {
                let fields = self.fields.iter().filter(|field| field.0 == data);
                fields.map(|&(_, counter, field)| (counter, field.get(word) as u8)).collect()
            }
            // The mnemonic names the counters. Each has a byte of the operand, and the last has the lowest.
            mnemonic => {
                let counters = mnemonic.rsplit('_').map_while(Counter::named).zip(word.to_le_bytes());
                counters.map(|(counter, count)| (counter, count & 63)).collect()
            }
        };
        waits.retain(|&mut (counter, count)| count < self.capacities[counter as usize]);
        waits
    }

    /// The instruction that waits for a count.
    pub fn wait_text(&self, counter: Counter, count: u8) -> String {
        let own = format!("s_wait_{}", counter.name());
        match counter {
            _ if table::rows_named(&own).iter().any(|row| row.is_in(self.isa)) => format!("{own} {count}"),
            Counter::VaVdst | Counter::VmVsrc => format!("s_wait_alu {}({count})", counter.name()),
            _ => format!("s_waitcnt {}({count})", counter.name()),
        }
    }
}

impl Instruction {
    /// The event whose end brings its result. `returns` tells whether it writes a register.
    pub fn event(&self, returns: bool) -> Option<Event> {
        let row = self.row;
        Some(match (self.unit(), row.class) {
            (Unit::Vector, _) | (_, Class::Prefetch | Class::Nop) => return None,
            (Unit::Scalar, Class::Message) => Event::Message,
            (Unit::Scalar, Class::Barrier) if returns => Event::Message,
            (Unit::Scalar, _) if row.mnemonic() == "s_get_barrier_state" => Event::Message,
            (Unit::Scalar, _) => return None,
            (Unit::ScalarMemory, _) => Event::ScalarMemory,
            (Unit::Export, _) | (Unit::Lds, Class::Interpolate) => Event::Export,
            (Unit::Lds, _) if self.modifier(Modifier::Gds) == Some(1) => Event::Gds,
            (Unit::Lds, _) => Event::Lds,
            _ if row.has(Flags::ASYNC) => Event::Async,
            _ if row.has(Flags::TENSOR) => Event::Tensor,
            _ if row.has(Flags::RAY) => Event::Bvh,
            _ if row.has(Flags::SAMPLER) || row.mnemonic() == "image_msaa_load" => Event::Sample,
            (_, Class::Load) => Event::Load,
            (_, Class::Atomic) if returns => Event::Load,
            (_, Class::Cache) if !row.mnemonic().contains("_wb") => Event::Load,
            _ => Event::Store,
        })
    }

    /// The half of a VGPR that a load writes, if it keeps the other.
    pub fn loaded_half(&self) -> Option<Half> {
        (self.class() == Class::Load && self.row.mnemonic().contains("_d16")).then(|| self.half())?
    }

    /// The half of a VGPR that a store takes, if it takes no more.
    pub fn stored_half(&self) -> Option<Half> {
        (self.class() == Class::Store).then(|| self.half())?
    }

    fn half(&self) -> Option<Half> {
        let mut words = self.row.mnemonic().split('_');
        let half = if words.clone().any(|word| word == "hi") { Half::High } else { Half::Low };
        words.any(|word| NARROW_DATA.contains(&word)).then_some(half)
    }

    pub fn barrier_step(&self) -> Option<BarrierStep> {
        let id = || match self.operands().next()?.operand.value {
            Value::Integer(id) => Some(id as i16),
            _ => None,
        };
        (self.class() == Class::Barrier).then(|| match self.row.sources[0].data {
            _ if !self.row.sources[0].exists() => BarrierStep::Whole,
            _ if self.row.format == Format::Sopp => BarrierStep::Wait(id().unwrap_or_default()),
            _ => BarrierStep::Signal(id()),
        })
    }

    /// Whether it turns expert scheduling on or off. A mode from a register counts as off.
    pub fn sets_expert_mode(&self) -> Option<bool> {
        let (register, mode) = SCHEDULING_MODE;
        let [id, offset, _] = hwreg::unpack(self.bits.get(bits(0, 16)));
        let sets_mode = self.class() == Class::SetRegister && id == register && offset == 0;
        let value = || self.operands().last().map(|used| used.operand.value);
        sets_mode.then(|| matches!(value(), Some(Value::Integer(value)) if value & 3 == mode))
    }
}
