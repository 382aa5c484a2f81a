//! Looks a mnemonic up, and says what else it might be where the processor has none of that name.

use std::fmt;

use super::format::{Format, Suffix};
use super::row::{Flags, Row};
use super::types::{self, Data};
use super::{Isa, Unit, table};
use crate::diagnostic::{list, nearest, quoted};
use crate::spec::instruction_set::Sets;
use crate::spec::processor::Processor;

/// A mnemonic that the processor has, and the form that its suffix asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub(super) row: &'static Row,
    pub(super) suffix: Option<Suffix>,
    pub(super) is_alias: bool,
}

/// A word that is no mnemonic of the processor.
#[derive(Clone, Debug)]
pub struct Unknown {
    isa: Isa,
    /// In lower case, and without a suffix.
    name: String,
}

/// No mnemonic is longer, with its suffix.
const LONGEST: usize = 64;

impl Isa {
    /// Looks up a mnemonic or an alias, in any case, with or without a suffix such as `_e64`.
    pub fn spelling(self, word: &[u8]) -> Result<Spelling, Unknown> {
        let word = String::from_utf8_lossy(&word[..word.len().min(LONGEST + 1)]).to_ascii_lowercase();
        let (name, suffix) = Suffix::split(&word);
        match self.find(name) {
            Some(found) => Ok(Spelling { suffix: suffix.or(found.suffix), ..found }),
            None => Err(Unknown { isa: self, name: name.into() }),
        }
    }

    fn find(self, name: &str) -> Option<Spelling> {
        let alias = table::aliases_named(name).iter().find(|alias| self.has(alias.sets));
        let (mnemonic, suffix) = alias.map_or((name, None), |alias| Suffix::split(alias.spelling));
        let row = table::rows_named(mnemonic).iter().find(|row| row.is_in(self))?;
        Some(Spelling { row, suffix, is_alias: alias.is_some() })
    }
}

/// What a parser must know to read an instruction's operands.
impl Spelling {
    /// What the operand at an index is, where that has a notation of its own, such as `vmcnt(0)`.
    pub fn data(self, index: usize) -> Data {
        self.row.types().nth(index).map_or(Data::None, |ty| ty.data)
    }

    /// Whether a bare name after so many operands may be a modifier. Before that, `lds` is a symbol and `a16` an AGPR.
    pub fn takes_flag_after(self, operands: usize) -> bool {
        let row = self.row;
        let least = match row.format.unit() {
            Unit::Scalar => return false,
            Unit::Vector => row.types().filter(|&ty| ty != types::Mask).count(),
            Unit::Image | Unit::Buffer => row.types().count().min(2),
            _ => row.types().count().min(1),
        };
        operands >= least
    }

    /// Whether `off` is an operand, and no symbol.
    pub fn takes_off(self) -> bool {
        !matches!(self.row.format.unit(), Unit::Scalar | Unit::ScalarMemory | Unit::Vector | Unit::Lds)
    }

    /// Whether brackets at this index hold separate addresses, and not the parts of one register.
    pub fn takes_address_list(self, isa: Isa, index: usize) -> bool {
        let is_image = self.row.format.unit() == Unit::Image && !self.row.has(Flags::TENSOR);
        is_image && index == 1 && isa.has(super::feature::IMAGE_DIMENSIONS)
    }

    /// Whether its `offset` may be a `swizzle(…)`.
    pub fn takes_swizzle(self) -> bool {
        self.row.has(Flags::SWIZZLE)
    }

    /// Whether it is half of a dual issue.
    pub fn is_dual(self) -> bool {
        self.row.format == Format::Vopd
    }

    pub fn class(self) -> super::Class {
        self.row.class
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.row.mnemonic())?;
        self.suffix.map_or(Ok(()), |suffix| out.write_str(suffix.text()))
    }
}

/// The instruction sets that have a mnemonic or an alias.
pub(super) fn sets_with(name: &str) -> Sets {
    let rows = table::rows_named(name).iter().map(|row| row.sets);
    rows.chain(table::aliases_named(name).iter().map(|alias| alias.sets)).collect()
}

/// Names the processors of some instruction sets, as runs.
pub(super) fn processors(sets: Sets) -> String {
    list(Processor::runs(|processor| sets.contains(processor.instructions)), "and")
}

