.macro block name, setting:vararg
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 64
    .amdhsa_next_free_sgpr 16
    \setting
  .end_amdhsa_kernel
.endm

.macro kernel name
  .globl \name
  .rodata
  .p2align 6
  .if .amdgcn.gfx_generation_number == 9 && (.amdgcn.gfx_generation_minor || .amdgcn.gfx_generation_stepping == 10)
    block \name, .amdhsa_accum_offset 32
  .else
    block \name
  .endif
  .text
  .p2align 8
  \name:
.endm

// Ends a case, and starts a kernel for the next, so that no instruction comes before it.
.macro case
  s_endpgm
  kernel case\+
.endm
