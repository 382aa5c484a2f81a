// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
.include "case.inc"

case
  v_exp_f32 v1, v0
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_exp_f32 v1, v0
  v_nop
  v_mov_b32 v2, v1

case
  v_exp_f32 v1, v0
  v_mov_b32 v0, 0                                                  //~ warning
case
  v_exp_f32 v1, v0
  v_nop
  v_mov_b32 v0, 0

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_wmma_f32_16x16x32_f16 v[24:31], v[8:15], v[16:23], v[24:31]    //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 5
    v_nop
  .endr
  v_wmma_f32_16x16x32_f16 v[24:31], v[8:15], v[16:23], v[24:31]

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 3
    v_nop
  .endr
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_mov_b32 v1, v8

case
  v_wmma_i32_16x16x64_iu8 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 7
    v_nop
  .endr
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_wmma_i32_16x16x64_iu8 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 8
    v_nop
  .endr
  v_mov_b32 v1, v8

case
  v_swmmac_f32_16x16x64_f16 v[8:15], v[0:7], v[16:31], v0
  v_nop
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_swmmac_f32_16x16x64_f16 v[8:15], v[0:7], v[16:31], v0
  .rept 2
    v_nop
  .endr
  v_mov_b32 v1, v8

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 3
    v_nop
  .endr
  v_mov_b32 v16, 0                                                 //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_mov_b32 v16, 0

case
  v_exp_f32 v1, v0
  v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v5, 0                    //~ warning
case
  v_exp_f32 v1, v0
  v_nop
  v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v5, 0

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 3
    v_nop
  .endr
  v_dual_mov_b32 v2, v8 :: v_dual_mov_b32 v5, 0                    //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_dual_mov_b32 v2, v8 :: v_dual_mov_b32 v5, 0

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 3
    v_nop
  .endr
  v_dual_mov_b32 v8, v0 :: v_dual_mov_b32 v5, 0                    //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_dual_mov_b32 v8, v0 :: v_dual_mov_b32 v5, 0

case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 3
    v_nop
  .endr
  v_dual_mov_b32 v16, v0 :: v_dual_mov_b32 v5, 0                   //~ warning
case
  v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[16:23], v[8:15]
  .rept 4
    v_nop
  .endr
  v_dual_mov_b32 v16, v0 :: v_dual_mov_b32 v5, 0

case
  v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[16:31], v[16:31], 0, v1, v1
  v_mov_b32 v1, 0

case
  v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[16:31], v[16:31], 0
  .rept 7
    v_nop
  .endr
  v_mov_b32 v1, v8                                                 //~ warning
case
  v_wmma_f32_16x16x128_f8f6f4 v[8:15], v[16:31], v[16:31], 0
  .rept 8
    v_nop
  .endr
  v_mov_b32 v1, v8

case
  v_mov_b32 v1, 0
  s_getreg_b32 s4, hwreg(HW_REG_STATUS)                            //~ warning
case
  v_mov_b32 v1, 0
  s_wait_alu 0
  s_getreg_b32 s4, hwreg(HW_REG_STATUS)

case
  v_mov_b32 v1, 0
  v_nop
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 1), 0                   //~ warning
case
  v_mov_b32 v1, 0
  .rept 2
    v_nop
  .endr
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 1), 0

case
  ds_write_b32 v0, v1
  ds_atomic_async_barrier_arrive_b64 v0                            //~ warning
case
  ds_write_b32 v0, v1
  s_wait_alu depctr_vm_vsrc(0)
  ds_atomic_async_barrier_arrive_b64 v0

case
  ds_atomic_async_barrier_arrive_b64 v0
  ds_write_b32 v0, v1                                              //~ warning
case
  ds_atomic_async_barrier_arrive_b64 v0
  s_wait_alu depctr_vm_vsrc(0)
  ds_write_b32 v0, v1

case
  s_mov_b32 s102, 0
  s_mov_b32 s4, src_flat_scratch_base_lo                           //~ warning
case
  s_mov_b32 s102, 0
  s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)
  s_mov_b32 s4, src_flat_scratch_base_lo
  s_endpgm
