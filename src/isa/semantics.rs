//! What some instructions compute, where an analysis needs more than their [`Class`].

use super::row::{Flags, Row};
use super::{Class, Data, Instruction, Modifier, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Adds or multiplies `f32`, so that the mode for denormals decides its result.
    F32Arithmetic,
    /// Changes the mode for denormals, or may.
    SetMode,
    /// Picks registers at run time, or makes later instructions do so.
    IndexRegisters,
    /// Saves and changes all 64 bits of EXEC.
    SaveExec64,
    /// Takes a bit field of its first source. The other two give the field's position and width.
    ExtractBits,
    /// Shifts its second source right by its first.
    ShiftRight,
    /// Gives 0 if its two sources are equal.
    Difference,
    /// Converts an integer to `f32`.
    FromInteger,
    /// Divides 1 by an `f32`.
    Reciprocal,
}

pub(super) const FLAGGED: [(Flags, Operation); 8] = [
    (Flags::F32_ARITHMETIC, Operation::F32Arithmetic),
    (Flags::SETS_MODE, Operation::SetMode),
    (Flags::INDEXES, Operation::IndexRegisters),
    (Flags::EXTRACTS, Operation::ExtractBits),
    (Flags::SHIFTS_RIGHT, Operation::ShiftRight),
    (Flags::DIFFERENCE, Operation::Difference),
    (Flags::FROM_INTEGER, Operation::FromInteger),
    (Flags::RECIPROCAL, Operation::Reciprocal),
];

impl Instruction {
    /// Of a dual issue, that of the first half that has one.
    pub fn operation(&self) -> Option<Operation> {
        let row = self.row;
        match row.class {
            Class::SetRegister => Some(Operation::SetMode),
            Class::IndexedMove => Some(Operation::IndexRegisters),
            Class::Alu if row.has(Flags::WRITES_EXEC) && row.result.dwords == 2 && self.unit() == Unit::Scalar => {
                Some(Operation::SaveExec64)
            }
            _ => {
                let has = |flag| row.has(flag) || self.second.is_some_and(|second| second.has(flag));
                FLAGGED.iter().find_map(|&(flag, operation)| has(flag).then_some(operation))
            }
        }
    }

    /// Whether its sources are neither floats nor parts of a matrix.
    pub fn takes_integers(&self) -> bool {
        let is_matrix = matches!(self.class(), Class::Mfma | Class::SparseMfma | Class::Wmma | Class::SparseWmma);
        // A select copies bits, though it takes the modifiers of floats.
        let is_float = |data: Data| data.is_float() && self.class() != Class::Select;
        let rows = [self.row].into_iter().chain(self.second);
        !is_matrix && !rows.flat_map(|row| row.source_types()).any(|ty| is_float(ty.data))
    }

    /// Whether it may keep only some bits of a source, as a mask, a shift to the right or a 16-bit operand does.
    pub fn narrows(&self) -> bool {
        let narrows = |row: &Row| {
            row.has(Flags::NARROWS.with(Flags::EXTRACTS).with(Flags::SHIFTS_RIGHT))
                || row.source_types().any(|ty| ty.data.is_16_bit() || ty.data == Data::B16x2)
        };
        self.form.is_sdwa() || narrows(self.row) || self.second.is_some_and(narrows)
    }

    /// The most bytes that an access to LDS adds to the address in its first source. `None` if it has none.
    pub fn lds_offset(&self) -> Option<i64> {
        let row = self.row;
        if row.has(Flags::READS_M0) || self.modifier(Modifier::Gds) == Some(1) {
            return None;
        }
        if !row.has(Flags::TWO_OFFSETS) {
            return self.modifier(Modifier::Offset);
        }
        let dwords = if row.sources[1].exists() { row.sources[1].dwords } else { row.result.dwords / 2 };
        let stride = 4 * i64::from(dwords) * if row.has(Flags::STRIDE64) { 64 } else { 1 };
        Some(self.modifier(Modifier::Offset0).max(self.modifier(Modifier::Offset1))? * stride)
    }
}
