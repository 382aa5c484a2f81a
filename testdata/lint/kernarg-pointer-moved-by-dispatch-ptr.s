// expect: warning kernarg-pointer
// why: The dispatch pointer takes s[0:1] and moves the kernarg pointer to s[2:3]. The code still loads its arguments through s[0:1].
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.text
.globl k
.p2align 8
.type k,@function
k:
  s_load_dwordx2 s[8:9], s[0:1], 0
  s_load_dword s10, s[0:1], 0x70 ; past the 64-byte packet
  s_waitcnt lgkmcnt(0)
  s_add_u32 s10, s10, s2 ; was work-group id X
  v_mov_b32 v1, s10
  global_store_dword v0, v1, s[8:9]
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 128
  .amdhsa_group_segment_fixed_size 0
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 16
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_accum_offset 32
  .amdhsa_user_sgpr_dispatch_ptr 1
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 128
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 32
    .max_flat_workgroup_size: 256
    .args:
      - {.name: a, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: b, .offset: 8, .size: 120, .value_kind: by_value}
...
.end_amdgpu_metadata
