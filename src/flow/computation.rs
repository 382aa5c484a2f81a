//! What an instruction computes, for the analyses that follow values.

use arrayvec::ArrayVec;

use super::Graph;
use crate::isa::{Scalar, Value};

pub struct Computation {
    pub operation: Option<Scalar>,
    /// The first operands that it reads.
    pub sources: ArrayVec<Value, 3>,
}

impl Graph<'_> {
    /// Few instructions are asked about, so it is worked out on demand, once for each encoding.
    #[inline]
    pub(super) fn computation(&self, node: usize) -> &Computation {
        self.computations[self.nodes[node].encoding()].get_or_init(|| {
            let instruction = self.instruction(node);
            Box::new(Computation { operation: instruction.scalar(), sources: instruction.sources().take(3).collect() })
        })
    }
}
