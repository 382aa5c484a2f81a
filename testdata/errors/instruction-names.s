.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro load_tile
.endm
  v_add_f23 v0, v1, v2
  load_tlie
  global_load_b32 v0, v[2:3], off
  v_add_nc_u32 v0, v1, v2
  v_mac_f32 v0, v1, v2
  s_wait_loadcnt 0
  v_mfma_f32_32x32x16_f16 a[0:15], v[0:3], v[4:7], a[0:15]
  v_fma_f32_e32 v0, v1, v2, v3
