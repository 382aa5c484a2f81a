.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.macro describe name, kind
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: \name
    .args:
      - { .size: 8, .value_kind: \kind }
...
.end_amdgpu_metadata
.endm
.macro outer
  describe k, pointer
.endm
outer
