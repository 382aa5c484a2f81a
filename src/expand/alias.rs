//! The type and size that a symbol of an object takes over from the one that it is set to, as in LLVM.

use rustc_hash::FxHashMap;

use super::engine::Expander;
use super::image::{Recording, SymbolKind};
use super::symbols::SymbolId;
use super::value::Value;
use crate::syntax::{Input, Kind};

/// What a symbol was last set to.
pub struct Assignment {
    named: Vec<SymbolId>,
    /// One name, with no operator.
    is_plain: bool,
}

#[derive(Clone, Copy)]
pub struct Heritage {
    /// The label at the end of the chain.
    base: SymbolId,
    /// The first size on the way there, as far as the assignments are plain.
    size: Option<u64>,
}

impl Expander<'_> {
    #[cold]
    pub fn record_assignment(&mut self, id: SymbolId, value: Input) {
        let Some(recording) = &mut self.recording else { return };
        let names = value.tokens().iter().filter(|token| matches!(token.kind, Kind::Name | Kind::String));
        let names = names.map(|&token| value.slice(token)).map(|name| match name {
            [b'"', name @ .., b'"'] | name => name,
        });
        let mut named: Vec<_> = names.filter_map(|name| self.symbols.find(name)).collect();
        let is_plain = value.tokens().iter().all(|token| {
            matches!(token.kind, Kind::Name | Kind::String | Kind::OpenParen | Kind::CloseParen | Kind::End)
        });
        // A symbol that is moved on from itself keeps its base.
        if named.contains(&id) {
            named = recording.assignments.remove(&id).map(|earlier| earlier.named).unwrap_or_default();
        }
        recording.assignments.insert(id, Assignment { named, is_plain });
    }

    /// Chains can be long, so each is followed once, and `known` keeps what it gave.
    pub fn kind_and_size(
        &mut self,
        id: SymbolId,
        recording: &mut Recording,
        known: &mut FxHashMap<SymbolId, Heritage>,
    ) -> (SymbolKind, u64) {
        let (mut chain, mut last) = (Vec::new(), id);
        while let Some(assignment) = recording.assignments.remove(&last).filter(|_| self.symbols[last].label.is_none())
            && let Some(next) = self.only_address(&assignment.named)
        {
            chain.push((std::mem::replace(&mut last, next), assignment.is_plain));
        }
        let mut heritage = *known.entry(last).or_insert(Heritage { base: last, size: self.stated_size(last) });
        for (alias, is_plain) in chain.into_iter().rev() {
            heritage.size = self.stated_size(alias).or(heritage.size.filter(|_| is_plain));
            known.insert(alias, heritage);
        }
        let kind = match [id, heritage.base].map(|id| recording.kinds.get(&id).copied().unwrap_or_default()) {
            [own @ SymbolKind::Function, _] | [own, SymbolKind::Label] => own,
            [_, base] => base,
        };
        (kind, heritage.size.or_else(|| self.stated_size(heritage.base)).unwrap_or(0))
    }

    fn only_address(&mut self, named: &[SymbolId]) -> Option<SymbolId> {
        let mut addresses =
            named.iter().filter(|&&id| matches!(self.symbols.resolve_symbol(id), Ok(Value::Address(_))));
        addresses.next().copied().filter(|_| addresses.next().is_none())
    }

    fn stated_size(&mut self, id: SymbolId) -> Option<u64> {
        let size = self.declared_sizes.get(&id).cloned()?;
        self.symbols.resolve(size).ok()?.integer().ok().map(|size| size as u64)
    }
}
