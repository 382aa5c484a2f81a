//! Expressions for the operands that are addresses: branch targets, sums with the program counter, and relocations.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Source;
use super::addresses::{Base, Sum, Usage};
use super::data::plus;
use super::pieces::{GOT, Piece};
use super::statement::Statement;
use crate::flow::Graph;
use crate::image::{Address, Relocation, RelocationKind, RelocationTarget, SymbolId};
use crate::isa::{FixupKind, Scalar};
use crate::syntax::expression::Specifier;

/// The high half of an address is added at most so many instructions after the low one.
const CARRY_DISTANCE: usize = 8;

/// What the nodes of a function refer to.
#[derive(Default)]
pub struct References {
    /// By node, what stands in for its label or literal.
    pub operands: BTreeMap<usize, Operand>,
    /// By node, the label that expressions count from.
    pub anchors: BTreeMap<usize, String>,
    pub warnings: Vec<Statement>,
}

#[derive(PartialEq, Eq)]
pub struct Operand {
    pub expression: String,
    pub referent: Referent,
}

/// What an operand leads to, however it is spelt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Referent {
    Place(Address),
    /// One that lies in no section, with an addend.
    Symbol(SymbolId, i64),
    Nothing,
}

/// A label, and the distance from it to the base of a sum.
pub struct Anchor {
    label: String,
    offset: i64,
    to_base: i64,
}

pub struct Resolver<'s, 'a> {
    pub source: &'s mut Source<'a>,
    pub piece: &'s Piece,
    pub graph: &'s Graph<'s>,
    pub references: References,
}

/// What follows a name in an operand to ask for a relocation.
fn suffix(kind: RelocationKind) -> Option<&'static str> {
    Specifier::ALL.into_iter().find_map(|(text, specifier)| (RelocationKind::of(specifier) == kind).then_some(text))
}

impl Resolver<'_, '_> {
    pub fn branch(&mut self, node: usize, distance: i32, is_spelt: bool) {
        if self.graph.relocation(node).is_some() {
            return;
        }
        match self.in_section(self.graph.end(node) as i64 + i64::from(distance)).filter(|_| is_spelt) {
            Some(target) => {
                let operand =
                    Operand { expression: self.source.labels.local(target), referent: Referent::Place(target) };
                self.references.operands.insert(node, operand);
            }
            None if self.graph.blocks[self.graph.block_of(node)].is_reachable => {
                self.warn(node, "this branch leaves its section or has no spelling, so its distance stays a number");
            }
            None => {}
        }
    }

    pub fn usage(&mut self, node: usize, usage: &Usage) {
        let is_resolved = match usage {
            Usage::Sum(sum) => self.sum(node, sum).is_some(),
            Usage::Load(_) => true,
            Usage::Opaque => false,
        };
        if !is_resolved {
            self.warn(node, "the address that this computes has no label, and goes wrong if code is added or removed");
        }
    }

    fn sum(&mut self, node: usize, sum: &Sum) -> Option<()> {
        let literal = sum.literal.node;
        let value = self.graph.instruction(literal).literal()?;
        self.graph.instruction(literal).fixup()?;
        let anchor = self.anchor(sum.base)?;
        if self.graph.relocation(literal).is_some() {
            self.carry(node).and_then(|carry| self.relocated(carry, Some(&anchor)));
            return self.relocated(literal, Some(&anchor));
        }
        // What the code adds to the literal, or takes from it, on its way into the sum.
        let distance = sum.target - sum.base.offset(self.graph);
        let excess = i64::from(value as i32) - if sum.literal.is_negated { -distance } else { distance };
        let linked =
            self.graph.function.section.address.checked_add_signed(sum.target).filter(|_| self.source.is_linked());
        let target = self.in_section(sum.target).or_else(|| self.source.place_of(linked?))?;
        let is_near = target.section == self.piece.section
            && (self.piece.bytes.contains(&(target.offset as usize))
                || sum.literal.is_negated
                || self.carry(node).is_none());
        if !is_near {
            return (!sum.literal.is_negated).then(|| self.far_sum(node, sum, target, &anchor, excess))?;
        }
        let (name, label) = (self.source.labels.bound(target), &anchor.label);
        let expression = match sum.literal.is_negated {
            false => format!("{name}-{label}{}", plus(excess - anchor.to_base)),
            true => format!("{label}-{name}{}", plus(excess + anchor.to_base)),
        };
        self.set(literal, Operand { expression, referent: Referent::Place(target) })
    }

    /// One literal may go into several sums, and can follow only one of them.
    fn set(&mut self, node: usize, operand: Operand) -> Option<()> {
        match self.references.operands.entry(node) {
            Entry::Vacant(free) => _ = free.insert(operand),
            Entry::Occupied(taken) if *taken.get() != operand => return None,
            Entry::Occupied(_) => {}
        }
        Some(())
    }

