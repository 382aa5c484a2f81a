// llvm-mc 22 counts ranges with expressions and bracketed lists but not ttmp or vcc, so the counters must end at 24 VGPRs and 12 SGPRs.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.amdhsa_code_object_version 5

.set base, 20

.text
.globl demo
.p2align 8
.type demo,@function
demo:
  v_lshlrev_b64 v[base+2:base+3], 1, [v4,v5]
  s_mov_b64 [s10,s11], vcc
  s_mov_b32 s2, ttmp13
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx900
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 18
    .vgpr_count: 24
    .max_flat_workgroup_size: 256
...
.end_amdgpu_metadata
