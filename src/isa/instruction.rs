//! An instruction, and what can be read from it.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::bits::{Bits, MAX_DWORDS, bits};
use super::constant::{self, LITERAL_CODE, LITERAL64_CODE};
use super::format::{Form, Unit};
use super::modifier::{ModifierSlot, ModifierSlots};
use super::register::FIRST_VGPR;
use super::row::{Flags, Row};
use super::slot::{Coding, Halves, Slot, Slots};
use super::types::{Accepts, Data};
use super::{Access, Class, File, Fixup, FixupKind, Half, Isa, Modifier, Operand, Register, Value, feature};

/// One machine instruction: its bits, and the row and form that give them meaning. It prints as LLVM spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub(super) isa: Isa,
    pub(super) row: &'static Row,
    /// The second instruction of a dual issue.
    pub(super) second: Option<&'static Row>,
    pub(super) form: Form,
    pub(super) bits: Bits,
    /// With its literal.
    pub(super) dwords: u8,
}

/// An operand of an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub operand: Operand,
    pub access: Access,
    /// Whether it holds a bit for each lane, so that the wave size decides its width.
    pub is_lane_mask: bool,
}

/// A register that an operand names.
#[derive(Clone, Copy, Debug)]
pub struct NamedRegister {
    pub register: Register,
    pub access: Access,
    /// Whether it holds a bit for each lane, so that the wave size decides its width.
    pub is_lane_mask: bool,
}

/// The registers that an instruction may use without naming them.
const IMPLICIT: [(File, Flags, Flags); 4] = [
    (File::Scc, Flags::READS_SCC, Flags::WRITES_SCC),
    (File::Vcc, Flags::READS_VCC, Flags::NONE),
    (File::Exec, Flags::READS_EXEC, Flags::WRITES_EXEC),
    (File::M0, Flags::READS_M0, Flags::WRITES_M0),
];

impl Instruction {
    /// An instruction with its opcode, and 0 in all other fields.
    pub(super) fn blank(isa: Isa, row: &'static Row, form: Form) -> Self {
        Self { isa, row, second: None, form, bits: form.opening(isa, row), dwords: 0 }
    }

    pub fn isa(&self) -> Isa {
        self.isa
    }

