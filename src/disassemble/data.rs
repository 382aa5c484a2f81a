//! The statements for pointers and other relocations.

use super::Source;
use super::pieces::Piece;
use super::references::Referent;
use super::statement::Statement;
use crate::image::{Address, Relocation, RelocationKind, RelocationTarget};

/// A term to append to an expression.
pub fn plus(addend: i64) -> String {
    if addend == 0 { String::new() } else { format!("{addend:+}") }
}

impl<'a> Source<'a> {
    pub(super) fn pointers(&mut self, piece: &Piece) -> Vec<Statement> {
        let (mut statements, mut free) = (Vec::new(), piece.bytes.start);
        for relocation in self.relocations_in(piece) {
            let field = relocation.offset as usize..relocation.offset as usize + relocation.kind.size();
            let has_room = free <= field.start && field.end <= piece.bytes.end;
            let value = match relocation.kind {
                _ if !has_room || relocation.target == RelocationTarget::None && relocation.addend == 0 => None,
                RelocationKind::Abs64 | RelocationKind::Relative64 => Some((".quad", "")),
                RelocationKind::Abs32 => Some((".long", "")),
                RelocationKind::Rel64 => Some((".quad", "-.")),
                RelocationKind::Rel32 => Some((".long", "-.")),
                _ => None,
            };
            let Some(((directive, suffix), (name, addend))) = value.zip(self.relocation_target(relocation, 0)) else {
                statements.push(self.explicit_relocation(piece, relocation));
                continue;
            };
            free = field.end;
            statements.push(Statement::new(
                field,
                self.texts.line(format_args!("{directive} {name}{}{suffix}", plus(addend))),
            ));
        }
        statements
    }

    /// `is_left` picks relocations by their indices in the section.
    pub(super) fn explicit_relocations(&mut self, piece: &Piece, is_left: impl Fn(usize) -> bool) -> Vec<Statement> {
        let all = &self.image[piece.section].relocations;
        let left = self.relocations_in(piece).iter().filter(|it| all.element_offset(it).is_some_and(&is_left));
        left.map(|relocation| self.explicit_relocation(piece, relocation)).collect()
    }

    /// A `.reloc`. It counts from a label, since it may lie within an instruction.
    fn explicit_relocation(&mut self, piece: &Piece, relocation: &Relocation) -> Statement {
        let offset = relocation.offset as usize;
        let Some((name, addend)) = self.relocation_target(relocation, 0) else {
            return self.warn(piece.at(offset), "this pointer leads to no section, so its relocation is left out");
        };
        let kind = if relocation.kind == RelocationKind::Relative64 { RelocationKind::Abs64 } else { relocation.kind };
        let place = self.labels.local(piece.at(offset));
        let text = self.texts.line(format_args!(".reloc {place}, {}, {name}{}", kind.name(), plus(addend)));
        Statement::new(offset..offset, text)
    }

    pub(super) fn relocations_in(&self, piece: &Piece) -> &'a [Relocation] {
        let relocations = &self.image[piece.section].relocations;
        let before = |offset| relocations.partition_point(|relocation| relocation.offset < offset as u64);
        &relocations[before(piece.bytes.start)..before(piece.bytes.end)]
    }

    /// A name and an addend. `bias` is the part of the relocation's addend that is no distance within its target.
    pub(super) fn relocation_target(&mut self, relocation: &Relocation, bias: i64) -> Option<(String, i64)> {
        let Relocation { kind, addend, .. } = *relocation;
        Some(match relocation.target {
            RelocationTarget::Symbol(symbol) => (self.labels.symbol(symbol), addend),
            RelocationTarget::Section(section) => {
                let offset =
                    addend.saturating_sub(bias).clamp(0, self.image[section].size().min(i64::MAX as u64) as i64);
                let place = Address { section, offset: offset as u64 };
                self.pieces.index_of(place)?;
                (self.labels.local(place), addend.wrapping_sub(offset))
            }
            RelocationTarget::None if kind == RelocationKind::Relative64 => {
                let place = self.place_of(addend as u64)?;
                (self.labels.any(place), 0)
            }
            RelocationTarget::None => ("0".to_owned(), addend),
        })
    }

    /// What [`Self::relocation_target`] names.
    pub(super) fn referent(&self, relocation: &Relocation, bias: i64) -> Referent {
        let distance = relocation.addend.wrapping_sub(bias);
        let start = match relocation.target {
            RelocationTarget::Symbol(id) => self.image[id].address().ok_or(Referent::Symbol(id, distance)),
            RelocationTarget::Section(section) => Ok(Address { section, offset: 0 }),
            RelocationTarget::None => return self.place_of(distance as u64).map_or(Referent::Nothing, Referent::Place),
        };
        let place =
            |start: Address| Referent::Place(Address { offset: start.offset.wrapping_add_signed(distance), ..start });
        start.map_or_else(|symbol| symbol, place)
    }

    /// The place of an address in a linked file. The end of a section counts, unless another starts there.
    pub(super) fn place_of(&self, address: u64) -> Option<Address> {
        let places = self.image.sections().filter_map(|(id, section)| {
            let offset = address.checked_sub(section.address).filter(|&offset| offset <= section.size())?;
            Some(Address { section: id, offset })
        });
        places.filter(|&place| self.pieces.index_of(place).is_some()).min_by_key(|place| place.offset)
    }
}
