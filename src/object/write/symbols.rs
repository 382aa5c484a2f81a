//! Symbol tables, and the relocations that refer to them.

use object::elf::*;
use object::pod::bytes_of_slice;

use super::{EntryLink, Writer, string_table};
use crate::expand::{Access, Binding, ImageSymbol, Site, SymbolKind, Visibility};
use crate::object::elf::{LE, Relocation, Symbol, zeroed};
use crate::spec::elf::RELATIVE_64;
use crate::spec::field::ENTRY_OFFSET;

/// The parts of a symbol table, and which of the image's symbols it has, in its order.
pub struct Table {
    pub symbols: usize,
    pub names: usize,
    pub members: Vec<usize>,
}

impl Writer {
    /// The symbols themselves wait for the layout.
    pub fn add_table(
        &mut self,
        names: [&str; 2],
        kind: SectionType,
        access: Access,
        takes: impl Fn(&ImageSymbol) -> bool,
    ) -> Table {
        let is_local = |&index: &usize| self.symbols[index].linkage.binding == Binding::Local;
        let (mut members, globals): (Vec<_>, Vec<_>) =
            (0..self.symbols.len()).filter(|&index| takes(&self.symbols[index])).partition(is_local);
        let first_global = members.len() as u32 + 1;
        members.extend(globals);
        let strings = string_table(members.iter().map(|&index| &*self.symbols[index].name));
        let strings = self.add(names[1], SHT_STRTAB, access, 1, strings);
        let symbols = self.add_records(names[0], kind, access, &vec![zeroed::<Symbol>(); members.len() + 1], strings);
        self.parts[symbols].header.sh_info.set(LE, first_global);
        Table { symbols, names: strings, members }
    }

    pub fn add_relocations(&mut self, links: &[EntryLink], table: &Table) {
        let mut positions = vec![0; self.symbols.len()];
        (1..).zip(&table.members).for_each(|(position, &symbol)| positions[symbol] = position);
        let mut by_section = std::collections::BTreeMap::<usize, Vec<Relocation>>::new();
        for link in links {
            let mut relocation: Relocation = zeroed();
            relocation.r_offset.set(LE, link.offset + ENTRY_OFFSET.start as u64);
            relocation.r_addend.set(LE, ENTRY_OFFSET.start as i64);
            relocation.set_r_info(LE, false, positions[link.entry], RelocationType(RELATIVE_64));
            by_section.entry(link.section).or_default().push(relocation);
        }
        for (section, relocations) in by_section {
            let name = format!(".rela{}", self.parts[section].name);
            let part = self.add_records(&name, SHT_RELA, Access::Unloaded, &relocations, table.symbols);
            self.parts[part].header.sh_flags.set(LE, SHF_INFO_LINK);
            self.parts[part].links[1] = Some(section);
        }
    }

    pub fn fill_table(&mut self, table: &Table) {
        let (mut entries, mut name) = (vec![zeroed::<Symbol>()], 1);
        for symbol in table.members.iter().map(|&index| &self.symbols[index]) {
            let mut entry = described(symbol);
            entry.st_name.set(LE, name);
            entry.st_value.set(LE, self.address(symbol.site));
            match symbol.site {
                Site::In(part, _) => entry.st_shndx.set(LE, SymbolSection::new(self.parts[part].index)),
                Site::Absolute(_) => entry.st_shndx.set(LE, SHN_ABS),
                Site::Undefined => {}
            }
            name += symbol.name.len() as u32 + 1;
            entries.push(entry);
        }
        self.parts[table.symbols].bytes = bytes_of_slice(&entries).to_vec();
    }
}

/// A symbol's entry, without its name and place.
fn described(symbol: &ImageSymbol) -> Symbol {
    let binding = match symbol.linkage.binding {
        Binding::Local => STB_LOCAL,
        Binding::Global => STB_GLOBAL,
        Binding::Weak => STB_WEAK,
    };
    let kind = match symbol.kind {
        SymbolKind::Label => STT_NOTYPE,
        SymbolKind::Function => STT_FUNC,
        SymbolKind::Object => STT_OBJECT,
    };
    let visibility = match symbol.linkage.visibility {
        Visibility::Default => STV_DEFAULT,
        Visibility::Protected => STV_PROTECTED,
        Visibility::Hidden => STV_HIDDEN,
        Visibility::Internal => STV_INTERNAL,
    };
    let mut entry: Symbol = zeroed();
    entry.set_st_info(binding, kind);
    entry.st_other = entry.st_other.with_visibility(visibility);
    entry.st_size.set(LE, symbol.size);
    entry
}