    pub fn mnemonic(&self) -> &'static str {
        self.row.mnemonic()
    }

    /// Of a dual issue, that of its first half.
    pub fn class(&self) -> Class {
        self.row.class
    }

    pub fn unit(&self) -> Unit {
        self.row.format.unit()
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        usize::from(self.dwords) * 4
    }

    pub fn bytes(&self) -> impl Deref<Target = [u8]> + use<> {
        let mut bytes = ArrayVec::<u8, { MAX_DWORDS * 4 }>::new();
        bytes.try_extend_from_slice(self.bits.to_bytes().as_flattened()).expect("the sizes are equal");
        bytes.truncate(self.size());
        bytes
    }

    pub fn words(&self) -> impl Iterator<Item = u32> {
        (0..self.dwords.into()).map(|index| self.bits.dword(index))
    }

    /// The value of the constant that follows it.
    pub fn literal(&self) -> Option<i64> {
        let mut words = self.words().skip(self.literal_index()).map(i64::from);
        Some(words.next()? | words.next().unwrap_or(0) << 32)
    }

    /// The field that an expression would fill, if one can stand for its label or literal and keep its size.
    pub fn fixup(&self) -> Option<Fixup> {
        let slots = self.slots();
        let mut open = slots.iter().filter(|slot| self.takes_expression(slot));
        let slot = open.next().filter(|_| open.next().is_none())?;
        let kind = FixupKind::of(slot, self).filter(|_| self.read(slot).is_some_and(|it| !it.has_sign_modifier()))?;
        let offset = match (kind, self.literal_dwords(slot)) {
            (FixupKind::Branch, _) => 0,
            (FixupKind::Literal32, 1) | (FixupKind::Literal64, 2) => self.literal_index() as u8 * 4,
            _ => return None,
        };
        Some(Fixup { offset, kind })
    }

    pub(super) fn takes_expression(&self, slot: &Slot) -> bool {
        slot.ty.data == Data::Label || self.literal_dwords(slot) > 0
    }

    /// Its operands, in the order in which they are printed.
    pub fn operands(&self) -> impl Iterator<Item = Use> {
        self.slots().into_iter().filter_map(|slot| {
            Some(Use { operand: self.read(&slot)?, access: slot.access, is_lane_mask: slot.ty.data == Data::Mask })
        })
    }

    /// The registers of its operands, then those that it uses without naming them.
    pub fn registers(&self) -> impl Iterator<Item = (Register, Access)> {
        let named = self.operands().filter_map(|used| Some((used.operand.register()?, used.access)));
        named.chain(self.implicit_registers())
    }

    /// What it uses without naming it, but for the EXEC that masks every vector instruction.
    pub fn implicit_registers(&self) -> impl Iterator<Item = (Register, Access)> {
        let layout_reads = self.layout().implicit_read(self);
        IMPLICIT.into_iter().filter_map(move |(file, reads, writes)| {
            let access = match (self.row.has(reads) || layout_reads == Some(file), self.row.has(writes)) {
                (true, true) => Access::ReadWrite,
                (true, false) => Access::Read,
                (false, true) => Access::Write,
                (false, false) => return None,
            };
            let count = if matches!(file, File::Vcc | File::Exec) { self.isa.mask_dwords() } else { 1 };
            Some((Register::new(file, 0, count.into()), access))
        })
    }

    /// The value of a modifier, if the instruction takes that. A flag is 0 or 1.
    pub fn modifier(&self, modifier: Modifier) -> Option<i64> {
        let slots = self.modifier_slots();
        Some(self.read_modifier(&slots.0[slots.position(modifier)?]))
    }

    /// Where source has each of its operands, given how many it has in all. `None` for one that is left out.
    pub fn written_indices(&self, written: usize) -> impl Iterator<Item = Option<usize>> + use<> {
        let slots = self.slots();
        let has_all = written >= slots.len();
        slots.into_iter().scan(0, move |next, slot| {
            let is_written = has_all || !slot.is_optional;
            *next += usize::from(is_written);
            Some(is_written.then(|| *next - 1))
        })
    }

    /// The bytes from its end to the target of its label.
    pub fn branch_offset(&self) -> Option<i32> {
        let has_label = self.row.sources.iter().any(|ty| ty.data == Data::Label);
        has_label.then(|| self.bits.get_signed(bits(0, 16)) * 4)
    }

    #[inline(always)]
    pub(super) fn slots(&self) -> Slots {
        let mut slots = Slots::new();
        self.layout().operands(self, &mut slots);
        slots
    }

    #[inline(always)]
    pub(super) fn modifier_slots(&self) -> ModifierSlots {
        let mut slots = ModifierSlots::default();
        self.layout().modifiers(self, &mut slots);
        slots
    }

    /// The index of the dword where a literal starts.
    pub(super) fn literal_index(&self) -> usize {
        usize::from(self.form.dwords(self.isa) + self.layout().extra_dwords(self))
    }

    pub(super) fn read_modifier(&self, slot: &ModifierSlot) -> i64 {
        match slot.used {
            _ if slot.is_signed => self.bits.get_signed(slot.field).into(),
            u8::MAX => self.bits.get(slot.field).into(),
            used => (self.bits.get(slot.field) & u32::from(used)).into(),
        }
    }

    /// The operand code in a slot, if it holds one.
    #[inline(always)]
    pub(super) fn code(&self, slot: &Slot) -> Option<u16> {
        let value = self.bits.get(slot.field) as u16;
        match slot.coding {
            Coding::Code { shift } => Some(value << shift),
            Coding::Index | Coding::Echo => Some(FIRST_VGPR + value),
            Coding::Sdwa => Some(value ^ FIRST_VGPR),
            Coding::Paired { first } => Some(FIRST_VGPR + value * 2 + (self.bits.get(bits(first, 1)) ^ 1) as u16),
            Coding::SdwaMask if value >= 0x80 => Some(value - 0x80),
            Coding::SdwaMask | Coding::Vcc => Some(File::Vcc.codes(self.isa).start),
            Coding::Literal if slot.ty.data.is_64_bit() => Some(LITERAL64_CODE),
            Coding::Literal => Some(LITERAL_CODE),
            Coding::Immediate | Coding::Off => None,
        }
    }

    /// The dwords of the literal that a slot stands for.
    pub(super) fn literal_dwords(&self, slot: &Slot) -> u8 {
        self.code(slot).map_or(0, |code| self.dwords_announced(slot, code))
    }

    /// The dwords of the literal that an operand code stands for in a slot.
    #[inline(always)]
    pub(super) fn dwords_announced(&self, slot: &Slot, code: u16) -> u8 {
        match code {
            _ if !slot.ty.takes(Accepts::LITERAL) => 0,
            LITERAL_CODE => 1,
            LITERAL64_CODE if self.isa.has(feature::LITERAL64) => 2,
            _ => 0,
        }
    }

    /// `None` if the slot holds a code that stands for nothing.
    pub(super) fn read(&self, slot: &Slot) -> Option<Operand> {
        Some(Operand {
            neg: self.bits.is_set(slot.neg.field()),
            abs: self.bits.is_set(slot.abs.field()),
            sext: self.bits.is_set(slot.sext.field()),
            is_listed: slot.is_listed,
            ..Operand::new(self.read_value(slot)?)
        })
    }

    fn read_value(&self, slot: &Slot) -> Option<Value> {
        let Some(code) = self.code(slot) else {
            return Some(match slot.ty.data {
                _ if slot.coding == Coding::Off => Value::Off,
                Data::Signed => Value::Integer(self.bits.get_signed(slot.field).into()),
                _ => Value::Integer(self.bits.get(slot.field).into()),
            });
        };
        self.value_of_code(slot, code)
    }

    /// `None` if the code stands for nothing.
    #[inline(always)]
    pub(super) fn value_of_code(&self, slot: &Slot, code: u16) -> Option<Value> {
        if let Some(index) = code.checked_sub(FIRST_VGPR) {
            return Some(Value::Register(self.vector_register(slot, index)));
        }
        let literal = |offset| i64::from(self.bits.dword(self.literal_index() + offset));
        match self.dwords_announced(slot, code) {
            0 => Register::scalar(self.isa, code, slot.ty.dwords.into())
                .map(Value::Register)
                .or_else(|| constant::decode_inline(self.isa, slot.ty.data, code)),
            1 => Some(Value::Integer(literal(0))),
            _ => Some(Value::Integer(literal(0) | literal(1) << 32)),
        }
    }

    #[inline(always)]
    fn vector_register(&self, slot: &Slot, index: u16) -> Register {
        let is_agpr = self.bits.is_set(slot.agpr.field()) || slot.ty.accepts & Accepts::VECTOR == Accepts::AGPR;
        let file = if is_agpr { File::Agpr } else { File::Vgpr };
        let half = |is_high| Some(if is_high { Half::High } else { Half::Low });
        let (first, half) = match slot.halves {
            Halves::Whole => (index, None),
            Halves::InIndex => (index % 128, half(index >= 128)),
            Halves::Select(select) => (index, half(self.bits.is_set(select.field()))),
        };
        Register { file, first, count: slot.ty.dwords.into(), half }
    }
}
