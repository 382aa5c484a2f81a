.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.zero -4
.section .data,"awq"
.section .data,aw
.weak k
.globl k
.globl .Lhidden
.amdgpu_lds shared, 64, 3
.amdgpu_lds shared
.p2align 256
.byte 256
.irpc x, 1+2
.endr
.macro one a
.endm
one 1,
