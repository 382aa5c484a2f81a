// expect: warning needless-wait --warn needless-wait
// why: Nothing is in flight at the second wait.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl k
.p2align 8
k:
    ds_load_b32 v1, v0
    s_waitcnt lgkmcnt(0)
    v_mov_b32 v2, v1
    s_waitcnt lgkmcnt(0)
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 16
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: k
.end_amdgpu_metadata
