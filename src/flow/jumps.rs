//! Finds the targets of jumps and calls through registers, by following constants from `s_getpc`.
//!
//! Only the low word of an address is followed: a target counts only if it is an instruction of the function.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Analysis, Exit, Graph, RegisterSet};
use crate::isa::{Class, File, Instruction, NamedRegister, Register, Scalar, Unit, Value};

/// The addresses that one register may hold, such as those that a subroutine returns to.
const MOST_ADDRESSES: usize = 256;

/// By the node that jumps.
pub type Targets = FxHashMap<usize, Found>;

#[derive(PartialEq, Eq)]
pub struct Found {
    pub nodes: Vec<usize>,
    /// It may go elsewhere too.
    pub is_open: bool,
}

#[derive(Clone, PartialEq, Eq)]
enum Known {
    Integer(u32),
    /// Offsets in the section, in order.
    Addresses(SmallVec<u32, 2>),
}

/// The few registers whose values are known.
#[derive(Clone, Default)]
struct State(Vec<(Key, Known)>);

type Key = (File, u16);

impl State {
    fn get(&self, key: Key) -> Option<&Known> {
        self.0.iter().find_map(|(own, known)| (*own == key).then_some(known))
    }
}

pub struct Resolver {
    /// The registers that are followed.
    inputs: RegisterSet,
    /// For each encoding, whether it writes one of them.
    matters: Vec<bool>,
}

struct Constants<'a> {
    graph: &'a Graph<'a>,
    resolver: &'a Resolver,
}

impl Resolver {
    /// `None` if the graph has no jump that constants could lead to.
    pub fn new(graph: &Graph) -> Option<Self> {
        let is_open = graph.has_exit(Exit::Jump) || graph.has_exit(Exit::Call);
        let is_source = |it: &Instruction| matches!(it.class(), Class::GetPc | Class::Call) || it.is_relative_jump();
        if !is_open || !graph.has_instruction(is_source) {
            return None;
        }
        let mut inputs = inputs(graph);
        inputs.insert(Register::new(File::Scc, 0, 1));
        let is_input = |used: &NamedRegister| used.access.writes() && inputs.overlaps(used.register);
        Some(Self { matters: graph.tabulate(|_, registers| registers.iter().any(is_input)), inputs })
    }

    /// Adds the targets that the present edges show, and tells whether any is new.
    pub fn resolve(&self, graph: &Graph, targets: &mut Targets) -> bool {
        let (analysis, mut has_changed) = (Constants { graph, resolver: self }, false);
        graph.replay(&analysis, |state, node| {
            let instruction = graph.instruction(node);
            if !matches!(instruction.class(), Class::Jump | Class::Call) || instruction.branch_offset().is_some() {
                return;
            }
            let addresses = analysis.destinations(state, node);
            let mut nodes: Vec<_> = addresses.iter().filter_map(|&offset| graph.node_at(offset as usize)).collect();
            let mut is_open = nodes.is_empty() || nodes.len() < addresses.len();
            if let Some(earlier) = targets.get(&node) {
                nodes.extend(&earlier.nodes);
                nodes.sort_unstable();
                nodes.dedup();
                is_open |= earlier.is_open;
            }
            let found = Found { nodes, is_open };
            if !found.nodes.is_empty() && targets.get(&node) != Some(&found) {
                targets.insert(node, found);
                has_changed = true;
            }
        });
        has_changed
    }
}

/// Whether the values that an instruction reads may decide what is known after it.
fn is_followed(instruction: &Instruction) -> bool {
    match instruction.class() {
        Class::Move => instruction.unit() == Unit::Scalar,
        _ => matches!(instruction.scalar(), Some(Scalar::Absolute | Scalar::Add | Scalar::Subtract)),
    }
}

/// The registers that the targets of jumps may be computed from, on any path or none.
fn inputs(graph: &Graph) -> RegisterSet {
    let (mut inputs, mut steps) = (RegisterSet::default(), Vec::new());
    for encoding in &graph.encodings {
        let registers = graph.named_registers_of(encoding);
        let sources = registers.iter().filter(|used| used.access.reads()).map(|used| used.register.dword(0));
        match encoding.instruction.class() {
            Class::Jump | Class::Call => sources.for_each(|source| inputs.insert(source)),
            _ if registers.len() > 1 && is_followed(&encoding.instruction) => {
                steps.extend(sources.map(|source| (registers[0].register.dword(0), source)));
            }
            _ => {}
        }
    }
    // Each round adds a register, and there are few.
    while let Some(&(_, source)) =
        steps.iter().find(|&&(result, source)| inputs.overlaps(result) && !inputs.contains(source))
    {
        inputs.insert(source);
    }
    inputs
}

