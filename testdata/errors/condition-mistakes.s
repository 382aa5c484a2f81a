.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.if TILE > 4
  VGPRS = 8
.else
  VGPRS = 4
.endif
.amdhsa_kernel k
  .amdhsa_next_free_vgpr VGPRS
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
