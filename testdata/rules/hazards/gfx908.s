// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx908"
.include "case.inc"

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 2
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]                   //~ warning
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]

case
  v_mov_b32 v1, 0
  s_nop 0
  v_mfma_f32_16x16x1f32 a[0:15], v1, v0, a[0:15]                   //~ warning
case
  v_mov_b32 v1, 0
  s_nop 1
  v_mfma_f32_16x16x1f32 a[0:15], v1, v0, a[0:15]

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 2
  v_accvgpr_write_b32 a0, v1                                       //~ warning
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  v_accvgpr_write_b32 a0, v1

case
  v_mov_b32 v1, 0
  s_nop 0
  v_accvgpr_write_b32 a0, v1                                       //~ warning
case
  v_mov_b32 v1, 0
  s_nop 1
  v_accvgpr_write_b32 a0, v1

case
  v_accvgpr_write_b32 a0, v1
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]                   //~ warning
case
  v_accvgpr_write_b32 a0, v1
  s_nop 0
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]

case
  v_accvgpr_write_b32 a0, v1
  s_nop 1
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]                 //~ warning
case
  v_accvgpr_write_b32 a0, v1
  s_nop 2
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]

case
  v_accvgpr_write_b32 a0, v1
  s_nop 1
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_accvgpr_write_b32 a0, v1
  s_nop 2
  v_accvgpr_read_b32 v1, a0

case
  v_accvgpr_read_b32 v1, a0
  s_nop 0
  ds_write_b32 v0, v1                                              //~ warning
case
  v_accvgpr_read_b32 v1, a0
  s_nop 1
  ds_write_b32 v0, v1

case
  v_mov_b32 v1, 0
  v_accvgpr_read_b32 v2, a0
  ds_write_b32 v0, v1                                              //~ warning
case
  v_mov_b32 v1, 0
  v_accvgpr_read_b32 v2, a0
  s_nop 0
  ds_write_b32 v0, v1

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 0
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]
  s_nop 2
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]
  s_nop 3
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_32x32x1f32 a[0:31], v0, v0, a[0:31]
  s_nop 7
  s_nop 7
  s_nop 0
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_32x32x1f32 a[0:31], v0, v0, a[0:31]
  s_nop 7
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[16:31]
  s_nop 5
  v_accvgpr_write_b32 a0, v1                                       //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[16:31]
  s_nop 6
  v_accvgpr_write_b32 a0, v1

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 2
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]                 //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 3
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 0
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]                       //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 1
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]

case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 3
  v_accvgpr_write_b32 a0, v1                                       //~ warning
case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 4
  v_accvgpr_write_b32 a0, v1
  s_endpgm
