// with kernarg preload llvm-mc 22 raises the SGPR count to the 12 user SGPRs before adding the reserved ones, so the block field must be 2.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_code_object_version 5

.text
.globl demo
.p2align 8
.type demo,@function
demo:
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 4
  .amdhsa_accum_offset 8
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 40
  .amdhsa_user_sgpr_kernarg_preload_length 10
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 40
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 18
    .vgpr_count: 8
    .max_flat_workgroup_size: 256
    .agpr_count: 0
    .args:
      - .name: block
        .offset: 0
        .size: 40
        .value_kind: by_value
...
.end_amdgpu_metadata
