//! What a kernel does with the values that are known: the addresses, barriers and functions that they pick.

use arrayvec::ArrayVec;

use super::values::{State, Value, Values};
use super::{Analysis, Exit, Graph, RegisterSet};
use crate::isa::{self, Class, File, Instruction, Modifier, Operation, Register, Unit};
use crate::spec::field::PACKED_WORKITEM_ID_BITS;
use crate::spec::processor::{Features, NAMED_BARRIERS};
use crate::spec::target::Target;

/// By the calling convention.
pub const STACK_POINTER: Register = Register::new(File::Sgpr, 32, 1);

#[derive(Default)]
pub struct Uses {
    pub loads: Vec<Load>,
    /// The first read of each id, in each of its two places.
    pub id_reads: ArrayVec<IdRead, 4>,
    /// Each of these lists has only the uses that go higher than all before them.
    pub lds: Vec<Reach>,
    pub scratch: Vec<Reach>,
    pub barriers: Vec<Reach>,
    pub calls: Vec<Call>,
}

/// A scalar load through what two SGPRs held at the start.
#[derive(Clone, Copy)]
pub struct Load {
    pub node: usize,
    /// The first of those SGPRs.
    pub base: u32,
    /// In bytes. `None` if it is not known.
    pub displacement: Option<i64>,
    pub size: u64,
}

/// A read of the Y (1) or Z (2) work-item id.
#[derive(Clone, Copy)]
pub struct IdRead {
    pub node: usize,
    pub dimension: u32,
    /// From a field of v0, as opposed to a VGPR of its own.
    pub packed: bool,
    pub operand: Register,
}

/// An address or the number of a barrier.
#[derive(Clone, Copy)]
pub struct Reach {
    pub node: usize,
    pub value: u64,
    /// False if a register of unknown value is added.
    pub is_exact: bool,
}

/// A call to code outside the graph.
#[derive(Clone, Copy)]
pub struct Call {
    pub node: usize,
    pub target: Value,
    pub sets_stack_pointer: bool,
}

impl Uses {
    pub fn find(graph: &Graph, target: &Target) -> Self {
        // The bytes that the constant offset of a scalar load counts in.
        let load_unit = if target.has(Features::DWORD_LOAD_OFFSETS) { 4 } else { 1 };
        let (values, mut uses) = (Values::new(graph), Self::default());
        graph.replay(&values, |state, node| uses.add(graph, state, node, load_unit));
        uses
    }

    #[inline]
    fn add(&mut self, graph: &Graph, state: &State, node: usize, load_unit: i64) {
        let instruction = graph.instruction(node);
        match (instruction.unit(), instruction.class()) {
            (Unit::ScalarMemory, Class::Load) => self.loads.extend(scalar_load(graph, state, node, load_unit)),
            (Unit::Lds, Class::Load | Class::Store | Class::Atomic) => raise(&mut self.lds, lds(graph, state, node)),
            (Unit::Scratch, _) => raise(&mut self.scratch, flat_scratch(graph, state, node)),
            (Unit::Buffer, _) => raise(&mut self.scratch, buffer_scratch(graph, state, node)),
            (Unit::Scalar, Class::Call) => self.calls.extend(call(graph, state, node)),
            (Unit::Scalar, _) if instruction.names_barrier() => raise(&mut self.barriers, barrier(graph, state, node)),
            _ => {}
        }
        for used in graph.named_registers(node) {
            if state.is_initial_vgpr(used.register) && !used.access.writes() {
                self.add_id_read(instruction, node, used.register);
            }
        }
    }

    fn add_id_read(&mut self, instruction: &Instruction, node: usize, operand: Register) {
        let packed = operand.first == 0;
        let dimension = if packed { packed_id(instruction) } else { Some(operand.first.into()) };
        let Some(dimension) = dimension else { return };
        let is_new = !self.id_reads.iter().any(|read| (read.dimension, read.packed) == (dimension, packed));
        if is_new && (packed || may_take_id(instruction)) {
            self.id_reads.push(IdRead { node, dimension, packed, operand });
        }
    }
}

fn raise(list: &mut Vec<Reach>, reach: Option<Reach>) {
    list.extend(reach.filter(|reach| list.last().is_none_or(|last| reach.value > last.value)));
}

fn scalar_load(graph: &Graph, state: &State, node: usize, unit: i64) -> Option<Load> {
    let instruction = graph.instruction(node);
    let [result, base, ..] = graph.named_registers(node) else { return None };
    let [Value::Initial { sgpr, addend }, high] = [0, 1].map(|dword| state.get(base.register.dword(dword))) else {
        return None;
    };
    if base.register.count != 2 || high != (Value::Initial { sgpr: sgpr + 1, addend: 0 }) {
        return None;
    }
    let offset = match instruction.sources().nth(1) {
        _ if graph.relocation(node).is_some() || instruction.modifier(Modifier::ScaleOffset) == Some(1) => None,
        Some(isa::Value::Integer(offset)) => Some(offset * unit),
        Some(isa::Value::Register(register)) => {
            state.get(register).constant().map(|it| i64::from(it) + instruction.modifier(Modifier::Offset).unwrap_or(0))
        }
        _ => Some(0),
    };
    let (displacement, size) = (offset.map(|offset| offset + i64::from(addend)), 4 * u64::from(result.register.count));
    Some(Load { node, base: sgpr.into(), displacement, size })
}

