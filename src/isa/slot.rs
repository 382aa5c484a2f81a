//! Slots: where an operand lies in an instruction, and what may stand there.

use arrayvec::ArrayVec;

use super::bits::{Field, bit};
use super::operand::MAX_OPERANDS;
use super::refusal::Reason;
use super::types::{self, Accepts, Data, Type};
use super::{File, Isa, Operand, Register, Value, feature};

pub type Slots = ArrayVec<Slot, MAX_OPERANDS>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

impl Access {
    pub fn reads(self) -> bool {
        self != Self::Write
    }

    pub fn writes(self) -> bool {
        self != Self::Read
    }
}

/// How a field's value stands for an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coding {
    /// An operand code, without as many low bits as alignment clears. VGPRs need nine bits.
    Code {
        shift: u8,
    },
    /// The index of a VGPR or an AGPR.
    Index,
    /// An operand code whose ninth bit is inverted.
    Sdwa,
    /// 0 for VCC, or else an operand code with its eighth bit set.
    SdwaMask,
    /// The index of the second result of a dual issue, without its low bit, which is unlike that of the first.
    Paired {
        first: u8,
    },
    /// VCC, in no field.
    Vcc,
    /// A constant that follows the instruction.
    Literal,
    Immediate,
    /// `off`, in no field.
    Off,
    /// The VGPR of an earlier operand once more, which is not encoded again.
    Echo,
}

/// Where the choice between the halves of a VGPR lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halves {
    /// The operand is a whole register.
    Whole,
    /// In the top bit of the index, which leaves 128 VGPRs.
    InIndex,
    Select(Bit),
}

/// A bit that goes with an operand, if its format has that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bit(u8);

impl Bit {
    pub const NONE: Self = Self(u8::MAX);
    /// It may be written, as in LLVM, though the instruction has no place for it.
    pub const IGNORED: Self = Self(u8::MAX - 1);

    pub const fn at(position: u8) -> Self {
        Self(position)
    }

    pub fn exists(self) -> bool {
        self != Self::NONE
    }

