.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro kernel name, vgprs
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr \vgprs
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.endm
.macro tile size
  kernel tile_\size, \size*\size
.endm
tile 8
tile 32
