//! The types of operands, as the table names them.

#![expect(non_upper_case_globals, reason = "the table reads better with these in the case of types")]

/// What an operand's bits mean. For numbers, that decides how a constant is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// The instruction has no such operand.
    None,
    B16,
    F16,
    BF16,
    B32,
    F32,
    B64,
    F64,
    B16x2,
    F16x2,
    BF16x2,
    /// Two `f16`, where an inline constant stands for both.
    F16Splat,
    /// A bit for each lane.
    Mask,
    /// An integer that may be written signed or unsigned.
    Integer,
    Unsigned,
    Signed,
    /// An integer that is printed in decimal.
    Count,
    /// A count that may be left out.
    ExitCode,
    /// The distance of a branch, in dwords.
    Label,
    WaitCnt,
    DepCtr,
    Delay,
    HwReg,
    Message,
    IndexMode,
    Attribute,
    Parameter,
    ExportTarget,
}

impl Data {
    pub(super) fn is_float(self) -> bool {
        use Data::*;
        matches!(self, F16 | BF16 | F32 | F64 | F16x2 | BF16x2 | F16Splat)
    }

    pub(super) fn is_16_bit(self) -> bool {
        matches!(self, Self::B16 | Self::F16 | Self::BF16)
    }

    pub(super) fn is_64_bit(self) -> bool {
        matches!(self, Self::B64 | Self::F64)
    }
}

bitflags::bitflags! {
    /// What may stand as an operand.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Accepts: u16 {
        const VGPR = 1 << 0;
        const AGPR = 1 << 1;
        /// SGPRs, and the special registers that have no flag here.
        const SGPR = 1 << 2;
        const M0 = 1 << 3;
        const EXEC = 1 << 4;
        const EXEC_HI = 1 << 5;
        const NULL = 1 << 6;
        const LDS_DIRECT = 1 << 7;
        const INLINE = 1 << 8;
        const LITERAL = 1 << 9;
        const OFF = 1 << 10;
        /// `neg` and `abs`, where the form has bits for them. A constant takes them in any form.
        const SIGN = 1 << 11;
        /// VGPRs that start at an odd one, even where others may not.
        const UNALIGNED = 1 << 12;

        const VECTOR = Self::VGPR.bits() | Self::AGPR.bits();
        const SCALAR = Self::SGPR.bits() | Self::M0.bits() | Self::EXEC.bits() | Self::EXEC_HI.bits() | Self::NULL.bits();
        const CONSTANT = Self::INLINE.bits() | Self::LITERAL.bits();
        const ANY = Self::VGPR.bits() | Self::SCALAR.bits() | Self::CONSTANT.bits();
    }
}

/// The most that an operand may be. A format narrows that to what its field can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub data: Data,
    /// 0 if the format works it out, and for operands that are no registers.
    pub dwords: u8,
    pub accepts: Accepts,
}

impl Type {
    pub fn exists(self) -> bool {
        self.data != Data::None
    }

    pub fn takes(self, kinds: Accepts) -> bool {
        self.accepts.intersects(kinds)
    }

    pub fn only(self, kinds: Accepts) -> Self {
        Self { accepts: self.accepts & kinds, ..self }
    }

    pub fn without(self, kinds: Accepts) -> Self {
        Self { accepts: self.accepts - kinds, ..self }
    }

    pub fn with(self, kinds: Accepts) -> Self {
        Self { accepts: self.accepts | kinds, ..self }
    }

    pub fn sized(self, dwords: u8) -> Self {
        Self { dwords, ..self }
    }

    /// Whether it is a number in a field of its own, and never a register.
    pub fn is_immediate(self) -> bool {
        self.exists() && self.accepts.is_empty()
    }

    /// Whether it is a constant that always follows the instruction.
    pub fn is_literal(self) -> bool {
        self.dwords == 0 && self.accepts == Accepts::LITERAL
    }
}

