//! The fields that a linker or loader fills in.

use super::{SectionId, SymbolId};
use crate::source::Span;
use crate::syntax::expression::Specifier;

/// A branch counts words, from the end of its instruction.
const BRANCH_UNIT: i64 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Relocation {
    /// Of the field, in its section.
    pub offset: u64,
    pub kind: RelocationKind,
    pub target: RelocationTarget,
    pub addend: i64,
    /// The expression that asked for it.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RelocationTarget {
    Symbol(SymbolId),
    /// The start of a section.
    Section(SectionId),
    /// The addend is the whole value.
    None,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $number:literal $name:literal,)*) => {
        /// The `R_AMDGPU_*` types, with ELF's numbers. S is the target, A the addend, P the field's own address, and G
        /// the address of the target's entry in the global offset table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RelocationKind { $($(#[$doc])* $variant = $number),* }

        impl RelocationKind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => concat!("R_AMDGPU_", $name)),* }
            }
        }
    };
}

kinds! {
    None = 0 "NONE",
    /// The low half of S + A.
    Abs32Lo = 1 "ABS32_LO",
    /// The high half of S + A.
    Abs32Hi = 2 "ABS32_HI",
    /// S + A
    Abs64 = 3 "ABS64",
    /// S + A - P
    Rel32 = 4 "REL32",
    /// S + A - P
    Rel64 = 5 "REL64",
    /// S + A
    Abs32 = 6 "ABS32",
    /// G + A - P
    GotPcRel = 7 "GOTPCREL",
    /// The low half of G + A - P.
    GotPcRel32Lo = 8 "GOTPCREL32_LO",
    /// The high half of G + A - P.
    GotPcRel32Hi = 9 "GOTPCREL32_HI",
    /// The low half of S + A - P.
    Rel32Lo = 10 "REL32_LO",
    /// The high half of S + A - P.
    Rel32Hi = 11 "REL32_HI",
    /// The address at which the object is loaded, plus A.
    Relative64 = 13 "RELATIVE64",
    /// A branch: (S + A - P - 4) / 4
    Rel16 = 14 "REL16",
}

impl RelocationKind {
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|&kind| kind as u32 == number)
    }

    /// The kind that an operand such as `table@rel32@lo` asks for.
    pub fn of(specifier: Specifier) -> Self {
        match specifier {
            Specifier::Abs32Lo => Self::Abs32Lo,
            Specifier::Abs32Hi => Self::Abs32Hi,
            Specifier::Abs64 => Self::Abs64,
            Specifier::Rel32Lo => Self::Rel32Lo,
            Specifier::Rel32Hi => Self::Rel32Hi,
            Specifier::Rel64 => Self::Rel64,
            Specifier::GotPcRel => Self::GotPcRel,
            Specifier::GotPcRel32Lo => Self::GotPcRel32Lo,
            Specifier::GotPcRel32Hi => Self::GotPcRel32Hi,
        }
    }

    /// The bytes of the field.
    pub fn size(self) -> usize {
        match self {
            Self::None => 0,
            Self::Rel16 => 2,
            Self::Abs64 | Self::Rel64 | Self::Relative64 => 8,
            _ => 4,
        }
    }

    /// What the field holds for an addend, in an object whose relocations have none of their own.
    pub fn stored_addend(self, addend: i64) -> i64 {
        if self == Self::Rel16 { addend / BRANCH_UNIT - 1 } else { addend }
    }

    /// The reverse of [`stored_addend`](Self::stored_addend), from the field's bytes.
    pub fn read_addend(self, field: &[u8]) -> i64 {
        let sign = field.last().map_or(0, |&byte| i64::from(byte as i8) >> 8);
        let stored = field.iter().rev().fold(sign, |value, &byte| value << 8 | i64::from(byte));
        if self == Self::Rel16 { (stored + 1) * BRANCH_UNIT } else { stored }
    }

    /// Whether the HSA loader fills it in. It refuses a code object with any other.
    pub fn is_applied_by_loader(self) -> bool {
        matches!(self, Self::Abs32 | Self::Abs32Lo | Self::Abs32Hi | Self::Abs64 | Self::Relative64)
    }

    pub fn uses_got(self) -> bool {
        matches!(self, Self::GotPcRel | Self::GotPcRel32Lo | Self::GotPcRel32Hi)
    }
}
