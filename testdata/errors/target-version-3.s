.amdgcn_target "amdgcn-amd-amdhsa--gfx906+xnack+sram-ecc"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
