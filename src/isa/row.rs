//! What the table says about an instruction.

use super::Isa;
use super::format::Format;
use super::types::{self, Type};
use crate::spec::instruction_set::{Generation, Sets};

/// A mnemonic, on the instruction sets where it has one format and the same operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: Name,
    pub format: Format,
    pub class: Class,
    pub result: Type,
    pub sources: [Type; 3],
    pub flags: Flags,
    pub sets: Sets,
    opcodes: [u16; Generation::ALL.len()],
}

/// Where a mnemonic lies in the table's text. Each row has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub start: u16,
    pub length: u8,
}

/// What an instruction does, as far as an analysis must know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Arithmetic and logic that no other class has.
    Alu,
    Move,
    /// A move whose source or result M0 offsets.
    IndexedMove,
    Compare,
    /// Picks a value by SCC or by a lane mask.
    Select,
    Transcendental,
    Dot,
    Mfma,
    SparseMfma,
    Wmma,
    SparseWmma,
    /// Gives the next matrix instruction its scales.
    MatrixScale,
    ReadLane,
    WriteLane,
    /// Moves values between lanes.
    Permute,
    Interpolate,
    Load,
    Store,
    Atomic,
    Prefetch,
    /// Invalidates or writes back a cache.
    Cache,
    Export,
    Branch,
    ConditionalBranch,
    /// Goes to an address that registers hold or offset.
    Jump,
    Call,
    GetPc,
    End,
    Trap,
    /// Raises an exception. It pads the space after code.
    Illegal,
    Wait,
    Nop,
    Barrier,
    Message,
    GetRegister,
    SetRegister,
    /// Changes the state of the wave or the work-group in some other way.
    Control,
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "these only number the flags")]
        enum Position { $($name),* }

        /// Where an instruction departs from the rules of its format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Flags(u128);

        impl Flags {
            $($(#[$doc])* pub const $name: Self = Self(1 << Position::$name as u32);)*
        }
    };
}

flags! {
    READS_SCC, WRITES_SCC, READS_VCC, READS_EXEC, WRITES_EXEC, READS_M0, WRITES_M0,
    /// It accumulates into its result, or keeps a part of it.
    READS_RESULT,
    /// Its first source is written too.
    WRITES_SOURCE,
    /// A lane mask is its second result.
    CARRY_OUT,
    /// It masks, shifts or picks, so that some bits of a source may not matter.
    NARROWS,
    WAVE32, WAVE64,
    /// Each stands for an [`Operation`](super::Operation).
    F32_ARITHMETIC, SETS_MODE, INDEXES, EXTRACTS, SHIFTS_RIGHT, DIFFERENCE, FROM_INTEGER, RECIPROCAL,

    SHORT_ONLY, LONG_ONLY, NO_SDWA, NO_DST_SEL, NO_DPP,
    /// It takes DPP, though its format mostly does not.
    DPP,
    /// It takes DPP only as instructions on 64 bits do.
    SLOW_DPP,
    /// In the long form of dual issue, it cannot come first.
    SECOND_ONLY,
    /// Where it comes first in a dual issue, LLVM 22 picks the long form if that holds the operands.
    PREFERS_LONG,
    /// Its VGPRs must be named by their halves.
    HALVES_ONLY,
    /// The hardware swaps its sources, so neither can be `lds_direct`.
    REVERSED,
    /// It reads one scalar value even where the constant bus carries two.
    ONE_SCALAR,

    CLAMP, OMOD, OP_SEL, BITOP3, SCALE_SEL, HIGH,
    /// Only LLVM 24 takes its `clamp`, output modifier or cache bits.
    NEW_MODIFIERS,
    /// The last two bits of `op_sel` pick a byte of the result.
    BYTE_OP_SEL,
    /// `byte_sel` picks a byte of the source, or of the result.
    SOURCE_BYTE, RESULT_BYTE,
    /// It takes `bound_ctrl` and `fi` without DPP.
    LANE_FLAGS,
    /// Its sources are `f32` or `f16`, as `op_sel_hi` says, and take `neg` and `abs`.
    MIX,
    /// The sources that `neg_lo` and `neg_hi` apply to.
    NEG_AB, NEG_C,
    /// Its first two sources take `neg_lo` alone. For integers that says whether they are signed.
    SIGNED_AB,
    /// Its alias says that they are signed.
    SIGNED_ALIAS,
    INDEX_KEY, BYTE_INDEX_KEY, REUSE, WIDE_SCALE,

    /// It takes cache bits, though not all instructions of its format do.
    CACHED,
    /// It prefetches as many cache lines as its last operand says.
    LENGTH,
    /// It has no bit for `scc`.
    NO_SCC,
    TWO_OFFSETS, SWIZZLE, GDS_ONLY, LDS_ONLY, UNALIGNED,
    /// Its two offsets count steps of 64 elements.
    STRIDE64,
    /// It loads into LDS, always or with the modifier `lds`.
    TO_LDS, LDS_OPTION,
    /// It counts against `asynccnt`.
    ASYNC,

    SAMPLER, GATHER, MSAA, D16, RAY, TENSOR,
    /// The parts of an image's address, beside its coordinates.
    OFFSET, BIAS, COMPARE, GRADIENTS, G16, LOD,
    NO_COORDINATES,
    /// `off` may stand for its result.
    RESULT_OPTIONAL,
}

impl Flags {
    pub const NONE: Self = Self(0);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Row {
    /// It gets its name when the table is packed.
    pub const fn new(
        (format, class): (Format, Class),
        (result, written_sources): (&[Type], &[Type]),
        flags: Flags,
        numbering: &[(Sets, u16)],
    ) -> Self {
        let result = if let [result] = result { *result } else { types::NONE };
        let mut sources = [types::NONE; 3];
        sources.split_at_mut(written_sources.len()).0.copy_from_slice(written_sources);
        let name = Name { start: 0, length: 0 };
        let mut row = Self { name, format, class, result, sources, flags, sets: Sets::empty(), opcodes: [0; _] };
        let mut rest = numbering;
        while let [(sets, opcode), others @ ..] = rest {
            row.number(*sets, *opcode);
            rest = others;
        }
        row
    }

    const fn number(&mut self, sets: Sets, opcode: u16) {
        let mut index = 0;
        while index < self.opcodes.len() {
            let generation = Generation::ALL[index].sets();
            if generation.intersects(sets) {
                assert!(!generation.intersects(self.sets), "a second opcode in one generation needs a row of its own");
                self.opcodes[index] = opcode;
            }
            index += 1;
        }
        self.sets = self.sets.union(sets);
    }

    #[inline]
    pub fn mnemonic(&self) -> &'static str {
        super::table::mnemonic(self.name)
    }

    pub fn has(&self, flag: Flags) -> bool {
        self.flags.0 & flag.0 != 0
    }

    pub fn is_in(&self, isa: Isa) -> bool {
        isa.has(self.sets) && !self.has(if isa.wave64 { Flags::WAVE32 } else { Flags::WAVE64 })
    }

    pub fn opcode(&self, isa: Isa) -> u16 {
        isa.pick(self.opcodes)
    }

    /// The types of the sources that it has.
    pub fn source_types(&self) -> impl Iterator<Item = Type> {
        self.sources.into_iter().filter(|ty| ty.exists())
    }

    /// The type of its result, if it has one, and those of its sources.
    pub fn types(&self) -> impl Iterator<Item = Type> {
        Some(self.result).filter(|ty| ty.exists()).into_iter().chain(self.source_types())
    }
}
