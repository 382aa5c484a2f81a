.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.ascii "unclosed
s_nop 0
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
