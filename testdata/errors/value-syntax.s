.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_ieee_mode = 1
  .amdhsa_dx10_clamp 1,
  .amdhsa_kernarg_size
  .amdhsa_fp16_overflow true
  .amdhsa_group_segment_fixed_size 100h
  .amdhsa_private_segment_fixed_size min(1, 2)
  .amdhsa_memory_ordered 1 # ordered
  .amdhsa_forward_progress: 1
  .amdhsa_float_round_mode_32 -max(-1, -2)
.end_amdhsa_kernel
