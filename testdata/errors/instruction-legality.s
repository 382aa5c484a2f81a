.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  v_add_f32 v0, s1, s2
  v_fma_f32 v0, v1, v2, 1234
  v_add_f64 v[1:2], v[4:5], v[6:7]
  s_load_dwordx4 s[2:5], s[0:1], 0
  global_load_dword v0, v[2:3], off offset:5000
  global_load_dword v0, v[2:3], off glc
  v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], v[0:15]
