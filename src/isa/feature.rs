//! What sets instruction sets apart, beyond the instructions that they have. Code asks for these, never for a version.

use crate::spec::instruction_set::{Sets, sets};

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident: $($first:ident $(- $last:ident)?)|+;)*) => {
        $($(#[$doc])* pub const $name: Sets = sets!($($first $(- $last)?)|+);)*
    };
}

features! {
    XNACK_MASK: GFX8-GFX9;
    BOTH_WAVE_SIZES: GFX10-GFX120 | GFX13;
    /// 16-bit operands are the halves of VGPRs.
    HALVES: GFX11-GFX13;
    HALVES_BY_DEFAULT: GFX11;
    HALVES_BY_DEFAULT_IN_LLVM24: GFX11-GFX12;
    /// An operand may run past v255, into the VGPRs that `s_set_vgpr_msb` reaches.
    VGPR_BANKS: GFX125-GFX13;
    /// Operands of several VGPRs or AGPRs start at an even one.
    ALIGNED_VGPRS: GFX90A-GFX950 | GFX125;
    /// AGPRs stand wherever VGPRs hold data, and VGPRs may accumulate.
    UNIFIED_AGPRS: GFX90A-GFX950;

    LDS_DIRECT: GFX6-GFX908 | GFX10;
    INVERSE_TWO_PI: GFX8-GFX13;
    /// The long forms take a literal.
    LONG_LITERAL: GFX10-GFX13;
    /// LLVM 24 puts an inline 0 in the sources that a long form does not use. LLVM 22 leaves s0 there.
    ZEROED_SOURCES: GFX10-GFX13;
    /// LLVM 24 gives the `v_s_` instructions on `f16` a literal in the place of an inline constant.
    LITERAL_SCALAR_F16: GFX12;
    LITERAL64: GFX125-GFX13;
    /// An inline constant of `v_pk_fmac_f16` stands in both halves.
    SPLAT_CONSTANTS: GFX11-GFX13;
    /// A vector instruction may read two scalar values.
    WIDE_CONSTANT_BUS: GFX10-GFX13;
    INTEGER_CLAMP: GFX8-GFX13;
    /// `vcc` may be left out of any short form.
    OPTIONAL_VCC: GFX10-GFX13;
    /// `vcc` may be left out where it only takes a carry.
    OPTIONAL_CARRY: GFX9-GFX13;

    SDWA: GFX8-GFX10;
    /// SDWA takes scalar operands and an output modifier.
    SCALAR_SDWA: GFX9-GFX10;
    DPP16: GFX8-GFX13;
    DPP8: GFX10-GFX13;
    /// Comparisons and long forms take DPP.
    LONG_DPP: GFX11-GFX13;
    DPP_SCALAR_SOURCE: GFX115-GFX13;
    /// Instructions on 64 bits take DPP, to share one lane with its row.
    WIDE_DPP: GFX90A-GFX950 | GFX1251;
    /// Instructions that widen 32 bits to 64 take DPP of any kind.
    WIDE_DPP_RESULT: GFX8-GFX908;
    LONG_DUAL_ISSUE: GFX125-GFX13;
    /// Both halves of a dual issue may read one VGPR, and two moves read any.
    SHARED_DUAL_SOURCES: GFX125-GFX13;
    DUAL_MOVES: GFX117-GFX13;
    MFMA_INLINE_ACCUMULATOR: GFX90A-GFX950;
    /// MFMAs on `f64` take `neg` in the place of `blgp`.
    MFMA_NEGATION: GFX94_GENERIC-GFX950;
    PLAIN_DOT_PRODUCTS: GFX94_GENERIC-GFX950;
    /// An SGPR gives packed `f32` instructions its low dword only.
    NARROW_PACKED_SGPRS: GFX12-GFX13;

    SCALAR_LITERAL_OFFSET: GFX7;
    /// A scalar access may have a negative offset, or both a register and an offset.
    SIGNED_SCALAR_OFFSET: GFX9-GFX13;
    GDS: GFX6-GFX908 | GFX10-GFX11;
    /// M0 bounds every access to LDS.
    LDS_LIMIT_IN_M0: GFX6-GFX8;
    FLAT_OFFSETS: GFX9-GFX13;
    NEGATIVE_FLAT_OFFSETS: GFX12-GFX13;
    FLAT_SCALAR_BASE: GFX125-GFX13;
    /// A scratch address may have both a VGPR and an SGPR.
    SCRATCH_ADDRESS_SUM: GFX94_GENERIC-GFX950 | GFX11-GFX13;
    /// A scratch address may have no register.
    SCRATCH_OFFSET_ALONE: GFX94_GENERIC-GFX950 | GFX103-GFX13;
    ADDR64: GFX6-GFX7;
    /// A buffer's scalar offset may be an inline constant.
    BUFFER_CONSTANT_OFFSET: GFX6-GFX11;
    /// One SGPR or VGPR with an index may stand for a buffer's descriptor.
    INDEXED_RESOURCES: GFX13;
    UNIFIED_BUFFER_FORMATS: GFX10-GFX13;
    TEXTURE_FAULTS: GFX6-GFX908 | GFX10-GFX13;

    /// The cache bits are named `sc0`, `sc1` and `nt`.
    SCOPE_BITS: GFX94_GENERIC-GFX950;
    BUFFER_ATOMIC_DLC: GFX11;
    SYSTEM_COHERENCE_BIT: GFX90A;
    /// `th` and `scope` stand in the place of cache bits.
    TEMPORAL_HINTS: GFX12-GFX13;
    NON_VOLATILE_AND_SCALED: GFX125-GFX13;

    /// An image instruction states its dimensions, and so the number of its addresses.
    IMAGE_DIMENSIONS: GFX10-GFX13;
    IMAGE_D16: GFX8-GFX13;
    IMAGE_PACKED_D16: GFX81-GFX13;
    IMAGE_A16: GFX9-GFX13;
    IMAGE_R128: GFX6-GFX8 | GFX10-GFX13;
    COMPRESSED_EXPORTS: GFX6-GFX10;
    ROTATING_SWIZZLES: GFX9-GFX13;
    /// `bound_ctrl:0` clears the bit. On older processors it sets it, as AMD's first assembler did.
    PLAIN_BOUND_CONTROL: GFX11-GFX13;
    /// A message has an operation and a stream, in the bits above its 4-bit id.
    MESSAGE_OPERATIONS: GFX6-GFX10;
}
