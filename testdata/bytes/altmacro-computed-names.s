// With .altmacro, a percent expression becomes text and a bare parameter name is substituted.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
.amdhsa_code_object_version 5
.altmacro
total = 0
.macro slot index
  slot_\index = index * 32
  total = total + slot_\index
.endm
n = 1
.rept 3
  slot %n + 1
  n = n + 1
.endr
.text
.globl demo
.p2align 8
.type demo,@function
demo:
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_group_segment_fixed_size total
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
.end_amdhsa_kernel
