// amdhsa: allow-file(incomplete-metadata, undeclared-arguments, flushed-denormals)
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.text
.globl no_effect, high_half, picked_half, id_y, displaced_id, accumulator, condition, skipped, same_test_twice, lds_base, indexed, switched_off

.p2align 8
no_effect:
  v_add_u32 v1, v2, v3
  v_xor_b32 v4, v4, v4
  v_writelane_b32 v5, s2, 0
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm
.p2align 8
high_half:
  v_mov_b32 v2, 0
  v_mad_u64_u32 v[2:3], vcc, v0, v0, v[2:3]
  v_pk_mul_f32 v[4:5], v[2:3], v[2:3] op_sel_hi:[0,0]
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm
.p2align 8
picked_half:
  v_mov_b32 v2, 0
  v_pk_mul_f32 v[4:5], v[2:3], v[2:3] op_sel:[1,0]      //~ warning uninitialized-register
  global_store_dword v0, v4, s[0:1]
  s_endpgm
.p2align 8
id_y:
  v_add_u32 v1, s3, v0                                  //~ warning uninitialized-register
  global_store_dword v1, v0, s[0:1]
  s_endpgm
.p2align 8
displaced_id:
  v_add_u32 v1, s2, v0                                  //~ warning uninitialized-register
  ds_write_b32 v1, v0
  s_load_dword s8, s[0:1], 4
  s_endpgm
.p2align 8
accumulator:
  s_mov_b32 s4, 4
1:
  v_fmac_f32 v1, v0, v0                                 //~ warning uninitialized-register
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 1b
  global_store_dword v0, v1, s[0:1]
  s_endpgm
.p2align 8
condition:
  s_cbranch_vccz 1f                                     //~ warning uninitialized-register
  s_nop 0
1:
  s_endpgm
.p2align 8
skipped:
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  v_mov_b32 v3, 0
1:
  global_store_dword v0, v3, s[0:1]                     //~ warning uninitialized-register
  s_endpgm
.p2align 8
same_test_twice:
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  v_mov_b32 v3, 0
1:
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  global_store_dword v0, v3, s[0:1]                     //~ note uninitialized-register
1:
  s_endpgm
.p2align 8
lds_base:
  global_load_lds_dword v0, s[0:1]                      //~ warning uninitialized-register
  s_endpgm
.p2align 8
indexed:
  s_set_gpr_idx_on s2, gpr_idx(DST)
  v_mov_b32 v3, 0
  s_set_gpr_idx_off
  global_store_dword v0, v4, s[0:1]
  s_endpgm
.p2align 8
switched_off:
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_waitcnt lgkmcnt(0)
  s_cmp_eq_u32 s2, 0
  s_cselect_b32 s7, 0, s7
  buffer_store_dword v3, v0, s[4:7], 0 offen            //~ note uninitialized-register
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel no_effect
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel high_half
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel picked_half
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel id_y
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel displaced_id
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_user_sgpr_dispatch_ptr 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel accumulator
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel condition
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel skipped
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel same_test_twice
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel lds_base
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel indexed
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel switched_off
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_accum_offset 16
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
