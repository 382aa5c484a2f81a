//! Follows a kernel descriptor's entry offset.

use super::{Address, Image, RelocationKind, RelocationTarget};
use crate::spec::field::{ENTRY_OFFSET, SYMBOL_SUFFIX};

/// Where an entry offset leads.
#[derive(Clone, Copy, Debug)]
pub enum EntryTarget {
    /// It may be past the end of the section, and that need not hold code.
    Section(Address),
    /// A symbol that another object defines.
    Elsewhere,
    /// The offset is 0, and no relocation will change it.
    Unset,
}

impl Image {
    /// The places of the symbols that end in `.kd`, each with its kernel's name.
    pub fn descriptors(&self) -> impl Iterator<Item = (&[u8], Address, &super::Symbol)> {
        self.symbols.iter().filter_map(|it| Some((it.name.strip_suffix(SYMBOL_SUFFIX.as_bytes())?, it.address()?, it)))
    }

    /// Where waves start for the descriptor at an address, whose field holds `entry_offset`.
    pub fn entry_target(&self, descriptor: Address, entry_offset: i64) -> EntryTarget {
        let (section, field) = (&self[descriptor.section], descriptor.offset + ENTRY_OFFSET.start as u64);
        if let Ok(index) = section.relocations.binary_search_by_key(&field, |relocation| relocation.offset) {
            let relocation = section.relocations[index];
            let target = match relocation.target {
                _ if relocation.kind != RelocationKind::Rel64 => None,
                RelocationTarget::Symbol(symbol) => self[symbol].address(),
                RelocationTarget::Section(section) => Some(Address { section, offset: 0 }),
                RelocationTarget::None => None,
            };
            let Some(target) = target else { return EntryTarget::Elsewhere };
            // The relocation counts from its own place, and the entry offset from the start of the descriptor.
            let addend = relocation.addend.wrapping_sub(ENTRY_OFFSET.start as i64);
            return EntryTarget::Section(Address { offset: target.offset.wrapping_add_signed(addend), ..target });
        }
        if entry_offset == 0 {
            return EntryTarget::Unset;
        }
        let own = Address { offset: descriptor.offset.wrapping_add_signed(entry_offset), ..descriptor };
        let address = section.address.wrapping_add(own.offset);
        // Until the object is linked, all sections are at 0, and an offset cannot lead out of its own.
        let other = self.sections().filter(|(_, other)| other.address != section.address).find_map(|(id, other)| {
            let offset = address.checked_sub(other.address).filter(|&offset| offset < other.size())?;
            Some(Address { section: id, offset })
        });
        EntryTarget::Section(other.unwrap_or(own))
    }
}
