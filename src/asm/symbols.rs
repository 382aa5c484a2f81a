//! The values of symbols.
//!
//! A name leads to a slot, and a slot holds one definition. An expression over symbols that are not defined yet is
//! kept as a formula over their slots. Defining such a name again gives it a new slot, so a forward reference binds
//! to the first definition, as in LLVM 22.

use std::ops::{Index, IndexMut};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::value::{Address, Gaps, Unknown, Value, evaluate};
use crate::isa::File;
use crate::source::Span;
use crate::spec::processor::Processor;
use crate::spec::target::Target;
use crate::syntax::expression::{Operator, Reference, Specifier, Term};
use crate::syntax::{Kind, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlotId(u32);

/// A moment whose definitions can still be looked up after the source is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Snapshot(u32);

/// An expression in postfix order, with each symbol tied to one of its definitions.
pub type Formula = SmallVec<Term<SlotId>, 1>;

#[derive(Clone, Debug)]
pub enum Definition {
    Undefined,
    Known(Value),
    Unknown(Unknown),
    /// `waits_for` is the undefined slot that stopped the last attempt to evaluate it.
    Formula {
        formula: Formula,
        waits_for: Option<SlotId>,
    },
}

#[derive(Debug)]
struct Slot {
    definition: Definition,
    /// `None` for `.` and numeric labels.
    owner: Option<SymbolId>,
}

/// What has defined a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing so far.
    None,
    /// An assignment, which another may follow.
    Variable,
    /// `.equiv` or `--defsym`.
    Constant,
    Label,
    /// `.weakref`
    WeakReference,
    /// The name stands for the start of its section.
    Section,
    /// The assembler, before the first line.
    Predefined,
    /// A count of registers that the assembler keeps, and that the source has not assigned so far.
    Counter,
}

impl Role {
    #[inline]
    pub fn is_redefinable(self) -> bool {
        matches!(self, Self::None | Self::Variable | Self::Counter | Self::Section)
    }
}

#[derive(Debug)]
pub struct Symbol {
    slot: SlotId,
    /// Whether a formula refers to the slot.
    is_captured: bool,
    /// Whether any expression has named it while it had no integer value.
    pub is_referenced: bool,
    pub is_reassigned: bool,
    /// The file of the last register whose index started with it.
    pub indexes: Option<File>,
    pub role: Role,
    /// The last snapshot for which the definition of that time has been put aside.
    saved_for: Snapshot,
    pub defined_at: Option<Span>,
}

#[derive(Debug, Default)]
struct NumericLabel {
    backward: Option<Address>,
    forward: Option<SlotId>,
}

#[derive(Debug)]
pub struct Symbols {
    processor: Option<&'static Processor>,
    names: Table<Symbol>,
    slots: Vec<Slot>,
    numeric_labels: FxHashMap<u32, NumericLabel>,
    snapshot: Snapshot,
    /// A symbol's earlier slots, each with the last snapshot that saw it.
    history: FxHashMap<SymbolId, Vec<(Snapshot, SlotId)>>,
    /// The undefined slots that have had their error. `None` stands for the missing target.
    pub(super) reported: FxHashSet<Option<SlotId>>,
    pub(super) gaps: Gaps,
}

impl Symbols {
    pub(super) fn new(target: Option<Target>) -> Self {
        Self {
            processor: target.map(|target| target.processor),
            names: Table::default(),
            slots: Vec::new(),
            numeric_labels: FxHashMap::default(),
            snapshot: Snapshot::default(),
            history: FxHashMap::default(),
            reported: FxHashSet::default(),
            gaps: Gaps::default(),
        }
    }

    #[inline]
    pub(super) fn find(&self, name: &[u8]) -> Option<SymbolId> {
        self.names.get(name).map(|(number, _)| SymbolId(number))
    }

