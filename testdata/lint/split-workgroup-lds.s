// expect: warning split-workgroup-lds
// why: The waves of a split work-group share no LDS.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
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
    .amdhsa_accum_offset 8
    .amdhsa_group_segment_fixed_size 1024
    .amdhsa_tg_split 1
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: k
.end_amdgpu_metadata
