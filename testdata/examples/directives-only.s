// No code and no metadata: the whole note is derived.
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
