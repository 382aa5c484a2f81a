// llvm-mc 22 emits the narrowest integer form, 1.5 as a 32-bit float and 0.0 as a 64-bit float, and we must match each.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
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
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 10
    .vgpr_count: 8
    .max_flat_workgroup_size: 256
example.numbers: [127, 128, 256, 65536, 4294967296, -32, -33, -129, 010, 0b11, 1.5, 0.0]
...
.end_amdgpu_metadata