/// The sum of an offset and of the registers that are known. A negative sum is left alone.
fn reach(node: usize, offset: i64, registers: impl IntoIterator<Item = Value>) -> Option<Reach> {
    let (mut sum, mut is_exact) = (offset, true);
    for value in registers {
        sum += i64::from(value.constant().unwrap_or(0).cast_signed());
        is_exact &= value.constant().is_some();
    }
    Some(Reach { node, value: sum.try_into().ok()?, is_exact })
}

fn lds(graph: &Graph, state: &State, node: usize) -> Option<Reach> {
    /// Kernels load from an address beyond any LDS on purpose, to clear registers.
    const FAR_OUTSIDE: u64 = 1 << 20;
    let instruction = graph.instruction(node);
    let offset = instruction.lds_offset()?;
    let address = graph.named_registers(node).iter().find(|it| !it.access.writes())?;
    reach(node, offset, [state.get(address.register)]).filter(|reach| reach.value < FAR_OUTSIDE)
}

fn flat_scratch(graph: &Graph, state: &State, node: usize) -> Option<Reach> {
    let instruction = graph.instruction(node);
    let mut sources = instruction.operands().filter(|it| !it.access.writes()).map(|it| it.operand.value);
    let parts = [sources.next()?, sources.last()?].map(|source| state.operand(source, 0));
    reach(node, instruction.modifier(Modifier::Offset)?, parts)
}

/// An access through the resource that the wave started with in s[0:3]. Code adds the wave's offset to its first half.
fn buffer_scratch(graph: &Graph, state: &State, node: usize) -> Option<Reach> {
    let resource = graph.named_registers(node).iter().find(|it| it.register.file == File::Sgpr)?.register;
    if resource.count != 4 || (2..4).any(|sgpr| state.get(resource.dword(sgpr)) != Value::Initial { sgpr, addend: 0 }) {
        return None;
    }
    let instruction = graph.instruction(node);
    let address = instruction.operands().nth(1)?.operand.value;
    let is_indexed = instruction.modifier(Modifier::Idxen) == Some(1);
    reach(node, instruction.modifier(Modifier::Offset)?, [state.operand(address, 0)]).filter(|_| !is_indexed)
}

fn barrier(graph: &Graph, state: &State, node: usize) -> Option<Reach> {
    /// In M0, the bits above these have the number of members.
    const ID_IN_M0: u32 = 0x1f;
    let source = graph.instruction(node).sources().next()?;
    let id = state.operand(source, 0).constant()?;
    let id = if matches!(source, isa::Value::Register(_)) { id & ID_IN_M0 } else { id };
    // The other ids are those of the barriers that always exist.
    (1..=NAMED_BARRIERS).contains(&id).then_some(Reach { node, value: id.into(), is_exact: true })
}

fn call(graph: &Graph, state: &State, node: usize) -> Option<Call> {
    if graph.blocks[graph.block_of(node)].exit != Some(Exit::Call) {
        return None;
    }
    let call = graph.instruction(node);
    let target = match (graph.relocation(node), call.branch_offset()) {
        (Some(relocation), _) => Value::Relocated(relocation as u32),
        (None, Some(distance)) => Value::Code((graph.end(node) as u32).wrapping_add_signed(distance)),
        (None, None) => state.operand(call.sources().next()?, 0),
    };
    let sets_stack_pointer = state.get(STACK_POINTER) != Value::Initial { sgpr: STACK_POINTER.first, addend: 0 };
    Some(Call { node, target, sets_stack_pointer })
}

/// Benchmarks feed whatever a register holds to float and matrix instructions, and mean no id by it. Nor does code
/// that clears a register by combining it with itself.
fn may_take_id(instruction: &Instruction) -> bool {
    let mut sources = instruction.sources();
    let is_cleared = instruction.operation() == Some(Operation::Difference) && sources.next() == sources.next();
    let parks_value = instruction.registers().any(|(register, _)| register.file == File::Agpr);
    instruction.takes_integers() && !is_cleared && !parks_value && !instruction.offsets_registers()
}

/// The id that an instruction takes out of the fields of v0.
fn packed_id(instruction: &Instruction) -> Option<u32> {
    let constant = |index| match instruction.operands().nth(index)?.operand.value {
        isa::Value::Integer(value) => u64::try_from(value).ok(),
        _ => None,
    };
    let shift = match instruction.operation()? {
        Operation::ExtractBits if constant(3)? == PACKED_WORKITEM_ID_BITS => constant(2)?,
        // Of the X id alone, this would leave nothing.
        Operation::ShiftRight => constant(1)?,
        _ => return None,
    };
    [1, 2].into_iter().find(|&dimension| shift == PACKED_WORKITEM_ID_BITS * u64::from(dimension))
}

/// The registers that some path reads before it writes them.
pub fn read_at_start(graph: &Graph) -> RegisterSet {
    let (analysis, mut read) = (Unwritten(graph), RegisterSet::default());
    graph.replay(&analysis, |unwritten, node| {
        let sources = graph.registers(node).iter().filter(|it| it.access.reads()).flat_map(|it| it.register.dwords());
        sources.filter(|&register| unwritten.overlaps(register)).for_each(|register| read.insert(register));
    });
    read
}

struct Unwritten<'a>(&'a Graph<'a>);

impl Analysis for Unwritten<'_> {
    type State = RegisterSet;

    fn boundary(&self, _: usize) -> RegisterSet {
        RegisterSet::ALL
    }

    fn join(&self, state: &mut RegisterSet, other: &RegisterSet) -> bool {
        state.union(other)
    }

    fn step(&self, state: &mut RegisterSet, node: usize) {
        self.0.registers(node).iter().filter(|it| it.access.writes()).for_each(|it| state.remove(it.register));
    }
}
