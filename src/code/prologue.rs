//! The straight run of instructions at a kernel's entry, where registers still hold what the launch put there.

use arrayvec::ArrayVec;

use super::walk::falls_through;
use crate::isa::{Class, File, Instruction, Modifier, NamedRegister, Operation, Register, Unit, Value};
use crate::spec::field::PACKED_WORKITEM_ID_BITS;

#[derive(Clone, Default)]
pub struct Prologue {
    /// Scalar loads through SGPRs that nothing has written.
    pub loads: Vec<Load>,
    /// The first read of each id, in each of its two places.
    pub id_reads: ArrayVec<IdRead, 4>,
    /// One bit for each SGPR that any operand names.
    pub named_sgprs: u128,
}

#[derive(Clone, Copy)]
pub struct Load {
    /// The first SGPR of the address.
    pub base: u32,
    /// What is added to it, in the instruction's own unit. `None` if a register takes part, or it is negative.
    pub displacement: Option<u64>,
    /// Of the instruction.
    pub offset: usize,
}

/// A read of the Y (1) or Z (2) work-item id.
#[derive(Clone, Copy)]
pub struct IdRead {
    pub dimension: u32,
    /// From a field of v0, as opposed to a VGPR of its own.
    pub packed: bool,
    pub operand: Register,
    /// Of the instruction.
    pub offset: usize,
}

/// One bit for each register that the run has written so far.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub sgprs: u128,
    pub vgprs: u128,
}

pub struct PrologueScanner {
    pub prologue: Prologue,
    pub written: Written,
    /// Where the run goes on. `None` once it has ended.
    next: Option<usize>,
}

/// One bit for each of the registers that is below 128.
pub fn bits(register: Register) -> u128 {
    (!u128::MAX.unbounded_shl(register.count.into())).unbounded_shl(register.first.into())
}

impl PrologueScanner {
    pub fn new(entry: usize) -> Self {
        Self { prologue: Prologue::default(), written: Written::default(), next: Some(entry) }
    }

    /// Takes in an instruction, if it is the next of the run.
    pub fn scan(&mut self, offset: usize, instruction: &Instruction, registers: &[NamedRegister]) {
        if self.next.take() != Some(offset) || ends_run(instruction) {
            return;
        }
        self.next = Some(offset + instruction.size());
        match instruction.unit() {
            Unit::ScalarMemory => self.scan_load(offset, instruction),
            Unit::Scalar => {}
            _ => self.scan_id_reads(offset, instruction, registers),
        }
        for &NamedRegister { register, access, .. } in registers {
            let written = if access.writes() { bits(register) } else { 0 };
            match register.file {
                File::Sgpr => {
                    self.prologue.named_sgprs |= bits(register);
                    self.written.sgprs |= written;
                }
                File::Vgpr => self.written.vgprs |= written,
                _ => {}
            }
        }
    }

    fn scan_load(&mut self, offset: usize, instruction: &Instruction) {
        let mut sources = instruction.operands().skip(1).map(|used| used.operand.value);
        let Some(Value::Register(base @ Register { file: File::Sgpr, count: 2, .. })) = sources.next() else { return };
        if instruction.class() != Class::Load || self.written.sgprs & bits(base) != 0 {
            return;
        }
        let displacement = match sources.next() {
            Some(Value::Integer(displacement)) => Some(displacement),
            Some(Value::Register(register)) if register.file != File::Null => None,
            _ => instruction.modifier(Modifier::Offset).or(Some(0)),
        };
        let displacement = displacement.and_then(|displacement| displacement.try_into().ok());
        self.prologue.loads.push(Load { base: base.first.into(), displacement, offset });
    }

    fn scan_id_reads(&mut self, offset: usize, instruction: &Instruction, registers: &[NamedRegister]) {
        for used in registers.iter().filter(|used| !used.access.writes()) {
            let operand @ Register { file: File::Vgpr, count: 1, .. } = used.register else { continue };
            let dimension = match operand.first {
                _ if self.written.vgprs & bits(operand) != 0 => None,
                0 => packed_id(instruction),
                dimension @ (1 | 2) => may_take_id(instruction).then_some(dimension.into()),
                _ => None,
            };
            let (Some(dimension), packed) = (dimension, operand.first == 0) else { continue };
            if !self.prologue.id_reads.iter().any(|read| (read.dimension, read.packed) == (dimension, packed)) {
                self.prologue.id_reads.push(IdRead { dimension, packed, operand, offset });
            }
        }
    }
}

/// Past such an instruction, what the registers hold is no longer known.
fn ends_run(instruction: &Instruction) -> bool {
    let class = instruction.class();
    !falls_through(class)
        || matches!(class, Class::ConditionalBranch | Class::Call)
        || instruction.operation() == Some(Operation::IndexRegisters)
}

/// Benchmarks feed whatever a register holds to float and matrix instructions, and mean no id by it. Nor does code
/// that clears a register by combining it with itself.
fn may_take_id(instruction: &Instruction) -> bool {
    let mut sources = instruction.operands().filter(|used| !used.access.writes()).map(|used| used.operand.value);
    let is_cleared = instruction.operation() == Some(Operation::Difference) && sources.next() == sources.next();
    let parks_value = instruction.registers().any(|(register, _)| register.file == File::Agpr);
    instruction.takes_integers() && !is_cleared && !parks_value
}

/// The id that an instruction takes out of the fields of v0.
fn packed_id(instruction: &Instruction) -> Option<u32> {
    let constant = |index| match instruction.operands().nth(index)?.operand.value {
        Value::Integer(value) => u64::try_from(value).ok(),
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
