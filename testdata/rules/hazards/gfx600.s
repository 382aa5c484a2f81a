// Each pair stands first one step too close, and then just far enough apart.
.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
.include "case.inc"

case
  v_readfirstlane_b32 s4, v0
  s_nop 2
  s_load_dword s8, s[4:5], 0                                       //~ warning
case
  v_readfirstlane_b32 s4, v0
  s_nop 3
  s_load_dword s8, s[4:5], 0

case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0                         //~ warning
case
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_nop 0
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0
  s_endpgm
