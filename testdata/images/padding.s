.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .long 1
  .p2align 4
  .long 2
  .p2align 5, 0
  .long 3
  .p2alignl 6, 0xbf9f0000
  .long 4
  .balign 256, , 16
.rodata
  .byte 5
  .p2align 3
  .short 6
  .balignw 16, 0x1234
