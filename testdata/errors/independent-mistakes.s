.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro load target
.endm
load v0, v1
.globel k
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_group_segment_fixed_size -4
.end_amdhsa_kernel
