// expect: error unallocated-register
// why: The condition depends on the size of an instruction. It holds, so v200 is used with 8 VGPRs allocated.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_code_object_version 5
.text
.globl k
.p2align 8
.type k,@function
k:
.La:
  v_mov_b32 v1, 0
.Lb:
.if .Lb - .La == 4
  v_mov_b32 v200, 0 // <- here
.endif
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 8
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: k, .symbol: k.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 22, .vgpr_count: 8, .max_flat_workgroup_size: 64}
.end_amdgpu_metadata
