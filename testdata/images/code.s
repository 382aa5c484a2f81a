.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.globl kernel, exported
.p2align 8
.type kernel, @function
kernel:
  s_cbranch_scc0 .Lskip
1:
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, table@rel32@lo+4
  s_addc_u32 s5, s5, table@rel32@hi+12
  s_add_u32 s4, s4, outside@gotpcrel32@lo+4
  s_addc_u32 s5, s5, outside@gotpcrel32@hi+12
  v_mov_b32 v1, table@abs32@lo
  s_mov_b32 s6, exported - kernel
  s_mov_b32 s7, (.Lskip - 1b) >> 32
  s_mov_b32 s8, .Lskip
  s_mov_b32 s9, outside
  s_mov_b32 s10, outside - .
  s_mov_b32 s11, late - 0
  s_cbranch_vccz 1b
  s_branch .
.Lskip:
  s_branch exported
  s_branch cold
exported:
  s_endpgm
late = 4

.section .text.cold
  s_nop 0
cold:
  s_endpgm

.rodata
table: .long 1, 2
.p2align 6
.amdhsa_kernel kernel
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
