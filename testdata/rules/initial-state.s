// amdhsa: allow-file(incomplete-metadata, undeclared-arguments)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl no_pointer, own_pointer, unsized, packed, unpacked, wide, stated, stack

.p2align 8
no_pointer:
  s_load_b64 s[4:5], s[0:1], 0          //~ error kernarg-pointer
  s_endpgm
.p2align 8
own_pointer:
  s_load_b128 s[4:7], s[0:1], 0
  s_waitcnt lgkmcnt(0)
  s_load_b32 s2, s[4:5], 64
  s_add_u32 s0, s0, s6
  s_load_b32 s3, s[0:1], 512
  s_endpgm
.p2align 8
unsized:
  s_load_b64 s[4:5], s[0:1], 0          //~ warning kernarg-load-out-of-bounds
  s_endpgm
.p2align 8
packed:
  v_bfe_u32 v1, v0, 10, 10              //~ warning workitem-id-not-enabled
  v_add_f32 v1, v1, v1
  s_endpgm
.p2align 8
unpacked:
  v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v2, 0
  v_lshl_add_u32 v0, v1, 4, v2          //~ warning workitem-id-not-enabled
  s_endpgm
.p2align 8
wide:
  s_and_saveexec_b64 s[2:3], s[4:5]     //~ error wave64-code
  s_endpgm
.p2align 8
stated:
  s_mov_b64 exec, -1                    //~ note wave64-code
  s_endpgm
.p2align 8
stack:
  scratch_store_b32 off, v0, off        //~ warning scratch-not-enabled
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel no_pointer
  .amdhsa_kernarg_size 8
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel own_pointer
  .amdhsa_kernarg_size 12
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel unsized
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel packed                   //~ note flushed-denormals
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel unpacked
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel wide
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel stated
  .amdhsa_wavefront_size32 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel stack
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
