// amdhsa: allow-file(incomplete-metadata, undeclared-arguments, flushed-denormals, missing-wait)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl copied, backwards, stepping, wrong_base, late_id, spare_id, straddling, lds, strided, dynamic_lds, frame, calls_leaf, no_stack, no_stack_pointer, with_stack

.p2align 8
copied:
  s_mov_b64 s[4:5], s[0:1]
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  s_add_u32 s4, s4, 24
  s_addc_u32 s5, s5, 0
  s_load_b32 s6, s[4:5], 4
  s_load_b32 s7, s[4:5], 8                              //~ error kernarg-load-out-of-bounds
1:
  s_endpgm
.p2align 8
backwards:
  s_addk_i32 s0, 0xfff0
  s_addc_u32 s1, s1, -1
  s_load_b32 s6, s[0:1], 40
  s_endpgm
.p2align 8
stepping:
1:
  s_load_b32 s6, s[0:1], 0
  s_add_u32 s0, s0, 32
  s_addc_u32 s1, s1, 0
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1b
  s_endpgm
.p2align 8
wrong_base:
  s_mov_b64 s[8:9], s[4:5]
  s_branch 1f
1:
  s_load_b32 s6, s[8:9], 0                              //~ warning kernarg-pointer
  s_endpgm
.p2align 8
late_id:
  s_branch 1f
1:
  v_bfe_u32 v1, v0, 10, 10                              //~ warning workitem-id-not-enabled
  global_store_b32 v1, v1, s[0:1]
  s_endpgm
.p2align 8
spare_id:
  v_lshrrev_b32 v1, 10, v0                              //~ note workitem-id-not-enabled
  v_lshrrev_b32 v2, 10, v1
  global_store_b32 v0, v0, s[0:1]
  s_endpgm
.p2align 8
straddling:
  s_load_b32 s4, s[0:1], 0
  s_load_b64 s[6:7], s[0:1], 4                          //~ warning split-argument
  s_endpgm
.p2align 8
lds:
  v_mov_b32 v1, 0xf00000
  ds_load_b32 v2, v1
  v_mov_b32 v1, 248
  ds_store_b32 v1, v0 offset:4
  ds_store_b32 v1, v0 offset:8                          //~ warning lds-out-of-bounds
  s_endpgm
.p2align 8
strided:
  ds_store_2addr_b32 v0, v0, v0 offset1:63
  ds_store_2addr_stride64_b32 v0, v0, v0 offset1:1      //~ warning lds-out-of-bounds
  s_endpgm
.p2align 8
dynamic_lds:
  ds_store_b32 v0, v0 offset:4096
  s_endpgm
.p2align 8
frame:
  s_mov_b32 s4, 8
  scratch_store_b32 off, v0, s4 offset:4
  scratch_store_b32 off, v0, s4 offset:8                //~ warning scratch-out-of-bounds
  s_endpgm
.p2align 8
calls_leaf:
  s_call_b64 s[30:31], leaf
  s_endpgm
.p2align 8
no_stack:
  s_mov_b32 s32, 0
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, spills@rel32@lo+4
  s_addc_u32 s5, s5, spills@rel32@hi+12
  s_swappc_b64 s[30:31], s[4:5]                         //~ warning call-without-stack
  s_endpgm
.p2align 8
no_stack_pointer:
  s_call_b64 s[30:31], spills                           //~ warning call-without-stack
  s_endpgm
.p2align 8
with_stack:
  s_mov_b32 s32, 0
  s_call_b64 s[30:31], spills
  global_store_b32 v0, v3, s[0:1]
  s_endpgm

.type leaf, @function
leaf:
  s_setpc_b64 s[30:31]
.type spills, @function
spills:
  scratch_store_b32 off, v0, s32
  s_setpc_b64 s[30:31]

.rodata
.p2align 6
.amdhsa_kernel copied
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel backwards
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel stepping
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel wrong_base
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel late_id
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel spare_id
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel straddling
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel lds
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel strided
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel dynamic_lds
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel frame
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_enable_private_segment 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel calls_leaf
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel no_stack
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel no_stack_pointer
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_enable_private_segment 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel
.amdhsa_kernel with_stack
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 32
  .amdhsa_wavefront_size32 1
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_enable_private_segment 1
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 40
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: straddling
    .args:
      - { .offset: 0, .size: 4, .value_kind: by_value }
      - { .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
.end_amdgpu_metadata
