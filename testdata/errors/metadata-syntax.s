.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .reqd_workgroup_size: [64, 1, 1
    .language: HIP
...
.end_amdgpu_metadata
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
   .language: HIP
...
.end_amdgpu_metadata
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .name: again
...
.end_amdgpu_metadata
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .vec_type_hint: 'ab;c'
...
.end_amdgpu_metadata
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .args: *shared
...
.end_amdgpu_metadata
