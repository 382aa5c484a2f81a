//! The table of hazards. A row reads:
//!
//! ```text
//! {instruction sets} [producer's traits] part => [consumer's traits] part, Relation, needs; "summary"
//! ```
//!
//! A trait after `-` must be absent. A row may end with a [`Standing`] other than `Established`.
//! The figures are those of AMD's CDNA guides and of LLVM 22's hazard passes.

use super::{Clock, Cure, Distance, Hazard, Part, Relation, Side, Standing, Traits};
use crate::spec::instruction_set::{Sets, sets};

macro_rules! all {
    ($($name:ident)*) => { Traits::empty()$(.union(Traits::$name))* };
}

macro_rules! side {
    ([$($with:ident)* $(- $without:ident)*]) => { side!([$($with)* $(- $without)*] None) };
    ([$($with:ident)* $(- $without:ident)*] $part:ident) => {
        Side { with: all!($($with)*), without: all!($($without)*), part: Part::$part }
    };
}

/// A row's `needs`: the fields that say what ends the hazard.
macro_rules! needs {
    (states($count:literal)) => { Hazard { distances: &[Distance::Fixed(Clock::WaitStates, $count)], ..BLANK } };
    (passes($more:literal)) => { Hazard { distances: &[Distance::Passes(Clock::WaitStates, $more)], ..BLANK } };
    (valu_passes($more:literal)) => {
        Hazard { distances: &[Distance::Passes(Clock::Valu, $more)], cure: Cure::VectorNops, ..BLANK }
    };
    (valu($count:literal)) => {
        Hazard { distances: &[Distance::Fixed(Clock::Valu, $count)], cure: Cure::VectorNops, ..BLANK }
    };
    (until($([$($name:ident)+])* $($count:literal $clock:ident)* => $cure:expr)) => {
        Hazard {
            distances: &[$(Distance::Fixed(Clock::$clock, $count)),*],
            ended_by: &[$(all!($($name)+)),*],
            cure: $cure,
            ..BLANK
        }
    };
}

macro_rules! hazards {
    ($(
        {$($sets:tt)*} $producer:tt $($produced:ident)? => $consumer:tt $($consumed:ident)?,
        $relation:ident $(across [$($across:ident)+])?, $needs:ident $arguments:tt $(, $standing:ident)?;
        $summary:literal
    )*) => {
        &[$(Hazard {
            sets: sets!($($sets)*),
            producer: side!($producer $($produced)?),
            consumer: side!($consumer $($consumed)?),
            relation: Relation::$relation,
            across: all!($($($across)+)?),
            $(standing: Standing::$standing,)?
            summary: $summary,
            ..needs!($needs $arguments)
        }),*]
    };
}

const BLANK: Hazard = Hazard {
    sets: Sets::empty(),
    producer: side!([]),
    consumer: side!([]),
    relation: Relation::None,
    across: Traits::empty(),
    distances: &[],
    ended_by: &[],
    cure: Cure::Nops,
    standing: Standing::Established,
    summary: "",
};

const SCALAR_MOVE: Cure = Cure::Instruction("s_mov_b32 null, 0", all!(SCALAR_WORK));
const STORE_WAIT: Cure = Cure::Instruction("s_waitcnt_vscnt null, 0", all!(VSCNT));
const DRAIN: Cure = Cure::Instruction("s_wait_alu 0", all!(DRAINS));

