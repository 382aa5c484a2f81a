// Links with first.s.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5

.text
.globl second
.p2align 8
.type second,@function
second:
    s_endpgm

.section .rodata.shared,"aG",@progbits,shared,comdat
.weak shared
shared: .long 98

.data
.globl counter, replaced
counter: .long 3
replaced: .long 4

.comm scratch, 64, 5

.section .init_array.100,"aw",@init_array
.p2align 3
.quad counter

.rodata
.p2align 6
.amdhsa_kernel second
    .amdhsa_group_segment_fixed_size 256
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel
