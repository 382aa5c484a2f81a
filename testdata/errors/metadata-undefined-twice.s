.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .name: k
    .agpr_count: REGISTERS
    .vgpr_count: REGISTERS
    .workgroup_size_hint: [64, 1.5, 1]
.end_amdgpu_metadata
