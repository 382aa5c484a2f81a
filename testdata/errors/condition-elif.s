.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
TILE = 1
.if TILE == 1
  VGPRS = 8
.elif TILE == 2
  VGPRS = 4
.endif
.amdhsa_kernel k
  .amdhsa_next_free_vgpr VGPRS
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
