// A block comment is part of the text that .ifc compares, and a default is never evaluated.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
LDS = 0
.ifc a, a /* comment */
  LDS = 4
.endif
.altmacro
.macro compare text=%1+2
  .ifc \text, 3
    LDS = LDS + 8
  .endif
.endm
compare
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_group_segment_fixed_size LDS
.end_amdhsa_kernel
