//! The immediates that are written as `name(value)` items: waits, dependency counters and ALU delays.

use std::fmt;

use crate::isa::bits::{Field, bit, bits};
use crate::isa::{Data, Isa};
use crate::spec::instruction_set::{Sets, sets};

/// One item of such an immediate.
pub struct Counter {
    pub name: &'static str,
    field: Field,
    sets: Sets,
    /// The names of its values, if it takes no numbers. Then it defaults to 0, and otherwise to its largest value.
    pub values: &'static [&'static str],
}

const fn counter(name: &'static str, field: Field, sets: Sets) -> Counter {
    Counter { name, field, sets, values: &[] }
}

const WAIT: &[Counter] = &[
    counter("vmcnt", bits(0, 4), sets!(GFX6 - GFX8)),
    counter("vmcnt", bits(0, 4).then(14, 2), sets!(GFX9 - GFX10)),
    counter("vmcnt", bits(10, 6), sets!(GFX11 - GFX13)),
    counter("expcnt", bits(4, 3), sets!(GFX6 - GFX10)),
    counter("expcnt", bits(0, 3), sets!(GFX11 - GFX13)),
    counter("lgkmcnt", bits(8, 4), sets!(GFX6 - GFX9)),
    counter("lgkmcnt", bits(8, 6), Sets::GFX10),
    counter("lgkmcnt", bits(4, 6), sets!(GFX11 - GFX13)),
];

const DEPENDENCY: &[Counter] = &[
    counter("depctr_hold_cnt", bit(7), sets!(GFX103 - GFX13)),
    counter("depctr_sa_sdst", bit(0), Sets::all()),
    counter("depctr_va_vdst", bits(12, 4), Sets::all()),
    counter("depctr_va_sdst", bits(9, 3), Sets::all()),
    counter("depctr_va_ssrc", bit(8), Sets::all()),
    counter("depctr_va_vcc", bit(1), Sets::all()),
    counter("depctr_vm_vsrc", bits(2, 3), Sets::all()),
];

#[rustfmt::skip]
const PRODUCERS: &[&str] = &[
    "NO_DEP", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3",
];
const SKIPS: &[&str] = &["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];

const DELAY: &[Counter] = &[
    Counter { values: PRODUCERS, ..counter("instid0", bits(0, 4), Sets::all()) },
    Counter { values: SKIPS, ..counter("instskip", bits(4, 3), Sets::all()) },
    Counter { values: PRODUCERS, ..counter("instid1", bits(7, 4), Sets::all()) },
];

/// The items of one kind of immediate, on one processor.
#[derive(Clone, Copy)]
pub struct Counters {
    table: &'static [Counter],
    isa: Isa,
}

impl Counters {
    pub fn of(isa: Isa, data: Data) -> Option<Self> {
        let table = match data {
            Data::WaitCnt => WAIT,
            Data::DepCtr => DEPENDENCY,
            Data::Delay => DELAY,
            _ => return None,
        };
        Some(Self { table, isa })
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Counter> + Clone {
        self.table.iter().filter(move |counter| self.isa.has(counter.sets))
    }

    /// The immediate that waits for nothing.
    pub fn default(self) -> u32 {
        self.iter().fold(0, |word, counter| counter.put(word, counter.default()))
    }

    /// Prints the items that are not at their default, or a number if they do not tell the whole of it.
    pub(in crate::isa) fn print(self, word: u32, out: &mut fmt::Formatter) -> fmt::Result {
        let rebuilt = self.iter().fold(0, |rebuilt, counter| counter.put(rebuilt, counter.get(word)));
        let is_named =
            |counter: &Counter| counter.values.is_empty() || (counter.get(word) as usize) < counter.values.len();
        if rebuilt != word || !self.iter().all(is_named) || word == 0 && self.default() == 0 {
            return if word == 0 { out.write_str("0") } else { write!(out, "{word:#x}") };
        }
        let shown = self.iter().filter(|counter| counter.get(word) != counter.default() || word == self.default());
        for (index, counter) in shown.enumerate() {
            match counter.values.get(counter.get(word) as usize) {
                Some(value) => write!(out, "{}{}({value})", if index == 0 { "" } else { " | " }, counter.name)?,
                None => write!(out, "{}{}({})", if index == 0 { "" } else { " " }, counter.name, counter.get(word))?,
            }
        }
        Ok(())
    }
}

impl Counter {
    pub fn max(&self) -> u32 {
        self.field.max()
    }

    pub fn get(&self, word: u32) -> u32 {
        self.field.of(word)
    }

    pub fn put(&self, word: u32, value: u32) -> u32 {
        self.field.put(word, value)
    }

    fn default(&self) -> u32 {
        if self.values.is_empty() { self.max() } else { 0 }
    }
}
