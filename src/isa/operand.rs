//! Operands, as source writes them and as the decoder finds them.

use arrayvec::ArrayVec;

use super::row::Row;
use super::{File, Modifier, Register, Spelling};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Register(Register),
    Integer(i64),
    Float(f64),
    /// `off`, in the place of a register that is not used.
    Off,
    /// A value that is filled in after the instruction is encoded.
    Deferred,
}

/// How a constant must be encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    /// Inline if it can be.
    IfNeeded,
    /// `lit(…)`
    Always,
    /// `lit64(…)`
    Always64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand {
    pub value: Value,
    pub neg: bool,
    pub abs: bool,
    pub sext: bool,
    pub literal: Literal,
    /// It is one of an image's addresses in brackets.
    pub is_listed: bool,
}

impl Operand {
    pub const fn new(value: Value) -> Self {
        Self { value, neg: false, abs: false, sext: false, literal: Literal::IfNeeded, is_listed: false }
    }

    pub fn register(&self) -> Option<Register> {
        if let Value::Register(register) = self.value { Some(register) } else { None }
    }

    pub(super) fn is_in(&self, file: File) -> bool {
        self.register().is_some_and(|register| register.file == file)
    }

    pub(super) fn is_scalar_register(&self) -> bool {
        self.register().is_some_and(|register| !register.file.is_vector() && register.file != File::LdsDirect)
    }

    pub(super) fn has_sign_modifier(&self) -> bool {
        self.neg || self.abs
    }
}

/// No instruction has more operands than an image access with 13 addresses.
pub const MAX_OPERANDS: usize = 16;
pub const MAX_MODIFIERS: usize = 16;

/// An instruction as it is written, before anything about it is checked.
#[derive(Debug)]
pub struct Written {
    pub spelling: Spelling,
    pub operands: ArrayVec<Operand, MAX_OPERANDS>,
    pub modifiers: ArrayVec<(Modifier, i64), MAX_MODIFIERS>,
    /// The instruction after `::`, and the index of its first operand.
    pub second: Option<(Spelling, usize)>,
}

impl Written {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, operands: ArrayVec::new(), modifiers: ArrayVec::new(), second: None }
    }

    pub(super) fn row(&self) -> &'static Row {
        self.spelling.row
    }

    /// The index of a modifier, if it is written.
    pub(super) fn position(&self, modifier: Modifier) -> Option<usize> {
        self.modifiers.iter().position(|&(written, _)| written == modifier)
    }

    pub(super) fn has(&self, modifier: Modifier) -> bool {
        self.position(modifier).is_some()
    }

    /// The value of a modifier. 0 if it is not written.
    pub(super) fn value(&self, modifier: Modifier) -> i64 {
        self.position(modifier).map_or(0, |index| self.modifiers[index].1)
    }
}
