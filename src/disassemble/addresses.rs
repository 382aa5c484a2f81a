//! Finds the sums by which code turns the program counter into an address, and the literals that go into them.

use std::collections::BTreeMap;

use crate::flow::{Analysis, Graph};
use crate::isa::{Class, File, Instruction, Register, Scalar, Unit, Value};

/// What code does with an address that stems from the program counter.
pub enum Usage {
    Sum(Sum),
    /// The node loads from this offset in the section.
    Load(i64),
    /// The node makes another address of it, in a way that no label can express.
    Opaque,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sum {
    pub base: Base,
    /// From the start of the function's section. It may lie outside that.
    pub target: i64,
    pub literal: Literal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    /// The end of the node that read the program counter.
    After(usize),
    /// The target of an earlier sum.
    Offset(i64),
}

/// The literal that a value rises or falls with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal {
    pub node: usize,
    pub is_negated: bool,
}

/// Only the low word of an address is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Known {
    Integer(i32, Option<Literal>),
    Address(Base),
    /// On some path, an address in the code.
    SomeAddress,
    /// An address in another section, and one with something unknown added to that.
    Far,
    Indexed,
    /// A long jump in either direction has a path for each sign of its distance. This is on the one that is not taken.
    Moot,
}

type State = BTreeMap<(u8, u16), Known>;

struct Addresses<'a>(&'a Graph<'a>);

/// By node. Code that no known path reaches is covered too, since a jump or an unknown word may lead there.
pub fn find(graph: &Graph) -> Vec<(usize, Usage)> {
    let has_source = graph.has_instruction(|it| it.class() == Class::GetPc || it.is_relative_jump());
    if !has_source {
        return Vec::new();
    }
    let (analysis, mut found) = (Addresses(graph), Vec::new());
    graph.replay(&analysis, |state, node| found.extend(analysis.usage(state, node).map(|usage| (node, usage))));
    found.sort_by_key(|&(node, _)| node);
    found
}

fn key(register: Register) -> (u8, u16) {
    (register.file as u8, register.first)
}

impl Sum {
    /// Those whose text it changes.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        let counter = if let Base::After(node) = self.base { Some(node) } else { None };
        counter.into_iter().chain([self.literal.node])
    }
}

impl Base {
    pub fn offset(self, graph: &Graph) -> i64 {
        match self {
            Self::After(node) => graph.end(node) as i64,
            Self::Offset(offset) => offset,
        }
    }
}

impl Known {
    fn negated(self) -> Option<Self> {
        let Self::Integer(value, literal) = self else { return (self == Self::Moot).then_some(self) };
        Some(Self::Integer(value.wrapping_neg(), literal.map(|it| Literal { is_negated: !it.is_negated, ..it })))
    }

    fn is_address(self) -> bool {
        matches!(self, Self::Address(_) | Self::SomeAddress)
    }
}

