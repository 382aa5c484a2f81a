// Laid out as LLVM 24 prints a kernel. The code is 260 bytes long.
.amdgcn_target "amdgpu13.10-amd-amdhsa-unknown-gfx1310"
.amdhsa_code_object_version 6

.text
.globl k
.p2align 8
.type k,@function
k:
.rept 16
  v_mov_b32_e32 v0, 0x1234
  v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, s0
.endr
  s_endpgm
.Lfunc_end0:
.size k, .Lfunc_end0-k

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_group_segment_fixed_size occupancy(10, 4, 256, 10, 800, 16, 16, 97, 24)
  .amdhsa_private_segment_fixed_size occupancy(16, 24, 1536, 16, 800, 106, 16, 0, 200)
  .amdhsa_user_sgpr_count 20
  .amdhsa_next_free_vgpr min(.Lk.num_vgpr, 100)
  .amdhsa_next_free_sgpr 24
  .amdhsa_named_barrier_count 2
  .amdhsa_inst_pref_size ((instprefsize(.Lfunc_end0-k)<<4)&4080)>>4
.end_amdhsa_kernel

.set .Lk.num_vgpr, 30

.amdgpu_info k
  .amdgpu_flags 0
  .amdgpu_num_vgpr 30
  .amdgpu_call helper
  .amdgpu_typeid "vi"
.end_amdgpu_info

.amdgpu_metadata
---
amdhsa.version: [ 1, 2 ]
amdhsa.target: amdgpu13.10-amd-amdhsa-unknown-gfx1310
amdhsa.kernels: []
...
.end_amdgpu_metadata
