//! An instruction as the one or two computations that it issues.

use arrayvec::ArrayVec;

use super::semantics::FLAGGED;
use super::{Class, Instruction, MAX_OPERANDS, Operation, Use};

/// A half of a dual issue, or any other instruction as a whole.
pub struct Part {
    pub class: Class,
    pub operation: Option<Operation>,
    pub operands: ArrayVec<Use, MAX_OPERANDS>,
}

impl Instruction {
    pub fn parts(&self) -> ArrayVec<Part, 2> {
        let mut operands: ArrayVec<Use, MAX_OPERANDS> = self.operands().collect();
        let Some(second) = self.second else {
            return [Part { class: self.class(), operation: self.operation(), operands }].into_iter().collect();
        };
        // Each half has one result, which comes first.
        let split = operands.iter().rposition(|used| used.access.writes()).unwrap_or_default();
        let later = operands.drain(split..).collect();
        let halves = [(self.row, operands), (second, later)].map(|(row, operands)| {
            let operation = FLAGGED.into_iter().find_map(|(flag, operation)| row.has(flag).then_some(operation));
            Part { class: row.class, operation, operands }
        });
        halves.into()
    }
}
