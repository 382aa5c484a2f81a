// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.globl declared
tile = 4
  s_mov_b32 s0, tile
  s_mov_b32 s0, tlie                            //~ warning undeclared-symbol
  s_mov_b32 s0, exec_l0                         //~ warning undeclared-symbol
  v_mov_b32 v0, V1                              //~ warning undeclared-symbol
  v_mov_b32 v0, nowhere - 1                     //~ warning undeclared-symbol
  s_mov_b32 s0, declared
  s_mov_b32 s0, elsewhere@rel32@lo + 4
  s_mov_b32 s0, SCRATCH_RSRC_DWORD0
  s_mov_b32 s0, later                           //~ warning late-constant
  s_mov_b32 s0, later - 0
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 1.0    //~ error misencoded-instruction
  v_cvt_f32_f64 v0, 0.1                         //~ warning ignored-operand
  buffer_load_dword v0, off, s[0:3], 0 offset:4100  //~ warning ignored-operand
later = 4
