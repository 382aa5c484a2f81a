.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro clear register
  v_mov_b32 \regster, 0
.endm
clear v0
clear v1
