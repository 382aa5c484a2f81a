.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.data
.Lstart:
local:
  .quad outside, local + 4, .Lstart, global, outside@rel64, outside@abs64, outside - ., outside - local
  .long outside, outside@abs32@lo, outside@ABS32@HI, outside@gotpcrel, (outside + 4)@rel32@lo, local@rel32@hi
  .long SCRATCH_RSRC_DWORD0, .text, .Lend - .Lstart, late, 1f - 0f
0: .short .Lend - local
1: .byte late
.globl global
global:
.Lend:
late = 200

.section .rodata.str1.1, "aMS", @progbits, 1
  .asciz "first"
.Lsecond: .asciz "second"
.section .init_array.1, "aw", @init_array
  .quad .Lsecond, .Lsecond + 1

.data
  .reloc ., R_AMDGPU_ABS32, outside + 1
  .reloc 2, R_AMDGPU_NONE
  .long 0
