.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack+:sramecc-"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
