.hsa_code_object_version 2,1
.hsa_code_object_isa 9,0,0,"AMD","AMDGPU"
.amdgpu_hsa_kernel k
k:
.amd_kernel_code_t
  wavefront_sgpr_count = 8
.end_amd_kernel_code_t
  s_endpgm
