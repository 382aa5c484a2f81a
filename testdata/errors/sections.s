.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.section .table, "a"
.section .table, "aw"
.section .table, "a", @nobits
.section .strings, "aM", @progbits
.section .code, "ax", @code
.bss
  .long 0, 1
.comm shared, 8
.comm shared, 4
.data
start: .space end - start + 1
end:
