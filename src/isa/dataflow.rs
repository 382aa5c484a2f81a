//! How an instruction uses its operands, where following a value needs more than their accesses.

use arrayvec::ArrayVec;

use super::bits::bits;
use super::format::{Format, packed_selects};
use super::row::Flags;
use super::symbolic::hwreg;
use super::{Class, File, Instruction, Register, Unit, Value, feature, types};

/// The hardware register with the low half of FLAT_SCRATCH. The next has the high half.
const FLAT_SCRATCH_LOW: i64 = 20;

impl Instruction {
    /// The values of the operands that it reads.
    pub fn sources(&self) -> impl Iterator<Item = Value> {
        let is_signed = self.row.format == Format::Sopk && self.row.sources.contains(&types::Imm16);
        self.operands().filter(|used| used.access.reads()).map(move |used| match used.operand.value {
            Value::Integer(value) if is_signed => Value::Integer((value as i16).into()),
            value => value,
        })
    }

    #[inline]
    pub fn is_dual(&self) -> bool {
        self.second.is_some()
    }

    /// Whether it copies the whole of one source within each lane.
    #[inline]
    pub fn is_plain_copy(&self) -> bool {
        self.class() == Class::Move && self.row.format == Format::Vop1 && self.form.extension.is_none()
    }

    /// Whether a result that it also reads takes part in a sum. Otherwise some of its bits or lanes are just kept.
    #[inline]
    pub fn accumulates(&self) -> bool {
        match self.class() {
            Class::SparseMfma | Class::SparseWmma | Class::Atomic => true,
            Class::Alu | Class::Dot => {
                matches!(self.row.format, Format::Vop2 | Format::Sop2 | Format::Sopk) || self.is_dual()
            }
            _ => self.is_dual(),
        }
    }

    /// Whether it multiplies or masks with a constant 0, so that its other source does not matter.
    pub fn yields_zero(&self) -> bool {
        const ABSORBING: [&str; 7] =
            ["s_mul_i32", "s_mul_hi_u32", "s_and_b32", "v_mul_lo_u32", "v_mul_u32_u24", "v_mul_i32_i24", "v_and_b32"];
        ABSORBING.contains(&self.mnemonic()) && !self.is_dual() && self.sources().any(|it| it == Value::Integer(0))
    }

    /// Whether M0 offsets its own registers or those of later instructions.
    #[inline]
    pub fn offsets_registers(&self) -> bool {
        self.class() == Class::IndexedMove || self.row.has(Flags::INDEXES) && self.row.has(Flags::WRITES_M0)
    }

    /// For arithmetic on pairs of dwords: which dword of each source goes into the low result, and which into the high.
    #[inline]
    pub fn packed_picks(&self) -> Option<ArrayVec<[u16; 2], 3>> {
        let is_packed = self.row.format == Format::Vop3p && self.class() == Class::Alu && self.row.result.dwords == 2;
        is_packed.then(|| {
            let selects = packed_selects(self);
            (0..self.row.source_types().count()).map(|index| selects.map(|it| (it >> index & 1) as u16)).collect()
        })
    }

    /// The half of FLAT_SCRATCH that it sets as a hardware register.
    #[inline]
    pub fn flat_scratch_result(&self) -> Option<Register> {
        if self.class() != Class::SetRegister {
            return None;
        }
        let half = hwreg::unpack(self.bits.get(bits(0, 16)))[0] - FLAT_SCRATCH_LOW;
        (0..2).contains(&half).then(|| Register::new(File::FlatScratch, half as u16, 1))
    }

    /// Whether its source is the number of a barrier.
    #[inline]
    pub fn names_barrier(&self) -> bool {
        self.row.sources[0] == types::BarrierId
    }

    pub fn is_bounded_by_m0(&self) -> bool {
        self.unit() == Unit::Lds && self.isa.has(feature::LDS_LIMIT_IN_M0)
    }
}
