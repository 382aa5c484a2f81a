//! Which sources of an instruction decide its results, and which have an effect outside the registers.
//!
//! Where only some bits or lanes of a source matter, it is left out, so that no dependence is invented.

use super::Graph;
use crate::code::Encoding;
use crate::isa::{Access, Class, File, Instruction, NamedRegister, Operation, Register, Unit};

const FLAT_SCRATCH: Register = Register::new(File::FlatScratch, 0, 2);

/// How an instruction makes its sources matter, whatever becomes of its results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sink {
    /// They are an address, or data that is stored.
    Memory,
    Branch,
    /// They decide which lanes run.
    Exec,
}

/// Some registers of an operand.
#[derive(Clone, Copy)]
pub struct Source {
    pub registers: Register,
    pub operand: Register,
}

impl Source {
    fn whole(operand: Register) -> Self {
        Self { registers: operand, operand }
    }
}

/// One instruction with its registers.
#[derive(Clone, Copy)]
pub struct Dependences<'a> {
    pub instruction: &'a Instruction,
    accesses: &'a [NamedRegister],
}

impl Graph<'_> {
    #[inline]
    pub fn dependences(&self, node: usize) -> Dependences<'_> {
        Dependences { instruction: self.instruction(node), accesses: self.registers(node) }
    }

    pub(super) fn dependences_of<'e>(&'e self, encoding: &'e Encoding) -> Dependences<'e> {
        Dependences { instruction: &encoding.instruction, accesses: self.registers_of(encoding) }
    }
}

impl Dependences<'_> {
    #[inline]
    pub fn sink(&self) -> Option<Sink> {
        match self.instruction.class() {
            Class::Load | Class::Store | Class::Atomic => Some(Sink::Memory),
            Class::ConditionalBranch | Class::Jump | Class::Call => Some(Sink::Branch),
            _ => self
                .accesses
                .iter()
                .any(|it| it.register.file == File::Exec && it.access.writes())
                .then_some(Sink::Exec),
        }
    }

    #[inline]
    pub fn results(&self) -> impl Iterator<Item = Register> {
        let named = self.accesses.iter().filter(|it| it.access.writes()).map(|it| it.register);
        named.chain(self.instruction.flat_scratch_result())
    }

    /// Visits all that it reads, but for the old value of a result that it writes in part.
    #[inline]
    pub fn all_sources(&self, mut visit: impl FnMut(Source)) {
        self.read(self.accesses).for_each(|operand| visit(Source::whole(operand)));
        if self.instruction.unit() == Unit::Scratch {
            visit(Source::whole(FLAT_SCRATCH));
        }
    }

    /// Visits each source with each result that it decides. In a sink, that is `None`.
    pub fn each_link(&self, mut visit: impl FnMut(Source, Option<Register>)) {
        let result = self.instruction.flat_scratch_result();
        if self.sink().is_some() || result.is_some() {
            return self.all_sources(|source| visit(source, result));
        }
        // Each half of a dual issue has one result, which comes first.
        let last_result = || self.accesses.iter().rposition(|it| it.access.writes());
        let split = self.instruction.is_dual().then(last_result).flatten().unwrap_or(0);
        let (first, second) = self.accesses.split_at(split);
        for half in [first, second].into_iter().filter(|half| !half.is_empty() && !self.ignores_sources(half)) {
            for result in half.iter().filter(|it| it.access.writes()) {
                self.each_link_to(result.register, half, &mut visit);
            }
        }
    }

    fn each_link_to(
        &self,
        result: Register,
        accesses: &[NamedRegister],
        mut visit: impl FnMut(Source, Option<Register>),
    ) {
        let Some(picks) = self.instruction.packed_picks() else {
            return self.read(accesses).for_each(|operand| visit(Source::whole(operand), Some(result)));
        };
        // A constant among the sources would hide which pick belongs to which register.
        let has_all = self.read(accesses).filter(|it| it.file != File::Exec).count() == picks.len();
        for (operand, picks) in self.read(accesses).zip(picks).filter(|(it, _)| has_all && it.file.is_vector()) {
            for (result, pick) in result.dwords().zip(picks) {
                visit(Source { registers: operand.dword(pick), operand }, Some(result));
            }
        }
    }

    /// `x ^ x` and `x * 0` clear a register. `x & ~exec` and `x | exec` set the bits of the running lanes, and keep the rest.
    #[inline]
    fn ignores_sources(&self, accesses: &[NamedRegister]) -> bool {
        let mut sources = self.read(accesses);
        let Some(first) = sources.next() else { return false };
        let Some(second) = sources.next() else { return self.instruction.yields_zero() };
        first == second && self.instruction.operation() == Some(Operation::Difference)
            || second.file == File::Exec && self.instruction.unit() == Unit::Scalar
    }

    #[inline]
    fn read(&self, accesses: &[NamedRegister]) -> impl Iterator<Item = Register> {
        let is_read = |it: &&NamedRegister| match it.access {
            Access::Read => true,
            Access::ReadWrite => self.instruction.accumulates(),
            Access::Write => false,
        };
        accesses.iter().filter(is_read).map(|it| it.register)
    }
}
