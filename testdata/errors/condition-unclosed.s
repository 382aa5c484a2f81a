.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.if 1
.if 0
.endif
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
