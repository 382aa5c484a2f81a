// options: --metadata as-written
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .symbl: k.kd
    .vgpr_count: 4 + 4
    .workgroup_processor_mode: true
...
.end_amdgpu_metadata
