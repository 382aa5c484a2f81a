.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
LDS_BYTES = 1024
A = B + 1
B = A
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8 / 0
  .amdhsa_next_free_sgpr A
  .amdhsa_group_segment_fixed_size LDS_BYTE
  .amdhsa_private_segment_fixed_size alignto(5, 0)
  .amdhsa_kernarg_size alignto(5)
.end_amdhsa_kernel
