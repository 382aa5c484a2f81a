// options: --allow unknown-instruction
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"

k:
  s_nop 0
  v_newer_than_this_tool v9, v1
.p2align 4
  s_endpgm
.Lend:

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr 8
  .amdhsa_inst_pref_size instprefsize(.Lend - k)
.end_amdhsa_kernel
