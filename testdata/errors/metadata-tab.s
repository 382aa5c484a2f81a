.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_group_segment_fixed_size 0
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .name: k
	; a comment after a tab
    .language: HIP
.end_amdgpu_metadata
