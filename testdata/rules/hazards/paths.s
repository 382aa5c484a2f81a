// Which paths count, and which of several uses is reported.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.include "case.inc"

// The shortest path counts, and a label on the line does not hide the fix from it.
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_cbranch_scc0 1f
  s_nop 7
1: v_accvgpr_read_b32 v1, a0                                       //~ warning

// The end of a loop comes before its start.
case
1:
  v_mov_b32 v2, v1 row_shr:1                                       //~ warning
  v_mov_b32 v1, 0
  s_cbranch_scc0 1b

// Code that is jumped over is on no path.
case
  v_mov_b32 v1, 0
  s_branch 1f
2:
  v_mov_b32 v2, v1 row_shr:1
  s_endpgm
1:
  s_branch 2b

// One nop cures all of these reads.
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  v_mfma_f32_16x16x16_f16 a[4:7], v[2:3], v[2:3], a[4:7]
  v_accvgpr_read_b32 v1, a4                                        //~ warning
  v_accvgpr_read_b32 v4, a5
  v_accvgpr_read_b32 v5, a0

// The value that is read is no longer the VALU's.
case
  v_readfirstlane_b32 s4, v0
  s_mov_b32 s4, 0
  buffer_store_dword v0, off, s[8:11], s4

// `s_nop` counts four bits of its operand.
case
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[2:3], v[2:3], a[0:31]
  s_nop 18
  v_accvgpr_read_b32 v1, a0                                        //~ warning

// The only short path takes both sides of one condition.
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_cbranch_scc0 1f
  s_nop 7
1:
  s_cbranch_scc0 2f
  v_accvgpr_read_b32 v1, a0                                        //~ note
2:

// No value is both below 2 and above 5.
case
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], a[0:3]
  s_cmp_lt_u32 s4, 2
  s_cbranch_scc1 1f
  s_nop 7
1:
  s_cmp_gt_u32 s4, 5
  s_cbranch_scc0 2f
  v_accvgpr_read_b32 v1, a0                                        //~ note
2:

// A function has one note for each pattern.
case
  s_mov_b32 m0, 0
  buffer_load_dword off, s[8:11], 0 lds                            //~ note
  s_mov_b32 m0, 256
  buffer_load_dword off, s[8:11], 0 lds
  s_endpgm
