// llvm-mc 22 evaluates totalnumvgprs(6, 9) to 18 on gfx90a and alignto(max(3, 9), 4) to 12, and we must match both.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_code_object_version 5

.text
.globl demo
.p2align 8
.type demo,@function
demo:
  v_accvgpr_write_b32 a5, v8
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_next_free_vgpr totalnumvgprs(6, 9)
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset alignto(max(3, 9), 4)
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx90a
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 14
    .vgpr_count: 18
    .max_flat_workgroup_size: 256
    .agpr_count: 6
...
.end_amdgpu_metadata
