// Hidden padding may start at an odd offset and the hidden block may be partial, which loaders have wrongly refused.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_code_object_version 4

.text
.globl fill
.p2align 8
.type fill,@function
fill:
  s_load_dwordx2 s[4:5], s[0:1], 0
  v_lshlrev_b32 v0, 2, v0
  v_mov_b32 v1, 7
  s_waitcnt lgkmcnt(0)
  global_store_dword v0, v1, s[4:5]
  s_endpgm
.Lfill_end:
.size fill, .Lfill_end - fill

.rodata
.p2align 6
.amdhsa_kernel fill
  .amdhsa_kernarg_size 24
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 2
  .amdhsa_next_free_sgpr 6
  .amdhsa_accum_offset 4
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [ 1, 1 ]
amdhsa.target: amdgcn-amd-amdhsa--gfx90a
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 12
    .vgpr_count: 2
    .agpr_count: 0
    .max_flat_workgroup_size: 64
    .args:
      - { .name: out, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: mode, .offset: 8, .size: 1, .value_kind: by_value }
      - { .offset: 9, .size: 1, .value_kind: hidden_none }
      - { .offset: 10, .size: 2, .value_kind: hidden_none }
      - { .offset: 12, .size: 4, .value_kind: hidden_none }
      - { .offset: 16, .size: 8, .value_kind: hidden_global_offset_x }
...
.end_amdgpu_metadata
