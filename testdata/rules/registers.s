.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"

.macro entry name
  .text
  .globl \name
  .p2align 8
\name:
.endm

entry rounded
  v_mov_b32 v5, 0                       //~ warning undercounted-register
  s_mov_b32 s9, 0                       //~ warning undercounted-register
  s_endpgm
entry beyond
  s_mov_b32 s40, 0                      //~ error unallocated-register
  v_accvgpr_write_b32 a4, 0             //~ error unallocated-register
  s_endpgm
entry overlapping
  v_accvgpr_write_b32 a1, 0
  v_mov_b32 v5, 0                       //~ error accum-offset-overlap
  s_endpgm
entry apart
  v_accvgpr_write_b32 a3, 0
  v_mov_b32 v5, 0                       //~ note accum-offset-overlap
  image_load v0, v1, s[0:7] dmask:1 a16 //~ warning uninitialized-register
  s_endpgm
entry encoded
  .long 0x7ec80280                      //~ error unallocated-register
  s_endpgm

// A function of its own is not counted towards the kernel before it.
.type helper,@function
helper:
  v_mov_b32 v100, 0
  s_setpc_b64 s[30:31]

.rodata
.p2align 6
.amdhsa_kernel rounded                  //~ warning incomplete-metadata
  .amdhsa_next_free_vgpr 5
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 8
.end_amdhsa_kernel
.irp name, beyond, overlapping, apart, encoded
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 4
  .end_amdhsa_kernel
.endr
