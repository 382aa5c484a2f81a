// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1200"
.include "case.inc"

case
  s_mov_b32 s4, 0
  s_mov_b32 s6, s4

case
  v_mov_b32 v1, s5
  s_mov_b32 s4, 0
  s_mov_b32 s6, s4                                                 //~ warning
case
  v_mov_b32 v1, s5
  s_mov_b32 s4, 0
  s_wait_alu depctr_sa_sdst(0)
  s_mov_b32 s6, s4

case
  v_mov_b32 v1, s5
  v_readfirstlane_b32 s4, v0
  v_mov_b32 v1, s4                                                 //~ warning
case
  v_mov_b32 v1, s5
  v_readfirstlane_b32 s4, v0
  s_wait_alu depctr_va_sdst(0)
  v_mov_b32 v1, s4

case
  v_mov_b32 v1, s5
  v_readfirstlane_b32 s4, v0
  s_mov_b32 s6, s4

case
  v_mov_b32 v1, s5
  s_and_saveexec_b32 s4, -1
  s_mov_b32 s6, exec_lo

case
  v_add_co_u32 v0, s4, s4, v0
  v_mov_b32 v1, s4                                                 //~ warning
case
  v_add_co_u32 v0, s4, s4, v0
  s_wait_alu depctr_va_sdst(0)
  v_mov_b32 v1, s4

case
  v_cndmask_b32 v1, v0, v0, vcc_lo
  v_cmp_eq_u32 vcc_lo, v0, v0
  v_cndmask_b32 v1, v0, v0, vcc_lo                                 //~ warning
case
  v_cndmask_b32 v1, v0, v0, vcc_lo
  v_cmp_eq_u32 vcc_lo, v0, v0
  s_wait_alu depctr_va_vcc(0)
  v_cndmask_b32 v1, v0, v0, vcc_lo

case
  v_wmma_f32_16x16x16_f16 v[8:15], v[16:19], v[16:19], v[8:15]
  v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[16:19], v[0:7]        //~ warning
case
  v_wmma_f32_16x16x16_f16 v[8:15], v[16:19], v[16:19], v[8:15]
  v_nop
  v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[16:19], v[0:7]

case
  v_wmma_f32_16x16x16_f16 v[8:15], v[16:19], v[16:19], v[8:15]
  v_wmma_f32_16x16x16_f16 v[8:15], v[16:19], v[16:19], v[8:15]
  s_endpgm
