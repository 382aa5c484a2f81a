// amdhsa: allow-file(incomplete-metadata, undeclared-arguments, flushed-denormals)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
.amdhsa_code_object_version 6
.text
.globl old_id, id_y_off, id_y_alone, both_ids, barriers, bank

.p2align 8
old_id:
  v_add_nc_u32 v1, s2, v0                               //~ warning uninitialized-register
  global_store_b32 v1, v0, s[0:1]
  s_endpgm
.p2align 8
id_y_off:
  s_and_b32 s4, ttmp7, 0xffff                           //~ warning uninitialized-register
  global_store_b32 v0, v0, s[0:1]
  s_load_b32 s5, s[0:1], s4
  s_endpgm
.p2align 8
id_y_alone:
  v_mov_b32 v1, ttmp7
  global_store_b32 v0, v1, s[0:1]
  s_endpgm
.p2align 8
both_ids:
  s_lshr_b32 s4, ttmp7, 16
  v_add_nc_u32 v1, s4, v0
  v_mov_b32 v2, ttmp7                                   //~ warning uninitialized-register
  global_store_b32 v1, v2, s[0:1]
  s_endpgm
.p2align 8
barriers:
  s_barrier_join 4
  s_mov_b32 m0, 0x20005
  s_barrier_init m0                                     //~ warning unallocated-barrier
  s_endpgm
.p2align 8
bank:
  s_set_vgpr_msb 0x40
  v_mov_b32 v2, v0                                      //~ error unallocated-register
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel old_id
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel id_y_off
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel id_y_alone
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel both_ids
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel barriers
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_named_barrier_count 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel bank
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
