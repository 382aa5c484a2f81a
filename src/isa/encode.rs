//! The encoder: fills the slots of an instruction with what is written.

use super::bits::{Bits, Field};
use super::constant::{self, Constant, LITERAL_CODE, LITERAL64_CODE};
use super::format::Form;
use super::modifier::{ModifierSlot, ModifierSlots, Printed};
use super::refusal::{Problem, Reason};
use super::register::FIRST_VGPR;
use super::row::Flags;
use super::slot::{Bit, Coding, Halves, Slot, Slots};
use super::symbolic::hint;
use super::types::{self, Accepts, Data};
use super::{
    Caveat, Culprit, File, Half, Instruction, Isa, Literal, Modifier, Notation, Operand, Refusal, Register, Value,
    Written, feature,
};

#[derive(Debug)]
pub struct Encoded {
    pub instruction: Instruction,
    /// The place of the deferred operand's value, which is 0 so far.
    pub fixup: Option<Fixup>,
    /// A part that deserves a warning, and why.
    pub caveat: Option<(Culprit, Caveat)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixup {
    /// In bytes from the start of the instruction.
    pub offset: u8,
    pub kind: FixupKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// 16 bits: the signed distance in dwords from the end of the instruction.
    Branch,
    Literal32,
    Literal64,
}

impl FixupKind {
    /// `None` if the slot needs a value that is known at once.
    pub(super) fn of(slot: &Slot, instruction: &Instruction) -> Option<Self> {
        match slot.ty.data {
            Data::Label => Some(Self::Branch),
            Data::B32 | Data::F32 if slot.ty.dwords == 1 => Some(Self::Literal32),
            Data::B64 if instruction.has_room_for_qword() => Some(Self::Literal64),
            _ => None,
        }
    }
}

/// What follows an instruction. All operands that need a literal share the one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trailer {
    Dword(u32),
    Qword(u64),
    Deferred(FixupKind),
}

struct Encoder {
    encoded: Encoded,
    trailer: Option<Trailer>,
    /// The bits that several operands or modifiers share, once one of them has set them.
    claimed: Bits,
}

impl Isa {
    pub fn encode(self, written: &Written) -> Result<Encoded, Box<Refusal>> {
        let refuse = |Problem { culprit, reason }, attempt| {
            Box::new(Refusal { culprit, reason, spelling: written.spelling, attempt })
        };
        let native = || Instruction::blank(self, written.row(), Form::native(written.row()));
        let instruction = Form::choose(self, written).map_err(|problem| refuse(problem, native()))?;
        let encoded = Encoded { instruction, fixup: None, caveat: None };
        let mut encoder = Encoder { encoded, trailer: None, claimed: Bits::default() };
        encoder.encode(written).map_err(|problem| refuse(problem, encoder.encoded.instruction))?;
        Ok(encoder.encoded)
    }
}

impl Encoder {
    fn encode(&mut self, written: &Written) -> Result<(), Problem> {
        let layout = self.encoded.instruction.layout();
        layout.prepare(&mut self.encoded.instruction, written);
        self.modifiers(written)?;
        let mut slots = Slots::new();
        self.encoded.instruction.add_written_slots(written, &mut slots);
        self.operands(&slots, written)?;
        self.append_trailer();
        layout.finish(&mut self.encoded.instruction, written);
        if let Some(caveat) = layout.caveat(&self.encoded.instruction, &slots, written) {
            self.encoded.caveat = Some((Culprit::End, caveat));
        }
        layout.check(&self.encoded.instruction, &slots, written)
    }

