.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.irp name, .init_array, .fini_array.3, .note.mine, .tdata.x, .data1, .init, .text.cold, .rodata.cst, .other
  .section \name
  .byte 1
.endr
.section .bss.buffer, "a"
  .zero 100
  .p2align 6
.section .rodata, #alloc
  .byte 2
.section .numbered, "0x3", @0x99
  .byte 3
.section .text.inline, "axG", @progbits, inline, comdat
.weak inline
inline: .long 4
.section .rodata.inline, "a?"
  .byte 5
.section .twice, "a", @progbits, unique, 1
  .byte 6
.section .twice, "a", @progbits, unique, 2
  .byte 7
.pushsection .kept, "aR"
  .byte 8
.popsection
  .byte 9
.previous
  .byte 10
