// expect: note unused-registers
// why: 128 VGPRs leave room for two waves, and the code names one.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.text
.globl k
.p2align 8
k:
    v_mov_b32 v7, 0
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
    .amdhsa_next_free_sgpr 16
    .amdhsa_next_free_vgpr 128
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: k
.end_amdgpu_metadata
