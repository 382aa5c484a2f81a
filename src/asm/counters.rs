//! The symbols that count the registers which instructions have named.

use super::symbols::{Definition, Role, SymbolId, Symbols};
use super::value::{GapId, Unknown, Value};
use crate::isa::{File, Register};
use crate::spec::processor::Features;
use crate::spec::target::{Os, Target};

/// One more than the highest register of each file, or 0 where there is none.
#[derive(Clone, Copy, Default)]
pub struct RegisterCounts {
    vgprs: u32,
    sgprs: u32,
    agprs: u32,
}

impl RegisterCounts {
    /// The size of the allocation that holds the VGPRs and the AGPRs.
    fn all_vgprs(self, has_unified_agprs: bool) -> u32 {
        match has_unified_agprs && self.agprs > 0 {
            true => self.vgprs.next_multiple_of(4) + self.agprs,
            false => self.vgprs.max(self.agprs),
        }
    }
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

    /// Takes in one operand. Fails if its counter has been set to something that is no number yet.
    #[inline]
    pub fn count(&mut self, symbols: &mut Symbols, register: Register) -> Result<(), Unknown> {
        let end = u32::from(register.first) + u32::from(register.count);
        match (self, register.file) {
            (Self::Hsa { vgprs, .. }, File::Vgpr) => return raise(symbols, *vgprs, end),
            (Self::Hsa { sgprs, .. }, File::Sgpr) => return raise(symbols, *sgprs, end),
            (Self::Pal { sgprs, counts, .. }, File::Sgpr) if end > counts.sgprs => {
                counts.sgprs = end;
                set(symbols, *sgprs, end);
            }
            (Self::Pal { vgprs, counts, has_unified_agprs, .. }, File::Vgpr) if end > counts.vgprs => {
                counts.vgprs = end;
                set(symbols, *vgprs, counts.all_vgprs(*has_unified_agprs));
            }
            (Self::Pal { vgprs, agprs: Some(agprs), counts, has_unified_agprs, .. }, File::Agpr)
                if end > counts.agprs =>
            {
                counts.agprs = end;
                set(symbols, *agprs, end);
                set(symbols, *vgprs, counts.all_vgprs(*has_unified_agprs));
            }
            _ => {}
        }
        Ok(())
    }
}

#[inline(always)]
fn raise(symbols: &mut Symbols, counter: SymbolId, count: u32) -> Result<(), Unknown> {
    let current = match *symbols.definition(counter) {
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
