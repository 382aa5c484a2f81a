//! The one table of `.amdhsa_*` directives. Parsing, packing, unpacking and the documentation all read it.

use std::fmt;

use super::field::Field;
use super::field::Word::{self, *};
use super::metadata::Key;
use super::processor::{Features, Processor, features};
use super::target::Target;

pub const PREFIX: &str = ".amdhsa_";

#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// `None` for a directive that only feeds the SGPR count.
    field: Option<Field>,
    /// The feature that widens the field, and the width that it then has.
    widened: Option<(Features, u8)>,
    needs: Features,
    lacks: Features,
    pub default: Unwritten,
    pub deadline: Deadline,
    /// The user SGPRs that each unit of the value takes. They are laid out in the table's order.
    pub user_sgprs: u32,
    /// The metadata key that states the same thing.
    pub key: Option<Key>,
}

/// What holds when a block leaves a directive out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritten {
    Required,
    Value(u32),
    /// 1 if the target has this property.
    Follows(TargetProperty),
    /// The sum of the enabled user SGPRs.
    EnabledUserSgprs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetProperty {
    Wave32,
    WgpMode,
    TgSplit,
    Xnack,
}

impl TargetProperty {
    pub fn holds(self, target: &Target) -> bool {
        match self {
            Self::Wave32 => target.has(Features::WAVE32) && !target.wave64,
            Self::WgpMode => target.has(Features::WGP_MODE) && !target.cu_mode,
            Self::TgSplit => target.has(Features::UNIFIED_AGPRS) && target.tg_split,
            Self::Xnack => target.may_xnack(),
        }
    }
}

/// By when llvm-mc needs a directive's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// Symbols must be defined above the block.
    Block,
    EndOfFile,
}

const NO_FIELD: Row = Row {
    field: None,
    widened: None,
    needs: features!(),
    lacks: features!(),
    default: Unwritten::Value(0),
    deadline: Deadline::EndOfFile,
    user_sgprs: 0,
    key: None,
};

const fn bits(word: Word, shift: u8, width: u8) -> Row {
    Row { field: Some(Field { word, shift, width }), ..NO_FIELD }
}

const fn bit(word: Word, shift: u8) -> Row {
    bits(word, shift, 1)
}

impl Row {
    const fn on(self, needs: Features) -> Self {
        Self { needs, ..self }
    }

    const fn not_on(self, lacks: Features) -> Self {
        Self { lacks, ..self }
    }

    const fn widened(self, feature: Features, width: u8) -> Self {
        Self { widened: Some((feature, width)), ..self }
    }

    const fn unwritten(self, default: Unwritten) -> Self {
        Self { default, ..self }
    }

    const fn default(self, value: u32) -> Self {
        self.unwritten(Unwritten::Value(value))
    }

    const fn follows(self, property: TargetProperty) -> Self {
        self.unwritten(Unwritten::Follows(property))
    }

    const fn required(self) -> Self {
        self.unwritten(Unwritten::Required)
    }

    const fn early(self) -> Self {
        Self { deadline: Deadline::Block, ..self }
    }

    const fn user_sgprs(self, user_sgprs: u32) -> Self {
        Self { user_sgprs, ..self.early() }
    }

