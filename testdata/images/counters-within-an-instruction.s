// A counter has risen by the time that the next operand is read.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
  v_mov_b32 v5, .amdgcn.next_free_vgpr
  v_add_f32 v[.amdgcn.next_free_vgpr], v[.amdgcn.next_free_vgpr], v0
  s_load_dwordx2 s[4:5], s[0:1], .amdgcn.next_free_sgpr * 4
