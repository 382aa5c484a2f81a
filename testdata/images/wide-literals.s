.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
start:
  s_add_nc_u64 s[0:1], s[0:1], outside@gotpcrel+4
  s_add_nc_u64 s[0:1], s[0:1], outside@rel64+4
  s_mov_b64 s[0:1], outside@abs64
  s_mov_b64 s[0:1], outside
  s_add_pc_i64 start - .Lafter
.Lafter:
  s_endpgm
