.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel k
  .amdhsa_next_free_sgpr 8
  .amdhsa_user_sgpr_kernarg_ptr 1
  amdhsa_ieee_mode 1
  .kernarg_size 8
  .amdhsa_float_denorm_mode32 3
  .amdhsa_next_free_vgprs 4
.end_amdhsa_kernel
.globel k
.word 1
.amdhsa_ieee_mode 1