    /// A sum that leads to another function or to data, whose distance is left to the linker.
    fn far_sum(&mut self, node: usize, sum: &Sum, target: Address, anchor: &Anchor, excess: i64) -> Option<()> {
        use RelocationKind::{GotPcRel, GotPcRel32Hi, GotPcRel32Lo, Rel32Hi, Rel32Lo, Rel64};
        let ((name, referent), [low, high, whole]) = match self.pointee(target) {
            Some(pointee) => (pointee, [GotPcRel32Lo, GotPcRel32Hi, GotPcRel]),
            None => ((self.source.labels.bound(target), Referent::Place(target)), [Rel32Lo, Rel32Hi, Rel64]),
        };
        let is_wide = self.graph.instruction(sum.literal.node).fixup()?.kind == FixupKind::Literal64;
        let halves = [(sum.literal.node, if is_wide { whole } else { low })];
        for (node, kind) in halves.into_iter().chain(self.carry(node).filter(|_| !is_wide).map(|it| (it, high))) {
            let addend = i64::from(self.graph.instruction(node).fixup()?.offset) - anchor.to_base + excess;
            let expression = format!("{name}{}+(.-{}){}", suffix(kind)?, anchor.label, plus(addend));
            self.set(node, Operand { expression, referent })?;
        }
        Some(())
    }

    /// What an entry of the global offset table points to.
    fn pointee(&mut self, entry: Address) -> Option<(String, Referent)> {
        let section = Some(&self.source.image[entry.section]).filter(|section| section.name == GOT)?;
        let relocation =
            &section.relocations[section.relocations.binary_search_by_key(&entry.offset, |it| it.offset).ok()?];
        let (name, addend) = self.source.relocation_target(relocation, 0)?;
        (addend == 0).then(|| (name, self.source.referent(relocation, 0)))
    }

    /// The node with a literal that adds the high half of a sum.
    fn carry(&self, low: usize) -> Option<usize> {
        let mut later = (low + 1..self.graph.nodes.len()).take(CARRY_DISTANCE);
        let node = later.find(|&node| self.graph.instruction(node).scalar().is_some())?;
        let instruction = self.graph.instruction(node);
        (instruction.scalar() == Some(Scalar::AddCarry) && instruction.fixup().is_some()).then_some(node)
    }

    /// Gives a node the expression of its relocation, if one can stand in its operand.
    pub fn relocated(&mut self, node: usize, anchor: Option<&Anchor>) -> Option<()> {
        let relocation = &self.graph.function.section.relocations[self.graph.relocation(node)?];
        let (fixup, offset) = (self.graph.instruction(node).fixup()?, self.graph.offset(node) as i64);
        let Relocation { offset: field, kind, .. } = *relocation;
        if field as i64 != offset + i64::from(fixup.offset) || relocation.target == RelocationTarget::None {
            return None;
        }
        let from_base = anchor.map_or(0, |anchor| field as i64 - anchor.offset - anchor.to_base);
        let (name, addend) = self.source.relocation_target(relocation, from_base)?;
        let operand = match (fixup.kind, kind) {
            (FixupKind::Branch, RelocationKind::Rel16) | (FixupKind::Literal32, RelocationKind::Rel32) => name,
            (FixupKind::Branch, _) => return None,
            _ => format!("{name}{}", suffix(kind)?),
        };
        let expression = match anchor {
            Some(anchor) => format!("{operand}+(.-{}){}", anchor.label, plus(addend - (offset - anchor.offset))),
            None => format!("{operand}{}", plus(addend)),
        };
        let referent = self.source.referent(relocation, from_base);
        self.references.operands.insert(node, Operand { expression, referent });
        Some(())
    }

    fn anchor(&mut self, base: Base) -> Option<Anchor> {
        Some(match base {
            Base::After(node) => {
                let offset = self.graph.offset(node);
                let label = self.source.labels.anchor(self.piece.at(offset));
                self.references.anchors.insert(node, label.clone());
                Anchor { label, offset: offset as i64, to_base: self.graph.instruction(node).size() as i64 }
            }
            Base::Offset(offset) => {
                let place = self.in_section(offset)?;
                Anchor { label: self.source.labels.local(place), offset, to_base: 0 }
            }
        })
    }

    fn in_section(&self, offset: i64) -> Option<Address> {
        let offset = usize::try_from(offset).ok().filter(|&it| it <= self.graph.function.section.bytes.len())?;
        Some(self.piece.at(offset))
    }

    fn warn(&mut self, node: usize, warning: &str) {
        let comment = self.source.warn(self.piece.at(self.graph.offset(node)), warning);
        self.references.warnings.push(comment);
    }
}