    fn modifiers(&mut self, written: &Written) -> Result<(), Problem> {
        let mut slots = ModifierSlots::default();
        self.encoded.instruction.layout().modifiers(&self.encoded.instruction, &mut slots);
        for slot in slots.0.iter().filter(|slot| slot.default != 0) {
            self.set(slot.field, slot.default.into());
        }
        let mut previous: Option<(usize, Modifier)> = None;
        for (index, &(modifier, value)) in written.modifiers.iter().enumerate() {
            let at = |reason: Reason| reason.at(Culprit::Modifier(index));
            let position = slots.position(modifier).ok_or(at(Reason::NoSuchModifier(modifier)))?;
            if self.needs_llvm24(modifier) {
                return Err(at(Reason::NeedsLlvm24));
            }
            if written.position(modifier) != Some(index) {
                return Err(at(Reason::Rule("this modifier is given twice")));
            }
            if let Some((last, after)) = previous
                && position < last
                && !modifier.commutes_with(after)
            {
                return Err(at(Reason::OutOfOrder { modifier, after }));
            }
            previous = Some((position, modifier));
            let slot = &slots.0[position];
            let caveat = match modifier.notation() {
                Notation::Flag => Some(Caveat::IgnoredModifier),
                Notation::Decimal => Some(Caveat::WrappedOffset),
                _ => None,
            };
            if let Some(caveat) = caveat.filter(|_| value & i64::from(slot.ignored) != 0) {
                self.encoded.caveat = Some((Culprit::Modifier(index), caveat));
            }
            self.modifier(slot, value & !i64::from(slot.ignored)).map_err(at)?;
        }
        let is_missing = |slot: &&ModifierSlot| slot.printed == Printed::Required && !written.has(slot.modifier);
        slots
            .0
            .iter()
            .find(is_missing)
            .map_or(Ok(()), |slot| Err(Reason::MissingModifier(slot.modifier).at(Culprit::End)))
    }

    fn needs_llvm24(&self, modifier: Modifier) -> bool {
        use Modifier::*;
        let is_new = self.encoded.instruction.row.has(Flags::NEW_MODIFIERS) && !self.isa().is_llvm24;
        is_new && matches!(modifier, Clamp | Omod | Hint | Scope | NonVolatile)
    }

    fn modifier(&mut self, slot: &ModifierSlot, mut value: i64) -> Result<(), Reason> {
        let most = i64::from(slot.field.max());
        match slot.modifier.notation() {
            // LLVM ignores the items for sources that the instruction lacks, and real kernels rely on that.
            Notation::Bits if slot.modifier != Modifier::Neg => value &= most,
            Notation::Hint => value = hint::without_bypass(value),
            _ if slot.modifier == Modifier::BoundCtrl && value == 0 => {
                value = (!self.isa().has(feature::PLAIN_BOUND_CONTROL)).into();
            }
            _ => {}
        }
        let (least, most) = if slot.is_signed { (-(most + 1) / 2, most / 2) } else { (0, most) };
        if !(least..=most).contains(&value) {
            return Err(Reason::OutOfRange { least, most });
        }
        if slot.used == u8::MAX {
            self.set(slot.field, value as u32);
        } else if value & !i64::from(slot.used) == 0 {
            let others = self.encoded.instruction.bits.get(slot.field) & !u32::from(slot.used);
            self.set(slot.field, others | value as u32);
        } else {
            return Err(Reason::Rule("this sets a bit for an operand that takes none"));
        }
        if slot.modifier == Modifier::OpSel && value != 0 {
            self.claimed.set(slot.field, u32::MAX);
        }
        Ok(())
    }

    fn operands(&mut self, slots: &Slots, written: &Written) -> Result<(), Problem> {
        for (index, (slot, operand)) in slots.iter().zip(&written.operands).enumerate() {
            self.operand(slot, operand, index).map_err(|reason| reason.at(Culprit::Operand(index)))?;
        }
        match slots.get(written.operands.len()) {
            Some(slot) => Err(Reason::Missing(*slot).at(Culprit::End)),
            None if written.operands.len() > slots.len() => {
                Err(Reason::Surplus { expected: slots.len() }.at(Culprit::Operand(slots.len())))
            }
            None => Ok(()),
        }
    }

    fn operand(&mut self, slot: &Slot, operand: &Operand, index: usize) -> Result<(), Reason> {
        slot.admits(operand)?;
        let mut unsigned = *operand;
        for (bit, flag) in
            [(slot.neg, &mut unsigned.neg), (slot.abs, &mut unsigned.abs), (slot.sext, &mut unsigned.sext)]
        {
            if *flag && bit.exists() {
                self.set(bit.field(), 1);
                if bit == Bit::IGNORED {
                    self.encoded.caveat = Some((Culprit::Operand(index), Caveat::IgnoredModifier));
                }
                *flag = false;
            }
        }
        match operand.value {
            Value::Register(register) => self.register(slot, register, index),
            Value::Off => Ok(()),
            Value::Deferred => self.deferred(slot),
            _ if slot.coding == Coding::Immediate => self.immediate(slot, operand, index),
            _ => self.constant(slot, &unsigned, index),
        }?;
        let is_whole_f64 = slot.ty.data == Data::F64 && matches!(operand.value, Value::Integer(_));
        if is_whole_f64 && operand.has_sign_modifier() && self.encoded.instruction.literal_dwords(slot) > 0 {
            return Err(Reason::Rule(
                "`neg` and `abs` of an `f64` literal are ambiguous on its bits; write it as a float",
            ));
        }
        Ok(())
    }

