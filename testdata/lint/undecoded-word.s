// expect: note undecoded-word
// why: The wave runs into a word that is no instruction of the processor.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl k
.p2align 8
k:
    .long 0xffffffff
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
