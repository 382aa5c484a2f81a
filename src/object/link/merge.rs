//! Joins the units into one image: each global name gets one symbol, and each COMDAT group is kept once.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{LinkError, Unit};
use crate::diagnostic::{Fault, quoted};
use crate::image::{
    Binding, Group, GroupId, Image, Location, RelocationTarget, SectionFlags, SectionId, Symbol, SymbolId, Visibility,
};

#[derive(Default)]
struct Merger {
    image: Image,
    section_units: Vec<usize>,
    /// Each global symbol, and the unit that its definition came from.
    globals: FxHashMap<Vec<u8>, (SymbolId, usize)>,
    comdats: FxHashSet<Vec<u8>>,
    unit_names: Vec<String>,
    errors: Vec<LinkError>,
}

/// Also returns the unit that each section came from. Sections stay apart, so the result is still relocatable.
pub fn merge(units: Vec<Unit>) -> Result<(Image, Vec<usize>), Vec<LinkError>> {
    let mut merger = Merger::default();
    for unit in units {
        merger.unit_names.push(unit.name.display().to_string());
        merger.add(unit.image, merger.unit_names.len() - 1);
    }
    if merger.errors.is_empty() { Ok((merger.image, merger.section_units)) } else { Err(merger.errors) }
}

/// The new ids of the items that are kept, counting from `first`.
fn renumber<Id>(kept: impl Iterator<Item = bool>, first: usize, id: fn(u32) -> Id) -> Vec<Option<Id>> {
    let mut numbers = first as u32..;
    kept.map(|is_kept| is_kept.then(|| numbers.next().map(id)).flatten()).collect()
}

impl Merger {
    fn add(&mut self, image: Image, unit: usize) {
        let is_first = |group: &Group| !group.is_comdat || self.comdats.insert(image[group.signature].name.clone());
        let groups = renumber(image.groups.iter().map(is_first), self.image.groups.len(), GroupId);
        let kept = image.sections.iter().map(|section| section.group.is_none_or(|id| groups[id.index()].is_some()));
        let sections = renumber(kept, self.image.sections.len(), SectionId);
        let symbols: Vec<_> = image.symbols.into_iter().map(|it| self.add_symbol(it, &sections, unit)).collect();

        for (group, _) in image.groups.iter().zip(&groups).filter(|(_, id)| id.is_some()) {
            let signature = symbols[group.signature.index()]
                .unwrap_or_else(|| self.image.add_symbol(Symbol::new("", Location::Undefined)));
            self.image.add_group(Group { signature, ..*group });
        }
        if let Some(significant) = image.address_significant {
            let significant = significant.iter().filter_map(|id| symbols[id.index()]);
            self.image.address_significant.get_or_insert_default().extend(significant);
        }
        for (mut section, _) in image.sections.into_iter().zip(&sections).filter(|(_, id)| id.is_some()) {
            section.group = section.group.and_then(|id| groups[id.index()]);
            section.linked_to = section.linked_to.and_then(|id| symbols[id.index()]);
            for relocation in &mut section.relocations {
                let target = match relocation.target {
                    RelocationTarget::Symbol(id) => symbols[id.index()].map(RelocationTarget::Symbol),
                    RelocationTarget::Section(id) => sections[id.index()].map(RelocationTarget::Section),
                    RelocationTarget::None => Some(RelocationTarget::None),
                };
                if target.is_none() && section.flags.contains(SectionFlags::ALLOC) {
                    let message = "this refers into a COMDAT group that an earlier source also has";
                    let diagnostic =
                        Fault::Link.at(relocation.span, message).help("refer to a global symbol of the group");
                    self.errors.push(LinkError { unit, diagnostic });
                }
                // Debug information on code that was dropped points at address 0.
                (relocation.target, relocation.addend) =
                    target.map_or((RelocationTarget::None, 0), |it| (it, relocation.addend));
            }
            self.image.add_section(section);
            self.section_units.push(unit);
        }
    }

    /// `None` for a local symbol in a section that was dropped.
    fn add_symbol(&mut self, mut symbol: Symbol, sections: &[Option<SectionId>], unit: usize) -> Option<SymbolId> {
        if let Location::Section(address) = &mut symbol.location {
            match sections[address.section.index()] {
                Some(section) => address.section = section,
                None if symbol.binding == Binding::Local => return None,
                None => symbol.location = Location::Undefined,
            }
        }
        if symbol.binding == Binding::Local {
            return Some(self.image.add_symbol(symbol));
        }
        let Some((id, defined_in)) = self.globals.get_mut(&symbol.name) else {
            let name = symbol.name.clone();
            let id = self.image.add_symbol(symbol);
            self.globals.insert(name, (id, unit));
            return Some(id);
        };
        let known = &mut self.image[*id];
        let visibility = std::cmp::max_by_key(known.visibility, symbol.visibility, |&it| strictness(it));
        match (strength(known), strength(&symbol)) {
            (Strength::Strong, Strength::Strong) => {
                let message = format!("{} is also defined in `{}`", quoted(&symbol.name), self.unit_names[*defined_in]);
                let diagnostic = Fault::Redefinition.at(symbol.span.unwrap_or_default(), message);
                self.errors
                    .push(LinkError { unit, diagnostic: diagnostic.help("rename one, or make it local or `.weak`") });
            }
            (Strength::Common, Strength::Common) => {
                known.size = known.size.max(symbol.size);
                if let (Location::Common { alignment }, Location::Common { alignment: other }) =
                    (&mut known.location, symbol.location)
                {
                    *alignment = other.max(*alignment);
                }
            }
            (old, new) if new > old => (*known, *defined_in) = (symbol, unit),
            _ => {}
        }
        known.visibility = visibility;
        Some(*id)
    }
}

/// Of the symbols with one name, the strongest is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    WeakReference,
    Reference,
    Weak,
    Common,
    Strong,
}

fn strength(symbol: &Symbol) -> Strength {
    match (symbol.location, symbol.binding) {
        (Location::Undefined, Binding::Weak) => Strength::WeakReference,
        (Location::Undefined, _) => Strength::Reference,
        (Location::Common { .. } | Location::Lds { .. }, _) => Strength::Common,
        (_, Binding::Weak | Binding::Unique) => Strength::Weak,
        _ => Strength::Strong,
    }
}

fn strictness(visibility: Visibility) -> u8 {
    match visibility {
        Visibility::Default => 0,
        Visibility::Protected => 1,
        Visibility::Hidden => 2,
        Visibility::Internal => 3,
    }
}
