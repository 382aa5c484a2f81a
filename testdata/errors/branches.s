.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
loop:
  s_cbranch_scc0 lop
  s_branch far
  s_branch far + 0x7ffffffffff00000
  s_branch next + 0x7fffffffffffffff
next:
  .space 200000
far:
  s_endpgm
