//! What the branches along one path say about scalar values, so that a path which contradicts itself can be told.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::register_set::{SCALAR_BITS, scalar_bits};
use super::{Graph, RegisterSet};
use crate::isa::{Class, Comparison, File, NamedRegister, Register, Scalar, Unit, Value};

/// The latest branches, which are remembered.
const MOST_FACTS: usize = 48;
const NOT_EQUAL: Comparison = Comparison { less: true, equal: false, greater: true, is_signed: false };

/// An unknown value plus a constant. Values that are computed alike have the same symbol, and constants have 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Term {
    symbol: u32,
    offset: u32,
}

#[derive(Clone, Copy)]
struct Test {
    comparison: Comparison,
    left: Term,
    right: Term,
}

#[derive(Clone)]
pub struct Conditions {
    /// By the bit of each scalar register.
    values: [Term; SCALAR_BITS],
    /// The comparison that SCC holds the result of.
    scc: Option<Test>,
    /// Each test that a branch has made, with its outcome.
    facts: Vec<(Test, bool)>,
    steps: u64,
}

impl Term {
    fn constant(offset: u32) -> Self {
        Self { symbol: 0, offset }
    }

    fn named(name: impl Hash) -> Self {
        Self { symbol: FxBuildHasher.hash_one(name) as u32 | 1, offset: 0 }
    }

    fn plus(self, constant: u32) -> Self {
        Self { offset: self.offset.wrapping_add(constant), ..self }
    }

    /// Its value, if its symbol has this one.
    fn at(self, value: u32) -> u32 {
        if self.symbol == 0 { self.offset } else { self.offset.wrapping_add(value) }
    }
}

impl Default for Conditions {
    fn default() -> Self {
        Self { values: std::array::from_fn(Term::named), scc: None, facts: Vec::new(), steps: 0 }
    }
}

impl Conditions {
    #[inline]
    pub fn step(&mut self, graph: &Graph, node: usize) {
        if graph.registers(node).iter().any(|it| it.access.writes() && !it.register.file.is_vector()) {
            self.write(graph, node);
        }
    }

    fn write(&mut self, graph: &Graph, node: usize) {
        let written = graph.registers(node).iter().filter(|it| it.access.writes() && !it.register.file.is_vector());
        self.steps += 1;
        let instruction = graph.instruction(node);
        let is_pure = instruction.unit() == Unit::Scalar
            && matches!(instruction.class(), Class::Alu | Class::Move | Class::Compare | Class::Select);
        let mut sources = SmallVec::<Term, 4>::new();
        let mut operation = None;
        if is_pure {
            let computation = graph.computation(node);
            operation = computation.operation;
            computation.sources.iter().for_each(|&source| sources.push(self.operand(source)));
            let implicit = graph.registers(node)[graph.named_registers(node).len()..].iter();
            implicit.filter(|it| it.access.reads()).for_each(|it| sources.push(self.register(it.register)));
        }
        let opcode = instruction.mnemonic().as_ptr();
        let result = match (instruction.class(), operation, &sources[..]) {
            (Class::GetPc | Class::Call, ..) => Term::constant(graph.end(node) as u32),
            _ if !is_pure => Term::named((node, self.steps)),
            (Class::Move, _, &[source]) => source,
            (_, Some(Scalar::Add), &[term, Term { symbol: 0, offset }] | &[Term { symbol: 0, offset }, term]) => {
                term.plus(offset)
            }
            (_, Some(Scalar::Subtract), &[term, Term { symbol: 0, offset }]) => term.plus(offset.wrapping_neg()),
            _ => Term::named((opcode, &sources[..])),
        };
        for (position, &NamedRegister { register, .. }) in written.enumerate() {
            let is_result = position == 0 && register.file != File::Scc && (register.count == 1 || result.symbol == 0);
            for (index, value) in self.values[scalar_bits(register)].iter_mut().enumerate() {
                *value = match index {
                    _ if !is_result => Term::named((result, opcode, position, index)),
                    0 => result,
                    _ => Term::default(),
                };
            }
            if register.file == File::Scc {
                self.scc = match (operation, &sources[..]) {
                    (Some(Scalar::Compare(comparison)), &[left, right]) => Some(Test { comparison, left, right }),
                    _ => None,
                };
            }
        }
    }

