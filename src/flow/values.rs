//! What registers hold on every path: constants, and what the wave started with plus a constant.

use std::ops::Range;

use super::{Analysis, Graph};
use crate::isa::{self, Class, File, NamedRegister, Register, Scalar, Unit};

const SGPRS: usize = 106;
/// The work-item ids lie in the first VGPRs.
const ID_VGPRS: u16 = 3;
/// An address is used soon after it is set, so only the latest constants in VGPRs are kept.
const VECTOR_CONSTANTS: usize = 8;
const NO_VGPR: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Unknown,
    Constant(u32),
    /// What an SGPR held at the start. In the high half of a sum the addend is 0, since carries are not followed.
    Initial {
        sgpr: u16,
        addend: i32,
    },
    /// The low half of an address, as an offset in the function's section.
    Code(u32),
    /// The low half of the address that the relocation with this index leads to.
    Relocated(u32),
}

#[derive(Clone)]
pub struct State {
    /// The SGPRs, then M0.
    scalars: [Value; SGPRS + 1],
    /// The VGPRs that hold a constant other than 0 in the lanes that run, the latest first, and those constants.
    vgprs: [u16; VECTOR_CONSTANTS],
    constants: [u32; VECTOR_CONSTANTS],
    /// A bit for each of the first VGPRs that nothing has written.
    initial_vgprs: u8,
}

pub struct Values<'a> {
    graph: &'a Graph<'a>,
    /// For each encoding that does nothing but write unknown values to VGPRs, as most do: those.
    clobbers: Vec<Option<Range<u16>>>,
}

#[inline]
fn scalar_index(register: Register) -> Option<usize> {
    match register.file {
        File::Sgpr => Some(register.first.into()).filter(|&index| index < SGPRS),
        File::M0 => Some(SGPRS),
        _ => None,
    }
}

impl Value {
    fn plus(self, addend: u32) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value.wrapping_add(addend)),
            Self::Initial { sgpr, addend: old } => Self::Initial { sgpr, addend: old.wrapping_add_unsigned(addend) },
            Self::Code(offset) => Self::Code(offset.wrapping_add(addend)),
            Self::Unknown | Self::Relocated(_) => Self::Unknown,
        }
    }

    pub fn constant(self) -> Option<u32> {
        if let Self::Constant(value) = self { Some(value) } else { None }
    }
}

impl State {
    const UNKNOWN: Self =
        Self { scalars: [Value::Unknown; _], vgprs: [NO_VGPR; _], constants: [0; _], initial_vgprs: 0 };

    /// The value of the first dword of a register.
    #[inline]
    pub fn get(&self, register: Register) -> Value {
        match register.file {
            File::Null => Value::Constant(0),
            File::Vgpr => {
                let found = self.vgprs.iter().position(|&vgpr| vgpr == register.first);
                found.map_or(Value::Unknown, |index| Value::Constant(self.constants[index]))
            }
            _ => scalar_index(register).map_or(Value::Unknown, |index| self.scalars[index]),
        }
    }

    /// The value of one dword of an operand.
    pub fn operand(&self, operand: isa::Value, dword: u16) -> Value {
        match operand {
            isa::Value::Register(register) => self.get(register.dword(dword)),
            isa::Value::Integer(value) => Value::Constant((value >> (32 * dword)) as u32),
            isa::Value::Off => Value::Constant(0),
            _ => Value::Unknown,
        }
    }

    /// Whether a single VGPR holds what the wave started with. Only those that may hold ids are followed.
    #[inline]
    pub fn is_initial_vgpr(&self, register: Register) -> bool {
        register.first < ID_VGPRS
            && (register.file, register.count) == (File::Vgpr, 1)
            && self.initial_vgprs >> register.first & 1 == 1
    }

    #[inline]
    fn forget(&mut self, register: Register) {
        match register.file {
            File::Vgpr => self.forget_vgprs(&register.indices()),
            File::Exec => self.vgprs = [NO_VGPR; _],
            File::Sgpr | File::M0 => {
                register.dwords().filter_map(scalar_index).for_each(|index| self.scalars[index] = Value::Unknown);
            }
            _ => {}
        }
    }

    #[inline]
    fn forget_vgprs(&mut self, vgprs: &Range<u16>) {
        (vgprs.start..vgprs.end.min(ID_VGPRS)).for_each(|vgpr| self.initial_vgprs &= !(1 << vgpr));
        let is_written = |vgpr: u16| vgpr.wrapping_sub(vgprs.start) < vgprs.end - vgprs.start;
        self.vgprs = self.vgprs.map(|vgpr| if is_written(vgpr) { NO_VGPR } else { vgpr });
    }

    fn set(&mut self, register: Register, value: Value) {
        if let Some(index) = scalar_index(register) {
            self.scalars[index] = value;
        } else if let (File::Vgpr, Value::Constant(value @ 1..)) = (register.file, value) {
            let last = self.vgprs.iter().position(|&vgpr| vgpr == NO_VGPR).unwrap_or(VECTOR_CONSTANTS - 1);
            self.vgprs[..=last].rotate_right(1);
            self.constants[..=last].rotate_right(1);
            (self.vgprs[0], self.constants[0]) = (register.first, value);
        }
    }
}

