// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.include "case.inc"

case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 1
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 2
  v_mov_b32 v2, v1

case
  v_dot2_f32_f16 v1, v0, v0, v1
  v_dot2_f32_f16 v1, v0, v0, v1

case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 1
  v_dot2_f32_f16 v2, v0, v1, 0                                     //~ warning
case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 2
  v_dot2_f32_f16 v2, v0, v1, 0

case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 1
  v_mfma_f32_16x16x1f32 a[0:15], v1, v0, a[0:15]                   //~ warning
case
  v_dot2_f32_f16 v1, v0, v0, v1
  s_nop 2
  v_mfma_f32_16x16x1f32 a[0:15], v1, v0, a[0:15]

case
  v_accvgpr_write_b32 a0, v1
  s_nop 0
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]                   //~ warning
case
  v_accvgpr_write_b32 a0, v1
  s_nop 1
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 1
  v_accvgpr_read_b32 v1, a0                                        //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 2
  v_accvgpr_read_b32 v1, a0

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 1
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]                 //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 2
  v_mfma_f32_16x16x1f32 a[16:31], a0, v0, a[16:31]

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]

case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 5
  v_accvgpr_write_b32 a0, v1                                       //~ warning
case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 6
  v_accvgpr_write_b32 a0, v1

case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 5
  ds_read_b32 a0, v0                                               //~ note
case
  v_mfma_f32_16x16x1f32 a[16:31], v0, v0, a[0:15]
  s_nop 6
  ds_read_b32 a0, v0

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 6
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]                       //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  v_mfma_f32_4x4x1f32 a[0:3], v0, v0, a[0:3]

case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  v_mfma_f64_4x4x4f64 a[0:1], v[2:3], v[2:3], a[0:1]               //~ warning
case
  v_mfma_f32_16x16x1f32 a[0:15], v0, v0, a[0:15]
  s_nop 7
  s_nop 0
  v_mfma_f64_4x4x4f64 a[0:1], v[2:3], v[2:3], a[0:1]

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 1
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 2
  v_mov_b32 v1, v8

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 1
  v_mov_b32 v8, 0                                                  //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 2
  v_mov_b32 v8, 0

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 1
  v_mfma_f64_16x16x4f64 v[16:23], v[8:9], v[2:3], v[16:23]         //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 2
  v_mfma_f64_16x16x4f64 v[16:23], v[8:9], v[2:3], v[16:23]

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]               //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 0
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]

case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 4
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 5
  v_mov_b32 v1, v8

case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 7
  ds_write_b32 v0, v8                                              //~ warning
case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 7
  s_nop 0
  ds_write_b32 v0, v8

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 0
  ds_write_b32 v0, v8                                              //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 7
  s_nop 1
  ds_write_b32 v0, v8

case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 4
  ds_read_b32 v8, v0                                               //~ warning
case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 5
  ds_read_b32 v8, v0

case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 1
  ds_read_b32 v8, v0                                               //~ warning
case
  v_mfma_f64_16x16x4f64 v[8:15], v[2:3], v[2:3], v[8:15]
  s_nop 7
  s_nop 2
  ds_read_b32 v8, v0

case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 2
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]               //~ warning
case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 3
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]

case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 0
  v_fma_f64 v[4:5], v[2:3], v[2:3], v[2:3]                         //~ warning
case
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 1
  v_fma_f64 v[4:5], v[2:3], v[2:3], v[2:3]

case
  v_mov_b32 v1, 0
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  ds_write_b32 v0, v1                                              //~ warning
case
  v_mov_b32 v1, 0
  v_mfma_f64_4x4x4f64 v[8:9], v[2:3], v[2:3], v[8:9]
  s_nop 0
  ds_write_b32 v0, v1
  s_endpgm
