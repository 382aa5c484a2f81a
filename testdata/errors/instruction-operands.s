.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  v_add_f32 s0, v1, v2
  v_add_f32 v0, v1
  v_add_f32_e32 v0, v1, s2
  s_mov_b32 s0, exec
  s_mov_b64 s[0:1], exce
  v_fma_f32 v0, v1, scale, v2
  v_mov_b32 v256, 0
  v_mov_b32 v999999, 0
  global_load_dword v0, v2, off
