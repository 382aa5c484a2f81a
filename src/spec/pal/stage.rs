//! The hardware stages, and the registers that each has.

use std::fmt;

use super::{SCRATCH_SIZE, SGPR_COUNT, STAGES, VGPR_COUNT};

/// A stage of the hardware's pipeline, which runs one shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PalStage {
    /// The vertex shader before tessellation. From gfx9 it is part of `Hs`.
    Ls,
    /// The hull shader.
    Hs,
    /// The shader before a geometry shader. From gfx9 it is part of `Gs`.
    Es,
    /// The geometry or primitive shader.
    Gs,
    /// The last shader before rasterization, up to gfx10.
    Vs,
    /// The pixel shader.
    Ps,
    /// The compute shader.
    Cs,
}

/// The numbers of a stage's registers.
pub(super) struct StageRegisters {
    /// RSRC2 follows it.
    pub rsrc1: u32,
    pub rsrc3: u32,
    pub user_data: u32,
    pub checksum: Option<u32>,
    /// The register and the bit that select wave32.
    pub wave32: Option<(u32, u32)>,
}

pub(super) const DISPATCH_INITIATOR: u32 = 0x2e00;
pub(super) const NUM_THREAD_X: u32 = 0x2e07;
pub(super) const RESOURCE_LIMITS: u32 = 0x2e15;
pub(super) const PS_IN_CONTROL: u32 = 0xa1b6;
pub(super) const SHADER_STAGES_EN: u32 = 0xa2d5;

/// The keys that legacy metadata holds in pseudo-registers, each with the first of its seven.
const PSEUDO_REGISTERS: [(&str, u32); 3] =
    [(VGPR_COUNT, 0x1000_0021), (SGPR_COUNT, 0x1000_0028), (SCRATCH_SIZE, 0x1000_0044)];

impl PalStage {
    /// Every stage, in the order of the pipeline.
    pub const ALL: [Self; 7] = [Self::Ls, Self::Hs, Self::Es, Self::Gs, Self::Vs, Self::Ps, Self::Cs];
    pub(super) const KEYS: [&str; 7] = [".ls", ".hs", ".es", ".gs", ".vs", ".ps", ".cs"];

    /// Its key in `.hardware_stages`, such as `.cs`.
    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    /// The stage with this key, which may leave out the dot.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.key()[1..] == *name.trim_prefix('.'))
    }

    /// The path of one of its keys.
    pub(crate) fn path(self, key: &str) -> String {
        format!("{STAGES}{self}{key}")
    }

    /// The symbol that PAL starts where the metadata names none.
    pub(crate) fn standard_entry(self) -> String {
        format!("_amdgpu_{}_main", &self.key()[1..])
    }

    pub(crate) fn rsrc1(self) -> u32 {
        self.registers().rsrc1
    }

    pub(super) fn user_data_registers(self) -> u32 {
        if self == Self::Cs { 16 } else { 32 }
    }

    pub(super) fn registers(self) -> StageRegisters {
        let (rsrc1, rsrc3, user_data, checksum, wave32) = match self {
            Self::Ls => (0x2d4a, 0x2d47, 0x2d4c, None, None),
            Self::Hs => (0x2d0a, 0x2d07, 0x2d0c, Some(0x2d00), Some((SHADER_STAGES_EN, 21))),
            Self::Es => (0x2cca, 0x2cc7, 0x2ccc, None, None),
            Self::Gs => (0x2c8a, 0x2c87, 0x2c8c, Some(0x2c80), Some((SHADER_STAGES_EN, 22))),
            Self::Vs => (0x2c4a, 0x2c46, 0x2c4c, Some(0x2c45), Some((SHADER_STAGES_EN, 23))),
            Self::Ps => (0x2c0a, 0x2c07, 0x2c0c, Some(0x2c06), Some((PS_IN_CONTROL, 15))),
            Self::Cs => (0x2e12, 0x2e28, 0x2e40, Some(0x2e2a), Some((DISPATCH_INITIATOR, 15))),
        };
        StageRegisters { rsrc1, rsrc3, user_data, checksum, wave32 }
    }

    /// Each pseudo-register of legacy metadata, in order, with the path of the key that it stands for.
    pub(crate) fn pseudo_registers() -> impl Iterator<Item = (u32, String)> {
        let of_key = |(key, first): (&'static str, u32)| Self::ALL.map(|stage| (first + stage as u32, stage.path(key)));
        PSEUDO_REGISTERS.into_iter().flat_map(of_key)
    }
}

impl fmt::Display for PalStage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.key())
    }
}
