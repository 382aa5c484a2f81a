//! The contents of an object: sections, symbols and relocations, and the span that each offset came from.
//!
//! The assembler and the ELF reader both make an [`Image`]. Nothing in it says which of them did.

mod entry;
mod relocation;
mod section;
mod symbol;

pub use entry::EntryTarget;
pub use relocation::{Relocation, RelocationKind, RelocationTarget};
pub use section::{Content, Group, Origin, Section, SectionFlags, SectionKind};
pub use symbol::{Binding, Location, Symbol, SymbolKind, Visibility};

use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, Default)]
pub struct Image {
    /// Without the tables that only describe others: symbols, strings, relocations and groups.
    pub sections: Vec<Section>,
    /// Without the null symbol and the symbols of sections.
    pub symbols: Vec<Symbol>,
    pub groups: Vec<Group>,
    /// The symbols whose addresses are significant, if the object has such a table (`.addrsig`).
    pub address_significant: Option<Vec<SymbolId>>,
}

/// An offset in a section. Later ones sort higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    pub section: SectionId,
    pub offset: u64,
}

/// Declares an index into one of the image's lists, with the method that adds to that list.
macro_rules! id {
    ($id:ident, $item:ty, $list:ident, $add:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u32);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Image {
            pub fn $add(&mut self, item: $item) -> $id {
                self.$list.push(item);
                $id(self.$list.len() as u32 - 1)
            }
        }

        impl Index<$id> for Image {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl IndexMut<$id> for Image {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.index()]
            }
        }
    };
}

id!(SectionId, Section, sections, add_section);
id!(SymbolId, Symbol, symbols, add_symbol);
id!(GroupId, Group, groups, add_group);

impl Image {
    pub const EMPTY: Self =
        Self { sections: Vec::new(), symbols: Vec::new(), groups: Vec::new(), address_significant: None };

    pub fn sections(&self) -> impl Iterator<Item = (SectionId, &Section)> {
        (0..).map(SectionId).zip(&self.sections)
    }

    pub fn symbols(&self) -> impl Iterator<Item = (SymbolId, &Symbol)> {
        (0..).map(SymbolId).zip(&self.symbols)
    }

    /// A copy for a writer, which has no use for the origins that take most of an image's memory.
    pub fn without_origins(&self) -> Self {
        let copy = |section: &Section| Section {
            name: section.name.clone(),
            bytes: section.bytes.clone(),
            relocations: section.relocations.clone(),
            origins: Vec::new(),
            ..*section
        };
        Self {
            sections: self.sections.iter().map(copy).collect(),
            symbols: self.symbols.clone(),
            groups: self.groups.clone(),
            address_significant: self.address_significant.clone(),
        }
    }
}
