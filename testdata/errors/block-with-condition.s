.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .if 1
  .amdhsa_ieee_mode 1
  .else
  .amdhsa_ieee_mode 0
  .endif
.end_amdhsa_kernel
