.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
  v_cmp_eq_u32 vcc, v0, v1
  v_cmp_eq_u32 v0, v0, v1
  v_mov_b16 v0.l, 0
  v_dual_add_f32 v0, v1, v2 :: v_dual_mul_f32 v2, v3, v4
  v_dual_add_f32 v0, v1, v2 :: v_dual_mul_f32 v3, v5, v7
  v_fma_f32 v0, 100, 200, v1
  s_barrier
