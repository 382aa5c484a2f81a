//! `hwreg(register, offset, size)`: some bits of a hardware register.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Names, names};
use crate::isa::Isa;
use crate::isa::bits::{Field, bits};

/// One of the three values, under the name that it has in `{id: 1, offset: 0, size: 32}`.
pub struct Part {
    pub name: &'static str,
    pub range: RangeInclusive<i64>,
    pub default: i64,
    field: Field,
}

pub const PARTS: [Part; 3] = [
    Part { name: "id", range: 0..=63, default: 0, field: bits(0, 6) },
    Part { name: "offset", range: 0..=31, default: 0, field: bits(6, 5) },
    Part { name: "size", range: 1..=32, default: 32, field: bits(11, 5) },
];

pub const REGISTERS: Names = names! { "HW_REG_";
    WAVE_MODE 1 {GFX12-GFX13}
    MODE 1 {GFX6-GFX13}
    WAVE_STATUS 2 {GFX12-GFX13}
    STATUS 2 {GFX6-GFX13}
    TRAPSTS 3 {GFX6-GFX11}
    HW_ID 4 {GFX6-GFX9}
    WAVE_STATE_PRIV 4 {GFX12-GFX13}
    STATE_PRIV 4 {GFX12-GFX13}
    WAVE_GPR_ALLOC 5 {GFX12-GFX13}
    GPR_ALLOC 5 {GFX6-GFX13}
    WAVE_LDS_ALLOC 6 {GFX12-GFX13}
    LDS_ALLOC 6 {GFX6-GFX13}
    IB_STS 7 {GFX6-GFX13}
    PERF_SNAPSHOT_DATA 10 {GFX12-GFX13}
    PERF_SNAPSHOT_PC_LO 11 {GFX12-GFX13}
    PERF_SNAPSHOT_PC_HI 12 {GFX12-GFX13}
    SH_MEM_BASES 15 {GFX9-GFX11}
    PERF_SNAPSHOT_DATA1 15 {GFX12-GFX13}
    TBA_LO 16 {GFX9-GFX10}
    PERF_SNAPSHOT_DATA2 16 {GFX12-GFX13}
    TBA_HI 17 {GFX9-GFX10}
    WAVE_EXCP_FLAG_PRIV 17 {GFX12-GFX13}
    EXCP_FLAG_PRIV 17 {GFX12-GFX13}
    TMA_LO 18 {GFX9-GFX10}
    PERF_SNAPSHOT_PC_LO 18 {GFX11}
    WAVE_EXCP_FLAG_USER 18 {GFX12-GFX13}
    EXCP_FLAG_USER 18 {GFX12-GFX13}
    TMA_HI 19 {GFX9-GFX10}
    PERF_SNAPSHOT_PC_HI 19 {GFX11}
    WAVE_TRAP_CTRL 19 {GFX12-GFX13}
    TRAP_CTRL 19 {GFX12-GFX13}
    XCC_ID 20 {GFX94_GENERIC-GFX950}
    FLAT_SCR_LO 20 {GFX10-GFX11}
    WAVE_SCRATCH_BASE_LO 20 {GFX12-GFX13}
    SCRATCH_BASE_LO 20 {GFX12-GFX13}
    SQ_PERF_SNAPSHOT_DATA 21 {GFX94_GENERIC-GFX950}
    FLAT_SCR_HI 21 {GFX10-GFX11}
    WAVE_SCRATCH_BASE_HI 21 {GFX12-GFX13}
    SCRATCH_BASE_HI 21 {GFX12-GFX13}
    SQ_PERF_SNAPSHOT_DATA1 22 {GFX94_GENERIC-GFX950}
    XNACK_MASK 22 {GFX101}
    SQ_PERF_SNAPSHOT_PC_LO 23 {GFX94_GENERIC-GFX950}
    WAVE_HW_ID1 23 {GFX12-GFX13}
    HW_ID1 23 {GFX10-GFX13}
    HW_ID 23 {GFX10}
    SQ_PERF_SNAPSHOT_PC_HI 24 {GFX94_GENERIC-GFX950}
    WAVE_HW_ID2 24 {GFX12-GFX13}
    HW_ID2 24 {GFX10-GFX13}
    POPS_PACKER 25 {GFX10}
    WAVE_SCHED_MODE 26 {GFX12-GFX13}
    PERF_SNAPSHOT_DATA 27 {GFX11}
    IB_STS2 28 {GFX125-GFX13}
    SHADER_CYCLES 29 {GFX103-GFX11}
    SHADER_CYCLES_LO 29 {GFX12-GFX13}
    SHADER_CYCLES_HI 30 {GFX12-GFX13}
    WAVE_DVGPR_ALLOC_LO 31 {GFX12-GFX13}
    DVGPR_ALLOC_LO 31 {GFX12-GFX13}
    WAVE_DVGPR_ALLOC_HI 32 {GFX12-GFX13}
    DVGPR_ALLOC_HI 32 {GFX12-GFX13}
    XNACK_STATE_PRIV 33 {GFX125-GFX13}
    XNACK_MASK 34 {GFX125-GFX13}
};

/// Each value must be in the range of its part.
pub fn pack(values: [i64; 3]) -> u32 {
    PARTS.iter().zip(values).fold(0, |word, (part, value)| part.field.put(word, (value - part.range.start()) as u32))
}

pub fn unpack(word: u32) -> [i64; 3] {
    PARTS.each_ref().map(|part| i64::from(part.field.of(word)) + part.range.start())
}

pub(in crate::isa) fn print(isa: Isa, word: u32, out: &mut fmt::Formatter) -> fmt::Result {
    let [id, offset, size] = unpack(word);
    match REGISTERS.text(isa, id as u32) {
        Some(name) => write!(out, "hwreg({name}")?,
        None => write!(out, "hwreg({id}")?,
    }
    if (offset, size) != (PARTS[1].default, PARTS[2].default) {
        write!(out, ", {offset}, {size}")?;
    }
    out.write_str(")")
}
