.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"

k:
  s_nop 0
  v_add_f32 v0, neg(1.5), v1
.p2align 4
  s_endpgm
.Lend:

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_inst_pref_size instprefsize(.Lend - k)
.end_amdhsa_kernel