impl Unknown {
    /// Whether another processor or wave size has it.
    pub fn is_mnemonic(&self) -> bool {
        !sets_with(&self.name).is_empty()
    }

    pub fn message(&self) -> String {
        let (name, sets) = (quoted(&self.name), sets_with(&self.name));
        if sets.is_empty() {
            format!("unknown instruction {name}")
        } else if self.isa.has(sets) {
            format!("{name} does not exist in wave{}", if self.isa.wave64 { 64 } else { 32 })
        } else {
            format!("this processor has no {name}; it exists on {}", processors(sets))
        }
    }

    pub fn help(&self) -> Option<String> {
        if let Some(here) = self.name_here() {
            return Some(format!("on this processor it is `{here}`"));
        }
        if let Some(substitutes) = self.substitutes() {
            return Some(format!("on this processor, see {substitutes}"));
        }
        let own = table::all_rows().filter(|row| row.is_in(self.isa)).map(|row| row.mnemonic());
        let aliases = table::ALIASES.iter().filter(|alias| self.isa.has(alias.sets)).map(|alias| alias.name);
        let near = nearest(&self.name, own.chain(aliases)).filter(|_| !self.is_mnemonic())?;
        Some(format!("did you mean `{near}`?"))
    }

    /// The instructions of this processor that do the same job in another way.
    fn substitutes(&self) -> Option<String> {
        let both_ways = SUBSTITUTES.iter().flat_map(|&(old, new)| [(old, new), (new, old)]);
        let others = both_ways.filter(|(names, _)| names.contains(&&*self.name)).flat_map(|(_, others)| others);
        let here: Vec<_> = others.filter(|name| self.isa.find(name).is_some()).map(quoted).collect();
        (!here.is_empty()).then(|| list(here, "and"))
    }

    /// The name that this processor has for the same operation, found through any chain of renamings.
    fn name_here(&self) -> Option<&'static str> {
        let renamings = || table::ALIASES.iter().map(|alias| (alias.name, alias.mnemonic())).chain(RENAMED);
        let mut names = vec![self.name.as_str()];
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            for (one, other) in renamings().flat_map(|(old, new)| [(old, new), (new, old)]) {
                if one == name && !names.contains(&other) {
                    if let Some(found) = self.isa.find(other) {
                        return Some(found.row.mnemonic());
                    }
                    names.push(other);
                }
            }
            next += 1;
        }
        None
    }
}

/// Operations that were renamed with no alias. `v_add_u32` stands for its meaning on gfx9, without a carry.
const RENAMED: [(&str, &str); 11] = [
    ("v_add_u32", "v_add_nc_u32"),
    ("v_sub_u32", "v_sub_nc_u32"),
    ("v_subrev_u32", "v_subrev_nc_u32"),
    ("v_add_u16", "v_add_nc_u16"),
    ("v_sub_u16", "v_sub_nc_u16"),
    ("v_addc_u32", "v_addc_co_u32"),
    ("v_subb_u32", "v_subb_co_u32"),
    ("v_subbrev_u32", "v_subbrev_co_u32"),
    ("v_addc_co_u32", "v_add_co_ci_u32"),
    ("v_subb_co_u32", "v_sub_co_ci_u32"),
    ("v_subbrev_co_u32", "v_subrev_co_ci_u32"),
];

/// Instructions whose job others took over, with other operands or slightly other results.
const SUBSTITUTES: [(&[&str], &[&str]); 9] = [
    (&["s_waitcnt"], &["s_wait_loadcnt", "s_wait_storecnt", "s_wait_dscnt", "s_wait_kmcnt", "s_wait_loadcnt_dscnt"]),
    (&["s_waitcnt_vscnt"], &["s_wait_storecnt"]),
    (&["s_barrier"], &["s_barrier_signal", "s_barrier_wait"]),
    (&["v_mac_f32"], &["v_fmac_f32"]),
    (&["v_mad_f32"], &["v_fma_f32"]),
    (&["v_madak_f32"], &["v_fmaak_f32"]),
    (&["v_madmk_f32"], &["v_fmamk_f32"]),
    (&["v_mac_f16"], &["v_fmac_f16"]),
    (&["v_mad_f16"], &["v_fma_f16"]),
];
