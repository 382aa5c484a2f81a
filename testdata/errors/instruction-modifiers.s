.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  ds_read_b32 v0, v1 ofset:4
  ds_read_b32 v0, v1 gds
  buffer_load_dword v0, off, s[0:3], 0 offn
  v_mov_b32 v0, v1 row_shl
  global_load_dword v0, v[2:3], off sc1 offset:4
  s_getreg_b32 s0, hwreg(HW_REG_MOD)
  s_sendmsg sendmsg(MSG_INTERUPT)
  s_waitcnt vmcnt(64)
