// expect: error over-budget
// why: The amdhsa.toml beside this file gives the kernel half as much LDS.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.text
.globl budgeted
.p2align 8
budgeted:
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel budgeted
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 16
    .amdhsa_group_segment_fixed_size 32768
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: budgeted
.end_amdgpu_metadata