macro_rules! types {
    ($($(#[$doc:meta])* $name:ident: $data:ident $dwords:literal [$($accepts:ident)*];)*) => {
        $($(#[$doc])* pub const $name: Type =
            Type { data: Data::$data, dwords: $dwords, accepts: Accepts::empty()$(.union(Accepts::$accepts))* };)*
    };
}

types! {
    NONE: None 0 [];

    B16: B16 1 [ANY LDS_DIRECT];
    F16: F16 1 [ANY LDS_DIRECT SIGN];
    BF16: BF16 1 [ANY LDS_DIRECT SIGN];
    B32: B32 1 [ANY LDS_DIRECT];
    F32: F32 1 [ANY LDS_DIRECT SIGN];
    B64: B64 2 [ANY];
    F64: F64 2 [ANY SIGN];
    B16x2: B16x2 1 [ANY LDS_DIRECT];
    F16x2: F16x2 1 [ANY LDS_DIRECT SIGN];
    BF16x2: BF16x2 1 [ANY LDS_DIRECT SIGN];
    B32x2: B32 2 [ANY];
    F32x2: F32 2 [ANY];
    B64x2: B64 4 [ANY];
    F64x2: F64 4 [ANY];
    F16Splat: F16Splat 1 [ANY LDS_DIRECT SIGN];
    F16x2Literal: F16x2 1 [VGPR SCALAR LITERAL SIGN];
    /// No float, though its constants are encoded as `f16`.
    F16Bits: F16 1 [ANY];
    B16Signed: B16 1 [ANY SIGN];
    Mask: Mask 0 [SCALAR];

    ScalarB32: B32 1 [SCALAR CONSTANT];
    ScalarF16: F16 1 [SCALAR CONSTANT SIGN];
    ScalarF32: F32 1 [SCALAR CONSTANT SIGN];
    ScalarOrLds: B32 1 [SCALAR CONSTANT LDS_DIRECT];
    Inline64: B64 2 [SCALAR INLINE];
    Lane: B32 1 [SCALAR INLINE];
    BarrierId: B32 1 [M0 INLINE];
    Null: B32 1 [NULL];
    S1: B32 1 [SCALAR];
    S2: B32 2 [SCALAR];
    S3: B32 3 [SCALAR];
    S4: B32 4 [SCALAR];
    S8: B32 8 [SCALAR];
    S16: B32 16 [SCALAR];

    V1: B32 1 [VGPR];
    V2: B32 2 [VGPR];
    V3: B32 3 [VGPR];
    V4: B32 4 [VGPR];
    V6: B32 6 [VGPR];
    V8: B32 8 [VGPR];
    V10: B32 10 [VGPR];
    V16: B32 16 [VGPR];
    V32: B32 32 [VGPR];
    VHalf: B16 1 [VGPR];
    VF16: F16 1 [VGPR SIGN];
    VF32: F32 1 [VGPR SIGN];
    VF32x2: F32 2 [VGPR SIGN];
    V1OrLds: B32 1 [VGPR LDS_DIRECT];
    A1: B32 1 [AGPR];

    /// A matrix whose size follows from the format that a modifier gives it.
    Mixed: B32 0 [VGPR];
    Scale1: B32 1 [VGPR SCALAR INLINE];
    Scale2: B64 2 [VGPR SCALAR INLINE];
    /// An accumulator, or an inline constant for each of its elements.
    Acc4: F32 4 [VGPR INLINE];
    Acc8: F32 8 [VGPR INLINE];
    Acc16: F32 16 [VGPR INLINE];
    Acc32: F32 32 [VGPR INLINE];
    Acc2F16: F16 2 [VGPR INLINE];
    Acc4F16: F16 4 [VGPR INLINE];
    Acc2BF16: BF16 2 [VGPR INLINE];
    Acc4BF16: BF16 4 [VGPR INLINE];
    Acc2F64: F64 2 [VGPR INLINE];
    Acc8F64: F64 8 [VGPR INLINE];
    Acc16F64: F64 16 [VGPR INLINE];

    /// The registers of an address, as the format has them.
    Address: B32 0 [VGPR];
    /// An address that has no VGPRs.
    Base: B32 0 [SCALAR];
    /// The channels of an image that `dmask` picks.
    Texel: B32 0 [VGPR];

    K16: F16 0 [LITERAL];
    K32: F32 0 [LITERAL];
    K64: F64 0 [LITERAL];
    Imm16: Integer 0 [];
    UImm16: Unsigned 0 [];
    Imm32: B32 0 [];
    Offset: Signed 0 [];
    Version: Integer 0 [];
    Count: Count 0 [];
    ExitCode: ExitCode 0 [];
    Label: Label 0 [];
    WaitCnt: WaitCnt 0 [];
    DepCtr: DepCtr 0 [];
    Delay: Delay 0 [];
    HwReg: HwReg 0 [];
    Message: Message 0 [];
    IndexMode: IndexMode 0 [];
    Attribute: Attribute 0 [];
    Parameter: Parameter 0 [];
    ExportTarget: ExportTarget 0 [];
}
