// LLVM 22 no longer has this processor, so LLVM 19 is the reference.
.amdgcn_target "amdgcn-amd-amdhsa--gfx940:sramecc+:xnack-"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_group_segment_fixed_size 512
  .amdhsa_accum_offset 4
  .amdhsa_tg_split 1
.end_amdhsa_kernel
