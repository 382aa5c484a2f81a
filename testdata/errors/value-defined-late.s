.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.amdhsa_kernel k
  .amdhsa_next_free_vgpr VGPRS
  .amdhsa_next_free_sgpr 8
  .amdhsa_system_sgpr_workgroup_id_x ON
  .amdhsa_group_segment_fixed_size LDS
  .amdhsa_user_sgpr_count COUNT
.end_amdhsa_kernel
ON = 2
LDS = -1
COUNT = 2
VGPRS = 257