impl Constants<'_> {
    fn write(&self, state: &mut State, node: usize) {
        let mut written = self.graph.registers(node).iter().filter(|it| it.access.writes()).map(|it| it.register);
        let first = written.clone().next().map(|it| it.dword(0)).filter(|&first| self.resolver.inputs.overlaps(first));
        let result = first.and_then(|first| Some(((first.file, first.first), self.result(state, node)?)));
        for register in &mut written {
            state.0.retain(|&((file, index), _)| !register.overlaps(Register::new(file, index, 1)));
        }
        state.0.extend(result);
    }

    fn destinations(&self, state: &State, node: usize) -> SmallVec<u32, 2> {
        match self.arguments(state, node) {
            [Some(Known::Integer(distance)), _] if self.graph.instruction(node).is_relative_jump() => {
                [(self.graph.end(node) as u32).wrapping_add(distance)].into_iter().collect()
            }
            [Some(Known::Addresses(addresses)), _] => addresses,
            _ => SmallVec::new(),
        }
    }

    /// The first two values that a node reads. A literal that a linker fills in is not known.
    fn arguments(&self, state: &State, node: usize) -> [Option<Known>; 2] {
        let mut values = self.graph.computation(node).sources.iter().map(|&source| match source {
            Value::Register(register) => state.get((register.file, register.first)).cloned(),
            Value::Integer(value) if self.graph.relocation(node).is_none() => Some(Known::Integer(value as u32)),
            _ => None,
        });
        [values.next().flatten(), values.next().flatten()]
    }

    fn result(&self, state: &State, node: usize) -> Option<Known> {
        use Known::{Addresses, Integer};
        let instruction = self.graph.instruction(node);
        let operation = match instruction.class() {
            Class::GetPc | Class::Call => {
                return Some(Addresses([self.graph.end(node) as u32].into_iter().collect()));
            }
            Class::Move
                if instruction.unit() == Unit::Scalar
                    && self.graph.registers(node).len() == self.graph.named_registers(node).len() =>
            {
                let [source, _] = self.arguments(state, node);
                return source;
            }
            Class::Alu | Class::Compare if instruction.unit() == Unit::Scalar => {
                self.graph.computation(node).operation?
            }
            _ => return None,
        };
        let moved = |addresses: SmallVec<u32, 2>, by| addresses.iter().map(|it| it.wrapping_add(by)).collect();
        Some(match (operation, self.arguments(state, node)) {
            (Scalar::Absolute, [Some(Integer(value)), _]) => Integer(value.cast_signed().unsigned_abs()),
            (Scalar::Add, [Some(Integer(left)), Some(Integer(right))]) => Integer(left.wrapping_add(right)),
            (Scalar::Subtract, [Some(Integer(left)), Some(Integer(right))]) => Integer(left.wrapping_sub(right)),
            (Scalar::Compare(it), [Some(Integer(left)), Some(Integer(right))]) => Integer(it.holds(left, right).into()),
            (Scalar::Add, [Some(Addresses(from)), Some(Integer(by))] | [Some(Integer(by)), Some(Addresses(from))]) => {
                Addresses(moved(from, by))
            }
            (Scalar::Subtract, [Some(Addresses(from)), Some(Integer(by))]) => Addresses(moved(from, by.wrapping_neg())),
            _ => return None,
        })
    }
}

impl Analysis for Constants<'_> {
    type State = State;

    fn boundary(&self, _: usize) -> State {
        State::default()
    }

    fn join(&self, state: &mut State, other: &State) -> bool {
        let (count, mut has_grown) = (state.0.len(), false);
        state.0.retain_mut(|(register, known)| match (known, other.get(*register)) {
            (known, Some(other)) if known == other => true,
            (Known::Addresses(own), Some(Known::Addresses(others))) => {
                let count = own.len();
                own.extend(others.iter().copied());
                own.sort_unstable();
                own.dedup();
                has_grown |= own.len() > count;
                own.len() <= MOST_ADDRESSES
            }
            _ => false,
        });
        has_grown || state.0.len() < count
    }

    #[inline]
    fn step(&self, state: &mut State, node: usize) {
        if self.resolver.matters[self.graph.nodes[node].encoding()] {
            self.write(state, node);
        }
    }

    /// A long jump in either direction tests the sign of its distance, and only one side has the right sum.
    fn admits(&self, state: &State, from: usize, to: usize) -> bool {
        let block = &self.graph.blocks[from];
        match (self.graph.instruction(block.last()).condition(), state.get((File::Scc, 0)), &block.successors[..]) {
            (Some((File::Scc, if_set)), Some(&Known::Integer(scc)), &[taken, _]) => {
                (to == taken) == (if_set == (scc != 0))
            }
            _ => true,
        }
    }
}
