//! A field of a register, and how its bits make a key's value.

use super::stage::SHADER_STAGES_EN;
use super::{COMPUTE, GRAPHICS, LDS_SIZE, PalStage, THREADGROUP, WAVE_SIZE, register_name};

/// How a key's value follows from its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Flag,
    Number,
    /// The bits count blocks of this size.
    Blocks(u32),
    /// The bits count blocks of registers, less one. The size is that for wave32, where it exists.
    Vgprs(u32),
    Sgprs(u32),
    /// 32 for a set bit, and 64 for a clear one.
    WaveSize,
    Choice(&'static [&'static str]),
    Float,
    /// A whole register, or [`UNMAPPED`](super::UNMAPPED) for none.
    UserData,
    /// A flag that has no bit on this processor.
    Unused,
    /// Bits that have no key, and the value that PAL gives them under 3.x.
    Keyless(u32),
}

impl Unit {
    pub(super) fn plain(width: u32) -> Self {
        if width == 1 { Self::Flag } else { Self::Number }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub register: u32,
    /// The key's path or, where there is none, the hardware's name for the bits.
    pub path: String,
    pub unit: Unit,
    pub stage: Option<PalStage>,
    /// The value's low bits, and its high ones if they lie apart.
    pub(super) masks: [u32; 2],
}

pub(super) const fn mask(shift: u32, width: u32) -> u32 {
    (u32::MAX >> (32 - width)) << shift
}

impl Field {
    pub fn mask(&self) -> u32 {
        self.masks[0] | self.masks[1]
    }

    /// The largest number that the bits hold.
    pub fn max(&self) -> u32 {
        self.extract(u32::MAX)
    }

    pub fn extract(&self, word: u32) -> u32 {
        let [low, high] = self.masks.map(|mask| (word & mask).unbounded_shr(mask.trailing_zeros()));
        low | high.unbounded_shl(self.masks[0].count_ones())
    }

    pub fn insert(&self, word: u32, bits: u32) -> u32 {
        let place = |bits: u32, mask: u32| bits.unbounded_shl(mask.trailing_zeros()) & mask;
        let [low, high] = self.masks;
        word & !self.mask() | place(bits, low) | place(bits.unbounded_shr(low.count_ones()), high)
    }

    /// Such as `12-19`.
    pub fn bits(&self) -> String {
        let range = |&mask: &u32| match (mask.trailing_zeros(), mask.ilog2()) {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}-{high}"),
        };
        self.masks.iter().filter(|&&mask| mask != 0).map(range).collect::<Vec<_>>().join(", ")
    }

    /// Such as `bit 29`.
    pub fn place(&self) -> String {
        format!("{} {}", if self.max() == 1 { "bit" } else { "bits" }, self.bits())
    }

    /// The last key of the path, with any index after it.
    pub fn name(&self) -> &str {
        &self.path[self.path.rfind('.').unwrap_or(0)..]
    }

    /// The path below the stage or the map of registers. A wave size keeps its stage where several share the register.
    pub fn label(&self) -> String {
        let maps = [self.stage.map_or_default(|stage| stage.path("")), COMPUTE.to_owned(), GRAPHICS.to_owned()];
        let below = maps.iter().filter(|map| !map.is_empty()).find_map(|map| self.path.strip_prefix(map));
        let stage = self.stage.filter(|_| self.register == SHADER_STAGES_EN).map_or_default(PalStage::key);
        format!("{stage}{}", below.unwrap_or(&self.path))
    }

    /// The stage that it bears on. The pixel shader's inputs are state of the pipeline, but are that shader's alone.
    pub fn owner(&self) -> Option<PalStage> {
        self.stage.or_else(|| register_name(self.register)?.starts_with("SPI_PS_").then_some(PalStage::Ps))
    }

    pub fn has_key(&self) -> bool {
        !matches!(self.unit, Unit::Keyless(_))
    }

    pub fn is_count(&self) -> bool {
        matches!(self.unit, Unit::Vgprs(_) | Unit::Sgprs(_))
    }

    /// Whether 2.x has only the bits. It has a few keys beside their registers.
    pub fn is_only_in_3x(&self) -> bool {
        let is_shared = [WAVE_SIZE, LDS_SIZE, THREADGROUP].iter().any(|key| self.name().starts_with(key));
        !is_shared && !self.is_count() && self.mask() != 0
    }
}
