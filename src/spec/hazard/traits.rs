//! What the table of hazards asks about an instruction.

macro_rules! traits {
    ($($(#[doc = $doc:literal])* $name:ident,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "these only number the traits")]
        enum Position { $($name),* }

        bitflags::bitflags! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct Traits: u128 {
                $($(#[doc = $doc])* const $name = 1 << Position::$name as u32;)*
            }
        }
    };
}

traits! {
    SALU, SMEM, VALU, VMEM, DS,
    /// SALU or VALU.
    ALU,
    /// SALU or SMEM.
    SCALAR,
    /// VMEM, DS or an export.
    MEMORY,
    /// VALU or `MEMORY`.
    VECTOR,
    /// VMEM through a buffer or an image resource.
    RESOURCE,
    WAVE64,

    /// `SCALAR` stands for any scalar register but SCC, and `SGPR` for those with a number.
    READS_SCALAR, READS_SGPR, READS_VCC, READS_EXEC, READS_MASK, READS_MIRROR,
    WRITES_SCALAR, WRITES_SGPR, WRITES_VCC, WRITES_EXEC, WRITES_M0,
    /// It writes a scalar register that a VALU has read. The code before it decides this, not the instruction.
    REWRITES,

    BRANCH, COMPARE, TRANSCENDENTAL, DOT, DPP, DUAL, PERMLANE, READ_LANE, DIV_FMAS, FMA_F64,
    /// It reads or writes one lane.
    LANE,
    /// It writes its result to other bits of a VGPR than the lowest.
    SHIFTS_RESULT,
    /// An SALU instruction that is no wait and has operand registers.
    SCALAR_WORK,
    /// A VALU instruction other than `v_nop`.
    VALU_WORK,

    MFMA,
    /// Matrix instructions by their pipeline: for `f32` inputs from gfx942 on, for `f64`, and for all others.
    SGEMM, DGEMM, XDL,
    /// An MFMA on 4x4 matrices.
    SMALL,
    WMMA,
    /// `v_accvgpr_read` and `v_accvgpr_write`, and either of them.
    AGPR_READ, AGPR_WRITE, AGPR_MOVE,

    /// A store or an atomic whose data is read late: more than 64 bits, without an SGPR offset.
    WIDE_STORE,
    LOAD_TO_LDS, FLOAT_ATOMIC, ASYNC_ARRIVE,
    /// An image instruction of 16 bytes or more, whose addresses are listed.
    LONG_IMAGE,
    /// A buffer instruction with bit 1 or 2 set in its offset.
    UNALIGNED_OFFSET,
    /// A message, trace data or an access to GDS.
    SENDS_M0,
    /// `s_movrel`, an interpolation, an LDS access by thread id, or a read of `lds_direct`.
    INDEXES_BY_M0,

    GETREG, GETS_MODE, GETS_STATUS, SETREG, SETS_MODE, SETS_TRAPSTS, SETS_VSKIP, SETVSKIP, DENORM_MODE, RFE,

    WAIT,
    /// It waits for 0 on this counter.
    LGKMCNT, VSCNT, VA_VDST, VA_SDST, VA_VCC, SA_SDST, VM_VSRC,
    /// It waits for 0 on every dependency counter.
    DRAINS,
}

impl Traits {
    /// The dependency counters that cure hazards, by their names in source.
    pub const DEPENDENCY_COUNTERS: [(Self, &str); 5] = [
        (Self::SA_SDST, "depctr_sa_sdst"),
        (Self::VA_VDST, "depctr_va_vdst"),
        (Self::VA_SDST, "depctr_va_sdst"),
        (Self::VA_VCC, "depctr_va_vcc"),
        (Self::VM_VSRC, "depctr_vm_vsrc"),
    ];
}
