.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro v_clear_tile first, second
  v_mov_b32 \first, \second
.endm
.Lloop:
  v_mvo_b32 v0, 0
  v_clear_tlie v0, 0
  v_add_nc_u32 v0, v1, v2
  s_mov_b32 s0, v1
  v_clear_tile v0
  v_mov_b32 v[frist], 0
  s_mov_b32 s0, huge
  s_cbranch_scc0 .Llop
  s_branch done
  s_branch 1f
Done:
huge = 1 << 32
