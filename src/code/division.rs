//! Tells arithmetic on floats from integer division, for which the hardware has only a reciprocal in `f32`.

use rustc_hash::FxHashMap;

use super::Decoded;
use crate::isa::{Class, File, Operation, Part, Value};

/// 64-bit division joins the two halves of its divisor with this factor, before it takes the reciprocal.
const HIGH_WORD_SCALE: f32 = 4_294_967_296.0;

/// What a value is made of. A result has the last of its sources' kinds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Constant,
    /// Integers that were converted to floats.
    Integer,
    /// A step of a division of such integers.
    Division,
    Data,
}

/// The registers that hold something other than [`Kind::Data`].
#[derive(Default)]
struct Kinds(FxHashMap<(File, u16), Kind>);

impl Decoded<'_> {
    /// The offset of the first `f32` addition or multiplication that is no step of an integer division.
    ///
    /// Values are followed in the order of the code and not along each path, since a division has no branch in it.
    pub fn first_float_arithmetic(&self) -> Option<usize> {
        let mut kinds = Kinds::default();
        for node in 0..self.nodes.len() {
            let parts = self.instruction(node).parts();
            // Both halves of a dual issue read before either writes.
            let results = [0, 1].map(|half| parts.get(half).map_or(Kind::Data, |part| kinds.result(part)));
            for (part, result) in parts.iter().zip(results) {
                if part.operation == Some(Operation::F32Arithmetic) && result != Kind::Division {
                    return Some(self.offset(node));
                }
                kinds.write(part, result);
            }
        }
        None
    }
}

impl Kinds {
    fn of(&self, value: Value) -> Kind {
        match value {
            Value::Register(register) => {
                let kinds = register.indices().map(|index| self.0.get(&(register.file, index)).copied());
                kinds.map(|kind| kind.unwrap_or(Kind::Data)).max().unwrap_or(Kind::Data)
            }
            Value::Integer(bits) if f32::from_bits(bits as u32).abs() == HIGH_WORD_SCALE => Kind::Division,
            _ => Kind::Constant,
        }
    }

    fn result(&self, part: &Part) -> Kind {
        let sources = part.operands.iter().filter(|used| used.access.reads());
        let sources = sources.map(|used| self.of(used.operand.value)).max().unwrap_or(Kind::Data);
        match (part.operation, part.class) {
            (Some(Operation::FromInteger), _) => Kind::Integer,
            (Some(Operation::Reciprocal), _) => sources.max(Kind::Division),
            (_, Class::Alu | Class::Move | Class::ReadLane) => sources,
            _ => Kind::Data,
        }
    }

    fn write(&mut self, part: &Part, kind: Kind) {
        let results = part.operands.iter().filter(|used| used.access.writes());
        for register in results.filter_map(|used| used.operand.register()) {
            self.0.extend(register.indices().map(|index| ((register.file, index), kind)));
        }
    }
}
