//! Hazards: pairs of instructions that the hardware does not interlock, so that the code must keep them apart.

mod table;
mod traits;

pub use table::HAZARDS;
pub use traits::Traits;

use super::instruction_set::{Sets, sets};

#[derive(Debug)]
pub struct Hazard {
    pub sets: Sets,
    /// The earlier instruction.
    pub producer: Side,
    pub consumer: Side,
    pub relation: Relation,
    /// What must stand between the two for the hazard to arise. Empty for most.
    pub across: Traits,
    /// The hazard is over once one of these distances lies between the two.
    pub distances: &'static [Distance],
    /// It is also over after an instruction that has all the traits of one of these.
    pub ended_by: &'static [Traits],
    pub cure: Cure,
    pub standing: Standing,
    /// The pattern in words.
    pub summary: &'static str,
}

/// The instructions that can be one side of a hazard, and the registers that matter in them.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub with: Traits,
    pub without: Traits,
    pub part: Part,
}

/// Some of an instruction's registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    None,
    /// The VGPRs and AGPRs that it writes.
    VectorResults,
    VectorSources,
    /// Its vector results and sources, but for the C matrix and the result of a matrix instruction.
    VectorOperands,
    /// The vector sources of a matrix or dot product, but for its accumulator and a WMMA's scales.
    Factors,
    Accumulator,
    /// Its vector sources of more than 64 bits.
    WideSources,
    /// The scalar registers that it writes, but for SCC.
    ScalarResults,
    /// Those of them that an operand names.
    NamedScalarResults,
    /// Those of them that are SGPRs or VCC.
    SgprResults,
    ScalarSources,
    /// Its scalar sources, and the EXEC that masks it.
    ScalarSourcesAndExec,
    /// The scalar sources that it reads as values.
    Constants,
    /// The scalar sources that it reads as a bit for each lane.
    Masks,
    LaneSelect,
    /// The registers that its sources `vccz`, `execz` and `src_flat_scratch_base` are derived from.
    Mirrored,
}

/// How the registers of the two sides must lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// No register takes part.
    None,
    Overlap,
    Identical,
    /// They overlap, and are not identical.
    Straddle,
    /// They overlap, and the opcodes differ.
    OverlapInOtherOpcode,
    SameHardwareRegister,
    /// They overlap, and another source of the consumer is written just after the write of EXEC between them.
    SplitSources,
}

/// What a distance counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// One for each instruction, and N + 1 for `s_nop N`.
    WaitStates,
    Valu,
    Transcendentals,
    /// ALU instructions that write an SGPR.
    SgprWrites,
}

#[derive(Clone, Copy, Debug)]
pub enum Distance {
    Fixed(Clock, u8),
    /// The passes of the producer, a matrix instruction, and this many more.
    Passes(Clock, i8),
}

/// What to write before the consumer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// `s_nop` for the wait states that are missing.
    Nops,
    /// `v_nop` for each VALU instruction that is missing.
    VectorNops,
    /// A move of the consumer's first VGPR to itself.
    VectorMove,
    /// A wait for 0 on the dependency counters that these traits stand for.
    Depctr(Traits),
    /// An instruction, with its traits.
    Instruction(&'static str, Traits),
}

/// How much a breach means, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// LLVM keeps the distance, but no fault is established without it.
    Precaution,
    /// AMD documents it, but most kernels that ship do not keep to it.
    Disregarded,
    /// A fault, though LLVM 22 does not always avoid it.
    Overlooked,
    Established,
}

/// Which reads by a VALU give a later write the trait [`Traits::REWRITES`].
#[derive(Clone, Copy)]
pub enum Arming {
    /// A read as a mask or a carry, up to the next write.
    Masks,
    /// Any read of either SGPR of an aligned pair, until `ds_nop` clears the hardware's record.
    Pairs,
}

/// For [`Relation::SplitSources`]: the most VALU instructions between the two writes, and after the second.
pub const SPLIT_SOURCES: (usize, usize) = (2, 4);

impl Arming {
    pub fn of(set: Sets, is_wave64: bool) -> Option<Self> {
        let masks = (is_wave64 && sets!(GFX110 - GFX115).contains(set)).then_some(Self::Masks);
        masks.or((set == Sets::GFX120).then_some(Self::Pairs))
    }
}

impl Side {
    pub fn matches(self, traits: Traits) -> bool {
        traits.contains(self.with) && !traits.intersects(self.without)
    }
}

impl Clock {
    pub const ALL: [Self; 4] = [Self::WaitStates, Self::Valu, Self::Transcendentals, Self::SgprWrites];
}

impl Distance {
    pub fn clock(self) -> Clock {
        match self {
            Self::Fixed(clock, _) | Self::Passes(clock, _) => clock,
        }
    }

    /// Its length after a producer of so many passes.
    pub fn length(self, passes: u8) -> u8 {
        match self {
            Self::Fixed(_, length) => length,
            Self::Passes(_, more) => passes.saturating_add_signed(more),
        }
    }
}
