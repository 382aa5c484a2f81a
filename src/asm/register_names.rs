//! Finds the symbols that stand for registers, and the operands that take one of them as a number.

use super::symbols::{SymbolId, Symbols};
use crate::isa::{File, Unit};
use crate::source::Span;
use crate::syntax::{Input, Kind};

/// No register has a higher index.
const INDICES: std::ops::Range<i64> = 0..1024;

/// An operand such as `v_a + 1`, where the source elsewhere has `v[v_a]`.
#[derive(Debug)]
pub struct BareIndex {
    pub span: Span,
    pub name: String,
    pub value: i64,
    pub file: File,
}

/// A symbol that some operand has as the index of a register, or that is named like one.
pub struct RegisterSymbol<'a> {
    pub name: &'a str,
    pub file: File,
    /// Its value, if it has only one.
    pub fixed: Option<u16>,
}

/// A constant operand that starts with a symbol. That may turn out to be an index only further down.
pub struct NamedConstant {
    pub span: Span,
    pub symbol: SymbolId,
    pub value: i64,
    pub unit: Unit,
}

impl Symbols {
    /// The symbol of an expression that is `name` or `name + …`.
    #[inline]
    fn base(&self, input: Input) -> Option<SymbolId> {
        let is_base = matches!(input.second(), Kind::Plus | Kind::Colon | Kind::CloseBracket | Kind::Comma | Kind::End);
        if input.is(Kind::Name) && is_base { self.find(input.slice(input.peek())) } else { None }
    }

    /// Takes note of the expression between a register's brackets.
    #[inline]
    pub(super) fn mark_index(&mut self, input: Input, file: File) {
        if let Some(id) = self.base(input) {
            self[id].indexes = Some(file);
        }
    }

    /// The symbol of an operand whose value could be the index of a register.
    #[inline]
    pub(super) fn possible_index(&self, input: Input, value: i64) -> Option<SymbolId> {
        self.base(input).filter(|_| INDICES.contains(&value))
    }

    pub(super) fn register_symbols(&self) -> impl Iterator<Item = RegisterSymbol<'_>> {
        self.ids().filter_map(|id| {
            let (symbol, name) = (&self[id], self.name(id));
            let by_name = || [File::Vgpr, File::Agpr, File::Sgpr].into_iter().find(|&file| is_named_for(name, file));
            let file = symbol.indexes.or_else(by_name)?;
            let value = self.integer(name).filter(|value| symbol.is_reassigned || INDICES.contains(value))?;
            let fixed = (!symbol.is_reassigned).then_some(value as u16);
            Some(RegisterSymbol { name: str::from_utf8(name).ok()?, file, fixed })
        })
    }

    pub(super) fn bare_indices(&self, constants: &[NamedConstant]) -> Vec<BareIndex> {
        let bare_index = |&NamedConstant { span, symbol, value, unit }: &NamedConstant| {
            let (file, name) = (self[symbol].indexes?, self.name(symbol));
            // A counter of a loop serves as an index and as a number.
            let is_name = is_named_for(name, file) || !self[symbol].is_reassigned;
            let could_be_register = !file.is_vector() || !matches!(unit, Unit::Scalar | Unit::ScalarMemory);
            let name = || String::from_utf8_lossy(name).into_owned();
            (is_name && could_be_register).then(|| BareIndex { span, name: name(), value, file })
        };
        constants.iter().filter_map(bare_index).collect()
    }
}

fn is_named_for(name: &[u8], file: File) -> bool {
    let prefixes: [&[u8]; 2] = match file {
        File::Vgpr => [b"v_", b"vgpr"],
        File::Agpr => [b"a_", b"agpr"],
        _ => [b"s_", b"sgpr"],
    };
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}
