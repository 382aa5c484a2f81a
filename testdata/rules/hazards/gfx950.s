// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
.include "case.inc"

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 2
  v_permlane32_swap_b32 v1, v2                                     //~ warning
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  v_permlane32_swap_b32 v1, v2

case
  v_mov_b32 v1, 0
  s_nop 0
  v_permlane32_swap_b32 v1, v2                                     //~ warning
case
  v_mov_b32 v1, 0
  s_nop 1
  v_permlane32_swap_b32 v1, v2

case
  v_cvt_scalef32_pk_fp4_f32 v1, v0, v0, v0
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_cvt_scalef32_pk_fp4_f32 v1, v0, v0, v0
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
  s_nop 6
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 7
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]
  s_nop 7
  s_nop 3
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[2:3], v[2:3], a[0:31]
  s_nop 7
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[2:3], v[2:3], a[0:31]
  s_nop 7
  s_nop 7
  s_nop 3
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:15], v[8:15], a[0:3]
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:15], v[8:15], a[0:3]
  s_nop 7
  s_nop 3
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:11], v[8:11], a[0:3] cbsz:4 blgp:4
  s_nop 6
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[8:11], v[8:11], a[0:3] cbsz:4 blgp:4
  s_nop 7
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 4
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]          //~ warning
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 5
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]

case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 2
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]          //~ warning
case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 3
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[2:3], a[0:15]

case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 1
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]                  //~ warning
case
  v_mfma_f32_4x4x4_16b_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_nop 2
  v_mfma_f32_32x32x2_f32 a[0:15], v0, v0, a[0:15]

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 1
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 2
  v_mov_b32 v1, v8

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 1
  v_mov_b32 v8, 0                                                  //~ warning
case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 2
  v_mov_b32 v8, 0

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 1
  v_mfma_f64_16x16x4_f64 v[16:23], v[8:9], v[2:3], v[16:23]        //~ warning
case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 2
  v_mfma_f64_16x16x4_f64 v[16:23], v[8:9], v[2:3], v[16:23]

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  v_mfma_f64_4x4x4_4b_f64 v[8:9], v[2:3], v[2:3], v[8:9]           //~ warning
case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 0
  v_mfma_f64_4x4x4_4b_f64 v[8:9], v[2:3], v[2:3], v[8:9]

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_endpgm
