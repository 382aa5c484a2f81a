//! Scalar arithmetic and program control.

use super::*;

pub const ROWS: File = rows! {
    s_abs_i32           Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x34, GFX8-GFX9: 0x30, GFX11-GFX12: 0x15}
    s_absdiff_i32       Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x2c, GFX8-GFX9: 0x2a, GFX11-GFX12: 0x06}
    s_add_co_ci_u32     Sop2 Alu (S1 <- B32 B32) [READS_SCC WRITES_SCC] {GFX12-GFX13: 0x04}
    s_add_co_i32        Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX12-GFX13: 0x02}
    s_add_co_u32        Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX12-GFX13: 0x00}
    s_add_f16           Sop2 Alu (S1 <- F16 F16) {GFX115-GFX13: 0x49}
    s_add_f32           Sop2 Alu (S1 <- F32 F32) {GFX115-GFX13: 0x40}
    s_add_i32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX11: 0x02}
    s_add_nc_u64        Sop2 Alu (S2 <- B64 B64) {GFX12-GFX13: 0x53}
    s_add_pc_i64        Sop1 Jump (<- B64) {GFX125-GFX13: 0x4b}
    s_add_u32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX11: 0x00}
    s_addc_u32          Sop2 Alu (S1 <- B32 B32) [READS_SCC WRITES_SCC] {GFX6-GFX11: 0x04}
    s_addk_co_i32       Sopk Alu (S1 <- Imm16) [READS_RESULT WRITES_SCC] {GFX12-GFX13: 0x0f}
    s_addk_i32          Sopk Alu (S1 <- Imm16) [READS_RESULT WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0f, GFX8-GFX9: 0x0e}
    s_alloc_vgpr        Sop1 Control (<- B32) [WRITES_SCC] {GFX12-GFX13: 0x53}
    s_and_b32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x0e, GFX8-GFX9: 0x0c, GFX11-GFX12: 0x16}
    s_and_b64           Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x0f, GFX8-GFX9: 0x0d, GFX11-GFX12: 0x17}
    s_and_not0_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x2c, GFX13: 0x44}
    s_and_not0_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x2d, GFX13: 0x37}
    s_and_not0_wrexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x34, GFX13: 0x46}
    s_and_not0_wrexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x35, GFX13: 0x39}
    s_and_not1_b32      Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX11-GFX12: 0x22, GFX13: 0x14}
    s_and_not1_b64      Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX11-GFX12: 0x23, GFX13: 0x15}
    s_and_not1_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x30, GFX13: 0x3f}
    s_and_not1_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x31, GFX13: 0x27}
    s_and_not1_wrexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x36, GFX13: 0x47}
    s_and_not1_wrexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x37, GFX13: 0x3a}
    s_and_saveexec_b32  Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x3c, GFX11-GFX12: 0x20}
    s_and_saveexec_b64  Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10|GFX13: 0x24, GFX8-GFX9: 0x20, GFX11-GFX12: 0x21}
    s_andn1_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x44}
    s_andn1_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX9: 0x33, GFX10: 0x37}
    s_andn1_wrexec_b32  Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x46}
    s_andn1_wrexec_b64  Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX9: 0x35, GFX10: 0x39}
    s_andn2_b32         Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10: 0x14, GFX8-GFX9: 0x12}
    s_andn2_b64         Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10: 0x15, GFX8-GFX9: 0x13}
    s_andn2_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x3f}
    s_andn2_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10: 0x27, GFX8-GFX9: 0x23}
    s_andn2_wrexec_b32  Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x47}
    s_andn2_wrexec_b64  Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX9: 0x36, GFX10: 0x3a}
    s_ashr_i32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x22, GFX8-GFX9: 0x20, GFX11-GFX12: 0x0c}
    s_ashr_i64          Sop2 Alu (S2 <- B64 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x23, GFX8-GFX9: 0x21, GFX11-GFX12: 0x0d}
    s_barrier           Sopp Barrier (<-) {GFX6-GFX10: 0x0a, GFX11: 0x3d}
    s_barrier_init      Sop1 Control (<- BarrierId) [READS_M0] {GFX12-GFX13: 0x51}
    s_barrier_join      Sop1 Control (<- BarrierId) {GFX12-GFX13: 0x52}
    s_barrier_leave     Sopp Control (<-) [WRITES_SCC] {GFX12: 0x15}
    s_barrier_leave     Sopp Control (<- Imm16) [WRITES_SCC] {GFX13: 0x31}
    s_barrier_signal    Sop1 Barrier (<- BarrierId) {GFX12-GFX13: 0x4e}
    s_barrier_signal_isfirst Sop1 Barrier (<- BarrierId) [READS_SCC WRITES_SCC] {GFX12-GFX13: 0x4f}
    s_barrier_wait      Sopp Barrier (<- Count) {GFX12: 0x14, GFX13: 0x2b}
    s_bcnt0_i32_b32     Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x0d, GFX8-GFX9: 0x0a, GFX11-GFX12: 0x16}
    s_bcnt0_i32_b64     Sop1 Alu (S1 <- B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x0e, GFX8-GFX9: 0x0b, GFX11-GFX12: 0x17}
    s_bcnt1_i32_b32     Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x0f, GFX8-GFX9: 0x0c, GFX11-GFX12: 0x18}
    s_bcnt1_i32_b64     Sop1 Alu (S1 <- B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x10, GFX8-GFX9: 0x0d, GFX11-GFX12: 0x19}
    s_bfe_i32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x28, GFX8-GFX9: 0x26, GFX11-GFX12: 0x27}
    s_bfe_i64           Sop2 Alu (S2 <- B64 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x2a, GFX8-GFX9: 0x28, GFX11-GFX12: 0x29}
    s_bfe_u32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x27, GFX8-GFX9: 0x25, GFX11-GFX12: 0x26}
    s_bfe_u64           Sop2 Alu (S2 <- B64 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x29, GFX8-GFX9: 0x27, GFX11-GFX12: 0x28}
    s_bfm_b32           Sop2 Alu (S1 <- B32 B32) {GFX6-GFX7|GFX10|GFX13: 0x24, GFX8-GFX9: 0x22, GFX11-GFX12: 0x2a}
    s_bfm_b64           Sop2 Alu (S2 <- B32 B32) {GFX6-GFX7|GFX10|GFX13: 0x25, GFX8-GFX9: 0x23, GFX11-GFX12: 0x2b}
    s_bitcmp0_b32       Sopc Compare (<- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX13: 0x0c}
    s_bitcmp0_b64       Sopc Compare (<- B64 B32) [WRITES_SCC] {GFX6-GFX13: 0x0e}
    s_bitcmp1_b32       Sopc Compare (<- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX13: 0x0d}
    s_bitcmp1_b64       Sopc Compare (<- B64 B32) [WRITES_SCC] {GFX6-GFX13: 0x0f}
    s_bitreplicate_b64_b32 Sop1 Alu (S2 <- B32) {GFX9: 0x37, GFX10|GFX13: 0x3b, GFX11-GFX12: 0x14}
    s_bitset0_b32       Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x1b, GFX8-GFX9: 0x18, GFX11-GFX12: 0x10}
    s_bitset0_b64       Sop1 Alu (S2 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x1c, GFX8-GFX9: 0x19, GFX11-GFX12: 0x11}
    s_bitset1_b32       Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x1d, GFX8-GFX9: 0x1a, GFX11-GFX12: 0x12}
    s_bitset1_b64       Sop1 Alu (S2 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x1e, GFX8-GFX9: 0x1b, GFX11-GFX12: 0x13}
    s_branch            Sopp Branch (<- Label) {GFX6-GFX10|GFX13: 0x02, GFX11-GFX12: 0x20}
    s_brev_b32          Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x0b, GFX8-GFX9: 0x08, GFX11-GFX12: 0x04}
    s_brev_b64          Sop1 Alu (S2 <- B64) {GFX6-GFX7|GFX10|GFX13: 0x0c, GFX8-GFX9: 0x09, GFX11-GFX12: 0x05}
    s_call_b64          Sopk Call (S2 <- Label) {GFX9: 0x15, GFX10: 0x16, GFX11-GFX120: 0x14}
    s_call_i64          Sopk Call (S2 <- Label) {GFX125: 0x14, GFX13: 0x16}
    s_cbranch_cdbgsys   Sopp ConditionalBranch (<- Label) {GFX6-GFX10: 0x17, GFX11: 0x27}
    s_cbranch_cdbgsys_and_user Sopp ConditionalBranch (<- Label) {GFX6-GFX10: 0x1a, GFX11: 0x2a}
    s_cbranch_cdbgsys_or_user Sopp ConditionalBranch (<- Label) {GFX6-GFX10: 0x19, GFX11: 0x29}
    s_cbranch_cdbguser  Sopp ConditionalBranch (<- Label) {GFX6-GFX10: 0x18, GFX11: 0x28}
    s_cbranch_execnz    Sopp ConditionalBranch (<- Label) [READS_EXEC] {GFX6-GFX10|GFX13: 0x09, GFX11-GFX12: 0x26}
    s_cbranch_execz     Sopp ConditionalBranch (<- Label) [READS_EXEC] {GFX6-GFX10|GFX13: 0x08, GFX11-GFX12: 0x25}
    s_cbranch_g_fork    Sop2 Jump (<- Inline64 Inline64) {GFX6-GFX7: 0x2b, GFX8-GFX9: 0x29}
    s_cbranch_i_fork    Sopk Jump (<- S2 Label) {GFX6-GFX7: 0x11, GFX8-GFX9: 0x10}
    s_cbranch_join      Sop1 Jump (<- S1) {GFX6-GFX7: 0x32, GFX8-GFX9: 0x2e}
    s_cbranch_scc0      Sopp ConditionalBranch (<- Label) [READS_SCC] {GFX6-GFX10|GFX13: 0x04, GFX11-GFX12: 0x21}
    s_cbranch_scc1      Sopp ConditionalBranch (<- Label) [READS_SCC] {GFX6-GFX10|GFX13: 0x05, GFX11-GFX12: 0x22}
    s_cbranch_vccnz     Sopp ConditionalBranch (<- Label) [READS_VCC] {GFX6-GFX10|GFX13: 0x07, GFX11-GFX12: 0x24}
    s_cbranch_vccz      Sopp ConditionalBranch (<- Label) [READS_VCC] {GFX6-GFX10|GFX13: 0x06, GFX11-GFX12: 0x23}
    s_ceil_f16          Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x6b}
    s_ceil_f32          Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x60}
    s_clause            Sopp Control (<- Imm16) {GFX10|GFX13: 0x21, GFX11-GFX12: 0x05}
    s_cls_i32           Sop1 Alu (S1 <- B32) {GFX11-GFX12: 0x0c, GFX13: 0x17}
    s_cls_i32_i64       Sop1 Alu (S1 <- B64) {GFX11-GFX12: 0x0d, GFX13: 0x18}
    s_clz_i32_u32       Sop1 Alu (S1 <- B32) {GFX11-GFX12: 0x0a, GFX13: 0x15}
    s_clz_i32_u64       Sop1 Alu (S1 <- B64) {GFX11-GFX12: 0x0b, GFX13: 0x16}
    s_cmov_b32          Sop1 Select (S1 <- B32) [READS_RESULT READS_SCC] {GFX6-GFX7|GFX10|GFX13: 0x05, GFX8-GFX9|GFX11-GFX12: 0x02}
    s_cmov_b64          Sop1 Select (S2 <- B64) [READS_RESULT READS_SCC] {GFX6-GFX7|GFX10|GFX13: 0x06, GFX8-GFX9|GFX11-GFX12: 0x03}
    s_cmovk_i32         Sopk Select (S1 <- Imm16) [READS_RESULT READS_SCC] {GFX6-GFX7|GFX10-GFX13: 0x02, GFX8-GFX9: 0x01}
    s_cmp_eq_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x52}
    s_cmp_eq_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x42}
    s_cmp_eq_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x00}
    s_cmp_eq_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x06}
    s_cmp_eq_u64        Sopc Compare (<- B64 B64) [WRITES_SCC] {GFX8-GFX10|GFX13: 0x12, GFX11-GFX12: 0x10}
    s_cmp_ge_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x56}
    s_cmp_ge_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x46}
    s_cmp_ge_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x03}
    s_cmp_ge_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x09}
    s_cmp_gt_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x54}
    s_cmp_gt_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x44}
    s_cmp_gt_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x02}
    s_cmp_gt_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x08}
    s_cmp_le_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x53}
    s_cmp_le_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x43}
    s_cmp_le_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x05}
    s_cmp_le_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x0b}
    s_cmp_lg_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x55}
    s_cmp_lg_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x45}
    s_cmp_lg_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x01}
    s_cmp_lg_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x07}
    s_cmp_lg_u64        Sopc Compare (<- B64 B64) [WRITES_SCC] {GFX8-GFX10|GFX13: 0x13, GFX11-GFX12: 0x11}
    s_cmp_lt_f16        Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x51}
    s_cmp_lt_f32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x41}
    s_cmp_lt_i32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x04}
    s_cmp_lt_u32        Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX6-GFX13: 0x0a}
    s_cmp_neq_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x5d}
    s_cmp_neq_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x4d}
    s_cmp_nge_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x59}
    s_cmp_nge_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x49}
    s_cmp_ngt_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x5b}
    s_cmp_ngt_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x4b}
    s_cmp_nle_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x5c}
    s_cmp_nle_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x4c}
    s_cmp_nlg_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x5a}
    s_cmp_nlg_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x4a}
    s_cmp_nlt_f16       Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x5e}
    s_cmp_nlt_f32       Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x4e}
    s_cmp_o_f16         Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x57}
    s_cmp_o_f32         Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x47}
    s_cmp_u_f16         Sopc Compare (<- B16 B16) [WRITES_SCC] {GFX115-GFX13: 0x58}
    s_cmp_u_f32         Sopc Compare (<- B32 B32) [WRITES_SCC] {GFX115-GFX13: 0x48}
    s_cmpk_eq_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x03, GFX8-GFX9: 0x02}
    s_cmpk_eq_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x09, GFX8-GFX9: 0x08}
    s_cmpk_ge_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x06, GFX8-GFX9: 0x05}
    s_cmpk_ge_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0c, GFX8-GFX9: 0x0b}
    s_cmpk_gt_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x05, GFX8-GFX9: 0x04}
    s_cmpk_gt_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0b, GFX8-GFX9: 0x0a}
    s_cmpk_le_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x08, GFX8-GFX9: 0x07}
    s_cmpk_le_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0e, GFX8-GFX9: 0x0d}
    s_cmpk_lg_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x04, GFX8-GFX9: 0x03}
    s_cmpk_lg_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0a, GFX8-GFX9: 0x09}
    s_cmpk_lt_i32       Sopk Compare (<- S1 Imm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x07, GFX8-GFX9: 0x06}
    s_cmpk_lt_u32       Sopk Compare (<- S1 UImm16) [WRITES_SCC] {GFX6-GFX7|GFX10-GFX11: 0x0d, GFX8-GFX9: 0x0c}
    s_code_end          Sopp Illegal (<-) {GFX10-GFX13: 0x1f}
    s_cselect_b32       Sop2 Select (S1 <- B32 B32) [READS_SCC] {GFX6-GFX10|GFX13: 0x0a, GFX11-GFX12: 0x30}
    s_cselect_b64       Sop2 Select (S2 <- B64 B64) [READS_SCC] {GFX6-GFX10|GFX13: 0x0b, GFX11-GFX12: 0x31}
    s_ctz_i32_b32       Sop1 Alu (S1 <- B32) {GFX11-GFX12: 0x08, GFX13: 0x13}
    s_ctz_i32_b64       Sop1 Alu (S1 <- B64) {GFX11-GFX12: 0x09, GFX13: 0x14}
    s_cvt_f16_f32       Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x68}
    s_cvt_f32_f16       Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x69}
    s_cvt_f32_i32       Sop1 Alu (S1 <- B32) [FROM_INTEGER] {GFX115-GFX13: 0x64}
    s_cvt_f32_u32       Sop1 Alu (S1 <- B32) [FROM_INTEGER] {GFX115-GFX13: 0x65}
    s_cvt_hi_f32_f16    Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x6a}
    s_cvt_i32_f32       Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x66}
    s_cvt_pk_rtz_f16_f32 Sop2 Alu (S1 <- F32 F32) {GFX115-GFX13: 0x48}
    s_cvt_u32_f32       Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x67}
    s_decperflevel      Sopp Control (<- Count) {GFX6-GFX10|GFX13: 0x15, GFX11-GFX12: 0x39}
    s_delay_alu         Sopp Control (<- Delay) {GFX11-GFX12: 0x07, GFX13: 0x2e}
    s_denorm_mode       Sopp Control (<- Count) [SETS_MODE] {GFX10|GFX13: 0x25, GFX11-GFX12: 0x12}
    s_endpgm            Sopp End (<- ExitCode) {GFX6-GFX10|GFX13: 0x01, GFX11-GFX12: 0x30}
    s_endpgm_ordered_ps_done Sopp End (<-) {GFX9-GFX10: 0x1e, GFX11: 0x32}
    s_endpgm_saved      Sopp End (<-) {GFX8-GFX10|GFX13: 0x1b, GFX11-GFX12: 0x31}
    s_ff0_i32_b32       Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10: 0x11, GFX8-GFX9: 0x0e}
    s_ff0_i32_b64       Sop1 Alu (S1 <- B64) {GFX6-GFX7|GFX10: 0x12, GFX8-GFX9: 0x0f}
    s_ff1_i32_b32       Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10: 0x13, GFX8-GFX9: 0x10}
    s_ff1_i32_b64       Sop1 Alu (S1 <- B64) {GFX6-GFX7|GFX10: 0x14, GFX8-GFX9: 0x11}
    s_flbit_i32         Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10: 0x17, GFX8-GFX9: 0x14}
    s_flbit_i32_b32     Sop1 Alu (S1 <- B32) {GFX6-GFX7|GFX10: 0x15, GFX8-GFX9: 0x12}
    s_flbit_i32_b64     Sop1 Alu (S1 <- B64) {GFX6-GFX7|GFX10: 0x16, GFX8-GFX9: 0x13}
    s_flbit_i32_i64     Sop1 Alu (S1 <- B64) {GFX6-GFX7|GFX10: 0x18, GFX8-GFX9: 0x15}
    s_floor_f16         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x6c}
    s_floor_f32         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x61}
    s_fmaak_f32         Sop2 Alu (S1 <- F32 F32 K32) {GFX115-GFX13: 0x45}
    s_fmac_f16          Sop2 Alu (S1 <- F16 F16) [READS_RESULT] {GFX115-GFX13: 0x4e}
    s_fmac_f32          Sop2 Alu (S1 <- F32 F32) [READS_RESULT] {GFX115-GFX13: 0x47}
    s_fmamk_f32         Sop2 Alu (S1 <- F32 K32 F32) {GFX115-GFX13: 0x46}
    s_get_barrier_state Sop1 Control (S1 <- BarrierId) {GFX12-GFX13: 0x50}
    s_get_pc_i64        Sop1 GetPc (S2 <-) {GFX125: 0x47, GFX13: 0x1f}
    s_get_shader_cycles_u64 Sop1 Alu (S2 <-) {GFX125: 0x06, GFX13: 0x11}
    s_getpc_b64         Sop1 GetPc (S2 <-) {GFX6-GFX7|GFX10: 0x1f, GFX8-GFX9: 0x1c, GFX11-GFX120: 0x47}
    s_getreg_b32        Sopk GetRegister (S1 <- HwReg) {GFX6-GFX7|GFX10|GFX13: 0x12, GFX8-GFX9|GFX11-GFX12: 0x11}
    s_icache_inv        Sopp Cache (<-) {GFX6-GFX10|GFX13: 0x13, GFX11-GFX12: 0x3c}
    s_incperflevel      Sopp Control (<- Count) {GFX6-GFX10|GFX13: 0x14, GFX11-GFX12: 0x38}
    s_inst_prefetch     Sopp Prefetch (<- Imm16) {GFX10: 0x20}
    s_lshl1_add_u32     Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX9-GFX10|GFX13: 0x2e, GFX11-GFX12: 0x0e}
    s_lshl2_add_u32     Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX9-GFX10|GFX13: 0x2f, GFX11-GFX12: 0x0f}
    s_lshl3_add_u32     Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX9-GFX10|GFX13: 0x30, GFX11-GFX12: 0x10}
    s_lshl4_add_u32     Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX9-GFX10|GFX13: 0x31, GFX11-GFX12: 0x11}
    s_lshl_b32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1e, GFX8-GFX9: 0x1c, GFX11-GFX12: 0x08}
    s_lshl_b64          Sop2 Alu (S2 <- B64 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1f, GFX8-GFX9: 0x1d, GFX11-GFX12: 0x09}
    s_lshr_b32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x20, GFX8-GFX9: 0x1e, GFX11-GFX12: 0x0a}
    s_lshr_b64          Sop2 Alu (S2 <- B64 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x21, GFX8-GFX9: 0x1f, GFX11-GFX12: 0x0b}
    s_max_f16           Sop2 Alu (S1 <- F16 F16) {GFX115-GFX117: 0x4c}
    s_max_f32           Sop2 Alu (S1 <- F32 F32) {GFX115-GFX117: 0x43}
    s_max_i32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX10|GFX13: 0x08, GFX11-GFX12: 0x14}
    s_max_num_f16       Sop2 Alu (S1 <- F16 F16) {GFX12-GFX13: 0x4c}
    s_max_num_f32       Sop2 Alu (S1 <- F32 F32) {GFX12-GFX13: 0x43}
    s_max_u32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX10|GFX13: 0x09, GFX11-GFX12: 0x15}
    s_maximum_f16       Sop2 Alu (S1 <- F16 F16) {GFX12-GFX13: 0x52}
    s_maximum_f32       Sop2 Alu (S1 <- F32 F32) {GFX12-GFX13: 0x50}
    s_min_f16           Sop2 Alu (S1 <- F16 F16) {GFX115-GFX117: 0x4b}
    s_min_f32           Sop2 Alu (S1 <- F32 F32) {GFX115-GFX117: 0x42}
    s_min_i32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX10|GFX13: 0x06, GFX11-GFX12: 0x12}
    s_min_num_f16       Sop2 Alu (S1 <- F16 F16) {GFX12-GFX13: 0x4b}
    s_min_num_f32       Sop2 Alu (S1 <- F32 F32) {GFX12-GFX13: 0x42}
    s_min_u32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX10|GFX13: 0x07, GFX11-GFX12: 0x13}
    s_minimum_f16       Sop2 Alu (S1 <- F16 F16) {GFX12-GFX13: 0x51}
    s_minimum_f32       Sop2 Alu (S1 <- F32 F32) {GFX12-GFX13: 0x4f}
    s_monitor_sleep     Sopp Control (<- Count) {GFX125: 0x04, GFX13: 0x2c}
    s_mov_b32           Sop1 Move (S1 <- B32) {GFX6-GFX7|GFX10|GFX13: 0x03, GFX8-GFX9|GFX11-GFX12: 0x00}
    s_mov_b64           Sop1 Move (S2 <- B64) {GFX6-GFX7|GFX10|GFX13: 0x04, GFX8-GFX9|GFX11-GFX12: 0x01}
    s_movk_i32          Sopk Move (S1 <- Imm16) {GFX6-GFX13: 0x00}
    s_movreld_b32       Sop1 IndexedMove (S1 <- B32) [READS_M0] {GFX6-GFX7|GFX10|GFX13: 0x30, GFX8-GFX9: 0x2c, GFX11-GFX12: 0x42}
    s_movreld_b64       Sop1 IndexedMove (S2 <- B64) [READS_M0] {GFX6-GFX7|GFX10|GFX13: 0x31, GFX8-GFX9: 0x2d, GFX11-GFX12: 0x43}
    s_movrels_b32       Sop1 IndexedMove (S1 <- S1) [READS_M0] {GFX6-GFX7|GFX10|GFX13: 0x2e, GFX8-GFX9: 0x2a, GFX11-GFX12: 0x40}
    s_movrels_b64       Sop1 IndexedMove (S2 <- S2) [READS_M0] {GFX6-GFX7|GFX10|GFX13: 0x2f, GFX8-GFX9: 0x2b, GFX11-GFX12: 0x41}
    s_movrelsd_2_b32    Sop1 IndexedMove (S1 <- B32) [READS_M0] {GFX10|GFX13: 0x49, GFX11-GFX12: 0x44}
    s_mul_f16           Sop2 Alu (S1 <- F16 F16) {GFX115-GFX13: 0x4d}
    s_mul_f32           Sop2 Alu (S1 <- F32 F32) {GFX115-GFX13: 0x44}
    s_mul_hi_i32        Sop2 Alu (S1 <- B32 B32) {GFX9: 0x2d, GFX10|GFX13: 0x36, GFX11-GFX12: 0x2e}
    s_mul_hi_u32        Sop2 Alu (S1 <- B32 B32) {GFX9: 0x2c, GFX10|GFX13: 0x35, GFX11-GFX12: 0x2d}
    s_mul_i32           Sop2 Alu (S1 <- B32 B32) {GFX6-GFX7|GFX10|GFX13: 0x26, GFX8-GFX9: 0x24, GFX11-GFX12: 0x2c}
    s_mul_u64           Sop2 Alu (S2 <- B64 B64) {GFX12-GFX13: 0x55}
    s_mulk_i32          Sopk Alu (S1 <- Imm16) [READS_RESULT] {GFX6-GFX7|GFX10-GFX13: 0x10, GFX8-GFX9: 0x0f}
    s_nand_b32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x18, GFX8-GFX9: 0x16, GFX11-GFX12: 0x1c}
    s_nand_b64          Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x19, GFX8-GFX9: 0x17, GFX11-GFX12: 0x1d}
    s_nand_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x41, GFX11-GFX12: 0x26}
    s_nand_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10|GFX13: 0x29, GFX8-GFX9: 0x25, GFX11-GFX12: 0x27}
    s_nop               Sopp Nop (<- Count) {GFX6-GFX13: 0x00}
    s_nor_b32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1a, GFX8-GFX9: 0x18, GFX11-GFX12: 0x1e}
    s_nor_b64           Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1b, GFX8-GFX9: 0x19, GFX11-GFX12: 0x1f}
    s_nor_saveexec_b32  Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x42, GFX11-GFX12: 0x28}
    s_nor_saveexec_b64  Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10|GFX13: 0x2a, GFX8-GFX9: 0x26, GFX11-GFX12: 0x29}
    s_not_b32           Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x07, GFX8-GFX9: 0x04, GFX11-GFX12: 0x1e}
    s_not_b64           Sop1 Alu (S2 <- B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x08, GFX8-GFX9: 0x05, GFX11-GFX12: 0x1f}
    s_or_b32            Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x10, GFX8-GFX9: 0x0e, GFX11-GFX12: 0x18}
    s_or_b64            Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x11, GFX8-GFX9: 0x0f, GFX11-GFX12: 0x19}
    s_or_not0_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x2e, GFX13: 0x45}
    s_or_not0_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x2f, GFX13: 0x38}
    s_or_not1_b32       Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX11-GFX12: 0x24, GFX13: 0x16}
    s_or_not1_b64       Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX11-GFX12: 0x25, GFX13: 0x17}
    s_or_not1_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x32, GFX13: 0x40}
    s_or_not1_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX11-GFX12: 0x33, GFX13: 0x28}
    s_or_saveexec_b32   Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x3d, GFX11-GFX12: 0x22}
    s_or_saveexec_b64   Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10|GFX13: 0x25, GFX8-GFX9: 0x21, GFX11-GFX12: 0x23}
    s_orn1_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x45}
    s_orn1_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX9: 0x34, GFX10: 0x38}
    s_orn2_b32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10: 0x16, GFX8-GFX9: 0x14}
    s_orn2_b64          Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10: 0x17, GFX8-GFX9: 0x15}
    s_orn2_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10: 0x40}
    s_orn2_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10: 0x28, GFX8-GFX9: 0x24}
    s_pack_hh_b32_b16   Sop2 Alu (S1 <- B32 B32) [NARROWS] {GFX9-GFX13: 0x34}
    s_pack_hl_b32_b16   Sop2 Alu (S1 <- B32 B32) [NARROWS] {GFX11-GFX12: 0x35, GFX13: 0x37}
    s_pack_lh_b32_b16   Sop2 Alu (S1 <- B32 B32) [NARROWS] {GFX9-GFX13: 0x33}
    s_pack_ll_b32_b16   Sop2 Alu (S1 <- B32 B32) [NARROWS] {GFX9-GFX13: 0x32}
    s_quadmask_b32      Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x2c, GFX8-GFX9: 0x28, GFX11-GFX12: 0x1a}
    s_quadmask_b64      Sop1 Alu (S2 <- B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x2d, GFX8-GFX9: 0x29, GFX11-GFX12: 0x1b}
    s_rfe_b64           Sop1 Jump (<- S2) {GFX6-GFX7|GFX10: 0x22, GFX8-GFX9: 0x1f, GFX11-GFX120: 0x4a}
    s_rfe_i64           Sop1 Jump (<- S2) {GFX125: 0x4a, GFX13: 0x22}
    s_rfe_restore_b64   Sop2 Jump (<- B64 B32) {GFX8-GFX9: 0x2b}
    s_rndne_f16         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x6e}
    s_rndne_f32         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x63}
    s_round_mode        Sopp Control (<- Imm16) {GFX10|GFX13: 0x24, GFX11-GFX12: 0x11}
    s_sendmsg           Sopp Message (<- Message) [READS_EXEC READS_M0] {GFX6-GFX10|GFX13: 0x10, GFX11-GFX12: 0x36}
    s_sendmsg_rtn_b32   Sop1 Message (S1 <- Message) {GFX11-GFX13: 0x4c}
    s_sendmsg_rtn_b64   Sop1 Message (S2 <- Message) {GFX11-GFX13: 0x4d}
    s_sendmsghalt       Sopp Message (<- Message) [READS_EXEC READS_M0] {GFX6-GFX10|GFX13: 0x11, GFX11-GFX12: 0x37}
    s_set_gpr_idx_idx   Sop1 Control (<- B32) [READS_M0 WRITES_M0] {GFX8-GFX9: 0x32}
    s_set_gpr_idx_mode  Sopp Control (<- IndexMode) [WRITES_M0] {GFX8-GFX9: 0x1d}
    s_set_gpr_idx_off   Sopp Control (<-) {GFX8-GFX9: 0x1c}
    s_set_gpr_idx_on    Sopc Control (<- B32 IndexMode) [READS_M0 WRITES_M0 INDEXES] {GFX8-GFX9: 0x11}
    s_set_inst_prefetch_distance Sopp Prefetch (<- Imm16) {GFX11: 0x04}
    s_set_pc_i64        Sop1 Jump (<- S2) {GFX125: 0x48, GFX13: 0x20}
    s_set_vgpr_msb      Sopp Control (<- Count) [INDEXES] {GFX125: 0x06}
    s_sethalt           Sopp Control (<- Count) {GFX6-GFX10|GFX13: 0x0d, GFX11-GFX12: 0x02}
    s_setkill           Sopp Control (<- Count) {GFX6-GFX10: 0x0b, GFX11-GFX120: 0x01}
    s_setpc_b64         Sop1 Jump (<- S2) {GFX6-GFX7|GFX10: 0x20, GFX8-GFX9: 0x1d, GFX11-GFX120: 0x48}
    s_setprio           Sopp Control (<- Count) {GFX6-GFX10|GFX13: 0x0f, GFX11-GFX12: 0x35}
    s_setprio_inc_wg    Sopp Control (<- Count) {GFX125: 0x3e}
    s_setreg_b32        Sopk SetRegister (<- HwReg S1) {GFX6-GFX7|GFX10|GFX13: 0x13, GFX8-GFX9|GFX11-GFX12: 0x12}
    s_setreg_imm32_b32  Sopk SetRegister (<- HwReg Imm32) {GFX6-GFX7|GFX10|GFX13: 0x15, GFX8-GFX9: 0x14, GFX11-GFX12: 0x13}
    s_setvskip          Sopc Control (<- B32 B32) [WRITES_SCC] {GFX6-GFX9: 0x10}
    s_sext_i32_i16      Sop1 Alu (S1 <- B32) [NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x1a, GFX8-GFX9: 0x17, GFX11-GFX12: 0x0f}
    s_sext_i32_i8       Sop1 Alu (S1 <- B32) [NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x19, GFX8-GFX9: 0x16, GFX11-GFX12: 0x0e}
    s_sleep             Sopp Control (<- Count) {GFX6-GFX10|GFX13: 0x0e, GFX11-GFX12: 0x03}
    s_sleep_var         Sop1 Control (<- B32) {GFX12-GFX13: 0x58}
    s_sub_co_ci_u32     Sop2 Alu (S1 <- B32 B32) [READS_SCC WRITES_SCC] {GFX12-GFX13: 0x05}
    s_sub_co_i32        Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX12-GFX13: 0x03}
    s_sub_co_u32        Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX12-GFX13: 0x01}
    s_sub_f16           Sop2 Alu (S1 <- F16 F16) {GFX115-GFX13: 0x4a}
    s_sub_f32           Sop2 Alu (S1 <- F32 F32) {GFX115-GFX13: 0x41}
    s_sub_i32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX11: 0x03}
    s_sub_nc_u64        Sop2 Alu (S2 <- B64 B64) {GFX12-GFX13: 0x54}
    s_sub_u32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX11: 0x01}
    s_subb_u32          Sop2 Alu (S1 <- B32 B32) [READS_SCC WRITES_SCC] {GFX6-GFX11: 0x05}
    s_subvector_loop_begin Sopk ConditionalBranch (<- S1 Label) [READS_EXEC WRITES_EXEC] {GFX10: 0x1b, GFX11: 0x16}
    s_subvector_loop_end Sopk ConditionalBranch (<- S1 Label) [READS_EXEC WRITES_EXEC] {GFX10: 0x1c, GFX11: 0x17}
    s_swap_pc_i64       Sop1 Call (S2 <- B64) {GFX125: 0x49, GFX13: 0x21}
    s_swappc_b64        Sop1 Call (S2 <- B64) {GFX6-GFX7|GFX10: 0x21, GFX8-GFX9: 0x1e, GFX11-GFX120: 0x49}
    s_trap              Sopp Trap (<- Count) {GFX6-GFX10|GFX13: 0x12, GFX11-GFX12: 0x10}
    s_trunc_f16         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x6d}
    s_trunc_f32         Sop1 Alu (S1 <- B32) {GFX115-GFX13: 0x62}
    s_ttracedata        Sopp Control (<-) [READS_M0] {GFX6-GFX10|GFX13: 0x16, GFX11-GFX12: 0x3a}
    s_ttracedata_imm    Sopp Control (<- Imm16) {GFX10|GFX13: 0x28, GFX11-GFX12: 0x3b}
    s_version           Sopk Control (<- Version) {GFX10-GFX13: 0x01}
    s_wait_alu          Sopp Wait (<- DepCtr) {GFX12: 0x08, GFX13: 0x23}
    s_wait_asynccnt     Sopp Wait (<- Imm16) {GFX125-GFX13: 0x4a}
    s_wait_bvhcnt       Sopp Wait (<- Imm16) {GFX120: 0x43}
    s_wait_dscnt        Sopp Wait (<- Imm16) {GFX12-GFX13: 0x46}
    s_wait_event        Sopp Control (<- Imm16) {GFX11-GFX120: 0x0b, GFX13: 0x2f}
    s_wait_expcnt       Sopp Wait (<- Imm16) {GFX120|GFX13: 0x44}
    s_wait_idle         Sopp Wait (<-) {GFX10|GFX13: 0x22, GFX11-GFX12: 0x0a}
    s_wait_kmcnt        Sopp Wait (<- Imm16) {GFX12-GFX13: 0x47}
    s_wait_loadcnt      Sopp Wait (<- Imm16) {GFX12-GFX13: 0x40}
    s_wait_loadcnt_dscnt Sopp Wait (<- Imm16) {GFX12-GFX13: 0x48}
    s_wait_samplecnt    Sopp Wait (<- Imm16) {GFX120|GFX13: 0x42}
    s_wait_storecnt     Sopp Wait (<- Imm16) {GFX12-GFX13: 0x41}
    s_wait_storecnt_dscnt Sopp Wait (<- Imm16) {GFX12-GFX13: 0x49}
    s_wait_tensorcnt    Sopp Wait (<- Imm16) {GFX125-GFX13: 0x4b}
    s_wait_xcnt         Sopp Wait (<- Imm16) {GFX125: 0x45}
    s_waitcnt           Sopp Wait (<- WaitCnt) {GFX6-GFX10: 0x0c, GFX11-GFX120: 0x09}
    s_waitcnt_depctr    Sopp Wait (<- DepCtr) {GFX10: 0x23, GFX11: 0x08}
    s_waitcnt_expcnt    Sopk Wait (<- S1 Imm16) {GFX10: 0x19}
    s_waitcnt_expcnt    Sopk Wait (<- Null Imm16) {GFX11: 0x1a}
    s_waitcnt_lgkmcnt   Sopk Wait (<- S1 Imm16) {GFX10: 0x1a}
    s_waitcnt_lgkmcnt   Sopk Wait (<- Null Imm16) {GFX11: 0x1b}
    s_waitcnt_vmcnt     Sopk Wait (<- S1 Imm16) {GFX10: 0x18}
    s_waitcnt_vmcnt     Sopk Wait (<- Null Imm16) {GFX11: 0x19}
    s_waitcnt_vscnt     Sopk Wait (<- S1 Imm16) {GFX10: 0x17}
    s_waitcnt_vscnt     Sopk Wait (<- Null Imm16) {GFX11: 0x18}
    s_wakeup            Sopp Control (<-) {GFX8-GFX10: 0x03, GFX11-GFX12: 0x34}
    s_wakeup            Sopp Control (<- Imm16) {GFX13: 0x03}
    s_wakeup_barrier    Sop1 Control (<- BarrierId) {GFX125-GFX13: 0x57}
    s_wqm_b32           Sop1 Alu (S1 <- B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x09, GFX8-GFX9: 0x06, GFX11-GFX12: 0x1c}
    s_wqm_b64           Sop1 Alu (S2 <- B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x0a, GFX8-GFX9: 0x07, GFX11-GFX12: 0x1d}
    s_xnor_b32          Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1c, GFX8-GFX9: 0x1a, GFX11-GFX12: 0x20}
    s_xnor_b64          Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x1d, GFX8-GFX9: 0x1b, GFX11-GFX12: 0x21}
    s_xnor_saveexec_b32 Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x43, GFX11-GFX12: 0x2a}
    s_xnor_saveexec_b64 Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10-GFX13: 0x2b, GFX8-GFX9: 0x27}
    s_xor_b32           Sop2 Alu (S1 <- B32 B32) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x12, GFX8-GFX9: 0x10, GFX11-GFX12: 0x1a}
    s_xor_b64           Sop2 Alu (S2 <- B64 B64) [WRITES_SCC] {GFX6-GFX7|GFX10|GFX13: 0x13, GFX8-GFX9: 0x11, GFX11-GFX12: 0x1b}
    s_xor_saveexec_b32  Sop1 Alu (S1 <- B32) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX10|GFX13: 0x3e, GFX11-GFX12: 0x24}
    s_xor_saveexec_b64  Sop1 Alu (S2 <- B64) [WRITES_SCC READS_EXEC WRITES_EXEC] {GFX6-GFX7|GFX10|GFX13: 0x26, GFX8-GFX9: 0x22, GFX11-GFX12: 0x25}
};