    fn register(&mut self, slot: &Slot, register: Register, index: usize) -> Result<(), Reason> {
        let isa = self.isa();
        let mut code = register.code(isa).ok_or(Reason::NoSuchRegister(register))?;
        let alignment = slot.alignment(isa, register);
        if !register.first.is_multiple_of(alignment) {
            return Err(Reason::Misaligned { register, alignment });
        }
        if slot.agpr.exists()
            && register.file.is_vector()
            && !self.claim(slot.agpr.field(), register.file == File::Agpr)
        {
            return Err(Reason::Rule("this and the result or the data must both be VGPRs, or both AGPRs"));
        }
        match (slot.halves, register.half) {
            (Halves::InIndex, Some(Half::High)) => code += 128,
            (Halves::Select(select), Some(half)) if !self.claim(select.field(), half == Half::High) => {
                return Err(Reason::Rule("`op_sel` picks the other half of this register"));
            }
            _ => {}
        }
        self.set_code(slot, code);
        if register.file.has_any_width()
            && register.file != File::Null
            && self.encoded.instruction.code(slot) != Some(code)
        {
            self.encoded.caveat = Some((Culprit::Operand(index), Caveat::OtherRegister));
        }
        Ok(())
    }

    fn immediate(&mut self, slot: &Slot, operand: &Operand, index: usize) -> Result<(), Reason> {
        let value = match operand.value {
            _ if operand.literal != Literal::IfNeeded => return Err(Reason::Expected(*slot)),
            Value::Integer(value) => value,
            Value::Float(number) => {
                self.encoded.caveat = Some((Culprit::Operand(index), Caveat::FloatAsInteger));
                (number.to_bits() as u32).into()
            }
            _ => return Err(Reason::Expected(*slot)),
        };
        let most = i64::from(slot.field.max());
        let (least, most) = match slot.ty.data {
            Data::Signed => (-(most + 1) / 2, most / 2),
            Data::Unsigned | Data::ExitCode | Data::HwReg | Data::Message | Data::IndexMode => (0, most),
            _ => (-(most + 1) / 2, most),
        };
        if !(least..=most).contains(&value) {
            return Err(Reason::OutOfRange { least, most });
        }
        self.set(slot.field, value as u32);
        Ok(())
    }

    fn constant(&mut self, slot: &Slot, operand: &Operand, index: usize) -> Result<(), Reason> {
        let trailer = match constant::encode(self.isa(), slot.ty, operand, self.has_room_for_qword())? {
            Constant::Inline(code) => {
                self.set_code(slot, code);
                return Ok(());
            }
            Constant::Literal(dword) => Trailer::Dword(dword),
            Constant::Literal64(qword) if self.has_room_for_qword() => Trailer::Qword(qword),
            Constant::Literal64(qword) => {
                self.encoded.caveat = Some((Culprit::Operand(index), Caveat::OversizedLiteral));
                Trailer::Qword(qword)
            }
            Constant::Misplaced(high) => {
                self.encoded.caveat = Some((Culprit::Operand(index), Caveat::MisplacedDouble));
                Trailer::Qword(high.into())
            }
            Constant::Truncated(high) => {
                self.encoded.caveat = Some((Culprit::Operand(index), Caveat::TruncatedDouble));
                Trailer::Dword(high)
            }
        };
        self.literal(slot, trailer)
    }

    fn deferred(&mut self, slot: &Slot) -> Result<(), Reason> {
        match FixupKind::of(slot, &self.encoded.instruction) {
            Some(FixupKind::Branch) => {
                self.encoded.fixup = Some(Fixup { offset: 0, kind: FixupKind::Branch });
                Ok(())
            }
            Some(kind) => self.literal(slot, Trailer::Deferred(kind)),
            None => Err(Reason::Rule("this value must be known here; only a 32-bit source may be defined later")),
        }
    }

