//! The symbols that count the registers which instructions have named.

use super::symbols::{Definition, Role, SymbolId, Symbols};
use super::value::{GapId, Unknown, Value};
use crate::spec::processor::Features;
use crate::spec::target::{Os, Target};

/// One more than the highest register of each file, or 0 where there is none.
#[derive(Clone, Copy, Default)]
pub struct RegisterCounts {
    pub vgprs: u32,
    pub sgprs: u32,
    pub agprs: u32,
}

pub enum Counters {
    /// `.amdgcn.next_free_vgpr` and `.amdgcn.next_free_sgpr`, which the source may set back.
    Hsa { vgprs: SymbolId, sgprs: SymbolId },
    /// `.kernel.*_count`, which only grow, whatever is assigned to them.
    Pal { vgprs: SymbolId, sgprs: SymbolId, agprs: Option<SymbolId>, counts: RegisterCounts, has_unified_agprs: bool },
}

impl Counters {
    pub fn new(symbols: &mut Symbols, target: Option<Target>) -> Self {
        let mut counter = |name: &str| {
            let id = symbols.intern(name.as_bytes());
            set(symbols, id, 0);
            symbols[id].role = Role::Counter;
            id
        };
        match target.filter(|target| target.os == Os::Pal) {
            None => Self::Hsa { vgprs: counter(".amdgcn.next_free_vgpr"), sgprs: counter(".amdgcn.next_free_sgpr") },
            Some(target) => Self::Pal {
                vgprs: counter(".kernel.vgpr_count"),
                sgprs: counter(".kernel.sgpr_count"),
                agprs: target.has(Features::AGPRS).then(|| counter(".kernel.agpr_count")),
                counts: RegisterCounts::default(),
                has_unified_agprs: target.has(Features::UNIFIED_AGPRS),
            },
        }
    }

    /// Makes the counts unknown, after an instruction that could not be read.
    pub fn lose_track(&mut self, symbols: &mut Symbols, gap: GapId) {
        let counters = match self {
            Self::Hsa { vgprs, sgprs } => [Some(*vgprs), Some(*sgprs), None],
            Self::Pal { vgprs, sgprs, agprs, counts, .. } => {
                *counts = RegisterCounts { vgprs: u32::MAX, sgprs: u32::MAX, agprs: u32::MAX };
                [Some(*vgprs), Some(*sgprs), *agprs]
            }
        };
        for counter in counters.into_iter().flatten() {
            symbols.define(counter, Definition::Unknown(Unknown::Size(gap)));
        }
    }

    /// Takes in the registers of one instruction. Fails if a counter has been set to something that is no number yet.
    #[inline]
    pub fn count(&mut self, symbols: &mut Symbols, named: RegisterCounts) -> Result<(), Unknown> {
        match self {
            Self::Hsa { vgprs, sgprs } => {
                raise(symbols, *vgprs, named.vgprs)?;
                raise(symbols, *sgprs, named.sgprs)
            }
            Self::Pal { vgprs, sgprs, agprs, counts, has_unified_agprs } => {
                if named.sgprs > counts.sgprs {
                    counts.sgprs = named.sgprs;
                    set(symbols, *sgprs, counts.sgprs);
                }
                if let Some(id) = agprs.filter(|_| named.agprs > counts.agprs) {
                    set(symbols, id, named.agprs);
                }
                if named.vgprs > counts.vgprs || named.agprs > counts.agprs {
                    counts.vgprs = counts.vgprs.max(named.vgprs);
                    counts.agprs = counts.agprs.max(named.agprs);
                    let total = match *has_unified_agprs && counts.agprs > 0 {
                        true => counts.vgprs.next_multiple_of(4) + counts.agprs,
                        false => counts.vgprs.max(counts.agprs),
                    };
                    set(symbols, *vgprs, total);
                }
                Ok(())
            }
        }
    }
}

#[inline(always)]
fn raise(symbols: &mut Symbols, counter: SymbolId, count: u32) -> Result<(), Unknown> {
    let current = match *symbols.definition(counter) {
        _ if count == 0 => return Ok(()),
        Definition::Unknown(Unknown::Size(_)) => return Ok(()),
        Definition::Known(Value::Integer(current)) => current,
        _ => symbols.resolve_symbol(counter)?.integer()?,
    };
    if current < count.into() {
        set(symbols, counter, count);
    }
    Ok(())
}

fn set(symbols: &mut Symbols, counter: SymbolId, count: u32) {
    symbols.define(counter, Definition::Known(Value::Integer(count.into())));
}
