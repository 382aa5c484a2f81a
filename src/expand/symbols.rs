//! The symbol table.
//!
//! A name leads to a slot, and a slot holds one definition. An expression over symbols that are not defined yet is
//! kept as a formula over their slots. Defining such a name again gives it a new slot, so a forward reference binds
//! to the first definition, as in LLVM 22.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::sections::Place;
use super::sizing::Gaps;
use super::table::Table;
use super::value::{Unknown, Value, evaluate};
use crate::source::Span;
use crate::spec::processor::Processor;
use crate::spec::target::Target;
use crate::syntax::Kind;
use crate::syntax::expression::{Operator, Reference, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlotId(u32);

/// A moment whose definitions can still be looked up after the pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Snapshot(u32);

#[derive(Clone, Debug)]
pub enum Definition {
    Undefined(Option<SymbolId>),
    Known(Value),
    Unknown(Unknown),
    /// `waits_for` is the undefined slot that stopped the last attempt to evaluate it.
    Formula {
        terms: Box<[Term<SlotId>]>,
        waits_for: Option<SlotId>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    #[default]
    Local,
    Global,
    Weak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Default,
    Protected,
    Hidden,
    Internal,
}

/// Who can see a symbol, and the directives that said so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Linkage {
    pub binding: Binding,
    pub bound_at: Option<Span>,
    pub visibility: Visibility,
    pub visibility_at: Option<Span>,
}

#[derive(Debug)]
pub struct Symbol {
    slot: SlotId,
    /// Whether a formula refers to the slot.
    captured: bool,
    /// The last snapshot for which the definition of that time has been put aside.
    saved_for: Snapshot,
    pub defined_at: Option<Span>,
    pub redefinable: bool,
    pub is_function: bool,
    /// The index of the block that makes it a kernel.
    pub kernel: Option<u32>,
    pub label: Option<Place>,
    pub linkage: Linkage,
}

impl Symbol {
    pub(super) fn starts_function(&self) -> bool {
        self.is_function || self.kernel.is_some()
    }
}

#[derive(Debug, Default)]
struct NumericLabel {
    backward: Option<Value>,
    forward: Option<SlotId>,
}

#[derive(Debug)]
pub struct Symbols {
    processor: Option<&'static Processor>,
    names: Table<Symbol>,
    slots: Vec<Definition>,
    numeric_labels: FxHashMap<u32, NumericLabel>,
    snapshot: Snapshot,
    /// A symbol's earlier slots, each with the last snapshot that saw it.
    history: FxHashMap<SymbolId, Vec<(Snapshot, SlotId)>>,
    /// Causes of unknown values that the user has been told about.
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
        if let &Definition::Known(Value::Integer(value)) = self.slot(self.names.get(name)?.1.slot) {
            Some(value)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn intern(&mut self, name: &[u8]) -> SymbolId {
        self.find(name).unwrap_or_else(|| self.insert(name))
    }

    fn insert(&mut self, name: &[u8]) -> SymbolId {
        let id = SymbolId(self.names.len() as u32);
        let symbol = Symbol {
            slot: self.new_slot(Definition::Undefined(Some(id))),
            captured: false,
            saved_for: Snapshot::default(),
            defined_at: None,
            redefinable: true,
            is_function: false,
            kernel: None,
            label: None,
            linkage: Linkage::default(),
        };
        self.names.add(name, symbol);
        id
    }

    fn new_slot(&mut self, definition: Definition) -> SlotId {
        self.slots.push(definition);
        SlotId(self.slots.len() as u32 - 1)
    }

    fn slot(&self, id: SlotId) -> &Definition {
        &self.slots[id.0 as usize]
    }

    #[inline]
    pub(super) fn definition(&self, id: SymbolId) -> &Definition {
        self.slot(self[id].slot)
    }

    pub(super) fn is_defined(&self, id: SymbolId) -> bool {
        !matches!(self.definition(id), Definition::Undefined(_))
    }

    /// The name of an undefined slot. A numeric label has none.
    pub(super) fn name_of(&self, slot: SlotId) -> Option<&[u8]> {
        let &Definition::Undefined(Some(id)) = self.slot(slot) else { return None };
        Some(self.name(id))
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = SymbolId> + use<> {
        (0..self.names.len() as u32).map(SymbolId)
    }

    pub(super) fn name(&self, id: SymbolId) -> &[u8] {
        self.names.name(id.0)
    }

    pub(super) fn defined_names(&self) -> impl Iterator<Item = &str> {
        let defined =
            self.names.iter().filter(|(_, symbol)| !matches!(self.slot(symbol.slot), Definition::Undefined(_)));
        defined.filter_map(|(name, _)| str::from_utf8(name).ok())
    }

    #[inline]
    pub(super) fn define(&mut self, id: SymbolId, definition: Definition) {
        let (snapshot, symbol) = (self.snapshot, &self[id]);
        let (slot, unsaved) = (symbol.slot, symbol.saved_for < snapshot);
        if !(symbol.captured || unsaved) || !self.is_defined(id) {
            self.slots[slot.0 as usize] = definition;
            return;
        }
        if unsaved {
            self.history.entry(id).or_default().push((snapshot, slot));
        }
        let slot = self.new_slot(definition);
        let symbol = &mut self[id];
        (symbol.slot, symbol.captured, symbol.saved_for) = (slot, false, snapshot);
    }

    pub(super) fn define_numeric_label(&mut self, number: u32, here: Value) {
        let label = self.numeric_labels.entry(number).or_default();
        label.backward = Some(here);
        if let Some(slot) = label.forward.take() {
            self.slots[slot.0 as usize] = Definition::Known(here);
        }
    }

    pub(super) fn take_snapshot(&mut self) -> Snapshot {
        self.snapshot.0 += 1;
        self.snapshot
    }

    /// Evaluates an expression as far as today's definitions allow.
    pub(super) fn bind(&mut self, terms: &[Term<Reference>], text: &[u8], here: Value) -> Definition {
        let value = evaluate(terms, self.processor, |reference| {
            match self.named(reference, text).map(|id| self.definition(id)) {
                Some(&Definition::Known(value)) => Ok(value),
                _ => Err(None),
            }
        });
        match value {
            Ok(value) => Definition::Known(value),
            Err(Some(unknown)) => Definition::Unknown(unknown),
            Err(None) => self.formula(terms, text, here, None),
        }
    }

    /// The value of an expression by now. Unlike [`bind`](Self::bind), it adds no symbol and keeps nothing.
    pub(super) fn glance(&mut self, terms: &[Term<Reference>], text: &[u8]) -> Result<Value, Unknown> {
        evaluate(terms, self.processor, |reference| {
            self.resolve_symbol(self.named(reference, text).ok_or(Unknown::Address)?)
        })
    }

    fn named(&self, reference: Reference, text: &[u8]) -> Option<SymbolId> {
        let Reference::Named(start, end) = reference else { return None };
        self.find(&text[start as usize..end as usize])
    }

    /// Ties each symbol to its definition of now, or of an earlier snapshot.
    pub(super) fn formula(
        &mut self,
        terms: &[Term<Reference>],
        text: &[u8],
        here: Value,
        then: Option<Snapshot>,
    ) -> Definition {
        let terms = terms.iter().map(|&term| match term {
            Term::Integer(value) => Term::Integer(value),
            Term::Operator(operator) => Term::Operator(operator),
            Term::Symbol(Reference::Named(start, end)) => self.capture(&text[start as usize..end as usize], then),
            Term::Symbol(Reference::Here) => Term::Symbol(self.new_slot(Definition::Known(here))),
            Term::Symbol(Reference::Backward(number)) => {
                let label = self.numeric_labels.get(&number).and_then(|label| label.backward);
                Term::Symbol(self.new_slot(label.map_or(Definition::Undefined(None), Definition::Known)))
            }
            Term::Symbol(Reference::Forward(number)) => {
                let spare = self.new_slot(Definition::Undefined(None));
                Term::Symbol(*self.numeric_labels.entry(number).or_default().forward.get_or_insert(spare))
            }
        });
        Definition::Formula { terms: terms.collect(), waits_for: None }
    }

    fn capture(&mut self, name: &[u8], then: Option<Snapshot>) -> Term<SlotId> {
        let id = self.intern(name);
        let earlier = then
            .zip(self.history.get(&id))
            .and_then(|(then, history)| history.get(history.partition_point(|&(last, _)| last < then)));
        let slot = earlier.map_or(self[id].slot, |&(_, slot)| slot);
        if let Definition::Known(Value::Integer(value)) = *self.slot(slot) {
            return Term::Integer(value);
        }
        self[id].captured = true;
        Term::Symbol(slot)
    }

    /// The value that a definition has by now.
    #[inline(always)]
    pub(super) fn resolve(&mut self, definition: Definition) -> Result<Value, Unknown> {
        if let Definition::Known(value) = definition {
            return Ok(value);
        }
        let slot = self.new_slot(definition);
        let value = self.resolve_slot(slot);
        self.slots.pop();
        value
    }

    pub(super) fn resolve_symbol(&mut self, id: SymbolId) -> Result<Value, Unknown> {
        self.resolve_slot(self[id].slot)
    }

    /// Evaluates the formulas below a slot, deepest first and each once. Chains can be long, so it does not recurse.
    fn resolve_slot(&mut self, root: SlotId) -> Result<Value, Unknown> {
        let mut path = SmallVec::<_, 8>::from([(root, 0)]);
        let mut on_path = FxHashSet::default();
        let mut result = Err(Unknown::Cyclic);
        while let Some((slot, next_term)) = path.pop() {
            result = match self.slot(slot) {
                &Definition::Known(value) => Ok(value),
                &Definition::Unknown(unknown) => Err(unknown),
                Definition::Undefined(_) => Err(Unknown::Undefined(slot)),
                &Definition::Formula { waits_for: Some(needed), .. }
                    if matches!(self.slot(needed), Definition::Undefined(_)) =>
                {
                    Err(Unknown::Undefined(needed))
                }
                Definition::Formula { .. } if next_term == 0 && !on_path.insert(slot) => Err(Unknown::Cyclic),
                Definition::Formula { terms, .. } => {
                    let mut rest = terms.iter().enumerate().skip(next_term);
                    if let Some((index, &Term::Symbol(operand))) =
                        rest.find(|(_, term)| matches!(term, Term::Symbol(_)))
                    {
                        path.extend([(slot, index + 1), (operand, 0)]);
                        continue;
                    }
                    let value = self.compute(terms);
                    self.slots[slot.0 as usize] = value.map_or_else(Definition::Unknown, Definition::Known);
                    value
                }
            };
            if let Err(unknown) = result {
                path.drain(..).for_each(|(slot, _)| self.remember_failure(slot, unknown));
            }
        }
        result
    }

    /// What `.ifdef` says of a symbol, and how many definitions it took to find out. For one that waits for others,
    /// llvm-mc goes by the form of the expression: see [`Anchor`].
    pub(super) fn counts_as_defined(&self, id: SymbolId) -> (bool, usize) {
        let root = self[id].slot;
        let mut anchors = FxHashMap::default();
        let mut pending = vec![(root, false)];
        while let Some((slot, has_operands)) = pending.pop() {
            let anchor = match self.slot(slot) {
                Definition::Formula { terms, .. } if has_operands => Anchor::of(terms, |slot| anchors[&slot]),
                _ if anchors.contains_key(&slot) => continue,
                Definition::Formula { terms, .. } => {
                    pending.push((slot, true));
                    pending.extend(terms.iter().filter_map(|&term| match term {
                        Term::Symbol(operand) => Some((operand, false)),
                        _ => None,
                    }));
                    // Only a cycle sees this.
                    Anchor::Absolute
                }
                Definition::Undefined(_) => Anchor::Undefined,
                Definition::Known(Value::Address(_)) => Anchor::Section,
                Definition::Known(_) | Definition::Unknown(_) => Anchor::Absolute,
            };
            anchors.insert(slot, anchor);
        }
        (anchors[&root] != Anchor::Undefined, anchors.len())
    }

    fn remember_failure(&mut self, slot: SlotId, unknown: Unknown) {
        match (&mut self.slots[slot.0 as usize], unknown) {
            (Definition::Formula { waits_for, .. }, Unknown::Undefined(needed)) => *waits_for = Some(needed),
            (definition, _) => *definition = Definition::Unknown(unknown),
        }
    }

    /// Evaluates a formula whose symbols are all known.
    fn compute(&self, terms: &[Term<SlotId>]) -> Result<Value, Unknown> {
        evaluate(terms, self.processor, |slot| match *self.slot(slot) {
            Definition::Known(value) => Ok(value),
            _ => Err(Unknown::Undefined(slot)),
        })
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

impl std::ops::Index<SymbolId> for Symbols {
    type Output = Symbol;

    #[inline]
    fn index(&self, id: SymbolId) -> &Symbol {
        &self.names[id.0]
    }
}

impl std::ops::IndexMut<SymbolId> for Symbols {
    #[inline]
    fn index_mut(&mut self, id: SymbolId) -> &mut Symbol {
        &mut self.names[id.0]
    }
}
