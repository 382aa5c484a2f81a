//! What a function's code uses, from one pass over its instructions.

use std::fmt;

use super::walk::Transfer;
use super::{Decoded, Function};
use crate::image::Content;
use crate::isa::{Class, File, Instruction, NamedRegister, Operation, Register, Unit};

/// Something that code can be seen to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Behavior {
    UsesVcc,
    UsesScratch,
    /// Takes or gives a lane mask, whose width the wave size decides.
    UsesLaneMask,
    /// Has an instruction, or a lane mask, that only the wave size can have which it does not run in.
    OtherWaveSize,
    /// Saves and changes all 64 bits of EXEC.
    WideSave,
    /// Names all 64 bits of EXEC.
    WideExec,
    F32Arithmetic,
    /// Changes the floating-point mode, or may.
    SetsMode,
    /// Picks registers at run time.
    IndexesRegisters,
    /// Calls, or branches to, code that may be in another function.
    Leaves,
    /// Reaches a word that does not decode.
    Undecoded,
    /// Has an instruction that the assembler could not read.
    Unencoded,
}

const BEHAVIORS: usize = Behavior::Unencoded as usize + 1;

/// One register of an operand.
#[derive(Clone, Copy)]
pub struct RegisterUse {
    pub index: u32,
    pub operand: Register,
    /// Of the instruction.
    pub offset: usize,
}

impl fmt::Display for RegisterUse {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Register { first: self.index as u16, count: 1, half: None, ..self.operand }.fmt(out)
    }
}

/// A function, and what it uses. Where several instructions do the same, the first is recorded.
#[derive(Clone)]
pub struct Code<'a> {
    pub function: Function<'a>,
    pub lowest_agpr: Option<RegisterUse>,
    highest_vgpr: Option<RegisterUse>,
    highest_agpr: Option<RegisterUse>,
    highest_sgpr: Option<RegisterUse>,
    first: [Option<usize>; BEHAVIORS],
}

impl<'a> Code<'a> {
    pub fn scan(decoded: &Decoded<'a>) -> Self {
        let function = decoded.function;
        let mut code = Self {
            function,
            lowest_agpr: None,
            highest_vgpr: None,
            highest_agpr: None,
            highest_sgpr: None,
            first: [None; _],
        };
        for encoding in &decoded.encodings {
            let offset = encoding.first_offset as usize;
            code.add_registers(offset, decoded.named_registers_of(encoding));
            code.add_behavior(offset, &encoding.instruction, decoded.registers_of(encoding));
        }
        if let Some(node) = (0..decoded.nodes.len()).find(|&node| leaves(decoded, node)) {
            code.record(Behavior::Leaves, decoded.offset(node));
        }
        if let Some(offset) = decoded.undecoded {
            code.record(Behavior::Undecoded, offset);
        }
        if let Some(origin) = function.origins().iter().find(|origin| origin.content == Content::Unknown) {
            code.record(Behavior::Unencoded, origin.offset as usize);
        }
        code
    }

    /// The highest VGPR, AGPR or SGPR that an operand names.
    pub fn highest(&self, file: File) -> Option<RegisterUse> {
        match file {
            File::Vgpr => self.highest_vgpr,
            File::Agpr => self.highest_agpr,
            File::Sgpr => self.highest_sgpr,
            _ => None,
        }
    }

    /// The offset of the first instruction that behaves so.
    pub fn first(&self, behavior: Behavior) -> Option<usize> {
        self.first[behavior as usize]
    }

    pub fn has(&self, behavior: Behavior) -> bool {
        self.first(behavior).is_some()
    }

    /// Whether every instruction that may run was seen, so that a rule may say what the code does not do.
    pub fn is_whole(&self) -> bool {
        ![Behavior::Undecoded, Behavior::Unencoded, Behavior::Leaves].into_iter().any(|behavior| self.has(behavior))
    }

    /// Whether it uses no register above those of [`Code::highest`].
    pub fn names_all_registers(&self) -> bool {
        self.is_whole() && !self.has(Behavior::IndexesRegisters)
    }

    fn record(&mut self, behavior: Behavior, offset: usize) {
        let first = &mut self.first[behavior as usize];
        *first = Some(first.map_or(offset, |first| first.min(offset)));
    }

    fn add_registers(&mut self, offset: usize, registers: &[NamedRegister]) {
        for used in registers {
            let operand = used.register;
            if used.is_lane_mask {
                self.record(Behavior::UsesLaneMask, offset);
                // A pair of SGPRs starts at an even one.
                if operand.count == 2 && operand.first % 2 == 1 {
                    self.record(Behavior::OtherWaveSize, offset);
                }
            }
            let first = RegisterUse { index: operand.first.into(), operand, offset };
            let last = RegisterUse { index: first.index + u32::from(operand.count.max(1)) - 1, ..first };
            match operand.file {
                File::Vgpr => keep_highest(&mut self.highest_vgpr, last),
                File::Agpr => {
                    keep_highest(&mut self.highest_agpr, last);
                    if self.lowest_agpr.is_none_or(|lowest| (first.index, offset) < (lowest.index, lowest.offset)) {
                        self.lowest_agpr = Some(first);
                    }
                }
                File::Sgpr => keep_highest(&mut self.highest_sgpr, last),
                File::Exec if operand.count == 2 && !used.is_lane_mask => self.record(Behavior::WideExec, offset),
                _ => {}
            }
        }
    }

    fn add_behavior(&mut self, offset: usize, instruction: &Instruction, registers: &[NamedRegister]) {
        if registers.iter().any(|used| used.register.file == File::Vcc) {
            self.record(Behavior::UsesVcc, offset);
        }
        if self.function.is_for_other_wave_size(instruction) {
            self.record(Behavior::OtherWaveSize, offset);
        }
        let behavior = match instruction.operation() {
            Some(Operation::F32Arithmetic) => Behavior::F32Arithmetic,
            Some(Operation::SaveExec64) => Behavior::WideSave,
            Some(Operation::SetMode) => Behavior::SetsMode,
            Some(Operation::IndexRegisters) => Behavior::IndexesRegisters,
            _ if instruction.unit() == Unit::Scratch => Behavior::UsesScratch,
            _ => return,
        };
        self.record(behavior, offset);
    }
}

fn leaves(decoded: &Decoded, node: usize) -> bool {
    let instruction = decoded.instruction(node);
    match decoded.function.transfer(decoded.offset(node), instruction) {
        Some(Transfer::Outside) => true,
        // A jump through registers is a return or a long branch.
        Some(Transfer::Unknown) => instruction.class() != Class::Jump,
        Some(Transfer::To(_)) | None => false,
    }
}

fn keep_highest(highest: &mut Option<RegisterUse>, used: RegisterUse) {
    if highest.is_none_or(|it| used.index > it.index || used.index == it.index && used.offset < it.offset) {
        *highest = Some(used);
    }
}
