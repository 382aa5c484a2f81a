// A distance across data is known.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.rodata
start:
.byte 1, 2
.short 3
.quad 0x1.8p1
.asciz "a\n\x41"
.fill 3, 2, 0
.dcb.d 2, 1.0
.dcb.s 1, 1.0
.ds.x 1
.uleb128 300
.zero 5
end:
.amdgpu_lds shared, 64, 16
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_group_segment_fixed_size end - start
.end_amdhsa_kernel
