// directives-only.s with its metadata written out, as llvm-mc needs it.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"

.rodata
.p2align 6
.amdhsa_kernel idle
    .amdhsa_next_free_vgpr 160
    .amdhsa_next_free_sgpr 20
    .amdhsa_group_segment_fixed_size 8192
    .amdhsa_wavefront_size32 0
    .amdhsa_workgroup_processor_mode 0
    .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1030
amdhsa.kernels:
  - .name: idle
    .symbol: idle.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 8192
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 160
    .max_flat_workgroup_size: 384
    .uses_dynamic_stack: false
    .workgroup_processor_mode: 0
...
.end_amdgpu_metadata
