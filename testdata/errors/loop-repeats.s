.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
index = 250
.rept 10
  v_mov_b32 v[index], 0
  index = index + 1
.endr
