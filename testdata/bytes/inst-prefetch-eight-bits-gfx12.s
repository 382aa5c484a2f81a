// The prefetch size has eight bits on gfx12, and the six-bit layout of gfx11 would turn 100 into 36.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1200"
.amdhsa_code_object_version 5

.text
.globl fill
.p2align 8
.type fill,@function
fill:
  s_load_b64 s[4:5], s[0:1], 0
  v_lshlrev_b32 v0, 2, v0
  v_mov_b32 v1, 7
  .rept 3200
  s_nop 0
  .endr
  s_wait_kmcnt 0
  global_store_b32 v0, v1, s[4:5]
  s_endpgm
.Lfill_end:
.size fill, .Lfill_end - fill

.rodata
.p2align 6
.amdhsa_kernel fill
  .amdhsa_kernarg_size 8
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 2
  .amdhsa_next_free_sgpr 6
  .amdhsa_wavefront_size32 1
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_inst_pref_size 100
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [ 1, 2 ]
amdhsa.target: amdgcn-amd-amdhsa--gfx1200
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 8
    .vgpr_count: 2
    .max_flat_workgroup_size: 64
    .args:
      - { .name: out, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
...
.end_amdgpu_metadata
