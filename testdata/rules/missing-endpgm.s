// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.text
.globl k
.p2align 8
.type k,@function
k:
  s_cmp_eq_u32 s0, 0
  s_cbranch_scc1 .Lrare
  s_cmp_eq_u32 s0, 1
  s_cbranch_scc1 .Ltrap
  s_endpgm
.Ltrap:
  s_trap 2
  s_endpgm
.Lrare:
  v_mov_b32 v0, 0 //~ warning missing-endpgm
  s_nop 0
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
