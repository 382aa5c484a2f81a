// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
.include "case.inc"

case
  buffer_store_dword v0, off, s[8:11], 0
  s_mov_b32 s8, 0                                                  //~ warning
case
  buffer_store_dword v0, off, s[8:11], 0
  s_waitcnt_depctr depctr_vm_vsrc(0)
  s_mov_b32 s8, 0

case
  buffer_store_dword v0, off, s[8:11], 0
  s_mov_b32 s8, 0                                                  //~ warning
case
  buffer_store_dword v0, off, s[8:11], 0
  v_nop
  s_mov_b32 s8, 0

case
  ds_write_b32 v0, v1
  s_mov_b32 exec_lo, -1                                            //~ warning
case
  ds_write_b32 v0, v1
  s_waitcnt_depctr depctr_vm_vsrc(0)
  s_mov_b32 exec_lo, -1

case
  s_load_dword s8, s[4:5], 0
  v_readfirstlane_b32 s4, v0                                       //~ warning
case
  s_load_dword s8, s[4:5], 0
  s_mov_b32 null, 0
  v_readfirstlane_b32 s4, v0

case
  s_load_dword s8, s[4:5], 0
  v_readfirstlane_b32 s4, v0                                       //~ warning
case
  s_load_dword s8, s[4:5], 0
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s4, v0

case
  s_mov_b32 s4, exec_lo
  v_cmpx_eq_u32 v0, v0                                             //~ warning
case
  s_mov_b32 s4, exec_lo
  s_waitcnt_depctr depctr_sa_sdst(0)
  v_cmpx_eq_u32 v0, v0

case
  ds_write_b32 v0, v1
  v_cmpx_eq_u32 v0, v0                                             //~ warning
case
  ds_write_b32 v0, v1
  s_waitcnt_depctr depctr_sa_sdst(0)
  v_cmpx_eq_u32 v0, v0

case
  ds_write_b32 v0, v1
  s_branch 1f
  1:
  buffer_store_dword v0, off, s[8:11], 0                           //~ warning
case
  ds_write_b32 v0, v1
  s_branch 1f
  1:
  s_waitcnt_vscnt null, 0
  buffer_store_dword v0, off, s[8:11], 0

case
  buffer_store_dword v0, off, s[8:11], 0
  s_branch 1f
  1:
  ds_write_b32 v0, v1                                              //~ warning
case
  buffer_store_dword v0, off, s[8:11], 0
  s_branch 1f
  1:
  s_waitcnt_vscnt null, 0
  ds_write_b32 v0, v1

case
  ds_write_b32 v0, v1
  buffer_store_dword v0, off, s[8:11], 0

case
  image_sample_d v1, [v0, v2, v4, v6, v8, v10], s[8:15], s[4:7] dmask:1 dim:2D
  buffer_store_dword v0, off, s[8:11], 0 offset:4                  //~ warning
case
  image_sample_d v1, [v0, v2, v4, v6, v8, v10], s[8:15], s[4:7] dmask:1 dim:2D
  s_nop 0
  buffer_store_dword v0, off, s[8:11], 0 offset:4

case
  global_atomic_fmax v[2:3], v0, off
  s_nop 1
  s_denorm_mode 0                                                  //~ warning
case
  global_atomic_fmax v[2:3], v0, off
  s_nop 2
  s_denorm_mode 0

case
  v_cmpx_eq_u32 v0, v0
  v_permlane16_b32 v1, v1, 0, 0                                    //~ warning
case
  v_cmpx_eq_u32 v0, v0
  v_mov_b32 v1, v1
  v_permlane16_b32 v1, v1, 0, 0

case
  v_cmpx_eq_u32 v0, v0
  v_nop
  v_permlane16_b32 v1, v1, 0, 0                                    //~ warning
case
  v_cmpx_eq_u32 v0, v0
  v_nop
  v_mov_b32 v1, v1
  v_permlane16_b32 v1, v1, 0, 0
  s_endpgm
