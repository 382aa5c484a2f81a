// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.if 0
.elif 1                                         //~ warning misspelt-branch
.endif
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .reqd_workgroup_size [64,1,1]               //~ warning unknown-metadata-key
    .args:
      - { .name:n, .size: 4, .value_kind: by_value }    //~ warning unknown-metadata-key
...
# A comment is no text.
---
amdhsa.printf: [a]                              //~ warning ignored-metadata
...
.end_amdgpu_metadata
