// expect: warning printf-format
// why: Two formats have the id 1.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl k
.p2align 8
k:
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
amdhsa.printf: ["1:1:4:x=%d", "1:1:4:y=%d"]
.end_amdgpu_metadata
