.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
start:
  s_add_nc_u64 s[0:1], s[0:1], outside@gotpcrel+4
  s_add_nc_u64 s[0:1], s[0:1], outside@rel64+4
  s_mov_b64 s[0:1], outside@abs64
  s_mov_b64 s[0:1], outside
  s_add_pc_i64 start - .Lafter
.Lafter:
  s_endpgm
  v_add_f32 v4, lit64(0x7e8), v14
  v_add_f32_e64 v4, lit64(1.5), v14