    /// Forgets the registers that some nodes write, where those may or may not have run.
    pub fn forget(&mut self, written: &RegisterSet) {
        self.steps += 1;
        for (bit, value) in self.values.iter_mut().enumerate().filter(|&(bit, _)| written.has_bit(bit)) {
            *value = Term::named((bit, self.steps));
        }
        self.scc = self.scc.filter(|_| !written.overlaps(Register::new(File::Scc, 0, 1)));
    }

    /// The offset that a jump through registers goes to, if this path has computed it.
    pub fn target(&self, graph: &Graph, jump: usize) -> Option<usize> {
        let address = graph.named_registers(jump).iter().find(|used| used.access.reads())?.register;
        let low = self.register(Register { count: 1, ..address });
        (low.symbol == 0).then_some(low.offset as usize)
    }

    /// Records which way a branch goes, and tells whether that agrees with the earlier ones.
    pub fn assume(&mut self, graph: &Graph, branch: usize, is_taken: bool) -> bool {
        let Some((file, if_set)) = graph.instruction(branch).condition() else { return true };
        let Some(tested) = graph.registers(branch).iter().find(|used| used.register.file == file) else { return true };
        let is_set = Test { comparison: NOT_EQUAL, left: self.register(tested.register), right: Term::default() };
        let test = self.scc.filter(|_| file == File::Scc).unwrap_or(is_set);
        if self.facts.len() == MOST_FACTS {
            self.facts.remove(0);
        }
        self.facts.push((test, is_taken == if_set));
        self.is_satisfiable(test)
    }

    fn operand(&self, value: Value) -> Term {
        match value {
            Value::Register(register) => self.register(register),
            Value::Integer(value) => Term::constant(value as u32),
            Value::Float(value) => Term::named(value.to_bits()),
            Value::Off | Value::Deferred => Term::named(self.steps),
        }
    }

    fn register(&self, register: Register) -> Term {
        let words = self.values[scalar_bits(register)].iter().copied();
        let joined = words.reduce(|low, high| if high == Term::default() { low } else { Term::named((low, high)) });
        joined.unwrap_or_else(|| Term::named((register.file, register.first)))
    }

    /// Whether some value meets all facts about the symbols of a test.
    fn is_satisfiable(&self, test: Test) -> bool {
        let (left, right) = (test.left.symbol, test.right.symbol);
        if left != 0 && right != 0 && left != right {
            let is_alike = |other: &Test| {
                (other.left, other.right, other.comparison.is_signed)
                    == (test.left, test.right, test.comparison.is_signed)
            };
            let facts = self.facts.iter().filter(|(other, _)| is_alike(other));
            return (0..3).any(|left| facts.clone().all(|(test, holds)| test.comparison.holds(left, 1) == *holds));
        }
        let symbol = left | right;
        let is_about = |term: Term| term.symbol == symbol || term.symbol == 0;
        let facts = self.facts.iter().filter(|(test, _)| is_about(test.left) && is_about(test.right));
        // An outcome changes only where a side meets the other or wraps, so only values next to those need trying.
        let edges = facts.clone().flat_map(|(Test { left, right, .. }, _)| {
            let edges =
                |own: Term, other: Term| [other.offset, 0, 1 << 31].map(|edge: u32| edge.wrapping_sub(own.offset));
            edges(*left, *right).into_iter().chain(edges(*right, *left))
        });
        let mut values = edges.flat_map(|edge| [edge.wrapping_sub(1), edge, edge.wrapping_add(1)]);
        values.any(|value| {
            facts
                .clone()
                .all(|(test, holds)| test.comparison.holds(test.left.at(value), test.right.at(value)) == *holds)
        })
    }
}