impl<'a> Values<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let clobbers = graph.tabulate(|instruction, registers| {
            let is_followed =
                |it: &&NamedRegister| matches!(it.register.file, File::Vgpr | File::Sgpr | File::M0 | File::Exec);
            let mut written =
                registers.iter().filter(|it| it.access.writes()).filter(is_followed).map(|it| it.register);
            match (written.next(), written.next()) {
                _ if instruction.is_plain_copy()
                    || instruction.offsets_registers()
                    || instruction.class() == Class::Call =>
                {
                    None
                }
                (None, _) => Some(0..0),
                (Some(result), None) if result.file == File::Vgpr => Some(result.indices()),
                _ => None,
            }
        });
        Self { graph, clobbers }
    }

    fn write(&self, state: &mut State, node: usize) {
        if self.graph.writes_unnamed(node) {
            *state = State::UNKNOWN;
            return;
        }
        let (registers, result) = (self.graph.registers(node), self.result(state, node));
        registers.iter().filter(|it| it.access.writes()).for_each(|it| state.forget(it.register));
        if let Some(values) = result {
            registers[0].register.dwords().zip(values).for_each(|(register, value)| state.set(register, value));
        }
    }

    /// The first two dwords of a node's first result. `None` if neither can be known.
    #[inline]
    fn result(&self, state: &State, node: usize) -> Option<[Value; 2]> {
        let (instruction, named) = (self.graph.instruction(node), self.graph.named_registers(node));
        let is_known = || named.iter().all(|it| !it.access.reads() || state.get(it.register) != Value::Unknown);
        match (instruction.class(), instruction.unit()) {
            (Class::GetPc, _) => Some([Value::Code(self.graph.end(node) as u32), Value::Unknown]),
            (Class::Move, Unit::Scalar) | (Class::Alu, Unit::Scalar) if is_known() => self.compute(state, node),
            (Class::Move, Unit::Vector) if instruction.is_plain_copy() && is_known() => self.compute(state, node),
            _ => None,
        }
    }

    fn compute(&self, state: &State, node: usize) -> Option<[Value; 2]> {
        use Value::{Code, Constant, Initial, Relocated, Unknown};
        let (instruction, result) = (self.graph.instruction(node), self.graph.named_registers(node).first()?.register);
        let computation = self.graph.computation(node);
        let operation = if instruction.class() == Class::Move { None } else { Some(computation.operation?) };
        if result.file == File::Agpr || result.half.is_some() {
            return None;
        }
        if let Some(relocation) = self.graph.relocation(node) {
            let is_address =
                self.graph.named_registers(node).iter().any(|it| matches!(state.get(it.register), Code(_)));
            return is_address.then_some([Relocated(relocation as u32), Unknown]);
        }
        let mut sources = computation.sources.iter().copied();
        let first = sources.next().map(|source| [0, 1].map(|dword| state.operand(source, dword)))?;
        let Some(operation) = operation else { return Some(first) };
        let second = sources.next().map(|source| [0, 1].map(|dword| state.operand(source, dword)))?;
        // Only the high half of a pointer that the wave started with is followed.
        let high = |value| if matches!(value, Initial { addend: 0, .. }) { value } else { Unknown };
        Some(match (operation, first, second) {
            (Scalar::Add, sum, [Constant(addend), _]) | (Scalar::Add, [Constant(addend), _], sum) => {
                [sum[0].plus(addend), high(sum[1])]
            }
            (Scalar::Subtract, sum, [Constant(addend), _]) => [sum[0].plus(addend.wrapping_neg()), high(sum[1])],
            (Scalar::AddCarry | Scalar::SubtractBorrow, [half, _], [Constant(0 | u32::MAX), _])
            | (Scalar::AddCarry, [Constant(0 | u32::MAX), _], [half, _]) => [high(half), Unknown],
            _ => return None,
        })
    }
}

impl Analysis for Values<'_> {
    type State = State;

    fn boundary(&self, _: usize) -> State {
        let initial =
            |index| if index < SGPRS { Value::Initial { sgpr: index as u16, addend: 0 } } else { Value::Unknown };
        State { scalars: std::array::from_fn(initial), initial_vgprs: (1 << ID_VGPRS) - 1, ..State::UNKNOWN }
    }

    fn resumption(&self) -> Option<State> {
        Some(State::UNKNOWN)
    }

    fn join(&self, state: &mut State, other: &State) -> bool {
        let before = (state.vgprs, state.initial_vgprs);
        for (vgpr, &constant) in state.vgprs.iter_mut().zip(&state.constants) {
            if *vgpr != NO_VGPR && other.get(Register::new(File::Vgpr, *vgpr, 1)) != Value::Constant(constant) {
                *vgpr = NO_VGPR;
            }
        }
        state.initial_vgprs &= other.initial_vgprs;
        let mut has_changed = before != (state.vgprs, state.initial_vgprs);
        for (own, other) in state.scalars.iter_mut().zip(&other.scalars) {
            if own != other && *own != Value::Unknown {
                (*own, has_changed) = (Value::Unknown, true);
            }
        }
        has_changed
    }

    #[inline]
    fn step(&self, state: &mut State, node: usize) {
        match &self.clobbers[self.graph.nodes[node].encoding()] {
            Some(vgprs) => state.forget_vgprs(vgprs),
            None => self.write(state, node),
        }
    }
}