impl Addresses<'_> {
    fn usage(&self, state: &State, node: usize) -> Option<Usage> {
        let instruction = self.0.instruction(node);
        let read = self.0.named_registers(node).iter().filter(|it| it.access.reads() && !it.register.file.is_vector());
        let mut addresses = read.filter_map(|it| state.get(&key(it.register))).filter(|it| it.is_address()).peekable();
        if addresses.peek().is_none() && !instruction.is_relative_jump() {
            // A jump table holds distances, which are only numbers in the text.
            let is_jump = matches!(instruction.class(), Class::Jump | Class::Call);
            return (is_jump && self.arguments(state, node)[0] == Some(Known::Indexed)).then_some(Usage::Opaque);
        }
        match self.terms(state, node) {
            Some([_, Some(Known::Integer(0, None) | Known::Moot)]) => None,
            Some([Some(Known::Address(base)), Some(Known::Integer(addend, Some(literal)))]) => {
                Some(Usage::Sum(Sum { base, target: base.offset(self.0) + i64::from(addend), literal }))
            }
            // The distance between two addresses moves with them.
            Some(_) if addresses.clone().count() == 2 => None,
            Some(_) => Some(Usage::Opaque),
            None if let (Class::Load, Some(Known::Address(Base::Offset(table)))) =
                (instruction.class(), addresses.peek()) =>
            {
                Some(Usage::Load(*table))
            }
            None => {
                let is_counter = addresses.any(|it| matches!(it, Known::Address(Base::After(_))));
                let is_harmless = matches!(instruction.class(), Class::Jump | Class::Call | Class::Prefetch)
                    || is_scalar_move(instruction);
                (is_counter && !is_harmless).then_some(Usage::Opaque)
            }
        }
    }

    /// The two values that a node adds, with an address first. `None` if it is no sum.
    fn terms(&self, state: &State, node: usize) -> Option<[Option<Known>; 2]> {
        let instruction = self.0.instruction(node);
        if instruction.is_relative_jump() {
            return Some([Some(Known::Address(Base::After(node))), self.arguments(state, node)[0]]);
        }
        match (instruction.scalar()?, self.arguments(state, node)) {
            (Scalar::Add, [left, right]) if right.is_some_and(Known::is_address) => Some([right, left]),
            (Scalar::Add, terms) => Some(terms),
            (Scalar::Subtract, [left, right]) => Some([left, right.and_then(Known::negated)]),
            _ => None,
        }
    }

    /// The first two values that a node reads.
    fn arguments(&self, state: &State, node: usize) -> [Option<Known>; 2] {
        let instruction = self.0.instruction(node);
        let literal = instruction.literal();
        let mut values = instruction.sources().map(|source| match source {
            Value::Register(register) => state.get(&key(register)).copied(),
            Value::Integer(value) => {
                let literal = (literal == Some(value)).then_some(Literal { node, is_negated: false });
                Some(Known::Integer(value as i32, literal))
            }
            _ => None,
        });
        [values.next().flatten(), values.next().flatten()]
    }

    fn result(&self, state: &State, node: usize) -> Option<Known> {
        use Known::{Address, Integer};
        let instruction = self.0.instruction(node);
        if instruction.class() == Class::GetPc {
            return Some(Address(Base::After(node)));
        }
        if is_scalar_move(instruction) {
            return self.arguments(state, node)[0];
        }
        if instruction.scalar()? == Scalar::Absolute {
            let Integer(value, literal) = self.arguments(state, node)[0]? else { return None };
            return if value < 0 { Integer(value, literal).negated() } else { literal.map(|_| Known::Moot) };
        }
        match self.terms(state, node)? {
            [Some(Integer(left, first)), Some(Integer(right, second))] => {
                Some(Integer(left.wrapping_add(right), first.or(second)))
            }
            [address, Some(Integer(0, None))] => address,
            [Some(Address(base)), Some(Integer(addend, Some(literal)))] => {
                // Data does not move within its section, so what is added to its address is left alone.
                let target = base.offset(self.0) + i64::from(addend);
                let is_code = (0..=self.0.function.section.size() as i64).contains(&target);
                let is_near = is_code && self.0.relocation(literal.node).is_none();
                Some(if is_near { Address(Base::Offset(target)) } else { Known::Far })
            }
            [Some(Known::Far), None] | [None, Some(Known::Far)] => Some(Known::Indexed),
            _ => None,
        }
    }
}

fn is_scalar_move(instruction: &Instruction) -> bool {
    (instruction.class(), instruction.unit()) == (Class::Move, Unit::Scalar)
        && instruction.implicit_registers().count() == 0
}

impl Analysis for Addresses<'_> {
    type State = State;

    fn boundary(&self, _: usize) -> State {
        State::new()
    }

    fn starts_at(&self, block: usize) -> bool {
        !self.0.blocks[block].is_reachable && self.0.blocks[block].predecessors.iter().all(|&other| other >= block)
    }

    /// Dead code knows no value, and would hide those of the code that it falls into.
    fn admits(&self, _: &State, from: usize, to: usize) -> bool {
        self.0.blocks[from].is_reachable || !self.0.blocks[to].is_reachable
    }

    fn join(&self, state: &mut State, other: &State) -> bool {
        let before = state.clone();
        state.retain(|register, known| known.is_address() || other.get(register) == Some(known));
        let addresses = before.iter().chain(other).filter(|(_, known)| known.is_address());
        let differing = addresses.filter(|&(register, _)| before.get(register) != other.get(register));
        state.extend(differing.map(|(&register, _)| (register, Known::SomeAddress)));
        *state != before
    }

    fn step(&self, state: &mut State, node: usize) {
        let written = self.0.named_registers(node).iter().filter(|it| it.access.writes()).map(|it| it.register);
        let mut written = written.filter(|it| !it.file.is_vector() && it.file != File::Null).peekable();
        let Some(&first) = written.peek() else { return };
        let result = self.result(state, node);
        written.flat_map(Register::dwords).for_each(|register| _ = state.remove(&key(register)));
        state.extend(result.map(|known| (key(first), known)));
    }
}
