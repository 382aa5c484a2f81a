//! The entries of an object's symbol table.

use super::Address;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: Vec<u8>,
    pub location: Location,
    pub size: u64,
    pub kind: SymbolKind,
    pub binding: Binding,
    pub visibility: Visibility,
    /// Where it is defined, if that is known.
    pub span: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Undefined,
    Absolute(u64),
    Section(Address),
    /// `.comm`: the linker reserves zeros of the symbol's size.
    Common {
        alignment: u64,
    },
    /// `.amdgpu_lds`: the linker reserves LDS of the symbol's size.
    Lds {
        alignment: u64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SymbolKind {
    #[default]
    NoType,
    Object,
    Function,
    /// The name of the source file.
    File,
    ThreadLocal,
    IndirectFunction,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    #[default]
    Local,
    Global,
    Weak,
    /// GNU's global binding that is unique in a whole process.
    Unique,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Default,
    Protected,
    Hidden,
    Internal,
}

impl Symbol {
    /// A local symbol with no type or size.
    pub fn new(name: impl Into<Vec<u8>>, location: Location) -> Self {
        Self {
            name: name.into(),
            location,
            size: 0,
            kind: SymbolKind::NoType,
            binding: Binding::Local,
            visibility: Visibility::Default,
            span: None,
        }
    }

    pub fn address(&self) -> Option<Address> {
        if let Location::Section(address) = self.location { Some(address) } else { None }
    }
}
