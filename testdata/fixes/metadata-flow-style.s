.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel first
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel second
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
{"amdhsa.kernels": [
  {".name": "first", ".args": [{".value_kind": "global_buffer"}]} // the only one so far
]}
.end_amdgpu_metadata