    const fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

macro_rules! directives {
    ($($variant:ident $name:literal $row:expr, $doc:literal;)*) => {
        /// A directive of the `.amdhsa_kernel` block.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Directive { $(#[doc = $doc] $variant),* }

        static ROWS: &[Row] = &[$($row),*];

        impl Directive {
            /// Every directive, in the order that compilers print them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name as source spells it, such as `.amdhsa_next_free_vgpr`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => concat!(".amdhsa_", $name)),* }
            }

            /// What the directive means.
            pub(crate) fn doc(self) -> &'static str {
                match self { $(Self::$variant => $doc),* }
            }

            /// The directive with this name, which may leave out `.amdhsa_`.
            pub fn named(name: &str) -> Option<Self> {
                match name.trim_prefix(PREFIX) {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

directives! {
    GroupSegmentFixedSize "group_segment_fixed_size" bits(GroupSegmentSize, 0, 32).key(Key::GroupSegmentFixedSize),
        "Bytes of LDS that each work-group has, before any that the launch adds.";
    PrivateSegmentFixedSize "private_segment_fixed_size" bits(PrivateSegmentSize, 0, 32).key(Key::PrivateSegmentFixedSize),
        "Bytes of scratch memory that each work-item has, before any dynamic stack.";
    KernargSize "kernarg_size" bits(Word::KernargSize, 0, 32).early().key(Key::KernargSegmentSize),
        "Bytes of kernel arguments. 0 leaves the size unstated.";
    UserSgprCount "user_sgpr_count"
        bits(Rsrc2, 1, 5).widened(Features::WIDE_USER_SGPR_COUNT, 6).early().unwritten(Unwritten::EnabledUserSgprs),
        "How many SGPRs the dispatch fills from s0 up. The system SGPRs follow them.";
    UserSgprPrivateSegmentBuffer "user_sgpr_private_segment_buffer"
        bit(Properties, 0).user_sgprs(4).not_on(Features::ARCHITECTED_SCRATCH),
        "Passes the buffer resource through which `buffer_*` instructions reach scratch memory.";
    UserSgprDispatchPtr "user_sgpr_dispatch_ptr" bit(Properties, 1).user_sgprs(2),
        "Passes the address of the dispatch packet, which holds the grid and work-group sizes.";
    UserSgprQueuePtr "user_sgpr_queue_ptr" bit(Properties, 2).user_sgprs(2),
        "Passes the address of the queue that the kernel was launched from.";
    UserSgprKernargSegmentPtr "user_sgpr_kernarg_segment_ptr" bit(Properties, 3).user_sgprs(2),
        "Passes the address of the kernel's arguments.";
    UserSgprDispatchId "user_sgpr_dispatch_id" bit(Properties, 4).user_sgprs(2),
        "Passes the 64-bit index of this dispatch in its queue.";
    UserSgprFlatScratchInit "user_sgpr_flat_scratch_init"
        bit(Properties, 5).user_sgprs(2).not_on(Features::ARCHITECTED_SCRATCH),
        "Passes the values from which the code sets up FLAT_SCRATCH.";
    UserSgprPrivateSegmentSize "user_sgpr_private_segment_size" bit(Properties, 6).user_sgprs(1),
        "Passes the bytes of scratch memory that each work-item has.";
    UserSgprKernargPreloadLength "user_sgpr_kernarg_preload_length"
        bits(Preload, 0, 7).user_sgprs(1).on(Features::KERNARG_PRELOAD),
        "How many dwords of arguments arrive in user SGPRs. Firmware that does this enters the kernel 256 bytes in.";
    UserSgprKernargPreloadOffset "user_sgpr_kernarg_preload_offset" bits(Preload, 7, 9).early().on(Features::KERNARG_PRELOAD),
        "The dword of the arguments at which preloading starts.";
    WavefrontSize32 "wavefront_size32"
        bit(Properties, 10).early().on(Features::WAVE32).follows(TargetProperty::Wave32).key(Key::WavefrontSize),
        "1 runs 32 lanes in a wave, 0 runs 64. The code must be written for the same size.";
    UsesDynamicStack "uses_dynamic_stack" bit(Properties, 11).key(Key::UsesDynamicStack),
        "The stack's size is not known in advance, so the runtime adds scratch memory. From code object version 5.";
    EnablePrivateSegment "enable_private_segment" bit(Rsrc2, 0).on(Features::ARCHITECTED_SCRATCH),
        "Has the hardware set up scratch memory for each wave.";
    SystemSgprPrivateSegmentWavefrontOffset "system_sgpr_private_segment_wavefront_offset"
        bit(Rsrc2, 0).not_on(Features::ARCHITECTED_SCRATCH),
        "Enables scratch memory, and passes the wave's offset into it in the last system SGPR.";
    SystemSgprWorkgroupIdX "system_sgpr_workgroup_id_x" bit(Rsrc2, 7).default(1),
        "Passes the work-group's X index.";
    SystemSgprWorkgroupIdY "system_sgpr_workgroup_id_y" bit(Rsrc2, 8),
        "Passes the work-group's Y index.";
    SystemSgprWorkgroupIdZ "system_sgpr_workgroup_id_z" bit(Rsrc2, 9),
        "Passes the work-group's Z index.";
    SystemSgprWorkgroupInfo "system_sgpr_workgroup_info" bit(Rsrc2, 10),
        "Passes a word with the work-group's size in waves and a flag for its first wave.";
    SystemVgprWorkitemId "system_vgpr_workitem_id" bits(Rsrc2, 11, 2),
        "Which work-item ids the wave starts with: 0 for X, 1 for X and Y, 2 for X, Y and Z.";
    NextFreeVgpr "next_free_vgpr" bits(Rsrc1, 0, 6).required().key(Key::VgprCount),
        "One more than the highest VGPR used, with the AGPRs where they share the allocation. Stored in blocks.";
    NextFreeSgpr "next_free_sgpr" bits(Rsrc1, 6, 4).required().key(Key::SgprCount),
        "One more than the highest SGPR used. Stored in blocks with the reserved SGPRs; from gfx10 the field is 0.";
    AccumOffset "accum_offset" bits(Rsrc3, 0, 6).required().on(Features::UNIFIED_AGPRS),
        "Where a0 lies in the VGPR allocation: a multiple of 4 above the highest VGPR used.";
    NamedBarrierCount "named_barrier_count" bits(Rsrc3, 14, 3).on(Features::NAMED_BARRIERS),
        "How many named barriers a work-group has, in blocks of 4.";
    ReserveVcc "reserve_vcc" NO_FIELD.default(1),
        "Counts VCC among the kernel's SGPRs.";
    ReserveFlatScratch "reserve_flat_scratch"
        NO_FIELD.default(1).on(Features::FLAT_ADDRESSING).not_on(Features::ARCHITECTED_SCRATCH),
        "Counts FLAT_SCRATCH among the kernel's SGPRs.";
    ReserveXnackMask "reserve_xnack_mask" NO_FIELD.on(Features::XNACK_MASK).follows(TargetProperty::Xnack),
        "Counts XNACK_MASK among the kernel's SGPRs. It must agree with the target.";
    FloatRoundMode32 "float_round_mode_32" bits(Rsrc1, 12, 2),
        "Rounding of f32: 0 to nearest even, 1 up, 2 down, 3 towards zero.";
    FloatRoundMode16And64 "float_round_mode_16_64" bits(Rsrc1, 14, 2),
        "Rounding of f16 and f64: 0 to nearest even, 1 up, 2 down, 3 towards zero.";
    FloatDenormMode32 "float_denorm_mode_32" bits(Rsrc1, 16, 2),
        "Denormals of f32: 0 flushes inputs and results, 1 results, 2 inputs, 3 nothing.";
    FloatDenormMode16And64 "float_denorm_mode_16_64" bits(Rsrc1, 18, 2).default(3),
        "Denormals of f16 and f64: 0 flushes inputs and results, 1 results, 2 inputs, 3 nothing.";
    Dx10Clamp "dx10_clamp" bit(Rsrc1, 21).default(1).on(Features::IEEE_MODE),
        "Clamping turns NaN into 0.";
    IeeeMode "ieee_mode" bit(Rsrc1, 23).default(1).on(Features::IEEE_MODE),
        "Signalling NaNs are quieted and passed on, as IEEE 754-2008 asks.";
    Fp16Overflow "fp16_overflow" bit(Rsrc1, 26).on(Features::FP16_OVERFLOW),
        "An f16 result that overflows becomes the largest finite value instead of infinity.";
    TgSplit "tg_split" bit(Rsrc3, 16).on(Features::UNIFIED_AGPRS).follows(TargetProperty::TgSplit),
        "The waves of a work-group may run on different compute units, and so cannot use LDS.";
    WorkgroupProcessorMode "workgroup_processor_mode"
        bit(Rsrc1, 29).on(Features::WGP_MODE).follows(TargetProperty::WgpMode).key(Key::WorkgroupProcessorMode),
        "1 spreads a work-group over both compute units of a WGP, 0 keeps it on one.";
    MemoryOrdered "memory_ordered" bit(Rsrc1, 30).default(1).on(Features::MEMORY_ORDERING),
        "Loads and samples report completion in the order that they were issued.";
    ForwardProgress "forward_progress" bit(Rsrc1, 31).default(1).on(Features::MEMORY_ORDERING),
        "Every wave gets turns, instead of the oldest going first. LLVM 19 and earlier default to 0.";
    SharedVgprCount "shared_vgpr_count" bits(Rsrc3, 0, 4).early().on(Features::SHARED_VGPRS),
        "Blocks of 8 VGPRs that the halves of a wave64 share.";
    InstPrefSize "inst_pref_size" bits(Rsrc3, 4, 6).widened(Features::WIDE_INST_PREFETCH, 8).on(Features::INST_PREFETCH),
        "How much code is fetched before a wave starts, in units of 128 bytes.";
    RoundRobinScheduling "round_robin_scheduling" bit(Rsrc1, 21).on(Features::ROUND_ROBIN),
        "The waves of a work-group take turns in a fixed round.";
    ExceptionFpIeeeInvalidOp "exception_fp_ieee_invalid_op" bit(Rsrc2, 24),
        "Traps on an invalid floating-point operation.";
    ExceptionFpDenormSrc "exception_fp_denorm_src" bit(Rsrc2, 25),
        "Traps on a denormal input.";
    ExceptionFpIeeeDivZero "exception_fp_ieee_div_zero" bit(Rsrc2, 26),
        "Traps on floating-point division by zero.";
    ExceptionFpIeeeOverflow "exception_fp_ieee_overflow" bit(Rsrc2, 27),
        "Traps on floating-point overflow.";
    ExceptionFpIeeeUnderflow "exception_fp_ieee_underflow" bit(Rsrc2, 28),
        "Traps on floating-point underflow.";
    ExceptionFpIeeeInexact "exception_fp_ieee_inexact" bit(Rsrc2, 29),
        "Traps on an inexact floating-point result.";
    ExceptionIntDivZero "exception_int_div_zero" bit(Rsrc2, 30),
        "Traps on integer division by zero.";
}

/// `.amdhsa_accum_offset` counts in this many VGPRs.
pub const ACCUM_GRANULE: u32 = 4;
/// `.amdhsa_named_barrier_count` counts in this many barriers.
pub const NAMED_BARRIER_GRANULE: u32 = 4;
/// `.amdhsa_inst_pref_size` counts in this many bytes.
pub const PREFETCH_GRANULE: u64 = 128;

/// The system SGPRs, in the order that they follow the user SGPRs.
pub const SYSTEM_SGPRS: [Directive; 5] = [
    Directive::SystemSgprWorkgroupIdX,
    Directive::SystemSgprWorkgroupIdY,
    Directive::SystemSgprWorkgroupIdZ,
    Directive::SystemSgprWorkgroupInfo,
    Directive::SystemSgprPrivateSegmentWavefrontOffset,
];

/// Where the first three of those lie instead, on a processor with [`Features::TTMP_WORKGROUP_IDS`]: the index of a
/// trap temporary, and the part of it.
pub const TRAP_TEMPORARIES: [(u16, &str); 3] = [(9, ""), (7, " bits 0-15"), (7, " bits 16-31")];
/// In a cluster those hold the cluster's id, and this holds the work-group's id in it, in 4 bits for each axis.
pub const ID_IN_CLUSTER: (u16, &str) = (6, " bits 0-11");

impl Directive {
    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Its place in a set of directives.
    pub(crate) fn bit(self) -> u64 {
        const { assert!(Self::ALL.len() <= u64::BITS as usize) };
        1 << self as u8
    }

    /// Whether a block for this processor may hold the directive.
    #[inline]
    pub fn exists_on(self, processor: &Processor) -> bool {
        processor.has(self.row().needs) && !processor.family.features.intersects(self.row().lacks)
    }

    /// The directive that has this one's field and meaning on a processor, under another name.
    pub(crate) fn twin_on(self, processor: &Processor) -> Option<Self> {
        let twins = [Self::EnablePrivateSegment, Self::SystemSgprPrivateSegmentWavefrontOffset];
        twins.into_iter().find(|twin| twins.contains(&self) && twin.exists_on(processor))
    }

    /// The directive that states the same thing as a metadata key.
    pub(crate) fn mirrored_by(key: Key) -> Option<Self> {
        Self::ALL.iter().copied().find(|directive| directive.row().key == Some(key))
    }

    /// The directives that a processor has.
    pub(crate) fn on(processor: &Processor) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|directive| directive.exists_on(processor))
    }

    #[inline]
    pub(crate) fn field(self, processor: &Processor) -> Option<Field> {
        let field = self.row().field?;
        match self.row().widened {
            Some((feature, width)) if processor.has(feature) => Some(Field { width, ..field }),
            _ => Some(field),
        }
    }
}

impl fmt::Display for Directive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
