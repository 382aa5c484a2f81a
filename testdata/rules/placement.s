// amdhsa: allow-file(incomplete-metadata)
#define TILE 16                         //~ error preprocessor-line
# if this were prose, it would be left alone
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.warning "not tuned"                    //~ warning warning-directive

.globl unannounced, follower, shifted, in_data, hidden, alias, aliased
.section .text.first,"ax",@progbits
unannounced:                            //~ warning misaligned-entry
  s_endpgm
follower:                               //~ error misaligned-entry
  s_endpgm

.text
.p2align 8
.long 0
shifted:                                //~ error misaligned-entry
  s_endpgm
.p2align 8
.hidden hidden                          //~ warning kernel-symbol
hidden:
  s_endpgm
.p2align 8
alias:
aliased:
  s_endpgm

.data
in_data:                                //~ error misaligned-entry
  s_endpgm

.rodata
.p2align 6
.irp name, unannounced, follower, shifted, in_data, hidden, alias, aliased
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 8
  .end_amdhsa_kernel
.endr
