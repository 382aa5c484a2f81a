//! Finds the targets of jumps and calls through registers, by following constants from `s_getpc`.
//!
//! Only the low word of an address is followed: a target counts only if it is an instruction of the function.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Analysis, Exit, Graph};
use crate::isa::{Class, File, Register, Scalar, Unit, Value};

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

type State = FxHashMap<(File, u16), Known>;

struct Constants<'a>(&'a Graph<'a>);

/// Adds the targets that the present edges show, and tells whether any is new.
pub fn resolve(graph: &Graph, targets: &mut Targets) -> bool {
    let is_open = graph.has_exit(Exit::Jump) || graph.has_exit(Exit::Call) || !targets.is_empty();
    let has_source = || graph.has_instruction(|it| matches!(it.class(), Class::GetPc | Class::Call));
    let is_relative = || graph.has_instruction(|it| it.is_relative_jump());
    if !is_open || !has_source() && !is_relative() {
        return false;
    }
    let (analysis, mut has_changed) = (Constants(graph), false);
    graph.replay(&analysis, &graph.solve(&analysis), |state, node| {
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

impl Constants<'_> {
    fn destinations(&self, state: &State, node: usize) -> SmallVec<u32, 2> {
        match self.arguments(state, node) {
            [Some(Known::Integer(distance)), _] if self.0.instruction(node).is_relative_jump() => {
                [(self.0.end(node) as u32).wrapping_add(distance)].into_iter().collect()
            }
            [Some(Known::Addresses(addresses)), _] => addresses,
            _ => SmallVec::new(),
        }
    }

    /// The first two values that a node reads. A literal that a linker fills in is not known.
    fn arguments(&self, state: &State, node: usize) -> [Option<Known>; 2] {
        let is_relocated = self.0.relocation(node).is_some();
        let sources = self.0.instruction(node).operands().filter(|used| used.access.reads());
        let mut values = sources.map(|used| match used.operand.value {
            Value::Register(register) => state.get(&(register.file, register.first)).cloned(),
            Value::Integer(value) if !is_relocated => Some(Known::Integer(value as u32)),
            _ => None,
        });
        [values.next().flatten(), values.next().flatten()]
    }

    fn result(&self, state: &State, node: usize) -> Option<Known> {
        use Known::{Addresses, Integer};
        let instruction = self.0.instruction(node);
        let operation = match instruction.class() {
            Class::GetPc | Class::Call => {
                return Some(Addresses([self.0.end(node) as u32].into_iter().collect()));
            }
            Class::Move if instruction.unit() == Unit::Scalar && instruction.implicit_registers().count() == 0 => {
                let [source, _] = self.arguments(state, node);
                return source;
            }
            _ => instruction.scalar()?,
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
        let (count, mut has_grown) = (state.len(), false);
        state.retain(|register, known| match (known, other.get(register)) {
            (Known::Addresses(own), Some(Known::Addresses(others))) => {
                let count = own.len();
                own.extend(others.iter().copied());
                own.sort_unstable();
                own.dedup();
                has_grown |= own.len() > count;
                own.len() <= MOST_ADDRESSES
            }
            (known, other) => Some(&*known) == other,
        });
        has_grown || state.len() < count
    }

    fn step(&self, state: &mut State, node: usize) {
        let written = self.0.registers(node).iter().filter(|used| used.access.writes());
        let mut written = written.map(|used| used.register).filter(|register| !register.file.is_vector()).peekable();
        let Some(&Register { file, first, .. }) = written.peek() else { return };
        let result = self.result(state, node);
        for register in written {
            register.indices().for_each(|index| _ = state.remove(&(register.file, index)));
        }
        state.extend(result.map(|known| ((file, first), known)));
    }

    /// A long jump in either direction tests the sign of its distance, and only one side has the right sum.
    fn admits(&self, state: &State, from: usize, to: usize) -> bool {
        let block = &self.0.blocks[from];
        match (self.0.instruction(block.last()).condition(), state.get(&(File::Scc, 0)), &block.successors[..]) {
            (Some((File::Scc, if_set)), Some(&Known::Integer(scc)), &[taken, _]) => {
                (to == taken) == (if_set == (scc != 0))
            }
            _ => true,
        }
    }
}
