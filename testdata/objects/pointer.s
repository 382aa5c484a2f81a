// A kernel and a pointer, which the loader must fill in. Each symbol from the command line adds a fault.
.text
.globl k
.protected k
.p2align 8
.type k,@function
k:
  s_endpgm

.data
.p2align 3
  .quad table
.ifndef UNDEFINED
table:
  .long 1
.endif
.ifdef WEAK
.weak table
.endif
.ifdef UNUSED
.globl unused
.endif

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 1
    .vgpr_count: 1
    .max_flat_workgroup_size: 64
.end_amdgpu_metadata
