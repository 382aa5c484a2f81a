.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro counts
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.endm
.amdhsa_kernel k
  counts
.end_amdhsa_kernel