    /// The value of a name that stands for a known integer.
    #[inline(always)]
    pub(super) fn integer(&self, name: &[u8]) -> Option<i64> {
        match *self.slot(self.names.get(name)?.1.slot) {
            Definition::Known(Value::Integer(value)) => Some(value),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn intern(&mut self, name: &[u8]) -> SymbolId {
        self.find(name).unwrap_or_else(|| self.insert(name))
    }

    fn insert(&mut self, name: &[u8]) -> SymbolId {
        let id = SymbolId(self.names.len() as u32);
        let symbol = Symbol {
            slot: self.new_slot(Definition::Undefined, Some(id)),
            is_captured: false,
            is_referenced: false,
            is_reassigned: false,
            indexes: None,
            role: Role::None,
            saved_for: Snapshot::default(),
            defined_at: None,
        };
        self.names.add(name, symbol);
        id
    }

    fn new_slot(&mut self, definition: Definition, owner: Option<SymbolId>) -> SlotId {
        self.slots.push(Slot { definition, owner });
        SlotId(self.slots.len() as u32 - 1)
    }

    #[inline]
    fn slot(&self, id: SlotId) -> &Definition {
        &self.slots[id.0 as usize].definition
    }

    #[inline]
    fn slot_mut(&mut self, id: SlotId) -> &mut Definition {
        &mut self.slots[id.0 as usize].definition
    }

    pub(super) fn owner(&self, slot: SlotId) -> Option<SymbolId> {
        self.slots[slot.0 as usize].owner
    }

    pub(super) fn processor(&self) -> Option<&'static Processor> {
        self.processor
    }

    #[inline]
    pub(super) fn definition(&self, id: SymbolId) -> &Definition {
        self.slot(self[id].slot)
    }

    #[inline]
    pub(super) fn is_defined(&self, id: SymbolId) -> bool {
        self[id].role != Role::None
    }

    /// The address of a symbol that is a label.
    pub(super) fn label(&self, id: SymbolId) -> Option<Address> {
        match (self[id].role, self.definition(id)) {
            (Role::Label, &Definition::Known(Value::Address(address))) => Some(address),
            _ => None,
        }
    }

    pub fn is_defined_by_source(&self, name: &[u8]) -> bool {
        self.find(name).is_some_and(|id| self[id].defined_at.is_some() && self[id].role != Role::Section)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = SymbolId> + use<> {
        (0..self.names.len() as u32).map(SymbolId)
    }

    pub(super) fn name(&self, id: SymbolId) -> &[u8] {
        self.names.name(id.0)
    }

    /// Whether a symbol is for the assembler alone, and stays out of the object.
    pub(super) fn is_temporary(&self, id: SymbolId) -> bool {
        self.name(id).starts_with(b".L")
    }

    pub(super) fn defined_names(&self) -> impl Iterator<Item = &str> {
        let defined = self.names.iter().filter(|(_, symbol)| !matches!(symbol.role, Role::None | Role::Section));
        defined.filter_map(|(name, _)| str::from_utf8(name).ok())
    }

    /// Gives a symbol a value. The caller sets its role afterwards.
    #[inline]
    pub(super) fn define(&mut self, id: SymbolId, definition: Definition) {
        let symbol = &self[id];
        let (slot, snapshot) = (symbol.slot, self.snapshot);
        let is_unsaved = symbol.saved_for < snapshot;
        if !(symbol.is_captured || is_unsaved) || !self.is_defined(id) {
            *self.slot_mut(slot) = definition;
            return;
        }
        if is_unsaved {
            self.history.entry(id).or_default().push((snapshot, slot));
        }
        let slot = self.new_slot(definition, Some(id));
        let symbol = &mut self[id];
        symbol.slot = slot;
        symbol.is_captured = false;
        symbol.saved_for = snapshot;
    }

    pub(super) fn define_numeric_label(&mut self, number: u32, here: Address) {
        let label = self.numeric_labels.entry(number).or_default();
        label.backward = Some(here);
        if let Some(slot) = label.forward.take() {
            *self.slot_mut(slot) = Definition::Known(Value::Address(here));
        }
    }

    pub(super) fn take_snapshot(&mut self) -> Snapshot {
        self.snapshot.0 += 1;
        self.snapshot
    }

    /// Ends the source. A symbol that is still undefined is from then on one that another object may define.
    pub(super) fn close(&mut self) {
        for (slot, index) in self.slots.iter_mut().zip(0..) {
            if let Slot { definition: definition @ Definition::Undefined, owner: Some(_) } = slot {
                *definition = Definition::Known(Value::External { slot: SlotId(index), addend: 0 });
            }
        }
    }

    /// The result of an expression, if all its symbols have values by now.
    pub(super) fn compute_now(&self, terms: &[Term<Reference>], text: &[u8]) -> Option<Definition> {
        let value = evaluate(terms, self.processor, |reference| {
            let Reference::Named(start, end) = reference else { return Err(None) };
            let id = self.find(&text[start as usize..end as usize]).ok_or(None)?;
            self.known(self[id].slot).ok_or(None)
        });
        value.map(Definition::Known).or_else(|unknown| unknown.map(Definition::Unknown).ok_or(())).ok()
    }

    /// Ties each symbol to its definition of now, or of an earlier snapshot. `here` is what `.` stands for.
    pub(super) fn formula(
        &mut self,
        terms: &[Term<Reference>],
        text: &[u8],
        here: Option<Address>,
        then: Option<Snapshot>,
    ) -> Formula {
        let at = |address| Definition::Known(Value::Address(address));
        let mut formula = Formula::with_capacity(terms.len());
        for &term in terms {
            let slot = match term {
                Term::Integer(value) => {
                    formula.push(Term::Integer(value));
                    continue;
                }
                Term::Operator(operator) => {
                    formula.push(Term::Operator(operator));
                    continue;
                }
                Term::Symbol(Reference::Named(start, end)) => {
                    let (name, specifier) = Specifier::split(&text[start as usize..end as usize]);
                    let id = self.intern(name);
                    self[id].is_referenced = true;
                    formula.push(self.capture(id, then));
                    formula.extend(specifier.map(Operator::Specifier).map(Term::Operator));
                    continue;
                }
                Term::Symbol(Reference::Here) => {
                    self.new_slot(here.map_or(Definition::Unknown(Unknown::Address), at), None)
                }
                Term::Symbol(Reference::Backward(number)) => {
                    let label = self.numeric_labels.get(&number).and_then(|label| label.backward);
                    self.new_slot(label.map_or(Definition::Undefined, at), None)
                }
                Term::Symbol(Reference::Forward(number)) => {
                    let spare = self.new_slot(Definition::Undefined, None);
                    *self.numeric_labels.entry(number).or_default().forward.get_or_insert(spare)
                }
            };
            formula.push(Term::Symbol(slot));
        }
        formula
    }

    /// The term for a symbol's definition of now, or of an earlier snapshot.
    pub(super) fn capture(&mut self, id: SymbolId, then: Option<Snapshot>) -> Term<SlotId> {
        let earlier = then.and_then(|then| {
            let history = self.history.get(&id)?;
            history.get(history.partition_point(|&(last, _)| last < then))
        });
        let slot = earlier.map_or(self[id].slot, |&(_, slot)| slot);
        if let Definition::Known(Value::Integer(value)) = *self.slot(slot) {
            return Term::Integer(value);
        }
        self[id].is_captured = true;
        Term::Symbol(slot)
    }

    /// The value that a definition has by now.
    pub(super) fn resolve(&mut self, definition: &Definition) -> Result<Value, Unknown> {
        match definition {
            Definition::Known(value) => Ok(*value),
            Definition::Unknown(unknown) => Err(*unknown),
            Definition::Formula { formula, .. } => self.resolve_formula(formula),
            Definition::Undefined => unreachable!("only slots are undefined"),
        }
    }

    pub(super) fn resolve_formula(&mut self, formula: &[Term<SlotId>]) -> Result<Value, Unknown> {
        evaluate(formula, self.processor, |slot| self.resolve_slot(slot))
    }

    pub(super) fn resolve_symbol(&mut self, id: SymbolId) -> Result<Value, Unknown> {
        self.resolve_slot(self[id].slot)
    }

    /// The value in a slot. An address remembers the symbol by which it was asked for.
    #[inline]
    fn known(&self, slot: SlotId) -> Option<Value> {
        match *self.slot(slot) {
            Definition::Known(Value::Address(address)) => {
                Some(Value::Address(Address { named: self.owner(slot), ..address }))
            }
            Definition::Known(value) => Some(value),
            _ => None,
        }
    }

    /// Evaluates the formulas below a slot, deepest first and each once. Chains can be long, so it does not recurse.
    pub(super) fn resolve_slot(&mut self, root: SlotId) -> Result<Value, Unknown> {
        if let Some(value) = self.known(root) {
            return Ok(value);
        }
        let mut path = SmallVec::<_, 8>::from_iter([(root, 0)]);
        let mut on_path = FxHashSet::default();
        while let Some((slot, next_term)) = path.pop() {
            let unknown = match self.slot(slot) {
                Definition::Known(_) => continue,
                &Definition::Unknown(unknown) => unknown,
                Definition::Undefined => Unknown::Undefined(slot),
                &Definition::Formula { waits_for: Some(needed), .. }
                    if matches!(self.slot(needed), Definition::Undefined) =>
                {
                    Unknown::Undefined(needed)
                }
                Definition::Formula { .. } if next_term == 0 && !on_path.insert(slot) => Unknown::Cyclic,
                Definition::Formula { formula, .. } => {
                    let mut rest = formula.iter().enumerate().skip(next_term);
                    if let Some((index, &Term::Symbol(operand))) =
                        rest.find(|(_, term)| matches!(term, Term::Symbol(_)))
                    {
                        path.extend([(slot, index + 1), (operand, 0)]);
                        continue;
                    }
                    let value =
                        evaluate(formula, self.processor, |slot| self.known(slot).ok_or(Unknown::Undefined(slot)));
                    *self.slot_mut(slot) = value.map_or_else(Definition::Unknown, Definition::Known);
                    let Err(unknown) = value else { continue };
                    unknown
                }
            };
            path.drain(..).for_each(|(slot, _)| self.remember_failure(slot, unknown));
            return Err(unknown);
        }
        self.known(root).ok_or(Unknown::Cyclic)
    }

    fn remember_failure(&mut self, slot: SlotId, unknown: Unknown) {
        let waits = matches!(unknown, Unknown::Undefined(needed) if matches!(self.slot(needed), Definition::Undefined));
        match (self.slot_mut(slot), unknown) {
            (Definition::Formula { waits_for, .. }, Unknown::Undefined(needed)) if waits => *waits_for = Some(needed),
            (definition, _) => *definition = Definition::Unknown(unknown),
        }
    }

    /// What `.ifdef` says of a symbol, and how many definitions it took to find out. For one that waits for others,
    /// llvm-mc goes by the form of the expression: see [`Anchor`].
    pub(super) fn counts_as_defined(&self, id: SymbolId) -> (bool, usize) {
        let root = self[id].slot;
        let mut anchors = FxHashMap::default();
        let mut pending = vec![(root, false)];
        while let Some((slot, has_operands)) = pending.pop() {
            let anchor = match self.slot(slot) {
                Definition::Formula { formula: terms, .. } if has_operands => Anchor::of(terms, |slot| anchors[&slot]),
                _ if anchors.contains_key(&slot) => continue,
                Definition::Formula { formula: terms, .. } => {
                    pending.push((slot, true));
                    pending.extend(terms.iter().filter_map(|&term| match term {
                        Term::Symbol(operand) => Some((operand, false)),
                        _ => None,
                    }));
                    // Only a cycle sees this.
                    Anchor::Absolute
                }
                Definition::Undefined => Anchor::Undefined,
                Definition::Known(Value::Address(_)) => Anchor::Section,
                Definition::Known(_) | Definition::Unknown(_) => Anchor::Absolute,
            };
            anchors.insert(slot, anchor);
        }
        (anchors[&root] != Anchor::Undefined, anchors.len())
    }
}

/// What an expression is relative to, judged by its form alone. So `a - b` and `max(a, 1)` count as defined while `a`
/// is not, but `a + 1` does not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Anchor {
    Undefined,
    Absolute,
    Section,
}

impl Anchor {
    fn of(terms: &[Term<SlotId>], anchor_of: impl Fn(SlotId) -> Self) -> Self {
        let mut stack = Vec::new();
        for &term in terms {
            let (count, anchor) = match (term, &stack[..]) {
                (Term::Integer(_), _) => (0, Self::Absolute),
                (Term::Symbol(slot), _) => (0, anchor_of(slot)),
                (Term::Operator(Operator::Binary(_)), &[.., Self::Absolute, other] | &[.., other, Self::Absolute]) => {
                    (2, other)
                }
                (Term::Operator(Operator::Binary(Kind::Minus)), _) => (2, Self::Absolute),
                (Term::Operator(Operator::Binary(_)), _) => (2, Self::first_defined(&stack[stack.len() - 2..])),
                (Term::Operator(Operator::Call(_, count)), _) => {
                    (count as usize, Self::first_defined(&stack[stack.len() - count as usize..]))
                }
                (Term::Operator(_), _) => continue,
            };
            stack.truncate(stack.len() - count);
            stack.push(anchor);
        }
        stack[0]
    }

    fn first_defined(operands: &[Self]) -> Self {
        operands.iter().copied().find(|&anchor| anchor != Self::Undefined).unwrap_or(Self::Undefined)
    }
}

impl Index<SymbolId> for Symbols {
    type Output = Symbol;

    #[inline]
    fn index(&self, id: SymbolId) -> &Symbol {
        &self.names[id.0]
    }
}

impl IndexMut<SymbolId> for Symbols {
    #[inline]
    fn index_mut(&mut self, id: SymbolId) -> &mut Symbol {
        &mut self.names[id.0]
    }
}
