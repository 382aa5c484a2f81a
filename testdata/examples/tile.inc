// The descriptor of a kernel that keeps a square tile of floats in LDS.
.macro tile_descriptor side:req
    .set TILE_BYTES, \side * \side * 4
    .rodata
    .p2align 6
    .amdhsa_kernel tile\side
        .amdhsa_kernarg_size 40
        .amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_group_segment_fixed_size TILE_BYTES
        .amdhsa_next_free_vgpr alignto(\side + 2, 4)
        .amdhsa_accum_offset alignto(\side + 2, 4)
        .amdhsa_next_free_sgpr 16
        .amdhsa_float_denorm_mode_32 3
    .end_amdhsa_kernel
.endm