pub static HAZARDS: &[Hazard] = hazards! {
    // Wait states, up to gfx950.
    {GFX6} [VALU WRITES_SCALAR] ScalarResults => [SMEM] ScalarSources, Overlap, states(4);
        "a VALU writes an SGPR, and SMEM reads it"
    {GFX8-GFX9} [VALU WRITES_SCALAR] ScalarResults => [VMEM] ScalarSources, Overlap, states(5);
        "a VALU writes an SGPR, and VMEM reads it"
    {GFX8-GFX9} [VALU WRITES_EXEC] => [VMEM], None, states(5), Precaution;
        "a VALU writes EXEC, and VMEM follows"
    {GFX6-GFX9} [VALU WRITES_SCALAR] ScalarResults => [LANE READS_SCALAR] LaneSelect, Overlap, states(4);
        "a VALU writes an SGPR, and it selects a lane"
    {GFX6-GFX9} [VALU WRITES_VCC] => [DIV_FMAS], None, states(4);
        "a VALU writes VCC, and `v_div_fmas` follows"
    {GFX6-GFX9} [VALU WRITES_SCALAR] ScalarResults => [VALU READS_MIRROR] Mirrored, Overlap, states(5);
        "a VALU writes VCC or EXEC, and a VALU reads VCCZ or EXECZ"
    {GFX8-GFX9} [VALU] VectorResults => [DPP] VectorSources, Overlap, states(2);
        "a VALU writes a VGPR, and DPP reads it"
    {GFX8-GFX9} [VALU WRITES_EXEC] => [DPP], None, states(5);
        "a VALU writes EXEC, and DPP follows"
    {GFX6-GFX9} [SETREG] => [GETREG], SameHardwareRegister, states(2);
        "`s_setreg` writes a hardware register, and `s_getreg` reads it"
    {GFX6-GFX7} [SETREG] => [SETREG], SameHardwareRegister, states(1);
        "`s_setreg` writes a hardware register twice"
    {GFX8-GFX9} [SETREG] => [SETREG], SameHardwareRegister, states(2);
        "`s_setreg` writes a hardware register twice"
    {GFX8-GFX9} [SETS_TRAPSTS] => [RFE], None, states(1);
        "`s_setreg` writes TRAPSTS, and `s_rfe` follows"
    {GFX6-GFX9} [SETVSKIP] => [GETS_MODE], None, states(2);
        "`s_setvskip` changes MODE, and `s_getreg` reads it"
    {GFX6-GFX9} [SETS_VSKIP] => [VECTOR], None, states(2);
        "`s_setreg` writes VSKIP, and a vector instruction follows"
    {GFX8-GFX9} [SALU WRITES_M0] => [SENDS_M0], None, states(1);
        "an SALU writes M0, and a message or a GDS access follows"
    {GFX9} [SALU WRITES_M0] => [INDEXES_BY_M0], None, states(1);
        "an SALU writes M0, and it serves as an index"
    {GFX9} [SALU WRITES_M0] => [LOAD_TO_LDS], None, states(1), Disregarded;
        "an SALU writes M0, and a load to LDS follows"
    {GFX7-GFX90A} [WIDE_STORE] WideSources => [VALU] VectorResults, Overlap, states(1);
        "a VALU overwrites the data of a store of more than 64 bits"
    {GFX94_GENERIC-GFX950} [WIDE_STORE] WideSources => [VALU] VectorResults, Overlap, states(2);
        "a VALU overwrites the data of a store of more than 64 bits"

    // Forwarding between VALU instructions on gfx942 and gfx950.
    {GFX94_GENERIC-GFX950} [VALU WRITES_SCALAR] ScalarResults => [VALU READS_SCALAR] Constants, Overlap, states(2);
        "a VALU writes an SGPR, and a VALU reads it as a constant"
    {GFX94_GENERIC-GFX950} [VALU WRITES_SCALAR] ScalarResults => [VALU READS_MASK] Masks, Overlap,
        states(2), Precaution;
        "a VALU writes an SGPR, and a VALU reads it as a carry or a mask"
    {GFX94_GENERIC-GFX950} [VALU WRITES_EXEC] => [LANE], None, states(4);
        "a VALU writes EXEC, and one lane is read or written"
    {GFX94_GENERIC-GFX950} [VALU] VectorResults => [READ_LANE] VectorSources, Overlap, states(1);
        "a VALU writes a VGPR, and one of its lanes is read"
    {GFX94_GENERIC-GFX950} [TRANSCENDENTAL] VectorResults => [VALU -TRANSCENDENTAL] VectorSources, Overlap, states(1);
        "another kind of VALU reads a transcendental's result"
    {GFX94_GENERIC-GFX950} [SHIFTS_RESULT] VectorResults => [VALU] VectorSources, Overlap, states(1);
        "a VALU reads a result that SDWA or `op_sel` has moved"
    {GFX94_GENERIC-GFX950} [SHIFTS_RESULT] VectorResults => [VALU] VectorResults, Overlap, states(1), Precaution;
        "a VALU writes to the register of a result that SDWA or `op_sel` has moved"
    {GFX950} [COMPARE WRITES_EXEC] => [PERMLANE], None, states(4);
        "`v_cmpx` writes EXEC, and a permlane follows"
    {GFX950} [VALU] VectorResults => [PERMLANE] VectorSources, Overlap, states(2);
        "a VALU writes a VGPR, and a permlane reads it"

    // Dot products.
    {GFX90A-GFX950} [DOT] VectorResults => [VECTOR -MFMA] VectorOperands, OverlapInOtherOpcode, states(3);
        "another opcode uses a dot product's result"
    {GFX90A-GFX950} [DOT] VectorResults => [DOT] Factors, Overlap, states(3);
        "a dot product's result is a factor of the next"
    {GFX90A-GFX950} [DOT] VectorResults => [MFMA] VectorSources, Overlap, states(3), Overlooked;
        "an MFMA reads a dot product's result"

    // Into an MFMA.
    {GFX908-GFX950} [VALU WRITES_EXEC] => [MFMA], None, states(4);
        "a VALU writes EXEC, and an MFMA follows"
    {GFX908} [VALU -MFMA -AGPR_WRITE] VectorResults => [MFMA] VectorSources, Overlap, states(2);
        "a VALU writes a VGPR, and an MFMA reads it"
    {GFX90A-GFX950} [VALU -MFMA -DOT] VectorResults => [MFMA] VectorSources, Overlap, states(2);
        "a VALU writes a register, and an MFMA reads it"

    // The AGPRs of gfx908.
    {GFX908} [VALU WRITES_EXEC] => [AGPR_WRITE], None, states(4);
        "a VALU writes EXEC, and `v_accvgpr_write` follows"
    {GFX908} [VALU] VectorResults => [AGPR_WRITE] VectorSources, Overlap, states(2);
        "a VALU writes a VGPR, and `v_accvgpr_write` reads it"
    {GFX908} [AGPR_WRITE] VectorResults => [MFMA] Accumulator, Overlap, states(1);
        "an MFMA reads the result of `v_accvgpr_write` as C"
    {GFX908} [AGPR_WRITE] VectorResults => [MFMA] Factors, Overlap, states(3);
        "an MFMA reads the result of `v_accvgpr_write` as A or B"
    {GFX908} [AGPR_WRITE] VectorResults => [AGPR_READ] VectorSources, Overlap, states(3);
        "`v_accvgpr_read` reads the result of `v_accvgpr_write`"
    {GFX908} [AGPR_READ] VectorResults => [MEMORY] VectorSources, Overlap, states(2);
        "a memory instruction reads the result of `v_accvgpr_read`"
    {GFX908} [VALU -MFMA] VectorResults => [MEMORY] VectorSources, Overlap across [AGPR_MOVE], states(2);
        "a memory instruction reads a VALU's result, with an AGPR move between them"
    {GFX908} [MFMA] VectorResults => [AGPR_READ] VectorSources, Overlap, passes(2);
        "an MFMA's result is read"
    {GFX908} [MFMA] VectorResults => [AGPR_WRITE] VectorResults, Overlap, passes(-1);
        "an MFMA's result is overwritten"
    {GFX908} [MFMA] VectorResults => [MFMA] Factors, Straddle, states(4);
        "an MFMA reads another's result as A or B"
    {GFX908} [MFMA] VectorResults => [MFMA] Accumulator, Straddle, states(2);
        "an MFMA's C overlaps another's result in part"
    {GFX908} [MFMA] Accumulator => [AGPR_WRITE] VectorResults, Overlap, passes(-3);
        "an MFMA's C is overwritten"

    // Out of an MFMA, from gfx90a on.
    {GFX90A-GFX942} [XDL] VectorResults => [VECTOR] VectorOperands, Overlap, passes(3);
        "an MFMA's result is used"
    {GFX950} [XDL SMALL] VectorResults => [VECTOR] VectorOperands, Overlap, passes(3);
        "an MFMA's result is used"
    {GFX950} [XDL -SMALL] VectorResults => [VECTOR] VectorOperands, Overlap, passes(4);
        "an MFMA's result is used"
    {GFX94_GENERIC-GFX950} [SGEMM] VectorResults => [VECTOR] VectorOperands, Overlap, passes(2);
        "an MFMA's result is used"
    {GFX90A-GFX950} [XDL] Accumulator => [VALU -MFMA] VectorResults, Overlap, passes(-1);
        "a VALU overwrites an MFMA's C"
    {GFX90A-GFX950} [XDL] Accumulator => [MEMORY] VectorResults, Overlap, passes(-1), Precaution;
        "a load overwrites an MFMA's C"
    {GFX94_GENERIC-GFX950} [MFMA SMALL -DGEMM] VectorResults => [MFMA] Accumulator, Identical, states(2);
        "an MFMA accumulates onto the result of one of 2 passes"
    {GFX90A} [XDL] VectorResults => [XDL] Accumulator, Straddle, passes(0);
        "an MFMA's C overlaps another's result in part"
    {GFX90A} [XDL] VectorResults => [DGEMM] Accumulator, Straddle, passes(1);
        "an MFMA's C overlaps another's result in part"
    {GFX94_GENERIC-GFX942} [XDL] VectorResults => [MFMA] Accumulator, Straddle, passes(1);
        "an MFMA's C overlaps another's result in part"
    {GFX950} [XDL -SMALL] VectorResults => [MFMA] Accumulator, Straddle, passes(2);
        "an MFMA's C overlaps another's result in part"
    {GFX950} [XDL SMALL] VectorResults => [XDL] Accumulator, Straddle, passes(2);
        "an MFMA's C overlaps another's result in part"
    {GFX950} [XDL SMALL] VectorResults => [MFMA -XDL] Accumulator, Straddle, passes(1);
        "an MFMA's C overlaps another's result in part"
    {GFX94_GENERIC-GFX950} [SGEMM] VectorResults => [MFMA -XDL] Accumulator, Straddle, passes(0);
        "an MFMA's C overlaps another's result in part"

    // Out of an MFMA on f64.
    {GFX90A-GFX950} [DGEMM SMALL] VectorResults => [VALU] VectorOperands, Overlap, states(6);
        "a VALU uses an `f64` MFMA's result"
    {GFX90A-GFX950} [DGEMM -SMALL] VectorResults => [VALU] VectorOperands, Overlap, states(11);
        "a VALU uses an `f64` MFMA's result"
    {GFX950} [DGEMM -SMALL] VectorResults => [VALU -MFMA] VectorSources, Overlap, states(19);
        "a VALU reads an `f64` MFMA's result"
    {GFX950} [DGEMM -SMALL] VectorResults => [MFMA] Factors, Overlap, states(19);
        "an MFMA reads an `f64` MFMA's result as A or B"
    {GFX90A-GFX950} [DGEMM SMALL] VectorResults => [MEMORY] VectorSources, Overlap, states(9);
        "a memory instruction reads an `f64` MFMA's result"
    {GFX90A-GFX950} [DGEMM -SMALL] VectorResults => [MEMORY] VectorSources, Overlap, states(18);
        "a memory instruction reads an `f64` MFMA's result"
    {GFX90A-GFX950} [DGEMM SMALL] VectorResults => [MEMORY] VectorResults, Overlap, states(6);
        "a load overwrites an `f64` MFMA's result"
    {GFX90A-GFX950} [DGEMM -SMALL] VectorResults => [MEMORY] VectorResults, Overlap, states(11);
        "a load overwrites an `f64` MFMA's result"
    {GFX90A-GFX950} [DGEMM SMALL] VectorResults => [MFMA -XDL] Accumulator, Overlap, states(4);
        "an MFMA accumulates onto the result of a 4x4 `f64` MFMA"
    {GFX90A-GFX950} [DGEMM -SMALL] VectorResults => [MFMA -XDL] Accumulator, Straddle, passes(1);
        "an MFMA's C overlaps an `f64` MFMA's result in part"
    {GFX90A-GFX950} [DGEMM] => [FMA_F64], None, states(2);
        "an `f64` FMA follows an `f64` MFMA"
    {GFX90A} [VALU] VectorResults => [MEMORY] VectorSources, Overlap across [DGEMM], states(2);
        "a memory instruction reads a VALU's result, with an `f64` MFMA between them"

    // gfx10.
    {GFX101} [MEMORY] ScalarSourcesAndExec => [SCALAR WRITES_SCALAR] NamedScalarResults, Overlap,
        until([VALU] [VM_VSRC] => Cure::Depctr(Traits::VM_VSRC));
        "VMEM or DS reads a scalar register, and SALU or SMEM overwrites it"
    {GFX101} [SMEM] ScalarSources => [VALU WRITES_SCALAR] ScalarResults, Overlap,
        until([SCALAR_WORK] [LGKMCNT] => SCALAR_MOVE);
        "SMEM reads an SGPR, and a VALU overwrites it"
    {GFX101} [SCALAR READS_EXEC] => [VALU WRITES_EXEC], None,
        until([VALU WRITES_SCALAR] [SA_SDST] => Cure::Depctr(Traits::SA_SDST));
        "a scalar instruction reads EXEC, and a VALU overwrites it"
    {GFX101} [MEMORY] => [VALU WRITES_EXEC], None,
        until([VALU WRITES_SCALAR] [SA_SDST] => Cure::Depctr(Traits::SA_SDST));
        "a memory instruction reads EXEC, and a VALU overwrites it"
    {GFX101} [DS] => [VMEM -LOAD_TO_LDS], None across [BRANCH], until([DS] [VMEM] [VSCNT] => STORE_WAIT);
        "VMEM follows DS, with a branch between them"
    {GFX101} [VMEM -LOAD_TO_LDS] => [DS], None across [BRANCH], until([DS] [VMEM] [VSCNT] => STORE_WAIT);
        "DS follows VMEM, with a branch between them"
    {GFX101} [LONG_IMAGE] => [UNALIGNED_OFFSET], None, states(1);
        "a buffer access at an odd offset follows an image instruction with listed addresses"
    {GFX10} [FLOAT_ATOMIC] => [DENORM_MODE], None, until([VALU] [WAIT] 3 WaitStates => Cure::Nops);
        "`s_denorm_mode` follows a float atomic"
    {GFX101 | GFX11-GFX12} [COMPARE WRITES_EXEC] => [PERMLANE], None, until([VALU_WORK] => Cure::VectorMove);
        "`v_cmpx` writes EXEC, and a permlane follows"

    // gfx11 and gfx12.
    {GFX110} [TRANSCENDENTAL] VectorResults => [VALU] VectorSources, Overlap,
        until([MEMORY] [VA_VDST] 6 Valu 2 Transcendentals => Cure::Depctr(Traits::VA_VDST));
        "a VALU reads a transcendental's result"
    {GFX110-GFX115} [VALU] VectorResults => [VALU WAVE64] VectorSources, SplitSources across [SALU WRITES_EXEC],
        until([MEMORY] [VA_VDST] 8 Valu => Cure::Depctr(Traits::VA_VDST));
        "a VALU's sources are written on either side of an SALU's write of EXEC"
    {GFX110-GFX115} [SALU REWRITES] SgprResults => [ALU READS_SCALAR] ScalarSources, Overlap,
        until([SA_SDST] => Cure::Depctr(Traits::SA_SDST));
        "an SALU rewrites an SGPR that served as a mask, and it is read"
    {GFX110-GFX115} [VALU REWRITES WRITES_SGPR] SgprResults => [VALU READS_SGPR] ScalarSources, Overlap,
        until([VA_SDST] => Cure::Depctr(Traits::VA_SDST));
        "a VALU rewrites an SGPR that served as a mask, and a VALU reads it"
    {GFX110-GFX115} [VALU REWRITES WRITES_VCC] SgprResults => [VALU READS_VCC] ScalarSources, Overlap,
        until([VA_VCC] => Cure::Depctr(Traits::VA_VCC));
        "a VALU rewrites VCC after it served as a mask, and a VALU reads it"
    {GFX11-GFX12} [WMMA] VectorResults => [WMMA] Factors, Overlap, valu(1);
        "a WMMA reads another's result as A, B or the index"
    {GFX120} [SALU REWRITES] SgprResults => [ALU READS_SCALAR] ScalarSources, Overlap,
        until([SA_SDST] [SMEM] [RESOURCE] => Cure::Depctr(Traits::SA_SDST));
        "an SALU writes to an SGPR pair that a VALU has read, and it is read"
    {GFX120} [VALU REWRITES WRITES_SGPR] SgprResults => [VALU READS_SGPR] ScalarSources, Overlap,
        until([VA_SDST] [SMEM] [RESOURCE] [SALU READS_SGPR] => Cure::Depctr(Traits::VA_SDST));
        "a VALU writes to an SGPR pair that a VALU has read, and a VALU reads it"
    {GFX120} [VALU REWRITES WRITES_VCC] SgprResults => [VALU READS_VCC] ScalarSources, Overlap,
        until([VA_VCC] [SMEM] [RESOURCE] [SALU READS_VCC] => Cure::Depctr(Traits::VA_VCC));
        "a VALU writes VCC after a VALU has read it, and a VALU reads it"

    // gfx125x.
    {GFX125} [TRANSCENDENTAL] VectorResults => [VALU -TRANSCENDENTAL] VectorSources, Overlap, valu(1);
        "another kind of VALU reads a transcendental's result"
    {GFX125} [TRANSCENDENTAL] VectorSources => [VALU -TRANSCENDENTAL -DUAL] VectorResults, Overlap, valu(1);
        "another kind of VALU overwrites a transcendental's source"
    {GFX125} [TRANSCENDENTAL] VectorSources => [DUAL] VectorResults, Overlap, valu(1), Overlooked;
        "a dual issue overwrites a transcendental's source"
    {GFX125} [WMMA XDL] VectorResults => [WMMA XDL] Factors, Overlap, valu_passes(1);
        "a WMMA reads another's result as A, B or the index"
    {GFX125} [WMMA XDL] VectorResults => [VALU -WMMA -TRANSCENDENTAL -DUAL] VectorOperands, Overlap, valu_passes(0);
        "a VALU uses a WMMA's result"
    {GFX125} [WMMA XDL] VectorResults => [DUAL] VectorSources, Overlap, valu_passes(0);
        "a dual issue reads a WMMA's result"
    {GFX125} [WMMA XDL] VectorResults => [DUAL] VectorResults, Overlap, valu_passes(0), Overlooked;
        "a dual issue overwrites a WMMA's result"
    {GFX125} [WMMA XDL] Factors => [DUAL] VectorResults, Overlap, valu_passes(0), Overlooked;
        "a dual issue overwrites a WMMA's A, B or index"
    {GFX125} [WMMA XDL] Factors => [VALU -WMMA -TRANSCENDENTAL -DUAL] VectorResults, Overlap, valu_passes(0);
        "a VALU overwrites a WMMA's A, B or index"
    {GFX125} [VALU] => [GETS_STATUS], None, until([DRAINS] => DRAIN);
        "`s_getreg` reads status or exception flags while a VALU may run"
    {GFX125} [VALU_WORK] => [SETS_MODE], None, valu(2), Overlooked;
        "`s_setreg` writes MODE just after a VALU"
    {GFX125} [MEMORY] => [ASYNC_ARRIVE], None, until([VM_VSRC] => Cure::Depctr(Traits::VM_VSRC));
        "an asynchronous barrier arrival follows a memory instruction"
    {GFX125} [ASYNC_ARRIVE] => [MEMORY], None, until([VM_VSRC] => Cure::Depctr(Traits::VM_VSRC));
        "a memory instruction follows an asynchronous barrier arrival"
    {GFX125} [ALU WRITES_SGPR] ScalarResults => [READS_MIRROR] Mirrored, Overlap,
        until([SA_SDST VA_SDST] 10 SgprWrites => Cure::Depctr(all!(SA_SDST VA_SDST)));
        "s102 or s103 is written, and the flat scratch base is read"
};
