//! How a memory access uses the caches: single bits up to gfx11, and then a hint and a scope.

use super::Format;
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::{ModifierSlots, SCOPE_SYSTEM};
use crate::isa::refusal::{Problem, require};
use crate::isa::row::Flags;
use crate::isa::symbolic::hint;
use crate::isa::{Class, Culprit, Instruction, Isa, Modifier, Written, feature};

/// The cache fields of one format in one generation.
#[derive(Clone, Copy)]
pub enum Policy {
    Bits { glc: Field, slc: Field, dlc: Field, scc: Field },
    Hint { hint: Field, scope: Field, non_volatile: Field },
}

/// The positions of `glc`, `slc`, `dlc` and `scc`, with 0 for one that is lacking.
pub const fn policy(glc: u8, slc: u8, dlc: u8, scc: u8) -> Policy {
    const fn field(position: u8) -> Field {
        if position == 0 { Field::NONE } else { bit(position) }
    }
    Policy::Bits { glc: field(glc), slc: field(slc), dlc: field(dlc), scc: field(scc) }
}

/// What all of gfx12's vector memory formats have.
pub const VECTOR_HINT: Policy = Policy::Hint { hint: bits(52, 3), scope: bits(50, 2), non_volatile: bit(7) };

impl Policy {
    pub fn add_to(self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (isa, row) = (instruction.isa, instruction.row);
        let is_buffer_atomic = row.class == Class::Atomic && row.format == Format::Mubuf;
        match self {
            Self::Bits { glc, slc, scc, .. } if isa.has(feature::SCOPE_BITS) && slc.exists() => {
                slots.add(Modifier::Sc0, glc);
                match row.class {
                    Class::Cache => slots.add_ignored(Modifier::Nt),
                    _ => slots.add_if(true, Modifier::Nt, slc),
                }
                slots.add(Modifier::Sc1, scc);
            }
            Self::Bits { glc, slc, dlc, scc } => {
                slots.add_if(true, Modifier::Glc, glc);
                slots.add_if(true, Modifier::Slc, slc);
                match isa.has(feature::BUFFER_ATOMIC_DLC) {
                    false if is_buffer_atomic && dlc.exists() => slots.add_ignored(Modifier::Dlc),
                    _ => slots.add_if(true, Modifier::Dlc, dlc),
                }
                match isa.has(feature::SYSTEM_COHERENCE_BIT) {
                    true if row.has(Flags::NO_SCC) => slots.add_ignored(Modifier::Scc),
                    has_scc => slots.add_if(has_scc, Modifier::Scc, scc),
                }
            }
            Self::Hint { hint, scope, non_volatile } => {
                slots.add(Modifier::Hint, hint);
                slots.add(Modifier::Scope, scope);
                slots.add_if(isa.has(feature::NON_VOLATILE_AND_SCALED), Modifier::NonVolatile, non_volatile);
            }
        }
    }

    /// Whether an atomic operation gives back the old value.
    pub fn returns(self, instruction: &Instruction) -> bool {
        let (Self::Bits { glc: field, .. } | Self::Hint { hint: field, .. }) = self;
        instruction.bits.get(field) & 1 == 1
    }
}

/// The modifier that makes an atomic operation give back the old value, in words.
pub fn return_advice(isa: Isa) -> &'static str {
    if isa.has(feature::TEMPORAL_HINTS) {
        "it has a result only with `th:TH_ATOMIC_RETURN`"
    } else if isa.has(feature::SCOPE_BITS) {
        "it has a result only with `sc0`"
    } else {
        "it has a result only with `glc`"
    }
}

/// One value of the hint means `BYPASS` at system scope, and something else below that.
pub fn check_bypass(written: &Written) -> Result<(), Problem> {
    let Some(index) = written.position(Modifier::Hint) else { return Ok(()) };
    let value = written.value(Modifier::Hint);
    let is_system = written.value(Modifier::Scope) == SCOPE_SYSTEM;
    let agrees = !hint::depends_on_scope(value) || hint::is_bypass(value) == is_system;
    require(agrees, Culprit::Modifier(index), "this hint is `BYPASS` with `scope:SCOPE_SYS`, and only with that")
}
