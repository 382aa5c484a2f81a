.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.rept 2000000000
  s_nop 0
.endr
