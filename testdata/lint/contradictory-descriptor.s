// expect: error contradictory-descriptor
// why: The kernarg pointer takes two user SGPRs, and the descriptor counts none.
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
  .long 0, 0, 8, 0    // the kernarg pointer, but no user SGPRs
