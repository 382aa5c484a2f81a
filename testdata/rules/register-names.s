.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.set v_sum, 4
.set s_step, 6
.set address, 2
.set WIDTH, 3
.text
  v_add_f32 v1, v_sum, v0                       //~ warning register-as-constant
  v_mov_b32 v[v_sum], 1.0
  v_add_u32 v1, v_sum + 1, v[v_sum + WIDTH]     //~ warning register-as-constant
  s_mov_b32 s[s_step], WIDTH
  s_add_u32 s0, WIDTH, s_step                   //~ warning register-as-constant
  v_mov_b32 v[address:address], address         //~ warning register-as-constant
  v_mov_b32 v1, 0 + v_sum
  v_mov_b32 v1, v_sum * 4
  // No VGPR could stand here.
  s_mov_b32 s0, v_sum
.set i, 0
.rept 2
  v_mov_b32 v[i], i
  .set i, i + 1
.endr
.set v_sum, 5
