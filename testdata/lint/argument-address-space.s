// expect: error argument-address-space
// why: HIP reserves dynamic LDS only for an argument in the local address space.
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
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.kernels:
  - .name: k
    .args: [{.size: 4, .value_kind: dynamic_shared_pointer, .address_space: global}]
.end_amdgpu_metadata
