.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.include "macros.inc"
prologue 4
.amdhsa_kernel k
  .amdhsa_next_free_vgpr VGPRS
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
