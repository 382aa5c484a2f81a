.amdgcn_target "amdgcn-amd-amdhsa--gfx942"

.set s_args, 0
.set s_in, 4
.set s_out, 6
.set s_scale, 8
.set v_id, 0
.set v_offset, 1
.set v_tile, 4
.set v_sum, 12
.set v_result, v_sum

// Adds up a run of registers.
.macro total sum, first, count=4
  v_mov_b32 \sum, 0
  .set at, 0
  .rept \count
    v_add_f32 \sum, \sum, v[\first+at]
    .set at, at + 1
  .endr
.endm

.text
.globl tile
.p2align 8
.type tile,@function
tile:
  s_load_dwordx4 s[s_in:s_in+3], s[s_args:s_args+1], 0
  s_load_dword s[s_scale], s[s_args:s_args+1], 16
  v_lshlrev_b32 v[v_offset], 5, v[v_id]
  s_waitcnt lgkmcnt(0)
  global_load_dwordx4 v[v_tile:v_tile+3], v[v_offset], s[s_in:s_in+1]
  global_load_dwordx4 v[v_tile+4:v_tile+7], v[v_offset], s[s_in:s_in+1] offset:16
  s_waitcnt vmcnt(1)
  total v[v_sum], v_tile
  s_waitcnt vmcnt(0)
  s_cmp_eq_u32 s[s_scale], 0
  s_cbranch_scc1 .Lstore
  v_fma_f32 v12, v[v_tile+4], s[s_scale], v[v_sum]
.Lstore:
  global_store_dword v[v_offset], v[v_result], s[s_out:s_out+1]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel tile
  .amdhsa_kernarg_size 20
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 10
  .amdhsa_accum_offset 16
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: tile
    .symbol: tile.kd
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 16
    .max_flat_workgroup_size: 256
    .args:
      - { .name: input, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: output, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: scale, .offset: 16, .size: 4, .value_kind: by_value }
...
.end_amdgpu_metadata