    fn literal(&mut self, slot: &Slot, mut trailer: Trailer) -> Result<(), Reason> {
        if !slot.ty.takes(Accepts::LITERAL) {
            return Err(Reason::NotInline);
        }
        if let Trailer::Dword(high) = trailer
            && self.encoded.instruction.row.sources.contains(&types::K64)
        {
            trailer = Trailer::Qword(u64::from(high) << 32);
        }
        match self.trailer.replace(trailer) {
            Some(earlier) if earlier != trailer || matches!(trailer, Trailer::Deferred(_)) => {
                return Err(Reason::Rule("an instruction holds only one literal; move the other to a register"));
            }
            _ => {}
        }
        let is_wide = matches!(trailer, Trailer::Qword(_) | Trailer::Deferred(FixupKind::Literal64));
        self.set_code(slot, if is_wide { LITERAL64_CODE } else { LITERAL_CODE });
        Ok(())
    }

    fn append_trailer(&mut self) {
        let index = self.encoded.instruction.literal_index();
        let (value, dwords) = match self.trailer {
            None => (0, 0),
            Some(Trailer::Dword(dword)) => (dword.into(), 1),
            Some(Trailer::Qword(qword)) => (qword, 2),
            Some(Trailer::Deferred(kind)) => {
                self.encoded.fixup = Some(Fixup { offset: index as u8 * 4, kind });
                (0, if kind == FixupKind::Literal64 { 2 } else { 1 })
            }
        };
        for offset in 0..dwords {
            self.encoded.instruction.bits.set_dword(index + offset, (value >> (32 * offset)) as u32);
        }
        self.encoded.instruction.dwords = (index + dwords) as u8;
    }

    #[inline(always)]
    fn set_code(&mut self, slot: &Slot, code: u16) {
        let value = match slot.coding {
            Coding::Code { shift } => code >> shift,
            Coding::Index => code - FIRST_VGPR,
            Coding::Sdwa => code ^ FIRST_VGPR,
            Coding::SdwaMask if code == File::Vcc.codes(self.isa()).start => 0,
            Coding::SdwaMask => code | 0x80,
            Coding::Paired { .. } => (code - FIRST_VGPR) / 2,
            Coding::Vcc | Coding::Literal | Coding::Immediate | Coding::Off | Coding::Echo => return,
        };
        self.set(slot.field, value.into());
    }

    /// Sets a bit that others share. False if one of them has set it otherwise.
    fn claim(&mut self, bit: Field, value: bool) -> bool {
        if self.claimed.is_set(bit) {
            return self.encoded.instruction.bits.is_set(bit) == value;
        }
        self.claimed.set(bit, 1);
        self.set(bit, value.into());
        true
    }

    fn set(&mut self, field: Field, value: u32) {
        self.encoded.instruction.bits.set(field, value);
    }

    fn isa(&self) -> Isa {
        self.encoded.instruction.isa
    }

    fn has_room_for_qword(&self) -> bool {
        self.encoded.instruction.has_room_for_qword()
    }
}

impl Instruction {
    /// Whether a 64-bit literal may follow.
    pub(super) fn has_room_for_qword(&self) -> bool {
        self.isa.has(feature::LITERAL64) && self.form.dwords(self.isa) == 1
    }

    /// Whether it has a place for each modifier, and for operands of these kinds.
    pub(super) fn has_places_for(&self, written: &Written) -> bool {
        if !written.modifiers.is_empty() {
            let slots = self.modifier_slots();
            if written.modifiers.iter().any(|&(modifier, _)| slots.position(modifier).is_none()) {
                return false;
            }
        }
        let mut slots = Slots::new();
        self.add_written_slots(written, &mut slots);
        let mut pairs = slots.iter().zip(&written.operands);
        slots.len() == written.operands.len() && pairs.all(|(slot, operand)| slot.admits(operand).is_ok())
    }

    /// Its slots, without the optional ones if source has left those out. They are too large to be returned.
    fn add_written_slots(&self, written: &Written, slots: &mut Slots) {
        self.layout().operands(self, slots);
        let count = written.operands.len();
        if count < slots.len() && count == slots.iter().filter(|slot| !slot.is_optional).count() {
            slots.retain(|slot| !slot.is_optional);
        }
    }
}
