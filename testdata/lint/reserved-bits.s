// expect: warning reserved-bits
// why: The descriptor was written for gfx10, and sets a bit that gfx900 reserves.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.globl k, k.kd
.p2align 8
k: s_endpgm
.rodata
.p2align 6
.type k.kd, @object
k.kd:
  .quad 0, 0, k@rel64 - k.kd, 0, 0, 0
  .long 0x40000000, 0, 0, 0    // MEM_ORDERED is for gfx10 and later
