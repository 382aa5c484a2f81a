// amdhsa: allow-file(incomplete-metadata, undeclared-arguments, uninitialized-register)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro kernel name, wave32
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_kernarg_size 8
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_wavefront_size32 \wave32
  .end_amdhsa_kernel
  .text
  .globl \name
  .p2align 8
  \name:
.endm
.globl compare, select, carry, half, single, sources32, entry

kernel compare, 1
  v_cmp_eq_u32_e64 s[4:5], v0, v0               //~ error bad-operand
kernel select, 1
  v_cndmask_b32 v0, v0, v0, s[4:5]              //~ error bad-operand
kernel carry, 1
  v_add_co_u32 v0, s[4:5], v0, v0               //~ error bad-operand
kernel half, 0
  v_cmp_eq_u32 vcc_lo, v0, v0                   //~ error wave32-code
  s_endpgm
kernel single, 0
  v_add_co_u32 v0, s[4], v0, v0                 //~ error wave32-code
  s_endpgm

kernel sources32, 1
  v_cmpx_eq_u64 s[4:5], v[4:5]
  v_cmp_eq_u64 s2, s[4:5], v[4:5]
  s_endpgm

kernel entry, 1
  s_load_b32 s4, s[0:1], null offset:8          //~ error kernarg-load-out-of-bounds
  v_xor_b32 v2, v2, v2
  v_lshrrev_b32 v1, 10, v0                      //~ warning workitem-id-not-enabled
  s_endpgm
