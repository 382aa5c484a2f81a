// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.globl good, unset, good.kd, unset.kd, greedy.kd
.irp name, good.kd, unset.kd, greedy.kd, local.kd
  .type \name,@object
.endr

.p2align 8
good:
unset:
  v_mov_b32 v3, 0
  s_endpgm

// 4 VGPRs and 16 SGPRs.
.macro descriptor lds, entry
  .long \lds, 0, 0, 0
  .quad \entry
  .zero 24
  .long 0xac0040, 0x80, 0, 0
.endm

.rodata
.p2align 6
good.kd:
  descriptor 0, good@rel64-good.kd
unset.kd:                               //~ error entry-offset
  descriptor 0, 0
greedy.kd:                              //~ error lds-limit
  descriptor 100000, good@rel64-greedy.kd
local.kd:                               //~ warning kernel-symbol
  descriptor 0, good@rel64-local.kd
