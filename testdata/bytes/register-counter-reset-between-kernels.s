// llvm-mc 22 never resets the counter itself but honours a .set, so the two kernels must get 41 and 3 VGPRs.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5

.text
.globl wide
.p2align 8
.type wide,@function
wide:
  v_mov_b32 v40, 0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel wide
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.set .amdgcn.next_free_vgpr, 0

.text
.globl narrow
.p2align 8
.type narrow,@function
narrow:
  v_mov_b32 v2, 0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel narrow
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100
amdhsa.kernels:
  - .name: wide
    .symbol: wide.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 10
    .vgpr_count: 41
    .max_flat_workgroup_size: 256
  - .name: narrow
    .symbol: narrow.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 10
    .vgpr_count: 3
    .max_flat_workgroup_size: 256
...
.end_amdgpu_metadata
