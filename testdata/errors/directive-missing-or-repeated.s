.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
.end_amdhsa_kernel
.amdhsa_kernel twice
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
  .amdhsa_next_free_vgpr 12
.end_amdhsa_kernel
.amdhsa_kernel twice
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
