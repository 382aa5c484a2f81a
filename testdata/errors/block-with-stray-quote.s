.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr '\x41'
  .amdhsa_next_free_sgpr 8"
.end_amdhsa_kernel
[0m
