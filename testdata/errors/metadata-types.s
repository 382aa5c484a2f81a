.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .uses_dynamic_stack: 1
    .reqd_workgroup_size: [64, 1]
    .vgpr_count: VGPRS
    .sgpr_count:
    .language: C
    .args:
      - { .size: 8, .value_kind: global_bufer }
      - { .name: 123, .size: 4, .value_kind: by_value }
      - { .value_kind: by_value }
      - { .size: 4, .valuekind: by_value }
      - { .size: 8, .value_kind: GlobalBuffer }
...
.end_amdgpu_metadata
