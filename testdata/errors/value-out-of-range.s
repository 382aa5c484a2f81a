.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 600
  .amdhsa_next_free_sgpr 103
  .amdhsa_accum_offset 6
  .amdhsa_ieee_mode 2 > 1
  .amdhsa_float_round_mode_32 7
  .amdhsa_group_segment_fixed_size 1 << 32
  .amdhsa_reserve_xnack_mask 0
.end_amdhsa_kernel