    pub fn field(self) -> Field {
        if self.0 < Self::IGNORED.0 { bit(self.0) } else { Field::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub ty: Type,
    pub access: Access,
    pub coding: Coding,
    pub field: Field,
    pub neg: Bit,
    pub abs: Bit,
    pub sext: Bit,
    /// Set for AGPRs. The operands that share this bit are all VGPRs or all AGPRs.
    pub agpr: Bit,
    pub halves: Halves,
    /// How many registers more than its type has may be written, though the instruction ignores them.
    pub spare: u8,
    /// It is one of an image's addresses in brackets.
    pub is_listed: bool,
    /// Source may leave it out, if it leaves out all such operands.
    pub is_optional: bool,
}

impl Slot {
    pub const OFF: Self = Self::new(Type { accepts: Accepts::OFF, ..types::V1 }, Coding::Off, Field::NONE);

    pub const fn new(ty: Type, coding: Coding, field: Field) -> Self {
        Self {
            ty,
            access: Access::Read,
            coding,
            field,
            neg: Bit::NONE,
            abs: Bit::NONE,
            sext: Bit::NONE,
            agpr: Bit::NONE,
            halves: Halves::Whole,
            spare: 0,
            is_listed: false,
            is_optional: false,
        }
    }

    /// An operand code of nine bits, which stands for any register or constant.
    pub fn source(ty: Type, field: Field) -> Self {
        Self::new(ty, Coding::Code { shift: 0 }, field)
    }

    /// A scalar register or a constant.
    pub fn scalar_source(ty: Type, field: Field) -> Self {
        Self::source(ty.only(Accepts::SCALAR | Accepts::CONSTANT), field)
    }

    /// A scalar register.
    pub fn scalar(ty: Type, field: Field) -> Self {
        Self::source(ty.only(Accepts::SCALAR), field)
    }

    /// Scalar registers whose field lacks the low bits of their code.
    pub fn aligned(ty: Type, field: Field, shift: u8) -> Self {
        Self::new(ty, Coding::Code { shift }, field)
    }

    pub fn vector(ty: Type, field: Field) -> Self {
        Self::new(ty.only(Accepts::VECTOR | Accepts::SIGN | Accepts::UNALIGNED), Coding::Index, field)
    }

    pub fn immediate(ty: Type, field: Field) -> Self {
        Self::new(ty, Coding::Immediate, field)
    }

    pub fn literal(ty: Type) -> Self {
        Self::new(ty, Coding::Literal, Field::NONE)
    }

    pub fn vcc(isa: Isa) -> Self {
        Self::new(Self::mask_type(isa).only(Accepts::SGPR), Coding::Vcc, Field::NONE)
    }

    pub fn mask_type(isa: Isa) -> Type {
        types::Mask.sized(isa.mask_dwords())
    }

    pub fn accessed(self, access: Access) -> Self {
        Self { access, ..self }
    }

    pub fn optional_if(self, is_optional: bool) -> Self {
        Self { is_optional, ..self }
    }

    /// The same, where a bit makes the register an AGPR.
    pub fn or_agpr(self, position: u8) -> Self {
        Self { ty: self.ty.with(Accepts::AGPR), agpr: Bit::at(position), ..self }
    }

    /// The same for the data of a memory access, which only some processors keep in AGPRs.
    pub fn data(self, isa: Isa, agpr: u8) -> Self {
        if isa.has(feature::UNIFIED_AGPRS) { self.or_agpr(agpr) } else { self }
    }

    /// What the index of a register's first dword must be a multiple of.
    #[inline(always)]
    pub fn alignment(&self, isa: Isa, register: Register) -> u16 {
        match register.file {
            _ if register.count == 1 || self.ty.takes(Accepts::UNALIGNED) => 1,
            File::Vgpr | File::Agpr if !isa.has(feature::ALIGNED_VGPRS) => 1,
            File::Sgpr | File::Ttmp if register.count > 2 => 4,
            _ => 2,
        }
    }

    /// Whether the operand is of a kind that may stand here. Its value may still be refused.
    #[inline(always)]
    pub fn admits(&self, operand: &Operand) -> Result<(), Reason> {
        let is_of_kind = match operand.value {
            Value::Register(register) => self.admits_register(register),
            Value::Integer(_) => self.ty.takes(Accepts::CONSTANT) || self.ty.is_immediate(),
            Value::Float(_) => self.ty.takes(Accepts::CONSTANT) || self.ty == types::Imm32,
            Value::Deferred => self.ty.takes(Accepts::LITERAL) || self.ty == types::Label,
            Value::Off => self.ty.takes(Accepts::OFF),
        };
        if !is_of_kind || operand.is_listed != self.is_listed {
            return Err(Reason::Expected(*self));
        }
        if let Value::Register(Register { file: File::Vgpr, first, half, .. }) = operand.value {
            match (self.halves, half) {
                (Halves::Whole, Some(_)) => return Err(Reason::Expected(*self)),
                (Halves::InIndex, _) if first >= 128 => return Err(Reason::Rule(SHORT_HALVES)),
                _ => {}
            }
        }
        self.admits_modifiers(operand)
    }

    #[inline(always)]
    fn admits_register(&self, register: Register) -> bool {
        let Type { dwords, accepts, .. } = self.ty;
        let has_width = (dwords.into()..=u16::from(dwords + self.spare)).contains(&register.count);
        let kind = match (register.file, register.first) {
            _ if self.coding == Coding::Vcc && (register.file, register.first) != (File::Vcc, 0) => return false,
            (File::Vgpr, _) => Accepts::VGPR,
            _ if register.half.is_some() => return false,
            (File::Agpr, _) => Accepts::AGPR,
            (File::Null, _) if accepts.contains(Accepts::NULL) => return true,
            (file, _) if file.has_any_width() => {
                let is_scalar_source = file != File::Null
                    && accepts.contains(Accepts::SGPR)
                    && (dwords == 1 || self.ty.data == Data::Mask);
                return accepts.contains(Accepts::INLINE) && self.ty != types::BarrierId || is_scalar_source;
            }
            (File::M0, _) => Accepts::M0,
            (File::Exec, 0) => Accepts::EXEC,
            (File::Exec, _) => Accepts::EXEC_HI,
            (File::LdsDirect, _) => Accepts::LDS_DIRECT,
            _ => Accepts::SGPR,
        };
        has_width && accepts.contains(kind)
    }

    #[inline(always)]
    fn admits_modifiers(&self, operand: &Operand) -> Result<(), Reason> {
        let is_constant = matches!(operand.value, Value::Integer(_) | Value::Float(_));
        let is_whole_f64 = matches!(operand.value, Value::Integer(_)) && self.ty.data == Data::F64;
        let can_fold = is_constant && !is_whole_f64 && self.ty.takes(Accepts::SIGN) && !self.neg.exists();
        if operand.neg && !self.neg.exists() && !can_fold {
            return Err(Reason::Rule("this operand cannot be negated here"));
        }
        if operand.abs && !self.abs.exists() && !can_fold {
            return Err(Reason::Rule("this operand takes no `abs` here"));
        }
        if operand.sext && !self.sext.exists() {
            return Err(Reason::Rule("only an integer source of an SDWA form takes `sext`"));
        }
        Ok(())
    }
}

const SHORT_HALVES: &str = "a short form reaches only v0 to v127 with a 16-bit operand; use the `_e64` form";
