.macro kernel name, vgprs
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr 8
  .end_amdhsa_kernel
.endm
