.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.marco clear register
  v_mov_b32 \register, 0
.endm
clear v0
