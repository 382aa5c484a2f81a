// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.include "case.inc"

case
  global_store_dwordx4 v[4:5], v[0:3], off
  s_nop 0
  v_mov_b32 v1, 0                                                  //~ warning
case
  global_store_dwordx4 v[4:5], v[0:3], off
  s_nop 1
  v_mov_b32 v1, 0

case
  v_readfirstlane_b32 s4, v0
  s_nop 0
  v_mov_b32 v1, s4                                                 //~ warning
case
  v_readfirstlane_b32 s4, v0
  s_nop 1
  v_mov_b32 v1, s4

case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 0
  v_cndmask_b32 v1, v0, v0, vcc                                    //~ note
case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 1
  v_cndmask_b32 v1, v0, v0, vcc

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 2
  v_readfirstlane_b32 s4, v0                                       //~ warning
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  v_readfirstlane_b32 s4, v0

case
  v_mov_b32 v1, 0
  v_readfirstlane_b32 s4, v1                                       //~ warning
case
  v_mov_b32 v1, 0
  s_nop 0
  v_readfirstlane_b32 s4, v1

case
  v_exp_f32 v1, v0
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_exp_f32 v1, v0
  s_nop 0
  v_mov_b32 v2, v1

case
  v_exp_f32 v1, v0
  v_log_f32 v2, v1

case
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_1
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_1
  s_nop 0
  v_mov_b32 v2, v1

case
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_1
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE  //~ note
case
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_1
  s_nop 0
  v_mov_b32_sdwa v1, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE

case
  v_mov_b32_sdwa v1, v0 dst_sel:DWORD src0_sel:WORD_1
  v_mov_b32 v2, v1

case
  v_fma_f16 v1, v0, v0, v0 op_sel:[0,0,0,1]
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_fma_f16 v1, v0, v0, v0 op_sel:[0,0,0,1]
  s_nop 0
  v_mov_b32 v2, v1

case
  v_cvt_sr_fp8_f32 v1, v0, v0 op_sel:[0,0,1,0]
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_cvt_sr_fp8_f32 v1, v0, v0 op_sel:[0,0,1,0]
  s_nop 0
  v_mov_b32 v2, v1

case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 3
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 4
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 5
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 6
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[2:3], v[2:3], a[0:31]
  s_nop 7
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[2:3], v[2:3], a[0:31]
  s_nop 7
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v0, a[0:3]
  s_nop 7
  s_nop 0
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v0, a[0:3]
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 7
  s_nop 0
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0

case
  v_smfmac_f32_16x16x32_f16 a[0:3], v[2:3], v[4:7], v0
  s_nop 5
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_smfmac_f32_16x16x32_f16 a[0:3], v[2:3], v[4:7], v0
  s_nop 6
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 0
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]          //~ warning
case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 1
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]

case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]

case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 3
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]          //~ warning
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 4
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]

case
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v0, a[0:3]
  s_nop 6
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]                  //~ warning
case
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v0, a[0:3]
  s_nop 7
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]
  s_endpgm
