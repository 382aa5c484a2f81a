// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.include "case.inc"

case
  v_readfirstlane_b32 s4, v0
  s_nop 3
  buffer_store_dword v0, off, s[8:11], s4                          //~ warning
case
  v_readfirstlane_b32 s4, v0
  s_nop 4
  buffer_store_dword v0, off, s[8:11], s4

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  buffer_store_dword v0, off, s[8:11], 0                           //~ note
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 4
  buffer_store_dword v0, off, s[8:11], 0

case
  v_readfirstlane_b32 s4, v0
  s_nop 2
  v_readlane_b32 s5, v0, s4                                        //~ warning
case
  v_readfirstlane_b32 s4, v0
  s_nop 3
  v_readlane_b32 s5, v0, s4

case
  v_readfirstlane_b32 s4, v0
  s_nop 2
  v_writelane_b32 v1, 0, s4                                        //~ warning
case
  v_readfirstlane_b32 s4, v0
  s_nop 3
  v_writelane_b32 v1, 0, s4

case
  v_readfirstlane_b32 s4, v0
  v_writelane_b32 v1, s4, 0

case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 2
  v_div_fmas_f32 v1, v0, v0, v0                                    //~ warning
case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 3
  v_div_fmas_f32 v1, v0, v0, v0

case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 3
  v_mov_b32 v1, vccz                                               //~ warning
case
  v_cmp_eq_u32 vcc, v0, v0
  s_nop 4
  v_mov_b32 v1, vccz

case
  v_mov_b32 v1, 0
  s_nop 0
  v_mov_b32 v2, v1 row_shr:1                                       //~ warning
case
  v_mov_b32 v1, 0
  s_nop 1
  v_mov_b32 v2, v1 row_shr:1

case
  v_mov_b32 v2, 0
  v_mov_b32 v2, v1 row_shr:1

case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 3
  v_mov_b32 v2, v1 row_shr:1                                       //~ warning
case
  v_cmpx_eq_u32 vcc, v0, v0
  s_nop 4
  v_mov_b32 v2, v1 row_shr:1

case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_nop 0
  s_getreg_b32 s4, hwreg(HW_REG_MODE)                              //~ warning
case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_nop 1
  s_getreg_b32 s4, hwreg(HW_REG_MODE)

case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_getreg_b32 s4, hwreg(HW_REG_STATUS)

case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_nop 0
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0                         //~ warning
case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_nop 1
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0

case
  s_setvskip 0, 0
  s_nop 0
  s_getreg_b32 s4, hwreg(HW_REG_MODE)                              //~ warning
case
  s_setvskip 0, 0
  s_nop 1
  s_getreg_b32 s4, hwreg(HW_REG_MODE)

case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 0
  s_nop 0
  v_mov_b32 v1, 0                                                  //~ warning
case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 0
  s_nop 1
  v_mov_b32 v1, 0

case
  s_mov_b32 m0, 0
  s_sendmsg sendmsg(MSG_INTERRUPT)                                 //~ warning
case
  s_mov_b32 m0, 0
  s_nop 0
  s_sendmsg sendmsg(MSG_INTERRUPT)

case
  s_mov_b32 m0, 0
  ds_write_b32 v0, v0 gds                                          //~ warning
case
  s_mov_b32 m0, 0
  s_nop 0
  ds_write_b32 v0, v0 gds

case
  s_mov_b32 m0, 0
  s_movrels_b32 s4, s5                                             //~ warning
case
  s_mov_b32 m0, 0
  s_nop 0
  s_movrels_b32 s4, s5

case
  s_mov_b32 m0, 0
  ds_write_addtid_b32 v0                                           //~ warning
case
  s_mov_b32 m0, 0
  s_nop 0
  ds_write_addtid_b32 v0

case
  s_mov_b32 m0, 0
  buffer_load_dword off, s[8:11], 0 lds                            //~ note
case
  s_mov_b32 m0, 0
  s_nop 0
  buffer_load_dword off, s[8:11], 0 lds

case
  global_store_dwordx4 v[4:5], v[0:3], off
  v_mov_b32 v1, 0                                                  //~ warning
case
  global_store_dwordx4 v[4:5], v[0:3], off
  s_nop 0
  v_mov_b32 v1, 0

case
  buffer_store_dwordx4 v[0:3], off, s[8:11], s4
  v_mov_b32 v1, 0

case
  global_store_dwordx2 v[4:5], v[0:1], off
  v_mov_b32 v1, 0

case
  v_readfirstlane_b32 s4, v0
  v_mov_b32 v1, s4

case
  s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS), 0
  s_rfe_b64 s[4:5]                                                 //~ warning
case
  s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS), 0
  s_nop 0
  s_rfe_b64 s[4:5]
  s_endpgm
