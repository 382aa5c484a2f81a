// expect: warning uninitialized-register
// why: gfx12 puts the work-group id in ttmp9. Code ported from gfx11 reads s2, which nothing has set.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
.amdhsa_code_object_version 5

.text
.globl demo
.p2align 8
.type demo,@function
demo:
  s_load_b64 s[4:5], s[0:1], 0
  v_lshlrev_b32 v1, 2, v0
  s_wait_kmcnt 0
  v_lshl_add_u32 v2, s2, 6, v0 // <- here
  v_lshlrev_b32 v1, 2, v2
  global_store_b32 v1, v2, s[4:5]
  s_endpgm
.Ldemo_end:
.size demo, .Ldemo_end - demo

.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_kernarg_size 8
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 16
  .amdhsa_wavefront_size32 1
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [ 1, 2 ]
amdhsa.target: amdgcn-amd-amdhsa--gfx1201
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 18
    .vgpr_count: 8
    .max_flat_workgroup_size: 64
    .args:
      - { .name: out, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
...
.end_amdgpu_metadata
