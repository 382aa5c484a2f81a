// Each pair stands first one step too close, and then just far enough apart.
// options: --mattr=+wavefrontsize64
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.include "case.inc"

case
  v_exp_f32 v1, v0
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_exp_f32 v1, v0
  s_waitcnt_depctr depctr_va_vdst(0)
  v_mov_b32 v2, v1

case
  v_exp_f32 v1, v0
  v_nop
  v_nop
  v_nop
  v_nop
  v_nop
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_exp_f32 v1, v0
  v_nop
  v_nop
  v_nop
  v_nop
  v_nop
  v_nop
  v_mov_b32 v2, v1

case
  v_exp_f32 v1, v0
  v_exp_f32 v3, v0
  v_mov_b32 v2, v1                                                 //~ warning
case
  v_exp_f32 v1, v0
  v_exp_f32 v3, v0
  v_exp_f32 v4, v0
  v_mov_b32 v2, v1

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  v_add_f32 v3, v1, v2                                             //~ warning
case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  s_waitcnt_depctr depctr_va_vdst(0)
  v_add_f32 v3, v1, v2

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  v_add_f32 v3, v1, v1

case
  v_cndmask_b32 v1, v0, v0, s[4:5]
  s_mov_b64 s[4:5], 0
  s_mov_b32 s6, s4                                                 //~ warning
case
  v_cndmask_b32 v1, v0, v0, s[4:5]
  s_mov_b64 s[4:5], 0
  s_waitcnt_depctr depctr_sa_sdst(0)
  s_mov_b32 s6, s4

case
  v_cndmask_b32 v1, v0, v0, s[4:5]
  v_cmp_eq_u32 s[4:5], v0, v0
  v_mov_b32 v1, s4                                                 //~ warning
case
  v_cndmask_b32 v1, v0, v0, s[4:5]
  v_cmp_eq_u32 s[4:5], v0, v0
  s_waitcnt_depctr depctr_va_sdst(0)
  v_mov_b32 v1, s4

case
  v_cndmask_b32 v1, v0, v0, vcc
  v_cmp_eq_u32 vcc, v0, v0
  v_mov_b32 v1, vcc_lo                                             //~ warning
case
  v_cndmask_b32 v1, v0, v0, vcc
  v_cmp_eq_u32 vcc, v0, v0
  s_waitcnt_depctr depctr_va_vcc(0)
  v_mov_b32 v1, vcc_lo

case
  s_mov_b32 s8, 0
  s_mov_b32 s9, s8
  s_endpgm
