//! Makes the image's symbols of those that the source defines, declares and uses.

use rustc_hash::FxHashMap;

use super::declaration::{Declaration, Declarations, stronger_kind};
use super::sections::SectionKey;
use super::symbols::{Role, SymbolId, Symbols};
use super::value::{Unknown, Value};
use crate::expand::Session;
use crate::image::{self, Binding, Group, Image, Location, Section, SectionId, SymbolKind, Visibility};

/// How far a chain of aliases is followed for a size.
const LONGEST_ALIAS_CHAIN: usize = 64;

pub struct SymbolTable<'a> {
    pub image: Image,
    pub symbols: &'a mut Symbols,
    pub declarations: &'a Declarations,
    /// One for each of the image's sections.
    keys: Vec<SectionKey>,
    added: FxHashMap<SymbolId, image::SymbolId>,
}

impl<'a> SymbolTable<'a> {
    pub fn new(sections: Vec<(SectionKey, Section)>, symbols: &'a mut Symbols, declarations: &'a Declarations) -> Self {
        let (keys, sections) = sections.into_iter().unzip();
        Self { image: Image { sections, ..Image::default() }, symbols, declarations, keys, added: FxHashMap::default() }
    }

    /// Adds the symbols that belong in the object whether or not a relocation names them.
    pub fn add_listed(&mut self, cx: &mut Session) {
        for id in self.symbols.ids() {
            let declaration = self.declarations.get(id);
            let is_declared = declaration.is_some_and(|declaration| declaration.is_listed);
            let is_listed = match self.symbols[id].role {
                Role::None => is_declared || self.symbols[id].is_referenced,
                Role::Variable | Role::Constant | Role::Label => true,
                Role::Predefined | Role::Counter => is_declared,
                Role::Section | Role::WeakReference => false,
            };
            if !is_listed || self.symbols.is_temporary(id) {
                continue;
            }
            if let Some((size, span)) = declaration.and_then(|declaration| declaration.size.as_ref())
                && let Err(unknown) = self.symbols.resolve(size).and_then(Value::integer)
                && !matches!(unknown, Unknown::Size(_))
            {
                self.symbols.report(cx, unknown, *span);
            }
            match (self.symbols.resolve_symbol(id), self.symbols[id].defined_at) {
                // What stands for an undefined symbol is only another name for it.
                (Ok(Value::External { .. }), _) if self.symbols.is_defined(id) => {}
                (Ok(_), _) => _ = self.get_or_add(id),
                (Err(Unknown::Size(_) | Unknown::NoTarget), _) | (Err(_), None) => {}
                // A use of the symbol has probably had the error.
                (Err(_), _) if cx.report.errors() > 0 => {}
                (Err(unknown), Some(span)) => self.symbols.report(cx, unknown, span),
            }
        }
    }

    pub fn get_or_add(&mut self, id: SymbolId) -> image::SymbolId {
        if let Some(&added) = self.added.get(&id) {
            return added;
        }
        let symbol = self.describe(id);
        let added = self.image.add_symbol(symbol);
        self.added.insert(id, added);
        added
    }

    fn describe(&mut self, id: SymbolId) -> image::Symbol {
        let undeclared = Declaration::default();
        let declaration = self.declarations.get(id).unwrap_or(&undeclared);
        let (location, label) = match self.symbols.resolve_symbol(id) {
            Ok(Value::Integer(value) | Value::Distance(value)) => (Location::Absolute(value as u64), None),
            Ok(Value::Address(address)) => (Location::Section(address.in_image()), address.label),
            _ => (declaration.reserved.unwrap_or(Location::Undefined), None),
        };
        let binding = match declaration.linkage.bound_at {
            Some(_) => declaration.linkage.binding,
            None if self.symbols.is_defined(id) => Binding::Local,
            // Only `.weakref` leads to it.
            None if !self.symbols[id].is_referenced && !declaration.is_listed => Binding::Weak,
            None => Binding::Global,
        };
        let visibility = match declaration.linkage.visibility {
            // A descriptor's entry offset is fixed at link time, so no other definition may take the code's place.
            Visibility::Default if declaration.is_kernel => Visibility::Protected,
            visibility => visibility,
        };
        // A symbol that is set to an address takes over the type and the size of the label there.
        let inherited = label.and_then(|label| self.declarations.get(label)).map_or_default(|label| label.kind);
        let kind = match location {
            Location::Section(address) if self.image[address.section].flags.contains(image::SectionFlags::TLS) => {
                SymbolKind::ThreadLocal
            }
            _ => stronger_kind(declaration.kind, inherited),
        };
        let aliases = std::iter::successors(Some(id), |&alias| {
            self.declarations.get(alias)?.alias_of.filter(|_| label.is_some())
        });
        let mut sized =
            aliases.take(LONGEST_ALIAS_CHAIN).chain(label).filter_map(|id| self.declarations.get(id)?.size.as_ref());
        let size = sized.next().and_then(|(size, _)| self.symbols.resolve(size).and_then(Value::integer).ok());
        image::Symbol {
            name: self.symbols.name(id).to_vec(),
            location,
            size: size.unwrap_or(0) as u64,
            kind,
            binding,
            visibility,
            span: self.symbols[id].defined_at,
        }
    }

    /// Adds what refers to symbols from outside the sections' contents.
    pub fn finish(mut self) -> Image {
        let mut groups = FxHashMap::default();
        for (key, section) in std::mem::take(&mut self.keys).into_iter().zip((0..).map(SectionId)) {
            self.image[section].linked_to = key.linked_to.map(|id| self.get_or_add(id));
            self.image[section].group = key.group.map(|group| {
                *groups.entry(group).or_insert_with(|| {
                    let is_only_a_name = !self.added.contains_key(&group.signature);
                    let signature = self.get_or_add(group.signature);
                    if is_only_a_name {
                        self.image[signature].binding = Binding::Local;
                    }
                    self.image.add_group(Group { signature, is_comdat: group.is_comdat })
                })
            });
        }
        let significant = self.declarations.address_significant.iter().filter_map(|id| self.added.get(id).copied());
        self.image.address_significant = self.declarations.has_address_table.then(|| significant.collect());
        self.image
    }
}
